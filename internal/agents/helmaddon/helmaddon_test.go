package helmaddon

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	repo "helm.sh/helm/v4/pkg/repo/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/cluster-api/util/conditions"

	"github.com/seatrial/seatrial/internal/testing/helmtest"
)

const (
	nothing = "0 revisions"
	first   = "1.0.0 hello by chart, extra, 1 revisions"
)

func TestController(t *testing.T) {
	lab := start(t)
	for name, test := range map[string]func(cell){
		"contract": keepsTheContract, "changes": followsChanges, "oci": installsFromARegistry, "once": installsOnce,
		"unselected": uninstallsFromAnUnselectedCluster, "renamed": reinstallsUnderANewName, "paused": leavesAPausedClusterAlone,
		"cluster-deleted": letsGoOfADeletedCluster, "cluster-gone": letsGoOfAVanishedCluster, "namespace-deleted": letsANamespaceGo,
		"bad-values": reportsBadValues, "absent-chart": reportsAnAbsentChart, "refusals": refusesWhatCAAPHRefuses,
		"foreign-secret": readsASecretOfAnotherNamespace, "repositories": trustsACAOnlyForARegistry, "tags": takesAVersionForATag,
		"options": takesCAAPHsOptions, "once-gone": keepsTheProxyOfAReleaseInstalledOnce,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(lab.open(t, name))
		})
	}
}

func keepsTheContract(c cell) {
	c.initialise(metav1.ConditionFalse)
	must(c.T, c.create(`valuesTemplate: "greeting: {{ .Cluster.metadata.name | upper }}-{{ .ControlPlane.spec.replicas }}-{{ .InfraCluster.spec.sea }}"`))
	c.awaitReason(clusterAvailable, "NotAvailable")
	c.expect(nothing)
	c.initialise(metav1.ConditionTrue)
	c.awaitReady()
	c.expect("1.0.0 KETCH-3-baltic by chart, extra, 1 revisions")

	chart, release := c.chart(), c.releases()[0]
	got := fmt.Sprintln(chart.Finalizers, chart.Status.MatchingClusters[0].Name, release.GenerateName, release.Finalizers, release.Labels,
		metav1.IsControlledBy(&release, chart), release.Status.Status, release.Status.Revision, release.Status.ObservedGeneration, conditions.IsTrue(&release, ready))
	want := "[helmchartproxy.addons.cluster.x-k8s.io] ketch buoy-ketch- [helmreleaseproxy.addons.cluster.x-k8s.io] " +
		"map[cluster.x-k8s.io/cluster-name:ketch helmreleaseproxy.addons.cluster.x-k8s.io/helmchartproxy-name:marks] true deployed 1 1 true\n"
	if got != want {
		c.Errorf("got  %swant %s", got, want)
	}
	c.remove()
	c.expect(nothing)
}

func followsChanges(c cell) {
	c.install("")
	must(c.T, c.patch(c.workload, &corev1.ConfigMap{ObjectMeta: c.meta("buoy")}, "data: {fixed: hand}"))
	c.change(`valuesTemplate: "# only a comment"`)
	c.expect("1.0.0 hello by hand, extra, 1 revisions")
	c.change(`valuesTemplate: "greeting: ahoy"`)
	c.expect("1.0.0 ahoy by chart, extra, 2 revisions")
	c.change("version: 2.0.0")
	c.expect("2.0.0 ahoy by chart, 3 revisions")
	if status := c.releases()[0].Status; status.Revision != 3 {
		c.Errorf("%+v", status)
	}
	c.remove()
	c.expect(nothing)
}

func installsFromARegistry(c cell) {
	url, ca, credentials := helmtest.Registry(c.T, helmtest.Chart(c.T, "3.0.0"))
	c.secret("registry-ca", "ca.crt", ca)
	c.secret("login", "config.json", credentials)
	c.install(fmt.Sprintf(`repoURL: %q, version: 3.0.0, tlsConfig: {caSecret: {name: registry-ca}}, credentials: {secret: {name: login}}`, url))
	c.expect("3.0.0 hello by chart, 1 revisions")
	c.change(`tlsConfig: {caSecret: null, insecureSkipTLSVerify: true}, valuesTemplate: "greeting: ahoy"`)
	c.expect("3.0.0 ahoy by chart, 2 revisions")
}

func installsOnce(c cell) {
	must(c.T, c.create("reconcileStrategy: InstallOnce, version: 9.0.0"))
	c.awaitReason(releaseReady, "HelmInstallOrUpgradeFailed")
	c.change("version: 1.0.0")
	c.change(`version: 2.0.0, valuesTemplate: "greeting: ahoy"`)
	must(c.T, c.patch(c.api, c.cluster(), "metadata: {labels: null}"))
	c.await("no Cluster matches", func() bool { return len(c.chart().Status.MatchingClusters) == 0 })
	if releases := c.releases(); len(releases) != 1 || deleting(&releases[0]) || releases[0].Spec.Version != "1.0.0" {
		c.Errorf("%+v", releases)
	}
	c.remove()
	c.expect(first)
}

func uninstallsFromAnUnselectedCluster(c cell) {
	c.install("")
	must(c.T, c.patch(c.api, c.cluster(), "metadata: {labels: null}"))
	c.await("the release proxy is gone", func() bool { return len(c.releases()) == 0 })
	c.expect(nothing)
	c.awaitReady()
}

func reinstallsUnderANewName(c cell) {
	c.install(`releaseName: ""`)
	c.change("version: 2.0.0")
	c.expect("2.0.0 hello by chart, 2 revisions")
	c.change("releaseName: beacon")
	c.expect("2.0.0 hello by chart, 1 revisions")
}

func leavesAPausedClusterAlone(c cell) {
	must(c.T, c.patch(c.api, c.cluster(), "spec: {paused: true}"))
	c.install("")
	c.expect(nothing)
	must(c.T, c.patch(c.api, c.cluster(), "spec: {paused: false}"))
	c.await("the chart is installed", func() bool { return c.installed() == first })
}

// No pod ever starts, so Helm would wait for its ten minutes.
func letsGoOfADeletedCluster(c cell) {
	c.publish("3.0.0", "{apiVersion: v1, kind: Pod, metadata: {name: slow}, spec: {containers: [{name: a, image: example.test/a}]}}")
	must(c.T, c.patch(c.api, c.cluster(), "metadata: {finalizers: [example.test/machines]}"))
	must(c.T, c.create("version: 3.0.0, options: {wait: true}"))
	const underWay = "3.0.0 hello by chart, 1 revisions"
	c.await("Helm is at work", func() bool { return c.installed() == underWay })
	must(c.T, c.api.Delete(c.Context(), c.cluster()))
	c.remove()
	c.expect(underWay)
}

func letsGoOfAVanishedCluster(c cell) {
	c.install("")
	must(c.T, c.api.Delete(c.Context(), c.cluster()))
	c.await("the release proxy is gone", func() bool { return len(c.releases()) == 0 })
}

func keepsTheProxyOfAReleaseInstalledOnce(c cell) {
	c.install("reconcileStrategy: InstallOnce")
	must(c.T, c.api.Delete(c.Context(), c.cluster()))
	c.awaitReason(clusterAvailable, "GetClusterFailed")
	c.remove()
}

func takesCAAPHsOptions(c cell) {
	c.install(`valuesTemplate: "greeting: ahoy\n---\ngreeting: unread", options: {dependencyUpdate: true, options: true,
		install: {createNamespace: false}, upgrade: {recreate: true}, uninstall: {keepHistory: true, description: gone}}`)
	c.expect("1.0.0 ahoy by chart, extra, 1 revisions")
	c.change("valuesTemplate: null")
	c.expect("1.0.0 ahoy by chart, extra, 2 revisions")
	c.change("options: {upgrade: {resetValues: true}}")
	if c.releases()[0].Spec.Options.Upgrade.ResetValues {
		c.Error("an option reached the release proxy with no new version or values")
	}
	c.change("version: 2.0.0")
	c.expect("2.0.0 hello by chart, 3 revisions")
	c.remove()
	c.expect("3 revisions")
}

// The test deletes as the namespace controller might, in the worst order.
func letsANamespaceGo(c cell) {
	c.install("")
	must(c.T, c.patch(c.api, c.cluster(), "metadata: {finalizers: [example.test/machines]}"))
	must(c.T, c.api.Delete(c.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: c.namespace}}))
	must(c.T, c.api.Delete(c.Context(), &corev1.Secret{ObjectMeta: c.meta("ketch-kubeconfig")}))
	must(c.T, c.api.Delete(c.Context(), c.proxy()))
	c.await("the uninstall fails", func() bool { return conditions.GetReason(&c.releases()[0], clusterAvailable) == "GetKubeconfigFailed" })
	must(c.T, c.api.Delete(c.Context(), c.cluster()))
	c.await("both proxies are gone", func() bool { return c.chart() == nil && len(c.releases()) == 0 })
}

func reportsBadValues(c cell) {
	must(c.T, c.create(`valuesTemplate: "{{"`))
	c.awaitReason(specsUpToDate, "ValueParsingFailed")
	for _, tc := range []struct{ template, condition, reason, says string }{
		{`a: {{ toYaml .Cluster }}`, specsUpToDate, "ValueParsingFailed", `function "toYaml" not defined`},
		{`a: {{ index .Cluster.nothing "s3cret" }}`, specsUpToDate, "ValueParsingFailed", "index of untyped nil"},
		{"a: 1\nb: s3cret: c", releaseReady, "HelmInstallOrUpgradeFailed", "not a YAML mapping: see line 2"},
	} {
		must(c.T, c.patch(c.api, c.proxy(), fmt.Sprintf("spec: {valuesTemplate: %q}", tc.template)))
		c.await("the change is seen", func() bool { chart := c.chart(); return chart.Status.ObservedGeneration == chart.Generation })
		if message := c.awaitReason(tc.condition, tc.reason); !strings.Contains(message, tc.says) || strings.Contains(message, "s3cret") {
			c.Errorf("%s gives %s", tc.template, message)
		}
	}
	c.change("valuesTemplate: null")
	c.expect(first)
}

func reportsAnAbsentChart(c cell) {
	must(c.T, c.create("version: 3.0.0"))
	if message := c.awaitReason(releaseReady, "HelmInstallOrUpgradeFailed"); !strings.Contains(message, "no such chart or version") {
		c.Error(message)
	}
	c.publish("3.0.0")
	c.awaitReady()
}

// CAREN's proxies name a Secret in CAREN's own namespace.
func readsASecretOfAnotherNamespace(c cell) {
	other := c
	other.namespace = "default"
	other.secret("shared-ca", "ca.crt", c.ca)
	c.install("tlsConfig: {caSecret: {name: shared-ca, namespace: default}}")
	c.expect(first)
}

func trustsACAOnlyForARegistry(c cell) {
	dir := c.TempDir()
	_, err := chartutil.Save(helmtest.Chart(c.T, "1.0.0"), dir)
	must(c.T, err)
	index, err := repo.IndexDirectory(dir, "")
	must(c.T, err)
	must(c.T, index.WriteFile(filepath.Join(dir, "index.yaml"), 0o600))
	secure, ca := helmtest.Serve(c.T, http.FileServer(http.Dir(dir)))
	c.secret("repository-ca", "ca.crt", ca)
	must(c.T, c.create(fmt.Sprintf("repoURL: %q, tlsConfig: {caSecret: {name: repository-ca}, insecureSkipTLSVerify: true}", secure.URL)))
	if message := c.awaitReason(releaseReady, "HelmInstallOrUpgradeFailed"); !strings.Contains(message, "unknown authority") {
		c.Error(message)
	}
	plain := httptest.NewServer(secure.Config.Handler)
	defer plain.Close()
	c.change(fmt.Sprintf("repoURL: %q", plain.URL))
	c.expect(first)
}

func takesAVersionForATag(c cell) {
	c.publish("v3.0.0")
	must(c.T, c.create("version: 3.0.0"))
	if message := c.awaitReason(releaseReady, "HelmInstallOrUpgradeFailed"); !strings.Contains(message, "no such chart or version") {
		c.Error(message)
	}
	c.change("version: v3.0.0")
	c.expect("v3.0.0 hello by chart, 1 revisions")
}

func refusesWhatCAAPHRefuses(c cell) {
	c.install("")
	if err := c.patch(c.api, &c.releases()[0], "spec: {namespace: other}"); err == nil || !strings.Contains(err.Error(), "immutable") {
		c.Errorf("a release proxy's new namespace gives %v", err)
	}
	for _, fields := range []string{"repoURL: example.test", "reconcileStrategy: InstallOnce", "options: {timeout: soon}"} {
		field, _, _ := strings.Cut(fields, ":")
		if err := c.patch(c.api, c.proxy(), "spec: {"+fields+"}"); err == nil || !strings.Contains(err.Error(), field) {
			c.Errorf("%s gives %v", fields, err)
		}
	}
}
