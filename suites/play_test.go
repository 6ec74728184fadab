package suites

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"os"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/onsi/ginkgo/v2"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/judge/leaks"
	"github.com/seatrial/seatrial/internal/scenario"
	"github.com/seatrial/seatrial/internal/scenario/operation"
)

// standIn is a cell whose bring-up, traffic and deletion always go well. A world adds the actions of the suite under test.
type standIn struct {
	scenario.Actions
	live     *operation.Cluster
	lifetime context.Context
	listed   string
	deleted  bool
}

func (s *standIn) Config() config.Cell {
	return config.Cell{
		Name: "cell", Provider: config.DockerProvider, Template: "classic", KubernetesVersion: "v1.34.3",
		CNI: config.Addon{Name: "flannel", Strategy: config.Manifest}, Suites: []string{s.listed},
	}
}
func (s *standIn) Live() *operation.Cluster        { return s.live }
func (s *standIn) Lifetime() context.Context       { return s.lifetime }
func (*standIn) Printf(string, ...any)             {}
func (*standIn) RecordSteps()                      {}
func (*standIn) Injects() bool                     { return false }
func (*standIn) Provision(context.Context) error   { return nil }
func (*standIn) AwaitAddons(context.Context) error { return nil }
func (*standIn) Begin(journal.Operation)           {}
func (*standIn) End(context.Context) error         { return nil }
func (*standIn) Close(context.Context) error       { return nil }

func (s *standIn) Probe(context.Context) error {
	s.live.Network = passing(cluster.ProbeIDs()...)
	return nil
}

func (s *standIn) Delete(context.Context) (diagnose.Judgement, error) {
	s.deleted = true
	return passing(leaks.ID), nil
}

func passing(ids ...string) (j diagnose.Judgement) {
	for _, id := range ids {
		j.Checks = append(j.Checks, check.Result{ID: id, Status: check.Pass})
	}
	return j
}

// awaitOwn passes the built-in checks, which have their own tests, and runs the others. With stall, one that is pending fails.
func awaitOwn(s *snapshot.Snapshot, checks []check.Check, stall bool) cluster.Observation {
	seen := cluster.Observation{Snapshot: s, Judgement: passing(bringUpSuite.ids()...)}
	for _, c := range checks {
		if slices.Contains(bringUpSuite.ids(), c.ID) {
			continue
		}
		result := c.Run(s)
		if result.Status == check.Fail || result.Status == check.Pending && stall {
			result.Status, seen.Causes = check.Fail, []diagnose.Cause{{Code: "unknown", Message: result.Message}}
		}
		seen.Checks = append(seen.Checks, result)
	}
	return seen
}

// soundJournal reads one in which every invariant holds. The simulation in the tests of framework/journal wrote them.
func soundJournal(suite string) *journal.Journal {
	name := "testdata/sound-reboot.jsonl.gz"
	if suite == journal.Upgrade {
		name = "testdata/sound-upgrade.jsonl.gz"
	}
	return must(journal.Read(name, must(gzip.NewReader(bytes.NewReader(must(os.ReadFile(name)))))))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type world interface {
	scenario.Actions
	operation.Observer
	cell() *standIn
}

func (s *standIn) cell() *standIn { return s }

// play runs a cell with one listed suite, as its worker would. That suite's nodes have a clock of their own, and end after limit.
func play(t *testing.T, w world, suite string, focus scenario.Focus, limit time.Duration) error {
	s := w.cell()
	s.listed, s.lifetime = suite, cmp.Or(s.lifetime, t.Context())
	s.live.Observer, s.live.Required, s.live.Journal = w, Required(For([]string{suite})), cmp.Or(s.live.Journal, soundJournal(suite))
	s.live.StartMonitor = func(context.Context) (operation.Monitor, error) { return s, nil }

	before := registry
	defer func() { registry = before }()
	registry = All()
	tested := &registry[slices.IndexFunc(registry, func(s Suite) bool { return s.Name == suite })]
	specs := tested.Specs
	tested.Specs = func(cell *Cell) {
		ginkgo.Describe("", ginkgo.AroundNode(func(ctx context.Context, body func(context.Context)) {
			synctest.Test(t, func(*testing.T) {
				defer ginkgo.GinkgoRecover()
				ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), limit)
				defer cancel()
				body(ctx)
			})
		}), func() { specs(cell) })
	}
	_, err := Run(w, focus)
	return err
}

func codesOf(j diagnose.Judgement) (codes []string) {
	for _, cause := range j.Causes {
		codes = append(codes, cause.Code)
	}
	return codes
}
