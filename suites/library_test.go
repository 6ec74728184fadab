package suites_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/onsi/ginkgo/v2"
	"github.com/onsi/ginkgo/v2/extensions/globals"
	"github.com/onsi/ginkgo/v2/types"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/suites"
)

// scripted passes every check but those that it is told of. A check with the status "absent" is left out.
type scripted struct {
	statuses map[string]check.Status
	probing  error
	optional []string
}

func (s scripted) judge(ids ...string) (j diagnose.Judgement) {
	for _, id := range ids {
		if status, told := s.statuses[id]; !told {
			j.Checks = append(j.Checks, check.Result{ID: id, Status: check.Pass})
		} else if status != "absent" {
			j.Checks = append(j.Checks, check.Result{ID: id, Status: status})
		}
	}
	return j
}

func (scripted) Provision(context.Context) error { return nil }

func (s scripted) Await(_ context.Context, checks ...check.Check) (diagnose.Judgement, error) {
	var ids []string
	for _, c := range checks {
		ids = append(ids, c.ID)
	}
	return s.judge(ids...), nil
}

func (s scripted) Probe(context.Context) (diagnose.Judgement, error) {
	return s.judge(append([]string{"pod-network", "service-network", "dns"}, s.optional...)...), s.probing
}

func (s scripted) Delete(context.Context) (diagnose.Judgement, error) {
	return s.judge("no-leaks"), nil
}

type expectedToFail struct{}

func (expectedToFail) Fail() {}

func TestOnlyAPassPassesASpec(t *testing.T) {
	cluster := scripted{statuses: map[string]check.Status{
		"nodes-ready": check.Fail, "ccm-ready": check.Pending, "ccm-initialized-nodes": check.Unproven, "ccm-version": check.Skipped, "cni-ready": "absent",
	}, probing: errors.New("the lab is gone")}
	globals.Reset()
	ginkgo.Describe("cell", ginkgo.Ordered, ginkgo.ContinueOnFailure, func() {
		suites.BringUp(cluster)
		suites.Network(cluster)
		suites.Teardown(cluster)
	})
	ginkgo.Describe("three checks", ginkgo.Ordered, ginkgo.ContinueOnFailure, func() { suites.Network(scripted{}) })
	ginkgo.Describe("five checks", ginkgo.Ordered, ginkgo.ContinueOnFailure, func() {
		suites.Network(scripted{statuses: map[string]check.Status{"network-policy": check.Fail}, optional: []string{"network-policy", "load-balancer"}})
	})
	ginkgo.Describe("own", func() {
		suites.Checks(scripted{statuses: map[string]check.Status{"broken": check.Fail}}, check.Check{ID: "kept"}, check.Check{ID: "broken"})
	})
	states := map[string]string{}
	ginkgo.ReportAfterEach(func(report ginkgo.SpecReport) {
		states[strings.TrimPrefix(report.ContainerHierarchyTexts[0]+": "+report.LeafNodeText, "cell: ")] = report.State.String()
	})
	ginkgo.RunSpecs(expectedToFail{}, "specs that are meant to fail", types.NewDefaultSuiteConfig())

	want := map[string]string{
		"nodes-ready": "failed", "ccm-ready": "failed", "ccm-initialized-nodes": "failed", "ccm-version": "skipped", "cni-ready": "failed",
		"holds every check at once": "failed", "pod-network": "failed", "service-network": "failed", "dns": "failed",
		"accepts the template": "passed", "machines-running": "passed", "no-leaks": "passed",
		"three checks: dns": "passed", "three checks: network-policy": "skipped", "three checks: load-balancer": "skipped",
		"five checks: network-policy": "failed", "five checks: load-balancer": "passed",
		"own: kept": "passed", "own: broken": "failed",
	}
	for spec, state := range want {
		if states[spec] != state {
			t.Errorf("%s: %q, want %s", spec, states[spec], state)
		}
	}
	if want := len(check.All()) + 3 + 3*5 + 2; len(states) != want {
		t.Errorf("%d specs ran, want %d", len(states), want)
	}
}
