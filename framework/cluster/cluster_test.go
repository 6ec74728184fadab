package cluster_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
)

func observe(t *testing.T, options cluster.Options) (context.Context, *cluster.Cluster) {
	// The limit only ends a wait that would otherwise hang.
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	observer, err := cluster.Observe(ctx, options)
	if err != nil {
		t.Fatal(err)
	}
	return ctx, observer
}

func statusOf(seen cluster.Observation, id string) check.Status {
	for _, result := range seen.Checks {
		if result.ID == id {
			return result.Status
		}
	}
	return ""
}

func TestAwaitEndsOnTheEventThatSatisfiesIt(t *testing.T) {
	api := newServer(t)
	ctx, observer := observe(t, cluster.Options{Workload: api.config()})
	if seen, err := observer.Await(ctx); err != nil || statusOf(seen, "nodes-ready") != check.Pending {
		t.Fatalf("with no Nodes: %+v, %v", seen.Checks, err)
	}
	go api.add("nodes", node("a", "True"), added(node("a", "True")))
	if seen, err := observer.Await(ctx, check.NodesReady); err != nil || statusOf(seen, "nodes-ready") != check.Pass {
		t.Fatalf("with a Ready Node: %+v, %v", seen.Checks, err)
	}
	api.change(func() {
		if api.writes > 0 {
			t.Errorf("the observer wrote %d times", api.writes)
		}
	})
}

func TestAnOutageIsAGapAndWhatItHidIsListed(t *testing.T) {
	api := newServer(t)
	var journal strings.Builder
	ctx, observer := observe(t, cluster.Options{Workload: api.config(), Journal: &journal})
	api.add("nodes", node("a", "True"), added(node("a", "True")))
	if _, err := observer.Await(ctx, check.NodesReady); err != nil {
		t.Fatal(err)
	}

	api.change(func() { api.down = true })
	api.add("nodes", node("hidden", "False"), expired)
	if err := observer.Until(ctx, func(s *snapshot.Snapshot) bool { return strings.Contains(s.WorkloadError(), "unable to handle") }); err != nil {
		t.Fatal(err)
	}
	if seen, err := observer.Await(ctx); err != nil || statusOf(seen, "nodes-ready") == check.Pass {
		t.Errorf("what was known before the outage still passes: %+v, %v", seen.Checks, err)
	}

	api.change(func() { api.down = false })
	err := observer.Until(ctx, func(s *snapshot.Snapshot) bool { return s.WorkloadError() == "" && len(s.Workload().List("Node")) == 2 })
	if err := errors.Join(err, observer.Close()); err != nil {
		t.Fatal(err)
	}
	if got, want := entries(t, journal.String(), "Node"), "listed changed gap-began listed gap-ended"; got != want {
		t.Errorf("the Journal has %q, want %q", got, want)
	}
}

func TestAForbiddenKindIsNotCollected(t *testing.T) {
	api := newServer(t)
	api.forbidden = "leases"
	ctx, observer := observe(t, cluster.Options{Workload: api.config()})
	seen, err := observer.Await(ctx)
	if side := seen.Snapshot.Workload(); err != nil || side.Collected("Lease") || !side.Collected("Pod") || seen.Snapshot.WorkloadError() != "" {
		t.Errorf("Lease %t, Pod %t, %q, %v", side.Collected("Lease"), side.Collected("Pod"), seen.Snapshot.WorkloadError(), err)
	}
}

func TestASecretIsReducedBeforeItIsRecorded(t *testing.T) {
	const value = "cGxhbnRlZC12YWx1ZQ=="
	const secret = `{"apiVersion":"v1","kind":"Secret","metadata":{"name":"s","namespace":"n","resourceVersion":"2"},"data":{"k":"` + value + `"}}`
	management := newServer(t)
	var journal strings.Builder
	ctx, observer := observe(t, cluster.Options{Management: management.config(), Workload: newServer(t).config(), Namespace: "n", Name: "c", Journal: &journal})
	management.add("secrets", secret, added(secret))
	err := observer.Until(ctx, func(s *snapshot.Snapshot) bool { return s.Management().Get("Secret", "n", "s") != nil })
	if err := errors.Join(err, observer.Close()); err != nil {
		t.Fatal(err)
	}
	if entries(t, journal.String(), "Secret") != "listed changed" || strings.Contains(journal.String(), value) {
		t.Errorf("the Journal is %s", &journal)
	}
}

func TestAStallEndsAWaitWithNoEvent(t *testing.T) {
	api := newServer(t)
	api.objects["nodes"] = []string{node("a", "False")}
	ctx, observer := observe(t, cluster.Options{Workload: api.config(), Intent: snapshot.Intent{StallSeconds: 1, Since: time.Now()}})
	seen, err := observer.Await(ctx, check.NodesReady)
	if err != nil || seen.Verdict != diagnose.Fail || seen.Causes[0].Code != "unknown" {
		t.Errorf("got %+v, %v", seen.Judgement, err)
	}
}
