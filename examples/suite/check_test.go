package suite_test

import (
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/snapshot"
)

var runsContainerd = check.Check{
	ID:       "runs-containerd",
	Doc:      "Every Node's container runtime is containerd.",
	Workload: []string{"Node"},
	Judge: func(s *snapshot.Snapshot) check.Result {
		nodes := s.Workload().List("Node")
		if len(nodes) == 0 {
			return check.Result{Status: check.Pending, Message: "there are no Nodes"}
		}
		for _, node := range nodes {
			switch runtime, _, _ := unstructured.NestedString(node.Object, "status", "nodeInfo", "containerRuntimeVersion"); {
			case runtime == "":
				return check.Result{Status: check.Pending, Message: "Node " + node.GetName() + " has not named its runtime"}
			case !strings.HasPrefix(runtime, "containerd://"):
				// Waiting will not mend a wrong machine image.
				return check.Result{Status: check.Fail, Message: "Node " + node.GetName() + " runs " + runtime}
			}
		}
		return check.Result{Status: check.Pass, Message: fmt.Sprintf("%d Nodes run containerd", len(nodes))}
	},
}

// A check is a function of a Snapshot, so its own test needs no cluster.
func TestRunsContainerd(t *testing.T) {
	for runtime, want := range map[string]check.Status{"containerd://2.1.0": check.Pass, "cri-o://1.34.0": check.Fail, "": check.Pending} {
		node := &unstructured.Unstructured{Object: map[string]any{
			"apiVersion": "v1", "kind": "Node", "metadata": map[string]any{"name": "a"},
			"status": map[string]any{"nodeInfo": map[string]any{"containerRuntimeVersion": runtime}},
		}}
		s := snapshot.New(snapshot.Input{Workload: snapshot.Collection{Kinds: []string{"Node"}, Objects: []*unstructured.Unstructured{node}}})
		if got := runsContainerd.Run(s); got.Status != want {
			t.Errorf("%q gave %+v, want %s", runtime, got, want)
		}
	}
}
