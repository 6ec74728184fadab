package diagnose_test

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/diagnose"
)

const settingsYAML = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: settings, namespace: kube-system}\ndata: {%s}\n"

// given has the set apply one version of some settings, and leaves another in its source.
func (w *world) given(kind, applied, current string) {
	applied, current = fmt.Sprintf(settingsYAML, applied), fmt.Sprintf(settingsYAML, current)
	w.run("%s", applied)
	w.manage(`{apiVersion: v1, kind: %s, metadata: {name: extras, namespace: harbour, ownerReferences: [{kind: ClusterResourceSet, name: cargo}]}, data: {a: %q}}`, kind, current)
	if kind == "Secret" {
		w.edit("Secret/extras", `type: addons.cluster.x-k8s.io/resource-set, data: {a: %q}`, base64.StdEncoding.EncodeToString([]byte(current)))
	}
	w.edit("ClusterResourceSet/cargo", `spec: {resources: [{kind: %s, name: extras}]}`, kind)
	w.edit("ClusterResourceSetBinding/ketch", `spec: {bindings: [{clusterResourceSetName: cargo, resources: [{kind: %s, name: extras, applied: true, lastAppliedTime: @80, hash: "sha256:%x"}]}]}`,
		kind, sha256.Sum256([]byte(applied)))
}

func (w *world) sharedWith(cluster string) {
	w.manage(`{apiVersion: addons.cluster.x-k8s.io/v1beta2, kind: ClusterResourceSetBinding, metadata: {name: %s, namespace: harbour},
		spec: {bindings: [{clusterResourceSetName: theirs, resources: [{kind: ConfigMap, name: extras, applied: true}]}]}}`, cluster)
}

func (w *world) undelivered() {
	w.uninitialised()
	w.withoutCCM()
	w.remove("ClusterResourceSetBinding/ketch")
	w.edit("ClusterResourceSet/cargo", `status: null`)
}

func (w *world) releasePending(options string) {
	w.releaseSays("HelmReleaseReady", "HelmReleasePending", "")
	w.edit("HelmReleaseProxy/cilium-x", `spec: {options: {%s}}, status: {status: pending-install}`, options)
}

func init() {
	faults = append(faults,
		fault{"a set's Secret is Opaque", "resource-set-secret-type", "of type Opaque", func(w *world) { w.undelivered(); w.edit("Secret/cargo", `type: null`) }},
		fault{"only the set tells of its Secret's type", "resource-set-secret-type", "Secret cargo of another type", func(w *world) {
			w.undelivered()
			w.uncollected = []string{"Secret"}
			w.edit("ClusterResourceSet/cargo", `status: {conditions: [{type: ResourcesApplied, status: "False", reason: WrongSecretType}]}`)
		}},
		fault{"the Cluster has another label", "resource-set-selects-nothing", "has fleet=sloop", func(w *world) {
			w.undelivered()
			w.edit("Cluster/ketch", `metadata: {labels: {fleet: sloop}}`)
		}},
		fault{"the set is in another namespace", "resource-set-selects-nothing", "its own namespace", func(w *world) {
			w.undelivered()
			w.edit("ClusterResourceSet/cargo Secret/cargo", `metadata: {namespace: default}`)
		}},
		fault{"a stray set does not explain the CNI", "resource-set-selects-nothing cni-missing", "empty spec.clusterSelector", func(w *world) {
			w.undelivered()
			w.withoutCNI()
			w.edit("ClusterResourceSet/cargo", `spec: {clusterSelector: null}`)
		}},
		fault{"only another cluster has a set", "ccm-missing", "", func(w *world) {
			w.undelivered()
			w.edit("ClusterResourceSet/cargo", `spec: {clusterSelector: {matchLabels: {fleet: yawl}}}, status: {conditions: [{type: ResourcesApplied, status: "True"}]}`)
		}},
		fault{"a ConfigMap changed after it was applied", "resource-set-stale", `data.level is "info" and the source has "debug"`, func(w *world) { w.given("ConfigMap", "level: info", "level: debug") }},
		fault{"a Secret was written after it was applied", "resource-set-stale", "last written", func(w *world) {
			w.given("Secret", "password: old", "password: new")
			w.edit("Secret/extras", `metadata: {managedFields: [{manager: kubectl, time: "2030-01-02T03:03:00Z", fieldsV1: {"f:data": {}}}]}`)
		}},
		fault{"a source is another cluster's", "resource-set-shared-source", "for the cluster yawl", func(w *world) {
			w.given("ConfigMap", "conf: 'cluster-id = ketch'", "conf: 'cluster-id = yawl'")
			w.sharedWith("yawl")
		}},
		fault{"a release stays pending", "helm-release-stuck", "pending-install", func(w *world) { w.releasePending("") }},
		fault{"Helm refuses a pending release", "helm-release-stuck", "in progress", func(w *world) { w.helmSays("another operation (install/upgrade/rollback) is in progress") }},
	)
}

// A harmlessCase resembles a fault, and must give no cause.
type harmlessCase struct {
	name, warnings string
	apply          func(*world)
}

func wantNoCause(t *testing.T, cases []harmlessCase) {
	for _, tc := range cases {
		t.Run(tc.name, func(t *testing.T) {
			w := healthy(t)
			tc.apply(w)
			if j := diagnose.Judge(w.snapshot()); len(j.Causes) > 0 || strings.Join(codes(j.Warnings), " ") != tc.warnings {
				t.Error(show(t, j))
			}
		})
	}
}

func TestDeliveriesThatOnlyLookWrong(t *testing.T) {
	wantNoCause(t, []harmlessCase{
		{"an unchanged ConfigMap", "", func(w *world) { w.given("ConfigMap", "level: info", "level: info") }},
		{"an unchanged Secret", "", func(w *world) { w.given("Secret", "level: info", "level: info") }},
		{"the cluster was edited and not the source", "", func(w *world) {
			w.given("ConfigMap", "level: info", "level: info")
			w.edit("ConfigMap/settings", `data: {level: debug}`)
		}},
		{"only the layout changed", "resource-set-stale", func(w *world) { w.given("ConfigMap", "level: info", "level:  info") }},
		{"the set may be stale", "", func(w *world) {
			w.given("ConfigMap", "level: info", "level: debug")
			w.edit("ClusterResourceSet/cargo", `metadata: {annotations: {seatrial.dev/stale: allowed}}`)
		}},
		{"the set reconciles", "", func(w *world) {
			w.given("ConfigMap", "level: info", "level: debug")
			w.edit("ClusterResourceSet/cargo", `spec: {strategy: Reconcile}`)
		}},
		{"a shared source is for anyone", "", func(w *world) { w.given("ConfigMap", "boat: yawl", "boat: yawl"); w.sharedWith("yawl") }},
		{"a set that is not needed selects nothing", "", func(w *world) { w.edit("Cluster/ketch", `metadata: {labels: null}`) }},
		{"Helm is still waiting", "", func(w *world) { w.releasePending("wait: true") }},
	})
}

func TestDeliveryIsForeseen(t *testing.T) {
	const cluster = `{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: "${CLUSTER_NAME}", labels: {cni: %q}}}`
	const set = `{apiVersion: addons.cluster.x-k8s.io/v1beta2, kind: ClusterResourceSet, metadata: {name: s}, spec: {clusterSelector: {matchLabels: {cni: a}}, resources: [{kind: Secret, name: %q}]}}`
	const sound = "addons.cluster.x-k8s.io/resource-set"
	for _, tc := range []struct{ label, source, kind, content, want string }{
		{"a", "s", sound, "x", ""},
		{"${CNI}", "${CLUSTER_NAME}-s", "${TYPE}", "${CLUSTER_NAME}", ""},
		{"a", "s", "Opaque", "x", "resource-set-secret-type"},
		{"b", "s", sound, "x", "resource-set-selects-nothing?"},
		{"a", "s", sound, "id = ${CLUSTER_NAME}", "resource-set-shared-source?"},
	} {
		w := &world{t: t}
		w.manage(cluster, tc.label)
		w.manage(set, tc.source)
		w.manage(`{apiVersion: v1, kind: Secret, metadata: {name: %q}, type: %q, stringData: {a: %q}}`, tc.source, tc.kind, tc.content)
		if got := w.mistakesAmong("resource-set-secret-type resource-set-selects-nothing resource-set-shared-source"); got != tc.want {
			t.Errorf("%+v: got %q", tc, got)
		}
	}
}

// mistakesAmong lists the Mistakes that have one of the codes, with a question mark after a warning.
func (w *world) mistakesAmong(among string) string {
	var got []string
	for _, m := range diagnose.Foresee(w.snapshot()) {
		if strings.Contains(among, m.Code) {
			got = append(got, m.Code+map[bool]string{true: "?"}[m.Warning])
		}
	}
	return strings.Join(got, " ")
}
