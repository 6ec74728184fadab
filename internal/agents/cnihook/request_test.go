package cnihook_test

import (
	"fmt"
	"strings"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
)

func badRequests(f *fixture) {
	values := func(key, content string) func(*fixture) {
		return func(f *fixture) { f.configMap("tuning", key, content) }
	}
	override := func(content string) func(*fixture) {
		return func(f *fixture) { f.configMap(devInstallation, "a", content) }
	}
	const dev, nutanix, custom = "DevCluster", "NutanixCluster", "{provider: Cilium, " + sourceRef + "}"
	for _, c := range []struct {
		says, infrastructure, cni string
		prepare                   func(*fixture)
	}{
		{`cni.provider is ""`, dev, "{}", nil},
		{`cni.provider is "cilium"`, dev, "{provider: cilium}", nil},
		{`cni.strategy is "Manifest"`, dev, "{provider: Calico, strategy: Manifest}", nil},
		{"cni has a value of type string", dev, "Cilium", nil},
		{"cni.provider has a value of type number", dev, "{provider: 1}", nil},
		{`unknown field "namespace"`, dev, "{provider: Cilium, values: {sourceRef: {kind: ConfigMap, name: a, namespace: b}}}", nil},
		{"needs a NutanixCluster, and the infrastructure is a DevCluster", dev, "{provider: Flow}", nil},
		{"Flow comes only as a chart", nutanix, "{provider: Flow, strategy: ClusterResourceSet}", nil},
		{`sourceRef.kind is "Secret"`, dev, strings.Replace(custom, "ConfigMap", "Secret", 1), nil},
		{`sourceRef.name is "other/tuning"`, dev, strings.Replace(custom, "tuning", "other/tuning", 1), nil},
		{"has no such ConfigMap", dev, custom, nil},
		{"has no key values.yaml", dev, custom, values("values.yml", "a: b")},
		{"fails as a Go template at line 2", dev, custom, values("values.yaml", "a: b\nc: {{"+planted+"}}")},
		{"For Cilium it can use .Provider", dev, custom, values("values.yaml", "a: {{ .PodCIDR }}")},
		{"For Flow it can use", nutanix, strings.Replace(custom, "Cilium", "Flow", 1), values("values.yaml", `a: {{ trimPrefix "ab" "a" }}`)},
		{"is not a YAML mapping at line 2", dev, custom, values("values.yaml", "a: b\nc: d: "+planted)},
		{`secretRef.name is ""`, nutanix, "{provider: Flow, imagePullCredentials: {}}", nil},
		{"has no such Secret", nutanix, flowWithSecret, nil},
		{"has the type Opaque", nutanix, flowWithSecret, func(f *fixture) { f.secret("pull", "Opaque", "a", planted) }},
		{"no default values for a TinCluster", "TinCluster", "{provider: Calico}", nil},
		{"no default Installation for a TinCluster", "TinCluster", calicoSet, nil},
		{"does not hold YAML objects", dev, calicoSet, override(planted)},
		{"holds no Installation", dev, calicoSet, override("")},
		{"is not a list of pools", dev, calicoSet, override(fmt.Sprintf(installation, "{calicoNetwork: {ipPools: [1]}}"))},
	} {
		f.run(f.T, c.says, func(f *fixture) {
			if c.prepare != nil {
				c.prepare(f)
			}
			message := text(f.fails(f.cluster("c", c.infrastructure, c.cni), "CNIConfigInvalid", c.says), "message")
			causes := f.diagnose(message)
			if len(causes) != 1 || causes[0].Code != "cni-config-invalid" || !strings.Contains(causes[0].Message, c.says) ||
				!strings.HasSuffix(message, "Fix: "+causes[0].Fix) {
				f.Errorf("the hook says %q, and the report %+v", message, causes)
			}
		})
	}
	f.run(f.T, "two pod ranges", func(f *fixture) {
		f.fails(f.cluster("c", dev, calicoSet, "10.40.0.0/16", `10.40.0.0/16, "fd00::/56"`), "CNIConfigInvalid", "takes one pod range")
	})
	f.run(f.T, "fixed", func(f *fixture) {
		f.configMap("tuning", "values.yaml", "[")
		cluster := f.cluster("c", dev, custom)
		message := text(f.fails(cluster, "CNIConfigInvalid", "not a YAML mapping"), "message")
		f.configMap("tuning", "values.yaml", "a: b")
		f.equal("the causes before the next call", f.diagnose(message), []diagnose.Cause{})
		f.proxy(cluster)
	})
}

// diagnose judges the namespace, with the condition that Cluster API sets when the hook fails with a message.
func (f *fixture) diagnose(message string) []diagnose.Cause {
	management := snapshot.Collection{Kinds: []string{"Cluster", "ConfigMap", "Secret", "Event"}}
	for _, o := range f.objects() {
		if o.GetKind() == "Cluster" {
			o.Object["status"] = f.yaml(`{conditions: [{type: TopologyReconciled, status: "False", message: %q}]}`,
				`failed to call extension handlers for hook "AfterControlPlaneInitialized": got failure response with message: `+message)
		}
		management.Objects = append(management.Objects, snapshot.Reduce(o))
	}
	return diagnose.Judge(snapshot.New(snapshot.Input{Now: time.Now(), Management: management})).Causes
}
