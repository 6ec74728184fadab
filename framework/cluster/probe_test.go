package cluster_test

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"testing"

	"k8s.io/client-go/rest"

	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/snapshot"
)

func TestBadProbeOptionsWriteNothing(t *testing.T) {
	api := newServer(t)
	ctx, observer := observe(t, cluster.Options{Workload: api.config()})
	both := []string{"load-balancer"}
	for _, options := range []cluster.ProbeOptions{{Require: []string{"network-polcy"}}, {Skip: []string{"dns"}}, {Require: both, Skip: both}} {
		if _, err := observer.ProbeWith(ctx, options); err == nil {
			t.Errorf("%+v was accepted", options)
		}
	}
	api.change(func() {
		if api.writes > 0 {
			t.Errorf("it wrote %d times", api.writes)
		}
	})
}

func TestAnInterruptedProbeRemovesItsBalancerFirst(t *testing.T) {
	api := newServer(t)
	api.objects["nodes"] = []string{node("a", "True")}
	probing, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	var removal []string
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		switch resource, one := path.Base(r.URL.Path), r.FormValue("fieldSelector") != ""; {
		case r.Method == http.MethodPost && resource == "namespaces":
			_, _ = io.WriteString(w, `{"metadata":{"name":"probes"}}`)
		case r.Method == http.MethodPost:
			interrupt()
			http.Error(w, "too late", http.StatusServiceUnavailable)
		case r.Method == http.MethodDelete:
			api.change(func() { removal = append(removal, "delete "+resource) })
		case one && r.FormValue("sendInitialEvents") != "":
			http.Error(w, "this server only lists", http.StatusBadRequest)
		case one && r.FormValue("watch") == "":
			api.change(func() { removal = append(removal, "await "+resource) })
			kind := map[string]string{"services": "ServiceList", "namespaces": "NamespaceList"}[resource]
			_, _ = io.WriteString(w, `{"apiVersion":"v1","kind":"`+kind+`","metadata":{"resourceVersion":"1"}}`)
		default:
			api.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(front.Close)
	_, observer := observe(t, cluster.Options{Workload: &rest.Config{Host: front.URL}, Intent: snapshot.Intent{StallSeconds: 20}})

	_, err := observer.ProbeWith(probing, cluster.ProbeOptions{Require: []string{"load-balancer"}, AwaitRemoval: true})
	if err := observer.Close(); err != nil {
		t.Fatal(err)
	}
	api.change(func() {
		if got, want := strings.Join(removal, ", "), "delete balancer, await services, delete probes, await namespaces"; err == nil || got != want {
			t.Errorf("got %q and %v, want %q", got, err, want)
		}
	})
}

func TestTheBalancersServiceHasTheIntentsAnnotations(t *testing.T) {
	api := newServer(t)
	api.objects["nodes"] = []string{node("a", "True")}
	var sent []byte
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		switch {
		case r.Method == http.MethodPost && path.Base(r.URL.Path) == "namespaces":
			_, _ = io.WriteString(w, `{"metadata":{"name":"probes"}}`)
		case r.Method == http.MethodPost:
			api.change(func() { sent, _ = io.ReadAll(r.Body) })
			http.Error(w, "enough", http.StatusForbidden)
		case r.Method == http.MethodDelete:
			http.Error(w, "enough", http.StatusForbidden)
		default:
			api.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(front.Close)
	intent := snapshot.Intent{StallSeconds: 1}
	intent.Provider.Network.BalancerAnnotations = map[string]string{"example.test/zone": "north"}
	ctx, observer := observe(t, cluster.Options{Workload: &rest.Config{Host: front.URL}, Intent: intent})

	_, err := observer.ProbeWith(ctx, cluster.ProbeOptions{Require: []string{"load-balancer"}})
	if err := observer.Close(); err != nil {
		t.Fatal(err)
	}
	api.change(func() {
		if !strings.Contains(string(sent), "example.test/zone") {
			t.Errorf("it sent %q, and ended with %v", sent, err)
		}
	})
}
