package scaffold_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/config/scaffold"
)

const (
	kustomization = "config/default/kustomization.yaml"
	template      = "templates/cluster-template.yaml"
	e2e           = `providers:
- name: tin
  type: InfrastructureProvider
  versions:
  - name: v0.1.99
    value: ../../../config/default
    files:
    - {sourcePath: ../../../templates/gone.yaml, targetName: cluster-template-gone.yaml}
    - sourcePath: ../../../templates/cluster-template.yaml
`
)

var catalog = config.Catalog{
	Providers: []config.ProviderProfile{{Name: "zinc", Variables: []config.ProviderVariable{{Name: "TIN_REGION", Default: "north"}, {Name: "ZINC_TOKEN"}}}},
	Templates: []string{"classic"}, KubernetesVersions: []string{"v1.34.3"},
	Profiles: config.Profiles{{Name: "cilium", Role: "cni", Versions: []config.Version{{Name: "v1.19.11"}}}},
}

type files = map[string]string

// repository is a small provider's, with changes. An empty text removes a file.
func repository(t *testing.T, changes files) string {
	t.Helper()
	all, dir := files{
		kustomization:   "labels:\n- pairs:\n    cluster.x-k8s.io/provider: infrastructure-tin\n",
		"metadata.yaml": "kind: Metadata\n",
		template:        "kind: Cluster\nmetadata: {name: ${CLUSTER_NAME}}\nspec: {a: ${TIN_REGION}, b: ${TIN_SIZE:=small}}\n",
	}, t.TempDir()
	maps.Copy(all, changes)
	for name, text := range all {
		if text != "" {
			write(t, filepath.Join(dir, name), text)
		}
	}
	return dir
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// drafted requires a short config that loads, and that has each of the parts.
func drafted(t *testing.T, dir string, parts ...string) (string, config.Cell) {
	t.Helper()
	draft, err := scaffold.New(t.Context(), dir, config.Options{Catalog: catalog})
	if err != nil {
		t.Fatal(err)
	}
	text, path := string(draft.Text), filepath.Join(dir, config.DefaultFile)
	write(t, path, text)
	trial, err := config.Load(path, config.Options{Catalog: catalog})
	if err != nil || strings.Count(text, "\n") > 30 || len(trial.Cells) != 1 {
		t.Fatalf("got %v from\n%s", err, text)
	}
	for _, part := range append(parts, "# yaml-language-server: $schema=https://") {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in\n%s", part, text)
		}
	}
	return text, trial.Cells[0]
}

func TestARepositoryWithoutAnE2EConfig(t *testing.T) {
	t.Setenv("TIN_REGION", "north")
	dir := repository(t, files{"Dockerfile": "FROM scratch\n", "templates/cluster-template-ha.yaml": "a: b\n"})
	text, c := drafted(t, dir, "TIN_REGION", "agentRepository")
	p := c.Setup.Provider
	if p.Name != "tin" || p.Candidate.Kustomize != filepath.Join(dir, "config/default") || p.Candidate.Image == "" || c.Template != filepath.Join(dir, template) ||
		c.CNI.Name != "cilium" || strings.Contains(text, "TIN_SIZE") || strings.Contains(text, "CLUSTER_NAME") || strings.Contains(text, "north") {
		t.Errorf("got %+v from\n%s", c, text)
	}
}

func TestTheProviderIsNamedByAnyOfItsFiles(t *testing.T) {
	const bare = "# cluster.x-k8s.io/provider: infrastructure-old\nresources: []\n"
	for name, text := range (files{
		kustomization:              "\ufeffcommonLabels:\r\n  cluster.x-k8s.io/provider: \"infrastructure-docker\"\r\n",
		"clusterctl-settings.json": `{"name": "infrastructure-docker", "config": {}}`,
		"tilt-provider.json":       `[{"name": "bootstrap-docker"}, {"name": "docker"}]`,
		"tilt-provider.yaml":       "name: docker\n",
		"go.mod":                   "module example.com/cluster-api-provider-docker/v2\n",
	}) {
		changes := files{kustomization: bare}
		changes[name] = text
		if text, c := drafted(t, repository(t, changes)); c.Provider != "docker" || strings.Contains(text, "agentRepository") {
			t.Errorf("from %s:\n%s", name, text)
		}
	}
}

func TestAProfileAddsAndAnswersForVariables(t *testing.T) {
	dir := repository(t, files{kustomization: "commonLabels: {cluster.x-k8s.io/provider: infrastructure-zinc}\n"})
	if text, _ := drafted(t, dir, "ZINC_TOKEN"); strings.Contains(text, "TIN_REGION") {
		t.Errorf("a variable with a default is named in\n%s", text)
	}
}

func TestATopologyGetsItsClassAndKeepsItsCNI(t *testing.T) {
	_, c := drafted(t, repository(t, files{
		template:                                "",
		"templates/cluster-template-a, $b.yaml": "kind: Cluster\nspec: {topology: {class: tin}}\n---\nspec:\n  chartName: cilium\n",
		"templates/class.yaml":                  "kind: ClusterClass\nmetadata: {name: tin}\nspec: ${TIN_IMAGE}\n",
	}), "TIN_IMAGE")
	if len(c.Resources) != 1 || filepath.Base(c.Resources[0]) != "class.yaml" || c.CNI.InstalledBy != config.ByTemplate {
		t.Errorf("got %+v", c)
	}
}

func TestHundredsOfVariablesFitInThirtyLines(t *testing.T) {
	var text strings.Builder
	var names []string
	for i := range 300 {
		names = append(names, fmt.Sprintf("A_LONG_VARIABLE_%03d", i))
		fmt.Fprintf(&text, "k%d: ${%s}\n", i, names[i])
	}
	drafted(t, repository(t, files{template: text.String()}), names...)
}

func TestAnE2EConfigIsImported(t *testing.T) {
	_, c := drafted(t, repository(t, files{
		"test/e2e/config/a-other.yaml":      strings.Replace(e2e, "tin", "zinc", 1),
		"test/e2e/config/clusterctl.yaml":   "providers:\n- name: tin\n  type: InfrastructureProvider\n",
		"test/e2e/config/tin-envsubst.yaml": e2e,
		"test/e2e/config/tin.yaml":          strings.ReplaceAll(e2e, "\n", "\r\n"),
	}), "import: test/e2e/config/tin.yaml\n", "TIN_REGION", "agentRepository", "flavor: default\n  cni: {name: cilium}\n")
	if c.Provider != "tin" || c.Flavor != "default" || c.CNI.Name != "cilium" {
		t.Errorf("got %+v", c)
	}
	listsNone, _, _ := strings.Cut(e2e, "    files:")
	drafted(t, repository(t, files{"test/e2e/config/tin.yaml": listsNone}), "import: ", "template: "+template, "TIN_REGION", "defaults:\n  cni: {name: cilium}\n")
}

func TestEachSampleGivesAConfig(t *testing.T) {
	for name, parts := range map[string][]string{
		"configs/docker.yaml":    {"flavor: default"},
		"configs/helm.yaml":      {"MANAGER_IMAGE"},
		"configs/azure-dev.yaml": {"agentRepository"},
		"configs/caren.yaml":     {"infrastructure: docker", "CAPD_VERSION"},
		"templates/stackit.yaml": {"STACKIT_PROJECT_ID", "name: cilium"},
	} {
		text, err := os.ReadFile("../../../../shared/samples/" + name)
		if err != nil {
			t.Skip("the samples are not beside this checkout")
		}
		place := template
		if strings.HasPrefix(name, "configs/") {
			place = "test/e2e/config/e2e.yaml"
		}
		drafted(t, repository(t, files{place: string(text)}), parts...)
	}
}

func TestWhatIsAbsentIsNamed(t *testing.T) {
	for want, changes := range map[string]files{
		"found neither an e2e config":                  {kustomization: ""},
		"the provider has no name":                     {kustomization: "resources: []\n"},
		"addon-helm is not an infrastructure provider": {kustomization: "commonLabels: {cluster.x-k8s.io/provider: addon-helm}\n"},
		"metadata.yaml: absent":                        {"metadata.yaml": ""},
		"cluster-template.yaml: absent":                {template: ""},
		"e2e.yaml:10: invalid YAML":                    {"test/e2e/e2e.yaml": e2e + "\tvariables: {}\n"},
	} {
		if _, err := scaffold.New(t.Context(), repository(t, changes), config.Options{Catalog: catalog}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
