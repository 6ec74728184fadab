package diagnose_test

import (
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
)

// charted takes the CNI away, and has a chart proxy bring it.
func (w *world) charted() {
	w.withoutCNI()
	w.manage(`{apiVersion: addons.cluster.x-k8s.io/v1alpha1, kind: HelmChartProxy, metadata: {name: net, namespace: harbour}, spec: {chartName: cilium}}`)
}

func (w *world) badTemplate(message string) {
	w.charted()
	w.edit("HelmChartProxy/net", `status: {conditions: [
		{type: HelmReleaseProxySpecsUpToDate, status: "False", reason: ValueParsingFailed, message: %q, lastTransitionTime: @10}]}`, message)
}

// releaseSays gives the chart a release proxy whose condition has been False since before there was a control plane.
func (w *world) releaseSays(condition, reason, message string) {
	w.charted()
	w.manage(`{apiVersion: addons.cluster.x-k8s.io/v1alpha1, kind: HelmReleaseProxy,
		metadata: {name: cilium-x, namespace: harbour, generation: 1,
			labels: {cluster.x-k8s.io/cluster-name: ketch, helmreleaseproxy.addons.cluster.x-k8s.io/helmchartproxy-name: net}},
		spec: {clusterRef: {name: ketch}},
		status: {observedGeneration: 1, conditions: [
			{type: Ready, status: "False", lastTransitionTime: @10},
			{type: %s, status: "False", reason: %s, message: %q, lastTransitionTime: @10}]}}`, condition, reason, message)
}

func (w *world) helmSays(message string) {
	w.releaseSays("HelmReleaseReady", "HelmInstallOrUpgradeFailed", message)
}

// As faults, these are also replayed, shuffled, renamed and damaged.
func init() {
	faults = append(faults,
		fault{"a chart's template is bad", "helm-release-failed", "The values are at fault", func(w *world) { w.badTemplate("template: valuesTemplate:1: unclosed action") }},
		fault{"a chart is absent", "helm-release-failed", "no such chart", func(w *world) { w.helmSays(`chart "cilium" version "9" not found in https://charts.test repository`) }},
		fault{"a chart's CA is absent", "helm-release-failed", `secrets "ca" not found`, func(w *world) {
			w.releaseSays("ClusterAvailable", "GetCACertificateFailed", `secrets "ca" not found`)
		}},
	)
}

func TestHelmsWordsSayWhoIsAtFault(t *testing.T) {
	for blame, messages := range map[string][]string{
		"The values are at fault": {
			"the values are not a YAML mapping: see line 2",
			"failed to parse /tmp/cilium-cilium-1.yaml: error converting YAML to JSON: yaml: line 2: mapping values are not allowed in this context",
			"values don't meet the specifications of the schema(s) in the following chart(s): cilium",
			"installing release kube-system/cilium: execution error at (cilium/templates/validate.yaml:3:4): failed to fetch nothing",
		},
		"has no such chart or version": {
			"fetching chart cilium 9.0.0 from https://charts.test: the repository has no such chart or version: no chart name found",
			`looks like "https://charts.test" is not a valid chart repository or cannot be reached: failed to fetch https://charts.test/index.yaml : 404 Not Found`,
			"charts.test/charts/cilium:9.0.0: not found",
		},
		"refuses access": {
			"fetching chart cilium from oci://charts.test: the chart's host refuses access: it asks for credentials",
			`failed to perform "FetchReference" on source: GET "https://charts.test/v2/cilium/manifests/1.0.0": response status code 401: unauthorized`,
		},
		"The chart's host is at fault": {
			"fetching chart cilium 1.0.0 from https://charts.test: the chart's host cannot be reached: dial tcp: lookup charts.test: no such host",
			`looks like "https://charts.test" is not a valid chart repository or cannot be reached: Get "https://charts.test/index.yaml": dial tcp: i/o timeout`,
			`failed to do request: Head "https://charts.test/v2/cilium/manifests/1.0.0": tls: failed to verify certificate`,
		},
		"workload cluster's API": {
			`Kubernetes cluster unreachable: Get "https://192.0.2.1:6443/version": dial tcp: i/o timeout`,
			`reading release cilium: query: failed to query with labels: Get "https://192.0.2.1:6443/api/v1/secrets": connection refused`,
		},
		"The cluster refuses": {`1 error occurred: * DaemonSet.apps "cilium" is invalid: spec.template: Invalid value`},
		"do not say":          {"context deadline exceeded"},
	} {
		for _, message := range messages {
			w := healthy(t)
			w.now = 400
			w.helmSays(message)
			j := diagnose.Judge(w.snapshot())
			if len(j.Causes) != 1 || !strings.Contains(j.Causes[0].Message, blame) || !strings.HasSuffix(j.Causes[0].Message, message) || status(j, "cni-ready") != check.Fail {
				t.Errorf("want %q, got %s", blame, show(t, j))
			}
		}
	}
}

func TestAHelmFailureInTheOlderShapeQuotesNoTemplate(t *testing.T) {
	w := healthy(t)
	w.charted()
	w.edit("HelmChartProxy/net", `status: {conditions: [{type: HelmReleaseProxySpecsUpToDate, status: "False", severity: Error, reason: ValueParsingFailed, lastTransitionTime: @10,
		message: "error executing template string 'token: s3cret {{ .A.b.c }}' on cluster 'ketch': template: cilium-ketch:1:9: nil pointer"}]}`)
	j := diagnose.Judge(w.snapshot())
	if text := show(t, j); len(j.Causes) != 1 || !strings.Contains(j.Causes[0].Message, "nil pointer") || strings.Contains(text, "s3cret") {
		t.Error(text)
	}
}

func TestAHelmFailureMayPass(t *testing.T) {
	const absent = "the repository has no such chart or version"
	initialised := func(w *world, status string, second int) {
		w.edit("Cluster/ketch", `status: {conditions: [{type: ControlPlaneInitialized, status: %q, lastTransitionTime: @%d}]}`, status, second)
	}
	for name, apply := range map[string]func(*world){
		"the control plane is not up": func(w *world) { w.badTemplate("nil pointer"); initialised(w, "False", 10) },
		"the first attempt is recent": func(w *world) { w.helmSays(absent); initialised(w, "True", 200) },
		"the host may come back":      func(w *world) { w.helmSays("fetching chart cilium: EOF"); initialised(w, "True", 100) },
		"a root is yet to be made":    func(w *world) { w.badTemplate("failed to retrieve TinCluster"); initialised(w, "True", 100) },
		"the spec has changed since":  func(w *world) { w.helmSays(absent); w.edit("HelmReleaseProxy/cilium-x", "metadata: {generation: 2}") },
		"Helm has not failed":         func(w *world) { w.releaseSays("HelmReleaseReady", "PreparingToHelmInstall", "") },
		"another Cluster's values fail": func(w *world) {
			w.badTemplate("rendering the values for Cluster yawl: nil pointer")
			w.edit("HelmChartProxy/net", "status: {matchingClusters: [{name: ketch}, {name: yawl}]}")
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := healthy(t)
			apply(w)
			if j := diagnose.Judge(w.snapshot()); len(j.Causes) > 0 || status(j, "addons-delivered") != check.Pending {
				t.Error(show(t, j))
			}
		})
	}
}

func TestAFailedChartBlocksOnlyWhatItMayCarry(t *testing.T) {
	for chart, want := range map[string][2]check.Status{"cilium": {check.Fail, check.Pending}, "cloud-controller-manager": {check.Pending, check.Fail}} {
		w := healthy(t)
		w.helmSays("the repository has no such chart or version")
		w.edit("HelmChartProxy/net", "spec: {chartName: %s}", chart)
		w.uninitialised()
		w.withoutCCM()
		w.setNotApplied("False")
		w.edit("Cluster/ketch", `status: {conditions: [{type: ControlPlaneInitialized, status: "True", lastTransitionTime: @180}]}`)
		if j := diagnose.Judge(w.snapshot()); [2]check.Status{status(j, "cni-ready"), status(j, "ccm-ready")} != want {
			t.Errorf("%s: %s", chart, show(t, j))
		}
	}
}
