package operation

import (
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/kube/apply"
	"github.com/seatrial/seatrial/internal/scenario/results"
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

// AddHealthCheck gives the workers a MachineHealthCheck.
func (c *Cluster) AddHealthCheck(ctx context.Context) error {
	cluster := c.Observer.Snapshot().Cluster()
	objects, err := config.ParseObjects("the health check", fmt.Appendf(nil, healthCheck, cluster.GetName()))
	if err != nil {
		return err
	}
	return apply.Objects(ctx, c.Management, cluster.GetNamespace(), objects)
}

// NodeGone is met once the Node of a destroyed instance has been deleted.
func NodeGone(name string) Condition {
	return func(s *snapshot.Snapshot) string {
		if Node(s, name).Name != "" {
			return fmt.Sprintf("Node %s still exists, and its instance does not", name)
		}
		return ""
	}
}

// MachineGone is met once the Machine of a deleted Node has been deleted too.
func MachineGone(machine *unstructured.Unstructured) Condition {
	return func(s *snapshot.Snapshot) string {
		if s.Management().Get("Machine", machine.GetNamespace(), machine.GetName()) != nil {
			return fmt.Sprintf("Machine %s still exists, and its Node does not", machine.GetName())
		}
		return ""
	}
}

// RemovedByCCM tells by its Event who deleted a Node.
func RemovedByCCM(s *snapshot.Snapshot, node string) (f results.Finding) {
	if slices.ContainsFunc(s.Workload().List("Event"), func(event *unstructured.Unstructured) bool {
		subject := facts.Subject(event)
		return facts.Str(event, "reason") == "DeletingNode" && subject.Kind == "Node" && subject.Name == node
	}) {
		return results.Finding{Proof: fmt.Sprintf("the CCM removed Node %s, as its DeletingNode Event shows", node)}
	}
	f.Add("ccm-bypassed", []string{"Node/" + node}, "Run the CCM's node lifecycle controller, and make it report that a deleted instance does not exist",
		"Node %s went with no DeletingNode Event, so it was not the cloud controller manager that removed it", node)
	return f
}
