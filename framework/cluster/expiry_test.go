package cluster_test

import (
	"net/http"
	"net/http/httptest"
	"path"
	"sync/atomic"
	"testing"

	"k8s.io/client-go/rest"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/snapshot"
)

func TestNothingPassesBetweenAnExpiryAndItsList(t *testing.T) {
	api := newServer(t)
	var lists atomic.Int32
	asked, answer := make(chan struct{}), make(chan struct{})
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if path.Base(r.URL.Path) == "nodes" && !r.URL.Query().Has("watch") && lists.Add(1) == 2 {
			close(asked)
			select {
			case <-answer:
			case <-r.Context().Done():
			}
		}
		api.ServeHTTP(w, r)
	}))
	t.Cleanup(front.Close)
	ctx, observer := observe(t, cluster.Options{Workload: &rest.Config{Host: front.URL}})
	api.add("nodes", node("a", "True"), added(node("a", "True")))
	if _, err := observer.Await(ctx, check.NodesReady); err != nil {
		t.Fatal(err)
	}

	api.add("nodes", node("hidden", "False"), expired)
	select {
	case <-asked:
	case <-ctx.Done():
		t.Fatal("no list followed the expiry")
	}
	if result := check.NodesReady.Run(observer.Snapshot()); result.Status == check.Pass {
		t.Errorf("what was known before the expiry still passes: %+v", result)
	}

	close(answer)
	if err := observer.Until(ctx, func(s *snapshot.Snapshot) bool { return s.WorkloadError() == "" && len(s.Workload().List("Node")) == 2 }); err != nil {
		t.Fatal(err)
	}
}
