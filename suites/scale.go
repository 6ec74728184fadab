package suites

import (
	"context"
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/scenario/operation"
)

const (
	waitForCNI = "nodes-wait-for-cni"
	scaled     = "scaled"
)

var scaleSuite = Suite{
	Name: journal.Scale, ExtraNodes: 2,
	Checks: []Check{
		{waitForCNI, "Nodes are NotReady until a CNI comes."},
		{scaled, "At each size every check holds, and nothing is over."},
	},
	Specs: func(cell *Cell) {
		It("kept the first Nodes NotReady until the CNI was sent", Proves(waitForCNI), func() {
			if before := cell.actions.BeforeCNI(); before != nil {
				Expect(cell.judge(waitForCNI, operation.WaitedForCNI(before))).To(Pass())
			} else {
				Skip("the CNI does not come from Seatrial, which so cannot hold it back")
			}
		})

		It("takes the workers through 1, 3, 0 and 1, and then the control plane to at least 3", Proves(scaled), func(ctx context.Context) {
			sizes := []operation.Size{sizeOf(cell)}
			for _, workers := range []int{1, 3, 0, 1} {
				sizes = append(sizes, operation.Size{ControlPlane: sizes[0].ControlPlane, Workers: workers})
			}
			if sizes[0].ControlPlane > 0 {
				sizes = append(sizes, operation.Size{ControlPlane: max(sizes[0].ControlPlane, 3), Workers: 1})
			} else { // with no Node at all, nothing could be judged
				sizes = slices.DeleteFunc(sizes, func(size operation.Size) bool { return size.Workers == 0 })
			}
			sizes = slices.Compact(sizes)

			path := sizes[0].String()
			for _, size := range sizes[1:] {
				resize(ctx, cell, scaled, size, journal.Operation{Kind: journal.Scale, Name: "to " + size.String()})
				path += ", " + size.String()
			}
			over := "no Node, Machine or instance over"
			if !cell.actions.Config().InContainers() {
				over = "no Node or Machine over. The cloud's instances were not counted"
			}
			cell.Proved(scaled, "control-plane Nodes and workers went through %s; at each size every check held, with %s", path, over)
			Expect(cell.Journal()).To(Uphold(journal.DrainedBeforeDown, journal.EtcdQuorum, journal.APIAvailable, journal.WorkloadAvailable))
		})
	},
}

func sizeOf(cell *Cell) operation.Size {
	s := cell.Snapshot()
	return operation.Size{ControlPlane: len(operation.Machines(s, true)), Workers: s.Intent().WorkerMachines}
}

// resize requires that the cluster gets exactly a size, and passes every check there. id is the check that fails if it does not.
func resize(ctx context.Context, cell *Cell, id string, size operation.Size, op journal.Operation) {
	cell.During(ctx, op, func(ctx context.Context) {
		By("scaling to " + size.String())
		cell.Intend(func(intent *snapshot.Intent) {
			intent.ControlPlaneMachines, intent.WorkerMachines = size.ControlPlane, size.Workers
		})
		cell.Must(cell.actions.Resize(ctx, size))
		checks := cell.live.Checks()
		if size.Workers == 0 { // the config's own checks may be about workers
			checks = check.All()
		}
		resized := cell.Await(ctx, append(checks, operation.HasSize(size).Check(id))...)
		Expect(resized).To(Pass())

		instances, err := cell.actions.Instances(ctx)
		cell.Must(err)
		Expect(cell.judge(id, operation.SpareInstances(resized.Snapshot, size, instances))).NotTo(HaveCause())
	})
}
