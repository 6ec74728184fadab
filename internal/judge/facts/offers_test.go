package facts_test

import (
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

func seeing(t *testing.T, documents ...string) *facts.View {
	var input snapshot.Input
	for _, document := range documents {
		object := &unstructured.Unstructured{}
		if err := yaml.Unmarshal([]byte(document), object); err != nil {
			t.Fatal(err)
		}
		input.Workload.Objects = append(input.Workload.Objects, object)
	}
	return facts.Of(snapshot.New(input))
}

func daemon(name, image, arg string) string {
	return fmt.Sprintf(`{apiVersion: apps/v1, kind: DaemonSet, metadata: {name: %s, namespace: kube-system}, status: {desiredNumberScheduled: 1},
  spec: {template: {spec: {containers: [{image: %s, args: [%q]}]}}}}`, name, image, arg)
}

func TestWhoEnforcesPolicy(t *testing.T) {
	flannel, cilium := daemon("kube-flannel-ds", "flannel", ""), daemon("cilium", "cilium", "")
	config := func(data string) string {
		return `{apiVersion: v1, kind: ConfigMap, metadata: {name: cilium-config, namespace: kube-system}, data: {` + data + `}}`
	}
	for _, c := range []struct {
		documents      []string
		enforced, http bool
	}{
		{nil, false, false},
		{[]string{flannel}, false, false},
		{[]string{daemon("canal", "flannel", "")}, true, false},
		{[]string{daemon("calico-node", "node", "")}, true, false},
		{[]string{daemon("kube-router", "kube-router", "--run-firewall=false")}, false, false},
		{[]string{flannel, cilium, config(`enable-l7-proxy: "false"`)}, true, false},
		{[]string{cilium, config(`enable-l7-proxy: "true"`)}, true, true},
		{[]string{cilium, config(`enable-l7-proxy: "true", cni-chaining-mode: portmap`)}, true, true},
		{[]string{flannel, cilium, config(`enable-l7-proxy: "true", cni-chaining-mode: generic-veth`)}, true, false},
		{[]string{cilium, config(`enable-l7-proxy: "true", enable-policy: never`)}, false, false},
	} {
		if policy, whyNot := seeing(t, c.documents...).Network.Policy(); (whyNot == "") != c.enforced || (policy != nil) != c.http {
			t.Errorf("%v: got %v and %q", c.documents, policy, whyNot)
		}
	}
}

func TestWhoOffersBalancers(t *testing.T) {
	for list, offered := range map[string]bool{
		"*": true, "*,-route": true, "service": true, "cloud-node,service-lb-controller": true,
		"*,-service": false, "-service-lb-controller,*": false, "cloud-node-controller,cloud-node-lifecycle-controller": false,
	} {
		if why := seeing(t, daemon("acme-ccm", "acme", "--controllers="+list)).Network.NoBalancers(); (why == "") != offered {
			t.Errorf("%s: %q", list, why)
		}
	}
	for image, want := range map[string]string{"acme": "", "nutanix/controller": "not known to offer"} {
		if why := seeing(t, daemon("acme-ccm", image, "")).Network.NoBalancers(); (why == "") != (want == "") || !strings.Contains(why, want) {
			t.Errorf("%s: %q", image, why)
		}
	}
	if v := seeing(t, daemon("vip", "kube-vip-cloud-provider", "")); v.Network.NoBalancers() != "" || len(v.CCMs) > 0 {
		t.Errorf("kube-vip makes load balancers and is no CCM: %q, %v", v.Network.NoBalancers(), v.CCMs)
	}
	if seeing(t).Network.NoBalancers() == "" {
		t.Error("a cluster with no CCM offers balancers")
	}
}

func TestAControlPlaneAloneIsNoBackend(t *testing.T) {
	excluded := `{apiVersion: v1, kind: Node, metadata: {name: a, labels: {node.kubernetes.io/exclude-from-external-load-balancers: ""}}}`
	if seeing(t, excluded).Network.HasBackend() || !seeing(t, excluded, `{apiVersion: v1, kind: Node, metadata: {name: b}}`).Network.HasBackend() {
		t.Error("the label is misread")
	}
}
