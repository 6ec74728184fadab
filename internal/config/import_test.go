package config_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/seatrial/seatrial/internal/config"
)

const (
	e2ePath   = "test/e2e/config/e2e.yaml"
	importing = "apiVersion: seatrial.dev/v1\nkind: Trial\nimport: " + e2ePath + "\n"
)

// everyE2EKey uses each key of the framework's format at least once.
const everyE2EKey = `managementClusterName: tin
images:
- name: example.com/tin-{ARCH}:${TAG:-dev}
- {name: "example.com/cache:v1", loadBehavior: tryLoad}
- {name: "${UNSET}", loadBehavior: tryLoad}
providers:
- name: cluster-api
  type: CoreProvider
  versions:
  - name: "{go://sigs.k8s.io/cluster-api@latest-v1.14}"
    type: url
    value: "https://example.com/{go://sigs.k8s.io/cluster-api@latest-v1.14}/core.yaml"
- name: tin
  type: InfrastructureProvider
  files:
  - sourcePath: ${PWD}/metadata.yaml
  versions:
  - name: v0.10.99
    value: ../../../config/default
    contract: v1beta2
    replacements:
    - {old: '(--v)=\d', new: "${1}=${LEVEL:=4}"}
    files:
    - sourcePath: ../data/cluster-template.yaml
    - {sourcePath: ../data/classy.yaml, targetName: cluster-template-topology.yaml}
    - sourcePath: ../data/clusterclass-quick.yaml
  - {name: v0.9.1, type: url, value: "https://example.com/v0.9.1/tin.yaml"}
  - {name: v0.10.2, type: url, value: "file://../data/components.yaml"}
variables:
  KUBERNETES_VERSION: ${KUBERNETES_VERSION:-v1.33.4}
  KUBERNETES_VERSION_UPGRADE_FROM: stable-1.33
  KUBERNETES_VERSION_UPGRADE_TO: v1.34.3
  WORKER_MACHINE_COUNT: 2
  CNI: ./data/cni.yaml
  CLASS: quick
  EMPTY: "${EMPTY:-}"
  MTU: 1400
  TOKEN: ${SECRET_TOKEN}
intervals:
  default/wait-cluster: [20m, 10s]
  default/wait-control-plane: [25m, 10s]
  default/wait-delete-cluster: [30m]
  scale/wait-cluster: [9h, 10s]
`

// repository holds e2e and the files that everyE2EKey names.
func repository(t *testing.T, e2e string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range map[string]string{
		e2ePath: e2e, "metadata.yaml": "", "config/default/kustomization.yaml": "", "test/e2e/data/components.yaml": "",
		"test/e2e/data/cni.yaml":                "mtu: ${MTU}\nfor: \"${KUBERNETES_VERSION}\"\n",
		"test/e2e/data/cluster-template.yaml":   "kind: ConfigMap\ndata: ${CNI_RESOURCES}\n---\nkind: Cluster\n",
		"test/e2e/data/classy.yaml":             "kind: Cluster\nmetadata: {name: ${CLUSTER_NAME}}\nspec: {topology: {classRef: {name: ${CLASS}}}}\n",
		"test/e2e/data/clusterclass-quick.yaml": "kind: ClusterClass\nmetadata: {name: quick}\n",
	} {
		if err := os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700); err != nil {
			t.Fatal(err)
		}
		write(t, filepath.Join(dir, name), text)
	}
	return dir
}

func importOptions(environment map[string]string) config.Options {
	o := options()
	o.Env, o.Catalog.Suites = env(environment), append(o.Catalog.Suites, config.Suite{Name: config.ProviderUpgradeSuite})
	return o
}

// inlinedCNI renders the default flavor, and returns what its ConfigMap holds.
func inlinedCNI(t *testing.T, c config.Cell) string {
	t.Helper()
	text, err := config.ReadText(c.Template)
	if err == nil {
		text, err = config.Expand(c.Template, text, config.Options{}.Lookup(c.Variables))
	}
	var object struct{ Data map[string]string }
	if err == nil {
		err = yaml.Unmarshal(text, &object)
	}
	if err != nil {
		t.Fatal(err)
	}
	return object.Data["resources"]
}

func TestAnImportFillsTheSetup(t *testing.T) {
	dir := repository(t, everyE2EKey)
	s := parse(t, importing, dir, importOptions(map[string]string{"PWD": "/elsewhere"}))[0].Setup
	metadata := filepath.Join(dir, "metadata.yaml")
	equal(t, s.Provider.Candidate, config.Release{
		Name: "tin", Type: config.InfrastructureProvider, Version: "v0.10.99", Kustomize: filepath.Join(dir, "config/default"), Metadata: metadata,
		Replacements: []config.Replacement{{Old: `(--v)=\d`, New: "${1}=4"}},
	})
	equal(t, s.Provider.Previous, config.Release{
		Name: "tin", Type: config.InfrastructureProvider, Version: "v0.10.2", Manifest: filepath.Join(dir, "test/e2e/data/components.yaml"), Metadata: metadata,
	})
	equal(t, s.Provider.Others, []config.Release{{Name: "cluster-api", Type: config.CoreProvider, Version: "v1.14", URL: "https://example.com/{version}/core.yaml"}})
	equal(t, s.Images, []config.LocalImage{{Name: "example.com/tin-" + runtime.GOARCH + ":dev", Imported: true}, {Name: "example.com/cache:v1", Optional: true, Imported: true}})
	_, hasEmpty := s.Provider.Variables["EMPTY"]
	_, hasToken := s.Provider.Variables["TOKEN"]
	equal(t, []any{s.Provider.Name, s.Provider.Variables["MTU"], hasEmpty, hasToken}, []any{"tin", "1400", true, false})
}

func TestEachImportedFlavorIsACell(t *testing.T) {
	dir := repository(t, everyE2EKey)
	cells := parse(t, importing, dir, importOptions(nil))
	equal(t, len(cells), 2)
	for i, name := range []string{"default", "topology"} {
		c := cells[i]
		equal(t, []any{c.Name, c.TemplateName(), c.KubernetesVersion, c.WorkerMachineCount, len(c.Lacking)}, []any{name, name, "v1.33.4", 2, 0})
		equal(t, c.Timeouts, config.Timeouts{Stall: 25 * time.Minute, Cell: 75 * time.Minute})
	}
	equal(t, cells[0].CNI.InstalledBy, config.ByTemplate)
	equal(t, inlinedCNI(t, cells[0]), "mtu: 1400\nfor: \"v1.33.4\"\n")
	equal(t, cells[1].Resources, []string{filepath.Join(dir, "test/e2e/data/clusterclass-quick.yaml")})
	equal(t, []string{cells[1].CNI.InstalledBy, cells[1].CNI.Manifest}, []string{config.BySeatrial, filepath.Join(dir, "test/e2e/data/cni.yaml")})
}

func TestTheRunConfigWinsOverTheImport(t *testing.T) {
	dir := repository(t, everyE2EKey)
	cells := parse(t, importing+`provider: {url: "https://example.com/mine.yaml", previousVersion: v0.9.1}
variables: {TAG: mine, MTU: 9000}
images: ["example.com/cache:v1"]
defaults: {workerMachineCount: 5, timeouts: {stall: 1m, cell: 2m}}
cells:
- {name: own, kubernetesVersion: v1.32.3, cni: {name: cilium}}
- {name: up, suites: [upgrade]}
- {name: classy, flavor: topology, resources: ["{release}/clusterclass-quick.yaml"]}
`, dir, importOptions(nil))
	own, up, p := cells[0], cells[1], cells[0].Setup.Provider
	equal(t, []any{p.Candidate.URL, p.Candidate.Kustomize, len(p.Candidate.Replacements)}, []any{"https://example.com/mine.yaml", "", 1})
	equal(t, p.Previous.URL, "https://example.com/v0.9.1/tin.yaml")
	equal(t, own.Setup.Images, []config.LocalImage{{Name: "example.com/cache:v1"}, {Name: "example.com/tin-" + runtime.GOARCH + ":mine", Imported: true}})
	equal(t, []any{own.KubernetesVersion, own.WorkerMachineCount, own.Timeouts}, []any{"v1.32.3", 5, config.Timeouts{Stall: time.Minute, Cell: 2 * time.Minute}})
	if text := inlinedCNI(t, own); own.CNI.InstalledBy != config.BySeatrial || !strings.HasPrefix(text, "#") {
		t.Errorf("beside %+v, the template installs %q", own.CNI, text)
	}
	equal(t, inlinedCNI(t, up.At(up.Stages()[0])), "mtu: 9000\nfor: \"v1.33.4\"\n")
	equal(t, inlinedCNI(t, up), "mtu: 9000\nfor: \"v1.34.3\"\n")
	equal(t, cells[2].Resources, []string{filepath.Join(dir, "test/e2e/data/clusterclass-quick.yaml")})

	cells = parse(t, importing+"defaults: {flavor: topology}\n", dir, importOptions(map[string]string{"KUBERNETES_VERSION_TIN": "1.35.1"}))
	equal(t, []any{len(cells), cells[0].Flavor, cells[0].KubernetesVersion}, []any{1, "topology", "v1.35.1"})
}

func TestAGapStopsOnlyTheCellsThatNeedIt(t *testing.T) {
	const cells = "cells: [{name: a}, {name: b, flavor: topology, cni: {name: cilium}}, {name: c, cni: {name: cilium}, suites: [provider-upgrade]}]"
	for _, c := range []struct{ old, new, stopped, reason string }{
		{"classy.yaml", "gone.yaml", "b", `e2e.yaml:25: "../data/gone.yaml" is absent`},
		{"../data/clusterclass-quick", "../gone/clusterclass-quick", "b", `e2e.yaml:26: "../gone/clusterclass-quick.yaml" is absent`},
		{"CLASS: quick", "CLASS: slow", "b", "e2e.yaml: the flavor topology needs clusterclass-slow.yaml, which is not among the provider's files"},
		{"CLASS: quick", "CLASS: ${NOWHERE}", "b", "these variables are not set: NOWHERE"},
		{"data/cni.yaml", "data/gone.yaml", "a", "e2e.yaml:34: the file in the variable CNI is absent"},
		{"MTU: 1400", "OTHER: 1", "a", "these variables are not set: MTU"},
		{"data/components", "data/gone", "c", `e2e.yaml:28: "file://../data/gone.yaml" is absent`},
		{"config/default", "config/gone", "abc", `e2e.yaml:19: "../../../config/gone" is absent`},
		{"${TAG:-dev}", "${TAG}${BUILD}", "abc", "these variables are not set: BUILD, TAG"},
		{":-v1.33.4", ":-ci/latest", "abc", "e2e.yaml:30: KUBERNETES_VERSION is no exact version; set it or kubernetesVersion to one such as v1.34.3"},
	} {
		for _, cell := range parse(t, importing+cells, repository(t, strings.Replace(everyE2EKey, c.old, c.new, 1)), importOptions(nil)) {
			var want []string
			if strings.Contains(c.stopped, cell.Name) {
				want = []string{c.reason}
			}
			equal(t, cell.Obstacles(), want)
		}
	}
}

func TestABadImportIsOneErrorAtItsLine(t *testing.T) {
	const second = "- {name: zinc, type: InfrastructureProvider, versions: [{name: v1.0.0, value: .}]}\nvariables:"
	for _, c := range []struct{ trial, old, new, want string }{
		{importing, "variables:", second, "t.yaml:3: the imported config has several infrastructure providers: tin, zinc; choose one"},
		{importing + "provider: {name: zink}", "variables:", second, `t.yaml:4: unknown imported infrastructure provider "zink": did you mean "zinc"?`},
		{strings.Replace(importing, e2ePath, "{file: "+e2ePath+", infrastructure: tin}", 1) + "provider: {name: zinc}", "variables:", second, "t.yaml:4: provider.name is zinc, and"},
		{strings.Replace(importing, "e2e.yaml", "e2f.yaml", 1), "", "", `did you mean "e2e.yaml"?`},
		{importing + "cells:\n- name: a\n  flavor: topolgy", "", "", `t.yaml:6: unknown imported flavor "topolgy": did you mean "topology"?`},
		{importing, everyE2EKey, "", "e2e.yaml:1: the file is empty"},
		{importing, everyE2EKey, importing, "e2e.yaml:1: no provider has the type InfrastructureProvider"},
		{importing, "  type: CoreProvider", "\ttype: CoreProvider", "e2e.yaml:8: invalid YAML"},
		{importing, "CoreProvider", "CorProvider", `e2e.yaml:8: unknown provider type "CorProvider"`},
		{importing, "tryLoad", "try", `e2e.yaml:4: unknown loadBehavior "try"`},
		{importing, "v0.10.99", "next", `e2e.yaml:18: a version cannot be "next"`},
		{importing, "v0.10.99", "${PLANTED}", `e2e.yaml:18: a version cannot be the value of "${PLANTED}"`},
		{importing, "(--v)", "(--v", "e2e.yaml:22: old is not a regular expression"},
		{importing, "COUNT: 2", "COUNT: ${PLANTED}", "e2e.yaml:33: variable WORKER_MACHINE_COUNT is not a count"},
		{importing, "MTU: 1400", "MTU: ${MTU", "e2e.yaml:37: malformed ${...}"},
		{importing, "25m", "25", `e2e.yaml:41: a timeout cannot be "25"`},
	} {
		dir := repository(t, strings.Replace(everyE2EKey, c.old, c.new, 1))
		_, err := config.Parse("t.yaml", []byte(c.trial), dir, importOptions(map[string]string{"PLANTED": "hunter2"}))
		if err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "\n") || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got %v, want only %s", err, c.want)
		}
	}
}

func TestAKeyThatTheFrameworkIgnoresIsAHint(t *testing.T) {
	dir := repository(t, strings.Replace(everyE2EKey, "replacements:", "replacments:", 1)+"ourOwn: [1]\n")
	trial, err := config.Parse("t.yaml", []byte(importing), dir, importOptions(nil))
	if err != nil {
		t.Fatal(err)
	}
	equal(t, trial.Hints.Error(), filepath.Join(dir, e2ePath)+`:21: the key "replacments" is ignored; did you mean "replacements"?`)
}

func TestAProfilesVariablesAreMissingAndNotLacking(t *testing.T) {
	dir, o := repository(t, everyE2EKey), importOptions(nil)
	write(t, filepath.Join(dir, "test/e2e/data/cluster-template.yaml"), "kind: Cluster\na: ${TOKEN} ${REGION} ${OF_ITS_SPEC}\n")
	o.Catalog.Providers = []config.ProviderProfile{{Name: "tin", Variables: []config.ProviderVariable{{Name: "TOKEN"}, {Name: "REGION", Default: "north"}}}}
	c := parse(t, importing, dir, o)[0]
	equal(t, [][]string{c.Missing, c.Unset}, [][]string{{"TOKEN"}, {"OF_ITS_SPEC"}})
}

func TestAFlavorWithNoSignOfACloudProviderExpectsNone(t *testing.T) {
	dir := repository(t, everyE2EKey)
	write(t, filepath.Join(dir, "test/e2e/data/clusterclass-quick.yaml"), "kind: ClusterClass\nmetadata: {name: quick}\nspec: {cloud-provider: external}\n")
	cells := parse(t, importing, dir, importOptions(nil))
	equal(t, []string{cells[0].CloudProvider.Name, cells[1].CloudProvider.Name}, []string{config.NoCloudProvider, ""})
}

func TestTheRunConfigIsLaidOverImportedProviders(t *testing.T) {
	const extension = `- name: extension
  type: RuntimeExtensionProvider
  versions:
  - {name: v0.1.0, type: url, value: "https://example.com/v0.1.0/extension.yaml"}
  - {name: "${FROM_MAKE}", value: ../../../extension}
variables:
  KUBERNETES_VERSION_MANAGEMENT: v1.33.4
  TIN_PASSWORD: placeholder
`
	e2e := strings.NewReplacer("variables:\n", extension, "images:\n", "images:\n- name: example.com/extension-amd64:dev\n").Replace(everyE2EKey)
	dir, o := repository(t, e2e), importOptions(nil)
	equal(t, os.Mkdir(filepath.Join(dir, "extension"), 0o700), nil)
	write(t, filepath.Join(dir, "extension/kustomization.yaml"), "resources: [pod.yaml]\n")
	write(t, filepath.Join(dir, "extension/pod.yaml"), "apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec:\n  containers:\n  - image: example.com/extension:main\n")
	o.Catalog.Providers = []config.ProviderProfile{{Name: "tin", Variables: []config.ProviderVariable{{Name: "TIN_PASSWORD"}}}}

	c := parse(t, importing, dir, o)[0]
	tested := c.Setup.Provider.Others[1]
	equal(t, []any{tested.Kustomize, tested.Previous.Version, c.Setup.Images[0].Name}, []any{filepath.Join(dir, "extension"), "v0.1.0", "example.com/extension-amd64:dev"})
	equal(t, string(tested.Replace([]byte("image: example.com/extension:main\n"))), "image: example.com/extension-amd64:dev\n")
	equal(t, []any{c.Setup.Management.KubernetesVersion, c.Obstacles()}, []any{"v1.33.4", []string{"these variables are not set: TIN_PASSWORD"}})

	c = parse(t, importing+"providers: [{name: extension, drop: true}, {name: cluster-api, version: v1.14.2, previousVersion: v1.14}]\n", dir, o)[0]
	core := c.Setup.Provider.Others[0]
	equal(t, []any{len(c.Setup.Provider.Others), core.Version, core.URL, core.Previous.URL}, []any{1, "v1.14.2", "", "https://example.com/{version}/core.yaml"})
	equal(t, strings.Contains(c.Setup.Images[0].Name, "extension"), false)
}

func TestConformanceTakesTheImportedSelectionUnlessTheCellHasOne(t *testing.T) {
	dir, o := repository(t, strings.Replace(everyE2EKey, "  MTU:", "  KUBETEST_CONFIGURATION: ./data/kubetest.yaml\n  MTU:", 1)), importOptions(nil)
	write(t, filepath.Join(dir, "test/e2e/data/kubetest.yaml"), "ginkgo.focus: a\nginkgo.skip: b\nginkgo.v: true\n")
	o.Catalog.Suites = append(o.Catalog.Suites, config.Suite{Name: config.ConformanceSuite})
	cells := parse(t, importing+"defaults: {suites: [conformance]}\ncells: [{name: a}, {name: b, conformance: {mode: quick}}]\n", dir, o)
	equal(t, []string{cells[0].Conformance.Focus, cells[0].Conformance.Skip, cells[1].Conformance.Focus}, []string{"a", "b", ""})
}
