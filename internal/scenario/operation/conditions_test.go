package operation

import (
	"fmt"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/config"
)

func seen(t *testing.T, management, workload string) *snapshot.Snapshot {
	collect := func(items string) snapshot.Collection {
		objects, err := config.ParseObjects("test", fmt.Appendf(nil, "{apiVersion: v1, kind: List, items: [%s]}", items))
		if err != nil {
			t.Fatal(err)
		}
		return snapshot.Collection{Objects: objects}
	}
	return snapshot.New(snapshot.Input{Management: collect(management), Workload: collect(workload)})
}

const (
	controlPlane = `{apiVersion: v1, kind: Machine, metadata: {name: cp, labels: {cluster.x-k8s.io/control-plane: ""}}, spec: {version: v1.34.3}},`
	worker       = `{apiVersion: v1, kind: Machine, metadata: {name: w}, spec: {version: v1.33.4}},`
	oneNode      = `{apiVersion: v1, kind: Node, metadata: {name: a}},`
	twoNodes     = oneNode + `{apiVersion: v1, kind: Node, metadata: {name: b}, status: {conditions: [{type: Ready, status: "False", message: "NetworkReady=false"}]}},`
)

func TestASizeIsMetOnlyWithNothingOver(t *testing.T) {
	for want, s := range map[string]*snapshot.Snapshot{
		"":                                   seen(t, controlPlane, oneNode),
		"there are 1+1 Machines, not 1+0":    seen(t, controlPlane+worker, oneNode),
		"there are 2 Nodes for 1+0 Machines": seen(t, controlPlane, twoNodes),
	} {
		if got := HasSize(Size{ControlPlane: 1})(s); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAMachineAtTheOldVersionIsBehind(t *testing.T) {
	s := seen(t, controlPlane+worker, "")
	if got := MachinesAt("v1.34.3", true)(s) + "|" + MachinesAt("v1.34.3", false)(s); got != "|Machine w is still at v1.33.4" {
		t.Errorf("got %q", got)
	}
}

func TestOnlyANodeWithoutAPluginLacksNetwork(t *testing.T) {
	if got := WaitedForCNI(seen(t, "", twoNodes)).Proof; ShowsNetwork(seen(t, "", oneNode)) || !strings.HasPrefix(got, "Node b was NotReady") {
		t.Errorf("got %q", got)
	}
}

func TestOnlyItsOwnDeletingNodeEventShowsThatTheCCMRemovedANode(t *testing.T) {
	for event, want := range map[string]bool{
		"reason: DeletingNode, involvedObject: {kind: Node, name: a}": true,
		"reason: DeletingNode, involvedObject: {kind: Node, name: b}": false,
		"reason: RemovingNode, involvedObject: {kind: Node, name: a}": false,
	} {
		if got := RemovedByCCM(seen(t, "", "{apiVersion: v1, kind: Event, metadata: {name: e}, "+event+"}"), "a").Proof != ""; got != want {
			t.Errorf("%s: got %t", event, got)
		}
	}
}

func TestANodeIsBackOnlyWhenReadyAtTheNewVersion(t *testing.T) {
	for status, want := range map[string]string{
		`nodeInfo: {kubeletVersion: v1.34.3+tin1}, conditions: [{type: Ready, status: "True"}]`: "",
		`nodeInfo: {kubeletVersion: v1.33.4}, conditions: [{type: Ready, status: "True"}]`:      "Node a runs kubelet v1.33.4, not v1.34.3",
		`nodeInfo: {kubeletVersion: v1.34.3}`:                                                   "Node a is not Ready",
	} {
		if got := ReadyAt("a", "v1.34.3")(seen(t, "", "{apiVersion: v1, kind: Node, metadata: {name: a}, status: {"+status+"}}")); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestANewKubeletBesideAnOldAPIServerIsNoUpgrade(t *testing.T) {
	s := seen(t, "", `{apiVersion: v1, kind: Node, metadata: {name: a}, status: {nodeInfo: {kubeletVersion: v1.34.3}}},
		{apiVersion: v1, kind: Pod, metadata: {namespace: kube-system, name: kube-apiserver-a}, spec: {containers: [{image: "r:5000/server:v1.34.1@sha256:00"}]}}`)
	if got := ReadyAt("a", "v1.34.3")(s); got != "the API server on a runs r:5000/server:v1.34.1, not v1.34.3" {
		t.Errorf("got %q", got)
	}
}

func TestAnAgentKeepsItsOwnSettings(t *testing.T) {
	objects := seen(t, "", `{apiVersion: apps/v1, kind: DaemonSet, metadata: {name: a}, spec: {template: {spec: {containers: [
		{command: [agent, --period=1m], args: [--blocking-pod-selector=mine], env: [{name: KURED_ANNOTATE_NODES, value: "true"}]}]}}}}`).Workload().All()
	AdaptAgent(objects)
	if got := fmt.Sprint(objects[0].Object["spec"]); !strings.Contains(got, "args:[--blocking-pod-selector=mine --blocking-pod-selector="+BlockingLabel+"]") {
		t.Errorf("got %s", got)
	}
}
