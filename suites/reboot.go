package suites

import (
	"context"
	"errors"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/internal/scenario/operation"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

const (
	rebootHeld    = "reboot-held"
	rebootedTwice = "rebooted-twice"
	rebootOptOut  = "reboot-opt-out"

	requestReboot = "touch " + operation.Sentinel
	// optOutWindow is several of an agent's periods. An agent gives no sign that it has declined a reboot.
	optOutWindow = 12 * time.Second
)

var rebootSuite = Suite{
	Name: journal.Reboot, MinNodes: 2, Reboots: true,
	Checks: []Check{
		{rebootHeld, "A blocking pod holds its Node's reboot until it ends."},
		{rebootedTwice, "A Node can be rebooted again."},
		{rebootOptOut, "A Node that has opted out is left alone."},
	},
	Specs: rebootSpecs,
}

func rebootSpecs(cell *Cell) {
	var nodes, others []string
	var last string

	It("reboots every Node, one at a time and drained first, and waits for a pod that holds one back", Proves(rebootHeld), func(ctx context.Context) {
		nodes = cell.Nodes()
		others, last = nodes[:len(nodes)-1], nodes[len(nodes)-1]
		everyNode := journal.Operation{Kind: journal.Reboot, Name: "of every Node", Reboots: map[string]int{}, BlockingPods: []string{operation.BlockingLabel}}
		for _, node := range nodes {
			everyNode.Reboots[node] = 1
		}

		cell.During(ctx, everyNode, func(ctx context.Context) {
			before, blocker := cell.Snapshot(), cell.live.BlockingPod(last)

			By("starting a pod that holds back " + last + ", and asking that Node to reboot first")
			cell.Must(cell.live.Workload.Create(ctx, blocker))
			cell.runOnEach(ctx, requestReboot, last)
			Expect(cell.until(ctx, rebootHeld, operation.RebootNoticed(last))).To(Pass())

			By("rebooting every other Node; usually 40s a Node")
			cell.runOnEach(ctx, requestReboot, others...)
			Expect(cell.until(ctx, rebootHeld, operation.RebootedSince(before, others...))).To(Pass())
			// An agent uncordons before it says that it is through. The next drain would only wait for room.
			Expect(cell.judge(rebootHeld, operation.LeftCordoned(before, cell.Snapshot(), others...))).NotTo(HaveCause())

			By("ending the pod that holds back " + last)
			cell.Must(cell.live.Workload.Delete(ctx, blocker))
			Expect(cell.until(ctx, rebootHeld, operation.RebootedSince(before, last))).To(Pass())
			Expect(cell.Settle(ctx)).To(Pass())
		})
		provedByAgent(cell, rebootHeld, "a pod held back the reboot of %s until it ended, and the other Nodes went first", last)
		expectSafeReboots(cell)
	})

	It("reboots a Node again, and leaves alone one that has opted out", Proves(rebootedTwice, rebootOptOut), func(ctx context.Context) {
		if nodes == nil {
			cell.Must(errors.New("the second reboot needs the spec before it: add that to the focus"))
		}
		before, optedOut, annotation := cell.Snapshot(), nodes[0], cell.actions.RebootAgent().OptOutAnnotation
		if annotation != "" {
			DeferCleanup(func() { // also when the Journal ends the spec first
				Expect(cell.judge(rebootOptOut, operation.OptOutIgnored(before, cell.Snapshot(), optedOut, annotation))).NotTo(HaveCause())
			})
		}

		oneNode := journal.Operation{Kind: journal.Reboot, Name: "of one Node again", Reboots: map[string]int{last: 1}, Undisturbed: others}
		cell.During(ctx, oneNode, func(ctx context.Context) {
			if annotation != "" {
				By("opting " + optedOut + " out, and asking it to reboot while the lock is free")
				cell.Must(cell.live.SetFlag(ctx, optedOut, annotation, true))
				cell.runOnEach(ctx, requestReboot, optedOut)
				select {
				case <-time.After(optOutWindow):
				case <-ctx.Done():
				}
			}

			By("rebooting " + last + " again")
			cell.runOnEach(ctx, requestReboot, last)
			Expect(cell.until(ctx, rebootedTwice, operation.RebootedSince(before, last))).To(Pass())

			if annotation != "" {
				By("withdrawing the request of " + optedOut + ", and opting it in again")
				cell.runOnEach(ctx, "rm -f "+operation.Sentinel, optedOut)
				cell.Must(cell.live.SetFlag(ctx, optedOut, annotation, false))
			}
			Expect(cell.Settle(ctx)).To(Pass())
		})
		provedByAgent(cell, rebootedTwice, "%s was rebooted a second time", last)
		if annotation == "" {
			cell.skipped("the agent's profile names no annotation to opt out by", rebootOptOut)
		} else {
			provedByAgent(cell, rebootOptOut, "%s had %s, and was left alone while the lock was free and while another Node was rebooted", optedOut, annotation)
		}
		expectSafeReboots(cell)
	})
}

func expectSafeReboots(cell *Cell) {
	GinkgoHelper()
	Expect(cell.Journal()).To(Uphold(
		journal.NodeRebooted, journal.OneAtATime, journal.DrainedBeforeDown, journal.Uncordoned,
		journal.EtcdQuorum, journal.APIAvailable, journal.WorkloadAvailable,
	))
}

// provedByAgent passes a check on an agent's word, as far as the Journal saw the same.
func provedByAgent(cell *Cell, id, format string, args ...any) {
	cell.Proved(id, format, args...)
	for _, seen := range only(cell.Journal().Judge(), journal.NodeRebooted, journal.DrainedBeforeDown, journal.Uncordoned).Checks {
		if seen.Status == check.Unproven {
			cell.judge(id, results.Finding{Doubt: "there is only the agent's word for it, since " + seen.ID + " is unproven"})
		}
	}
}
