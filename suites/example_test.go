package suites_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"

	"k8s.io/client-go/rest"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/suites"
)

func ExampleVerify() {
	api := standIn("True")
	defer api.Close()
	existing := suites.Existing{Cluster: cluster.Options{Workload: &rest.Config{Host: api.URL}}}
	fmt.Println(suites.Verify(context.Background(), existing))

	zoned := check.Check{ID: "zoned", Workload: []string{"Node"}, Judge: func(s *snapshot.Snapshot) check.Result {
		for _, node := range s.Workload().List("Node") {
			if node.GetLabels()["topology.kubernetes.io/zone"] == "" {
				return check.Result{Status: check.Fail, Message: "Node " + node.GetName() + " has no zone"}
			}
		}
		return check.Result{Status: check.Pass}
	}}
	fmt.Println(suites.Verify(context.Background(), existing, zoned))
	// Output:
	// <nil>
	// zoned is fail: "Node a has no zone"
	// Cause unknown: "The check zoned failed: Node a has no zone"
	// Fix: "No rule explains this. Start from the check's message"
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
