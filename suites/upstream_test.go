package suites

import (
	"cmp"
	"context"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/onsi/ginkgo/v2"
	"github.com/onsi/gomega"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/scenario"
	"github.com/seatrial/seatrial/internal/scenario/operation"
	"github.com/seatrial/seatrial/internal/scenario/results"
	"github.com/seatrial/seatrial/internal/scenario/upstream"
)

// breaking is a cell whose cluster has a cause from when broken is closed.
type breaking struct {
	standIn
	broken  chan struct{}
	private string
	request upstream.Request
	intent  atomic.Pointer[snapshot.Intent]
}

func (w *breaking) Snapshot() *snapshot.Snapshot {
	return snapshot.New(snapshot.Input{Intent: w.intent.Load()})
}
func (w *breaking) Intend(intent snapshot.Intent)     { w.intent.Store(&intent) }
func (*breaking) Connect(context.Context) error       { return nil }
func (*breaking) TakeInventory(context.Context) error { return nil }
func (*breaking) Kubeconfigs() (string, string)       { return "management", "workload" }
func (w *breaking) PrivateFolder() (string, error)    { return w.private, nil }
func (*breaking) SaveRedacted(string, string) error   { return nil }

func (w *breaking) ProvisionAs(_ context.Context, request upstream.Request) error {
	w.request = request
	return nil
}

func (w *breaking) Until(ctx context.Context, _ func(*snapshot.Snapshot) bool) error {
	select {
	case <-w.broken:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (w *breaking) Await(context.Context, ...check.Check) (cluster.Observation, error) {
	seen := awaitOwn(w.Snapshot(), nil, false)
	select {
	case <-w.broken:
		seen.Checks[0].Status, seen.Causes = check.Fail, []diagnose.Cause{{Code: "provider-id-mismatch", Message: "the IDs differ"}}
	default:
	}
	return seen, nil
}

func TestASharedSpecEndsWithItsClustersCause(t *testing.T) {
	const request = "{kind: Secret, metadata: {name: theirs}, stringData: {CONTROL_PLANE_MACHINE_COUNT: '3', WORKER_MACHINE_COUNT: '0'}}"
	// As in the shared specs, this wait has no context.
	waitForever := func() { gomega.Eventually(func() bool { return false }, 24*time.Hour).Should(gomega.BeTrue()) }
	for name, c := range map[string]struct {
		early bool
		stall int
		then  func(*breaking)
		want  string
	}{
		"a sound cluster":             {then: func(*breaking) {}, want: "pass"},
		"a cause in bring-up":         {early: true, then: func(*breaking) { waitForever() }, want: "fail provider-id-mismatch"},
		"a cause during a wait":       {then: func(w *breaking) { close(w.broken); waitForever() }, want: "fail provider-id-mismatch"},
		"a wait on a healthy cluster": {stall: 1, then: func(*breaking) { waitForever() }, want: "fail spec-failed"},
		"its own assertion":           {then: func(*breaking) { gomega.Expect(1).To(gomega.Equal(2)) }, want: "fail spec-failed"},
	} {
		t.Run(name, func(t *testing.T) {
			w := &breaking{broken: make(chan struct{}), private: t.TempDir()}
			if w.Intend(snapshot.Intent{WorkerMachines: 1, StallSeconds: cmp.Or(c.stall, 3600)}); c.early {
				close(w.broken)
			}
			suite := shared("made-up", "It is made up.", 0, upstream.Spec{Provokes: []string{"drain-blocked"}}, func(r *sharedRun) {
				ginkgo.It("asks for a cluster", func() {
					gomega.Expect(r.proxy.Create(r.ctx, []byte(request))).To(gomega.Succeed())
					c.then(w)
				})
			})
			before, usual := registry, gomega.Default
			defer func() { registry = before }()
			registry = slices.Insert(All(), 1, suite)
			w.listed, w.lifetime, w.live = suite.Name, t.Context(), &operation.Cluster{Observer: w}
			w.live.Required, w.live.Journal = Required(For([]string{suite.Name})), journal.New()
			_, _ = Run(w, scenario.Focus{})

			j := w.live.Judgement()
			got := strings.Join(append([]string{string(results.Find(j, suite.Name).Status)}, codesOf(j)...), " ")
			if got != c.want || !strings.HasPrefix(got, string(j.Verdict)) || w.live.Trouble != nil {
				t.Errorf("got %q, %s and %v, want %q", got, j.Verdict, w.live.Trouble, c.want)
			}
			if _, err := os.Stat(w.private); err == nil || !w.deleted || gomega.Default != usual {
				t.Errorf("its folder, its cluster or its Gomega is left; deleted: %t", w.deleted)
			}
			if intent := w.intent.Load(); w.request.Name != "theirs" || !c.early && (intent.WorkerMachines != 0 || len(intent.Provoked) != 1) {
				t.Errorf("it asked for %+v, and the Intent is %+v", w.request, intent)
			}
		})
	}
}

func TestTheSharedSpecsProvokeOnlyKnownCauses(t *testing.T) {
	for _, suite := range upstreamSuites {
		for _, code := range suite.shared.Provokes {
			if !slices.Contains(diagnose.Codes(), code) {
				t.Errorf("%s provokes %s", suite.Name, code)
			}
		}
	}
}
