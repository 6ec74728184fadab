package operation

import (
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/kube/apply"
)

// The remediation suite's checks.
const (
	NodeRemoved     = "ccm-removed-node"
	MachineReplaced = "machine-replaced"
)

// With no unhealthy conditions, a health check acts only on a Machine whose Node is gone. So it cannot do the CCM's part.
const healthCheck = `
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata: {name: seatrial-remediation}
spec:
  clusterName: %q
  selector:
    matchExpressions: [{key: cluster.x-k8s.io/deployment-name, operator: Exists}]
`

// Remediate destroys a worker's instance. The CCM must remove its Node, and a MachineHealthCheck then replace its Machine.
func (h *Host) Remediate(ctx context.Context, destroy func(ctx context.Context, node string) error, budget journal.Budget) error {
	before := h.Observer.Snapshot()
	_, workers := machines(before)
	victim := workers[len(workers)-1]
	node := text(victim, "status", "nodeRef", "name")
	objects, err := apply.Parse("the health check", fmt.Appendf(nil, healthCheck, before.Cluster().GetName()))
	if err == nil {
		err = apply.Objects(ctx, h.Management, victim.GetNamespace(), objects)
	}
	if err != nil {
		return err
	}

	op := journal.Operation{Kind: journal.Remediation, Name: "of " + node, Destroyed: []string{node}, Budget: budget}
	return h.During(ctx, op, func(ctx context.Context) error {
		h.Printf("destroying the instance of %s; its replacement usually takes 2 minutes", node)
		if err := destroy(ctx, node); err != nil {
			return err
		}
		if err := h.await(ctx, NodeRemoved, func(s *snapshot.Snapshot) string {
			if _, exists := nodeNamed(s, node); exists {
				return fmt.Sprintf("Node %s still exists, and its instance does not", node)
			}
			return ""
		}); err != nil {
			return err
		}
		// The Event is sent beside the deletion and may come after it, so it is looked for at the end.
		err := h.Settle(ctx, condition(MachineReplaced, func(s *snapshot.Snapshot) string {
			if s.Management().Get("Machine", victim.GetNamespace(), victim.GetName()) != nil {
				return fmt.Sprintf("Machine %s still exists, and its Node does not", victim.GetName())
			}
			return ""
		}))
		if err != nil {
			return err
		}
		h.prove(MachineReplaced, "Machine %s was replaced, and every check holds again", victim.GetName())
		if !removedByCCM(h.Last.Snapshot, node) {
			return h.fail(NodeRemoved, diagnose.Cause{
				Code: "ccm-bypassed", Objects: []string{"Node/" + node},
				Message: fmt.Sprintf("Node %s went with no DeletingNode Event, so it was not the cloud controller manager that removed it", node),
				Fix:     "Run the CCM's node lifecycle controller, and make it report that a deleted instance does not exist",
			})
		}
		h.prove(NodeRemoved, "the CCM removed Node %s, as its DeletingNode Event shows", node)
		return nil
	})
}

func removedByCCM(s *snapshot.Snapshot, node string) bool {
	return slices.ContainsFunc(s.Workload().List("Event"), func(event *unstructured.Unstructured) bool {
		return text(event, "reason") == "DeletingNode" && text(event, "involvedObject", "kind") == "Node" && text(event, "involvedObject", "name") == node
	})
}
