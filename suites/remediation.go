package suites

import (
	"context"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/scenario/operation"
)

const (
	nodeRemoved     = "ccm-removed-node"
	machineReplaced = "machine-replaced"
)

var remediationSuite = Suite{
	Name: journal.Remediation, ExtraNodes: 1,
	Checks: []Check{
		{nodeRemoved, "The CCM removes the Node of a destroyed instance."},
		{machineReplaced, "A health check replaces that Machine."},
	},
	Specs: func(cell *Cell) {
		It("replaces a worker whose instance is destroyed", Proves(nodeRemoved, machineReplaced), func(ctx context.Context) {
			workers, budgets := operation.Machines(cell.Snapshot(), false), cell.actions.Config().Budgets
			machine := workers[len(workers)-1]
			node := facts.Str(machine, "status", "nodeRef", "name")

			By("giving the workers a MachineHealthCheck")
			cell.Must(cell.live.AddHealthCheck(ctx))

			remediation := journal.Operation{
				Kind: journal.Remediation, Name: "of " + node, Destroyed: []string{node},
				Budget: journal.Budget{API: budgets.API.Milliseconds(), Workload: budgets.Remediation.Milliseconds()},
			}
			cell.During(ctx, remediation, func(ctx context.Context) {
				By("destroying the instance of " + node + "; its replacement usually takes 2 minutes")
				cell.Must(cell.actions.DestroyInstance(ctx, node))
				Expect(cell.until(ctx, nodeRemoved, operation.NodeGone(node))).To(Pass())

				replaced := cell.Settle(ctx, operation.MachineGone(machine).Check(machineReplaced))
				Expect(replaced).To(Pass())
				cell.Proved(machineReplaced, "Machine %s was replaced, and every check holds again", machine.GetName())
				// The CCM's Event is sent beside the deletion and may come after it, so it is looked for at the end.
				Expect(cell.judge(nodeRemoved, operation.RemovedByCCM(replaced.Snapshot, node))).To(Pass())
			})
			Expect(cell.Journal()).To(Uphold(journal.EtcdQuorum, journal.APIAvailable, journal.WorkloadAvailable))
		})
	},
}
