package cluster_test

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"time"

	"k8s.io/client-go/rest"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
)

func ExampleObserve() {
	api := standIn("True")
	defer api.Close()

	// The observation ends with this context.
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	observer, err := cluster.Observe(ctx, cluster.Options{Workload: &rest.Config{Host: api.URL}})
	if err != nil {
		log.Fatal(err)
	}
	seen, err := observer.Await(ctx, check.NodesReady)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(check.NodesReady.Run(seen.Snapshot))
	// Output: {nodes-ready pass 1 Node Ready: a}
}

// standIn is the API server of a cluster that has one Node, and lets nothing else be read.
func standIn(ready string) *httptest.Server {
	return httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		switch {
		case r.URL.Path == "/readyz":
			fmt.Fprint(w, "ok")
		case r.URL.Path != "/api/v1/nodes":
			w.WriteHeader(http.StatusForbidden)
		case r.URL.Query().Has("watch"):
			w.(http.Flusher).Flush()
			<-r.Context().Done()
		default:
			fmt.Fprintf(w, `{"apiVersion": "v1", "kind": "NodeList", "metadata": {"resourceVersion": "1"}, "items": [{
				"apiVersion": "v1", "kind": "Node", "metadata": {"name": "a"}, "spec": {"podCIDR": "192.168.0.0/24"},
				"status": {"conditions": [{"type": "Ready", "status": %q}], "addresses": [{"type": "InternalIP", "address": "192.0.2.1"}]}
			}]}`, ready)
		}
	}))
}
