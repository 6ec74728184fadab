package suites

import (
	"context"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/scenario/operation"
)

const (
	harmlessApplied   = "harmless-updates-applied"
	onlyAnnotated     = "updates-only-annotated"
	disruptiveApplied = "disruptive-updates-applied"
)

var osUpdateSuite = Suite{
	Name: journal.OSUpdate, MinNodes: 2, Reboots: true,
	Checks: []Check{
		{harmlessApplied, "Harmless OS updates are applied with no drain."},
		{onlyAnnotated, "With automatic updates off, Nodes are annotated and nothing more."},
		{disruptiveApplied, "Disruptive OS updates are applied in turn, after a drain."},
	},
	Specs: osUpdateSpecs,
}

func osUpdateSpecs(cell *Cell) {
	var nodes []string
	var updates config.Updates
	var note string
	BeforeEach(func() {
		nodes, updates = cell.Nodes(), cell.actions.RebootAgent().Updates
		if updates.Note != "" {
			note = " (" + updates.Note + ")"
		}
	})
	awaitCheck := func(ctx context.Context, id string) {
		GinkgoHelper()
		Expect(cell.until(ctx, id, operation.CheckedSince(cell.Snapshot(), nodes...))).To(Pass())
	}
	// expectPending asks the nodes themselves, and not their agents.
	expectPending := func(ctx context.Context, id string, want bool) {
		GinkgoHelper()
		for _, node := range nodes {
			pending, err := cell.RunOnNode(ctx, node, updates.Pending)
			cell.Must(err)
			Expect(cell.judge(id, operation.PendingUpdates(node, pending, want))).NotTo(HaveCause())
		}
	}

	It("applies a harmless update with no drain", Proves(harmlessApplied), func(ctx context.Context) {
		cell.During(ctx, journal.Operation{Kind: journal.OSUpdate, Name: "that is harmless", Undisturbed: nodes}, func(ctx context.Context) {
			By("offering every Node a harmless update" + note)
			cell.runOnEach(ctx, updates.Harmless, nodes...)
			// The annotations of a quick update are gone before anyone looks. The first check to end may have begun before the offer.
			awaitCheck(ctx, harmlessApplied)
			awaitCheck(ctx, harmlessApplied)
			Expect(cell.until(ctx, harmlessApplied, operation.UpToDate(nodes...))).To(Pass())
			expectPending(ctx, harmlessApplied, false)
			Expect(cell.Settle(ctx)).To(Pass())
		})
		provedByAgent(cell, harmlessApplied, "every Node applied a harmless update, and none was cordoned%s", note)
		expectSafeReboots(cell)
	})

	It("only reports a disruptive update until automatic updates are on", Proves(onlyAnnotated, disruptiveApplied), func(ctx context.Context) {
		last := nodes[len(nodes)-1]
		cell.During(ctx, journal.Operation{Kind: journal.OSUpdate, Name: "that is turned off", Undisturbed: nodes}, func(ctx context.Context) {
			By("turning automatic updates off, and offering every Node a disruptive update" + note)
			cell.Must(cell.actions.SetAutomaticUpdates(ctx, onlyAnnotated, false))
			cell.runOnEach(ctx, updates.Disruptive, nodes...)
			cell.runOnEach(ctx, requestReboot, last)
			Expect(cell.until(ctx, onlyAnnotated, operation.HasDisruptiveUpdates(nodes...))).To(Pass())
			Expect(cell.until(ctx, onlyAnnotated, operation.NeedsReboot(last))).To(Pass())
			awaitCheck(ctx, onlyAnnotated)
			expectPending(ctx, onlyAnnotated, true)
			Expect(cell.Settle(ctx)).To(Pass())
		})
		provedByAgent(cell, onlyAnnotated, "with automatic updates off, every Node reported a disruptive update, and still had it after another check%s", note)

		disruptive := journal.Operation{Kind: journal.OSUpdate, Name: "that is disruptive", Disruptive: nodes, Reboots: map[string]int{last: 1}}
		cell.During(ctx, disruptive, func(ctx context.Context) {
			By("turning automatic updates on again")
			cell.Must(cell.actions.SetAutomaticUpdates(ctx, disruptiveApplied, true))
			Expect(cell.until(ctx, disruptiveApplied, operation.UpToDate(nodes...))).To(Pass())
			// An update that needs no reboot is reported before its Node is uncordoned.
			awaitCheck(ctx, disruptiveApplied)
			expectPending(ctx, disruptiveApplied, false)
			Expect(cell.Settle(ctx)).To(Pass())
		})
		provedByAgent(cell, disruptiveApplied, "every Node applied a disruptive update in its turn, and %s rebooted after it%s", last, note)
		expectSafeReboots(cell)
	})
}
