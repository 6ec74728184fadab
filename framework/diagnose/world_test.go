package diagnose_test

import (
	"encoding/base64"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/kube/manifest"
)

type object = unstructured.Unstructured

var epoch = time.Date(2030, 1, 2, 3, 0, 0, 0, time.UTC)

func at(seconds int) time.Time { return epoch.Add(time.Duration(seconds) * time.Second) }

// world is a cluster that a test breaks. It starts healthy: its first Node joined at second 60,
// it was complete at second 120, and it is seen at second 220.
type world struct {
	t                    *testing.T
	management, workload []*object
	logs                 map[string]string
	intent               snapshot.Intent
	now                  int
	workloadError        string
	uncollected          []string
}

var (
	managementKinds = strings.Fields("Cluster Machine MachineDeployment MachinePool KubeadmControlPlane TinMachine ClusterResourceSet ClusterResourceSetBinding HelmChartProxy HelmReleaseProxy ConfigMap Secret")
	workloadKinds   = strings.Fields("Node Pod DaemonSet Deployment StatefulSet ConfigMap Lease PodDisruptionBudget Role RoleBinding ClusterRole ClusterRoleBinding Event")
	moment          = regexp.MustCompile(`@\d+`)
)

// parsed has a []manifest.Object by its text. Hundreds of worlds start from the same few.
var parsed sync.Map

// parse reads YAML in which @N is the time N seconds after the epoch.
func (w *world) parse(text string) (objects []*object) {
	w.t.Helper()
	decoded, known := parsed.Load(text)
	if !known {
		decoded = w.decode(text)
		parsed.Store(text, decoded)
	}
	for _, o := range decoded.([]manifest.Object) {
		objects = append(objects, o.DeepCopy())
	}
	return objects
}

func (w *world) decode(text string) []manifest.Object {
	w.t.Helper()
	text = moment.ReplaceAllStringFunc(text, func(m string) string {
		n, err := strconv.Atoi(m[1:])
		if err != nil {
			w.t.Fatal(err)
		}
		return strconv.Quote(at(n).Format("2006-01-02T15:04:05.000000Z"))
	})
	decoded, err := manifest.Decode(text)
	if err != nil {
		w.t.Fatalf("%v in\n%s", err, text)
	}
	return decoded
}

func (w *world) manage(format string, args ...any) {
	w.management = append(w.management, w.parse(fmt.Sprintf(format, args...))...)
}

func (w *world) run(format string, args ...any) {
	w.workload = append(w.workload, w.parse(fmt.Sprintf(format, args...))...)
}

// edit merges YAML into the objects named "KIND/NAME". A list is replaced whole, and null removes a field.
func (w *world) edit(refs, format string, args ...any) {
	w.t.Helper()
	for _, ref := range strings.Fields(refs) {
		patch := w.parse("apiVersion: v1\nkind: Patch\nmetadata: {name: patch}\npatch: {" + fmt.Sprintf(format, args...) + "}")[0]
		merge(w.get(ref).Object, patch.Object["patch"].(map[string]any))
	}
}

func merge(into, patch map[string]any) {
	for key, value := range patch {
		from, isMap := value.(map[string]any)
		to, wasMap := into[key].(map[string]any)
		switch {
		case value == nil:
			delete(into, key)
		case isMap && wasMap:
			merge(to, from)
		default:
			into[key] = value
		}
	}
}

func (w *world) get(ref string) *object {
	w.t.Helper()
	for _, o := range slices.Concat(w.management, w.workload) {
		if o.GetKind()+"/"+o.GetName() == ref {
			return o
		}
	}
	w.t.Fatalf("the world has no %s", ref)
	return nil
}

func (w *world) remove(refs string) {
	w.t.Helper()
	for _, ref := range strings.Fields(refs) {
		gone := w.get(ref)
		is := func(o *object) bool { return o == gone }
		w.management, w.workload = slices.DeleteFunc(w.management, is), slices.DeleteFunc(w.workload, is)
	}
}

func (w *world) snapshot() *snapshot.Snapshot {
	collect := func(objects []*object, kinds []string) snapshot.Collection {
		left := func(kind string) bool { return slices.Contains(w.uncollected, kind) }
		c := snapshot.Collection{Kinds: slices.DeleteFunc(slices.Clone(kinds), left)}
		for _, o := range objects {
			if !left(o.GetKind()) {
				c.Objects = append(c.Objects, snapshot.Reduce(o))
				c.Kinds = append(c.Kinds, o.GetKind())
			}
		}
		return c
	}
	return snapshot.New(snapshot.Input{
		Now: at(w.now), Management: collect(w.management, managementKinds), Workload: collect(w.workload, workloadKinds),
		Logs: w.logs, Intent: &w.intent, WorkloadError: w.workloadError,
	})
}

// asCell gives the world the Intent that a run would.
func (w *world) asCell() {
	w.intent = snapshot.Intent{
		KubernetesVersion: "v1.34.3", ControlPlaneMachines: 1, WorkerMachines: 1, ExpectCCM: true, Fenced: true, Required: true,
		Addons: []snapshot.Addon{
			{Name: "tin", Role: snapshot.RoleCCM, Strategy: "ClusterResourceSet", Workloads: []snapshot.Workload{{Kind: "Deployment", Namespace: "kube-system", Name: "skyhook"}}},
			{Name: "flannel", Role: snapshot.RoleCNI, Strategy: "Manifest", Workloads: []snapshot.Workload{{Kind: "DaemonSet", Namespace: "overlay", Name: "weft"}}},
		},
	}
}

func healthy(t *testing.T) *world {
	w := &world{t: t, now: 220, logs: map[string]string{}}
	w.manage(clusterYAML, base64.StdEncoding.EncodeToString([]byte(moment.ReplaceAllString(ccmYAML, "null"))))
	w.run("%s---%s", ccmYAML, addonsYAML)
	for i, name := range []string{"helm0", "deck0"} {
		w.manage(machineYAML, name, i+1)
		w.run(nodeYAML, name, i+1, 60+30*i)
		w.run(podYAML, "weft-"+name, "overlay", "DaemonSet", "weft", name, "example.test/flannel:v0.28.0")
	}
	w.run(podYAML, "skyhook-5d-a", "kube-system", "ReplicaSet", "skyhook-5d", "helm0", "example.test/cloud-controller-manager:v1.34.1")
	w.edit("Machine/helm0", `metadata: {labels: {cluster.x-k8s.io/control-plane: ""}}`)
	w.edit("Node/helm0", `metadata: {labels: {node-role.kubernetes.io/control-plane: ""}}`)
	return w
}
