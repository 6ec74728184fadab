package suites_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"k8s.io/client-go/rest"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/suites"
)

func restConfigOf(t *testing.T, server *httptest.Server) *rest.Config {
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
	blind := restConfigOf(t, forbidding())
	for want, existing := range map[string]suites.Existing{
		"nodes-ready is pending":      {Cluster: cluster.Options{Workload: restConfigOf(t, standIn("False"))}, Timeout: time.Second},
		"every check was skipped":     {Cluster: cluster.Options{Workload: blind}},
		"shows no Cluster n/typo":     {Cluster: cluster.Options{Management: blind, Namespace: "n", Name: "typo"}},
		"set Cluster.Namespace and":   {Cluster: cluster.Options{Management: blind}},
		"neither a management":        {},
		"creating the network probes": {Cluster: cluster.Options{Workload: restConfigOf(t, standIn("True"))}, Probes: cluster.ProbeOptions{Image: "probe"}},
	} {
		if err := suites.Verify(t.Context(), existing); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// withClaims is a healthy stand-in that also has a PersistentVolumeClaim, and StorageClasses that may not be read.
func withClaims(t *testing.T) *httptest.Server {
	nodes := standIn("True")
	t.Cleanup(nodes.Close)
	return httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		answer, known := map[string]string{
			"/api":  `{"versions":["v1"]}`,
			"/apis": `{"groups":[{"name":"storage.k8s.io","versions":[{"groupVersion":"storage.k8s.io/v1","version":"v1"}]}]}`,
			"/api/v1": `{"groupVersion":"v1",
				"resources":[{"name":"persistentvolumeclaims","kind":"PersistentVolumeClaim","namespaced":true,"verbs":["list","watch"]}]}`,
			"/apis/storage.k8s.io/v1": `{"groupVersion":"storage.k8s.io/v1","resources":[{"name":"storageclasses","kind":"StorageClass","verbs":["list","watch"]}]}`,
			"/api/v1/persistentvolumeclaims": `{"kind":"List","apiVersion":"v1","metadata":{"resourceVersion":"1"},
				"items":[{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"namespace":"shop","name":"data"}}]}`,
		}[r.URL.Path]
		switch {
		case !known:
			nodes.Config.Handler.ServeHTTP(w, r)
		case r.URL.Query().Has("watch"):
			w.(http.Flusher).Flush()
			<-r.Context().Done()
		default:
			fmt.Fprint(w, answer)
		}
	}))
}

func TestVerifyWatchesTheKindsThatACheckNames(t *testing.T) {
	existing := suites.Existing{Cluster: cluster.Options{Workload: restConfigOf(t, withClaims(t))}}
	claimed := func(name string) func(*snapshot.Snapshot) check.Result {
		return func(s *snapshot.Snapshot) check.Result {
			if s.Workload().Get("PersistentVolumeClaim", "shop", name) == nil {
				return check.Result{Status: check.Fail, Message: "no claim " + name}
			}
			return check.Result{Status: check.Pass}
		}
	}
	claims := []string{"PersistentVolumeClaim"}
	for _, c := range []struct {
		check check.Check
		want  string
	}{
		{check.Check{Workload: claims, Judge: claimed("data")}, "<nil>"},
		{check.Check{Workload: claims, Judge: func(*snapshot.Snapshot) check.Result { return check.Result{Status: check.Skipped} }}, "<nil>"},
		{check.Check{Workload: claims, Judge: claimed("logs")}, `own is fail: "no claim logs"`},
		{check.Check{Workload: []string{"StorageClass"}, Judge: claimed("data")}, `own is unproven: "not collected: StorageClass from the workload`},
		{check.Check{Workload: []string{"Claim"}, Judge: claimed("data")}, `own is unproven: "not collected: Claim from the workload`},
		{check.Check{Management: []string{"Machine"}, Judge: claimed("data")}, `own is unproven: "not collected: Machine from the management`},
	} {
		c.check.ID = "own"
		if err := suites.Verify(t.Context(), existing, c.check); !strings.HasPrefix(fmt.Sprint(err), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestProbingWithNoImageIsAnError(t *testing.T) {
	if _, err := (suites.Existing{}).Probe(t.Context()); err == nil || !strings.Contains(err.Error(), "Probes.Image") {
		t.Errorf("got %v", err)
	}
}
