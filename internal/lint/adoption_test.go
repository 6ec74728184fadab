package lint

import (
	"os"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/internal/config"
)

// brief gives each finding as its level, its code and its file's last name.
func brief(t *testing.T, files []File, vars map[string]string) string {
	t.Helper()
	findings, _, err := Files(files, config.Options{Vars: vars}.Lookup(nil))
	if err != nil {
		t.Fatal(err)
	}
	var all []string
	for _, f := range findings {
		all = append(all, f.level()+" "+f.Code+" "+f.File[strings.LastIndex(f.File, "/")+1:])
	}
	return strings.Join(all, ", ")
}

func TestTheSmallRepositories(t *testing.T) {
	const root = "../../../shared/cases/adoption/"
	if _, err := os.Stat(root); err != nil {
		t.Skip("the cases are not beside this checkout")
	}
	for path, want := range map[string]string{
		"02/t.yaml": "warning ccm-version-skew t.yaml", "06/t.yaml": "", "07/t.yaml": "", "15": "error schema-invalid a.yaml, error schema-invalid b.yaml",
	} {
		files, err := Open([]string{root + path}, nil)
		if got := brief(t, files, map[string]string{"KUBERNETES_VERSION": "v1.34.3", "CLUSTER_NAME": "a", "NAMESPACE": "team"}); err != nil || got != want {
			t.Errorf("%s: got %q (%v), want %q", path, got, err, want)
		}
	}
}

func TestATemplatesObjectsShareANamespace(t *testing.T) {
	cluster := func(name, namespace string) string {
		return "{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: '" + name + "', namespace: '" + namespace + "', labels: {a: b}}}\n---\n"
	}
	set := func(namespace string) string {
		return "{apiVersion: addons.cluster.x-k8s.io/v1beta2, kind: ClusterResourceSet, metadata: {name: s, namespace: '" + namespace + "'}, spec: {clusterSelector: {matchLabels: {a: b}}}}"
	}
	for _, tc := range []struct{ namespace, a, b, want string }{
		{"team", cluster("${N}", "") + set("${NAMESPACE}"), "", ""},
		{"team", cluster("${N}", "default") + set("${NAMESPACE}"), "", ""},
		{"team", cluster("${N}", ""), set("${NAMESPACE}"), ""},
		{"", cluster("${N}", "") + set("team"), "", ""},
		{"", cluster("${N}", "default") + set("team"), "", ""},
		{"", cluster("rendered", "default") + set("team"), "", "warning resource-set-selects-nothing a"},
	} {
		vars := map[string]string{"N": "n", "NAMESPACE": tc.namespace}
		if got := brief(t, []File{{"a", []byte(tc.a)}, {"b", []byte(tc.b)}}, vars); got != tc.want {
			t.Errorf("%+v: got %q", tc, got)
		}
	}
}

const misspelt = "{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineDeployment, metadata: {name: a}, spec: {replicaz: 1}}"

func TestAFileThatDoesNotParseHidesNoOther(t *testing.T) {
	files := []File{{"a", []byte("a: [")}, {"b", []byte(misspelt)}}
	if got := brief(t, files, nil); got != "error schema-invalid a, error schema-invalid b" || !files[0].HasObjects(config.Variables{}) {
		t.Errorf("got %q", got)
	}
}

func TestAKustomizationsFragmentsAreNotJudgedAlone(t *testing.T) {
	const passedOver = "warning kustomization-not-built part.yaml"
	for _, tc := range []struct{ kustomization, name, want string }{
		{"patches: [{path: part.yaml}]", "k/part.yaml", passedOver},
		{"patchesStrategicMerge: [../part.yaml]", "./part.yaml", passedOver},
		{"{resources: [cluster-template.yaml], namePrefix: a}", "k/cluster-template.yaml", "warning kustomization-not-built cluster-template.yaml"},
		{"{resources: [../cluster-template.yaml], namePrefix: a}", "cluster-template.yaml", "error schema-invalid cluster-template.yaml"},
		{"resources: [part.yaml]", "k/part.yaml", "error schema-invalid part.yaml"},
		{"patches: [{path: other.yaml}]", "k/part.yaml", "error schema-invalid part.yaml"},
	} {
		if got := brief(t, []File{{"k/kustomization.yaml", []byte(tc.kustomization)}, {tc.name, []byte(misspelt)}}, nil); got != tc.want {
			t.Errorf("%+v: got %q", tc, got)
		}
	}
}

func TestLooseFilesBesideFragmentsAreNotTakenForOneCluster(t *testing.T) {
	_, loose, _ := strings.Cut(strings.Replace(hostedCCM, "name: cloud-provider", "name: v", 1), "---\n")
	patch, ccm, _ := strings.Cut(loose, "---\n")
	files := []File{{"k/kustomization.yaml", []byte("patches: [{path: c.yaml}]")}, {"k/c.yaml", []byte(hostedCCM)}, {"patch.yaml", []byte(patch)}, {"ccm.yaml", []byte(ccm)}}
	for from, want := range map[int]bool{0: false, 2: true} {
		if got := brief(t, files[from:], nil); strings.Contains(got, "kubelet-not-external") != want {
			t.Errorf("from file %d: got %q", from, got)
		}
	}
}
