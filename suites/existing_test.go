package suites_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"k8s.io/client-go/rest"

	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/suites"
)

func wayTo(t *testing.T, server *httptest.Server) *rest.Config {
	t.Cleanup(server.Close)
	return &rest.Config{Host: server.URL}
}

// forbidding has no Cluster, and lets no other kind be read.
func forbidding() *httptest.Server {
	return httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		answer, known := map[string]string{
			"/readyz": "ok",
			"/api":    `{"versions":[]}`,
			"/apis":   `{"groups":[{"name":"cluster.x-k8s.io","versions":[{"groupVersion":"cluster.x-k8s.io/v1beta2","version":"v1beta2"}]}]}`,
			"/apis/cluster.x-k8s.io/v1beta2": `{"groupVersion":"cluster.x-k8s.io/v1beta2",
				"resources":[{"name":"clusters","kind":"Cluster","namespaced":true,"verbs":["list","watch"]}]}`,
			"/apis/cluster.x-k8s.io/v1beta2/namespaces/n/clusters": `{"kind":"List","apiVersion":"v1","metadata":{"resourceVersion":"1"},"items":[]}`,
		}[r.URL.Path]
		switch {
		case !known:
			w.WriteHeader(http.StatusForbidden)
		case r.URL.Query().Has("watch"):
			w.(http.Flusher).Flush()
			<-r.Context().Done()
		default:
			fmt.Fprint(w, answer)
		}
	}))
}

func TestVerifySaysWhyAClusterDoesNotPass(t *testing.T) {
	blind := wayTo(t, forbidding())
	for want, existing := range map[string]suites.Existing{
		"nodes-ready is pending":      {Cluster: cluster.Options{Workload: wayTo(t, standIn("False"))}, Timeout: time.Second},
		"every check was skipped":     {Cluster: cluster.Options{Workload: blind}},
		"shows no Cluster n/typo":     {Cluster: cluster.Options{Management: blind, Namespace: "n", Name: "typo"}},
		"set Cluster.Namespace and":   {Cluster: cluster.Options{Management: blind}},
		"neither a management":        {},
		"creating the network probes": {Cluster: cluster.Options{Workload: wayTo(t, standIn("True"))}, Probes: cluster.ProbeOptions{Image: "probe"}},
	} {
		if err := suites.Verify(t.Context(), existing); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestProbingWithNoImageIsAnError(t *testing.T) {
	if _, err := (suites.Existing{}).Probe(t.Context()); err == nil || !strings.Contains(err.Error(), "Probes.Image") {
		t.Errorf("got %v", err)
	}
}
