package upstream

import (
	"cmp"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	clusterctl "sigs.k8s.io/cluster-api/cmd/clusterctl/client"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/scenario/operation"
)

func TestWhatClusterctlRendersIsReadAsTheRequest(t *testing.T) {
	t.Setenv("TOKEN", "a.b-c")
	path, err := Spec{SharedSpec: config.SharedSpec{Variables: []string{"TOKEN"}}}.WriteSettings(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	client, err := clusterctl.New(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	// clusterctl goes on without a management cluster that does not answer.
	down := httptest.NewServer(http.NotFoundHandler())
	defer down.Close()
	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	settings := "{apiVersion: v1, kind: Config, current-context: a, contexts: [{name: a, context: {cluster: a}}], clusters: [{name: a, cluster: {server: '" + down.URL + "'}}]}"
	if err := os.WriteFile(kubeconfig, []byte(settings), 0o600); err != nil {
		t.Fatal(err)
	}
	template, err := client.GetClusterTemplate(t.Context(), clusterctl.GetClusterTemplateOptions{
		Kubeconfig:               clusterctl.Kubeconfig{Path: kubeconfig},
		ProviderRepositorySource: &clusterctl.ProviderRepositorySourceOptions{InfrastructureProvider: Provider},
		ClusterName:              "theirs", TargetNamespace: "there", ControlPlaneMachineCount: new(int64(3)), WorkerMachineCount: new(int64(0)),
	})
	if err != nil {
		t.Fatal(err)
	}
	text, _ := template.Yaml()
	got, err := ReadRequest(text)
	if err != nil || got.Name != "theirs" || got.Size != (operation.Size{ControlPlane: 3}) || len(got.Variables) != 1 || got.Variables["TOKEN"] != "a.b-c" {
		t.Errorf("got %+v and %v", got, err)
	}
	if _, err := ReadRequest([]byte("kind: ConfigMap")); err == nil {
		t.Error("another object was taken for a request")
	}
}

func TestAnObjectMustGetBackWhatItHadAndWhatTheProfileSays(t *testing.T) {
	machine := metav1.OwnerReference{APIVersion: "cluster.x-k8s.io/v1beta2", Kind: "Machine", Controller: new(true)}
	outdated := machine
	outdated.APIVersion = "cluster.x-k8s.io/v1alpha1"
	settled, name := &unstructured.Unstructured{}, types.NamespacedName{Name: "a"}
	settled.SetKind("AcmeMachine")
	settled.SetName(name.Name)
	settled.SetOwnerReferences([]metav1.OwnerReference{machine})
	settled.SetFinalizers([]string{"had"})
	objects := []*unstructured.Unstructured{settled}

	stated := config.SharedInputs{Owners: map[string][][]string{"AcmeMachine": {{"Cluster"}}}, Finalizers: map[string][]string{"AcmeMachine": {"stated"}}}
	for _, c := range []struct {
		profile config.SharedInputs
		owners  []metav1.OwnerReference
		holds   bool
	}{{owners: []metav1.OwnerReference{machine}, holds: true}, {}, {owners: []metav1.OwnerReference{outdated}}, {profile: stated, owners: []metav1.OwnerReference{machine}}} {
		if err := Owners(objects, false, c.profile)["AcmeMachine"](name, c.owners); (err == nil) != c.holds {
			t.Errorf("%+v: %v", c, err)
		}
	}
	for want, profile := range map[string]config.SharedInputs{"had": {}, "stated": stated} {
		if got := Finalizers(objects, false, profile)["AcmeMachine"](name); !slices.Equal(got, []string{want}) {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

func TestEachKindIsDeletedInOnePhase(t *testing.T) {
	for want, profile := range map[string]config.SharedInputs{"0 0 1 2 -": {}, "0 0 1 3 2": {DeletionPhases: [][]string{{"AcmeNetwork"}, {"AcmeCluster"}}}} {
		phases := DeletionPhases(profile, func() string { return "AcmeCluster" })
		var got []string
		for _, kindAndOwner := range []string{"MachineSet/MachineDeployment", "Machine/MachineSet", "Machine/KubeadmControlPlane", "AcmeCluster/Cluster", "AcmeNetwork/Cluster"} {
			kind, owner, _ := strings.Cut(kindAndOwner, "/")
			in := ""
			for i, phase := range phases {
				if phase.ObjectFilter(corev1.ObjectReference{Kind: kind}, []metav1.OwnerReference{{Kind: owner}}) {
					in += string(rune('0' + i))
				}
			}
			got = append(got, cmp.Or(in, "-"))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

// An unstructured object panics at any other type of whole number.
func TestAWholeNumberOfAProfileIsAnInt64(t *testing.T) {
	if got := Fields(`{"spec.cores": 4}`); got["spec.cores"] != int64(4) || Fields("") != nil {
		t.Errorf("got %#v", got)
	}
}

func TestOnlyWhatIsMeantToComeBackIsTakenAway(t *testing.T) {
	cluster := &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "cluster.x-k8s.io/v1beta2", "kind": "Cluster", "metadata": map[string]any{"name": "c"},
		"spec": map[string]any{"infrastructureRef": map[string]any{"apiGroup": "infrastructure.cluster.x-k8s.io", "kind": "AcmeCluster", "name": "c"}},
	}}
	s := snapshot.New(snapshot.Input{Name: "c", Management: snapshot.Collection{Kinds: []string{"Cluster"}, Objects: []*unstructured.Unstructured{cluster}}})
	profile := config.SharedInputs{Finalizers: map[string][]string{"AcmeNamed": {}}}
	for object, want := range map[string]bool{
		"cluster.x-k8s.io/v1beta2 MachineSet MachineDeployment":               true,
		"infrastructure.cluster.x-k8s.io/v1 AcmeCluster Cluster":              true,
		"infrastructure.cluster.x-k8s.io/v1 AcmeClusterTemplate ClusterClass": true,
		"infrastructure.cluster.x-k8s.io/v1 AcmeNamed AcmeCluster":            true,
		"infrastructure.cluster.x-k8s.io/v1 AcmeServer AcmeMachine":           false,
		"resources.example.test/v1 ResourceGroup AcmeCluster":                 false,
		"addons.cluster.x-k8s.io/v1alpha1 HelmReleaseProxy HelmChartProxy":    false,
		"v1 Secret KubeadmControlPlane":                                       true,
		"v1 Secret AcmeCluster":                                               false,
	} {
		parts := strings.Fields(object)
		if got := Restores(s, corev1.ObjectReference{APIVersion: parts[0], Kind: parts[1]}, []metav1.OwnerReference{{Kind: parts[2]}}, profile); got != want {
			t.Errorf("%s: got %t", object, got)
		}
	}
}
