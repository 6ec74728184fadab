package cluster_test

import (
	"testing"

	"github.com/seatrial/seatrial/framework/cluster"
)

func TestProvidersAreWatchedIfTheyMayBe(t *testing.T) {
	for forbidden, want := range map[string]bool{"": true, "pods": false} {
		api := newServer(t)
		api.change(func() {
			api.forbidden = forbidden
			api.objects["clusters"] = []string{`{"apiVersion":"cluster.x-k8s.io/v1beta2","kind":"Cluster","metadata":{"name":"c","namespace":"n"}}`}
			api.objects["pods"] = []string{`{"apiVersion":"v1","kind":"Pod","metadata":{"name":"p","namespace":"tools","labels":{"cluster.x-k8s.io/provider":"cluster-api"}},"spec":{"containers":[{"name":"manager"}]}}`}
		})
		ctx, observer := observe(t, cluster.Options{Management: api.config(), Namespace: "n", Name: "c"})
		seen, err := observer.Await(ctx)
		if err != nil {
			t.Fatal(err)
		}
		s := seen.Snapshot
		if watched, read := s.Providers().Get("Pod", "tools", "p") != nil, s.Log("tools", "p") != ""; watched != want || read != want || len(s.Management().List("Pod")) > 0 {
			t.Errorf("with %q forbidden: watched %t, log read %t, among the cluster's own %v", forbidden, watched, read, s.Management().List("Pod"))
		}
	}
}
