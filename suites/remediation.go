package suites

import (
	"context"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/scenario/operation"
)

const (
	nodeRemoved          = "ccm-removed-node"
	machineReplaced      = "machine-replaced"
	controlPlaneReplaced = "control-plane-replaced"
)

var remediationSuite = Suite{
	Name: journal.Remediation, ExtraNodes: 1,
	Checks: []Check{
		{nodeRemoved, "The CCM removes the Node of a destroyed instance."},
		{machineReplaced, "A health check replaces a worker that is dead."},
		{controlPlaneReplaced, "A health check replaces one of three control-plane Machines that is dead."},
	},
	Specs: func(cell *Cell) {
		It("replaces a dead worker", Proves(nodeRemoved, machineReplaced), func(ctx context.Context) {
			workers := operation.DeployedWorkers(cell.Snapshot())
			if len(workers) == 0 {
				Skip("no worker is a MachineDeployment's")
			}
			remediate(ctx, cell, workers[len(workers)-1], machineReplaced)
		})

		It("replaces a dead control-plane Machine", Proves(controlPlaneReplaced), func(ctx context.Context) {
			machines := operation.Machines(cell.Snapshot(), true)
			if len(machines) < 3 {
				Skip("etcd keeps its quorum only with three control-plane Machines")
			}
			remediate(ctx, cell, machines[len(machines)-1], controlPlaneReplaced)
		})
	},
}

// remediate destroys a Machine's instance, or stops its kubelet where that cannot be done, and requires a new Machine.
func remediate(ctx context.Context, cell *Cell, machine *unstructured.Unstructured, id string) {
	settings, node := cell.actions.Config(), facts.Str(machine, "status", "nodeRef", "name")
	// Only a cloud provider removes the Node of an instance that is gone.
	destroys := settings.CanDestroy() && facts.Of(cell.Snapshot()).Cloud.CCMExpected()

	By("giving its group a MachineHealthCheck")
	cell.Must(cell.live.AddHealthCheck(ctx, id == controlPlaneReplaced, destroys))

	remediation := journal.Operation{
		Kind: journal.Remediation, Name: "of " + node, Destroyed: []string{node},
		Budget: cell.budget(settings.Budgets.Remediation),
	}
	cell.During(ctx, remediation, func(ctx context.Context) {
		if destroys {
			By("destroying the instance of " + node + "; its replacement usually takes 2 minutes")
			cell.Must(cell.actions.DestroyInstance(ctx, machine))
		} else {
			By("stopping the kubelet of " + node + "; its replacement usually takes 3 minutes")
			cell.runOnEach(ctx, operation.StopKubelet, node)
		}
		provesCCM, awaited := destroys && id == machineReplaced, id
		if provesCCM {
			awaited = nodeRemoved
		}
		Expect(cell.until(ctx, awaited, operation.NodeGone(node))).To(Pass())

		replaced := cell.Settle(ctx, operation.MachineGone(machine).Check(id))
		Expect(replaced).To(Pass())
		cell.Proved(id, "Machine %s was replaced, and every check holds again", machine.GetName())
		if provesCCM {
			// The CCM's Event is sent beside the deletion and may come after it, so it is looked for at the end.
			Expect(cell.judge(nodeRemoved, operation.RemovedByCCM(replaced.Snapshot, node))).To(Pass())
		} else if id == machineReplaced {
			cell.skipped("not tried: it needs a cloud provider, and a destroy command in the provider's profile", nodeRemoved)
		}
	})
	Expect(cell.Journal()).To(Uphold(journal.EtcdQuorum, journal.APIAvailable, journal.WorkloadAvailable))
}
