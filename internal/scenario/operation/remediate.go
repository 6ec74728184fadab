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

const (
	workerLabel, controlPlaneLabel = "cluster.x-k8s.io/deployment-name", "cluster.x-k8s.io/control-plane"

	healthCheck = `
apiVersion: cluster.x-k8s.io/%s
kind: MachineHealthCheck
metadata: {name: seatrial-%s}
spec:
  clusterName: %q
  selector:
    matchExpressions: [{key: %s, operator: Exists}]
  %s
`
	// StopKubelet freezes the process, which no distribution's service then starts again. The delay lets a pod report that the script has run.
	StopKubelet = `pid=$(pidof kubelet) && systemd-run --quiet --on-active=5 --timer-property=AccuracySec=1 /bin/sh -c "kill -STOP $pid"`
)

// silentNode is how each version of the API says that a Node which no longer reports is unhealthy.
var silentNode = map[string]string{
	"v1beta1": "unhealthyConditions: [{type: Ready, status: Unknown, timeout: 10s}]",
	"v1beta2": "checks: {unhealthyNodeConditions: [{type: Ready, status: Unknown, timeoutSeconds: 10}]}",
}

// DeployedWorkers are the Machines of MachineDeployments. A pool's are its provider's to replace.
func DeployedWorkers(s *snapshot.Snapshot) []*unstructured.Unstructured {
	return slices.DeleteFunc(Machines(s, false), func(m *unstructured.Unstructured) bool { return m.GetLabels()[workerLabel] == "" })
}

// AddHealthCheck gives the control plane, or else the workers, a MachineHealthCheck.
// If the CCM is to remove the Node, it has no unhealthy conditions: it then acts only on a Node that is gone, and cannot do the CCM's part.
func (c *Cluster) AddHealthCheck(ctx context.Context, controlPlane, byCCM bool) error {
	cluster := c.Observer.Snapshot().Cluster()
	name, label, version, conditions := "remediation", workerLabel, cluster.GroupVersionKind().Version, ""
	if controlPlane {
		name, label = "control-plane", controlPlaneLabel
	}
	if !byCCM {
		conditions = silentNode[version]
	}
	objects, err := config.ParseObjects("the health check", fmt.Appendf(nil, healthCheck, version, name, cluster.GetName(), label, conditions))
	if err != nil {
		return err
	}
	return apply.Objects(ctx, c.Management, cluster.GetNamespace(), objects)
}

// NodeGone is met once a dead Node has been deleted.
func NodeGone(name string) Condition {
	return func(s *snapshot.Snapshot) string {
		if Node(s, name).Name != "" {
			return fmt.Sprintf("Node %s is dead, and still exists", name)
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
