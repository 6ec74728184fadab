package volume

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/scenario/operation"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

// cloud is a stand-in for a cluster whose disks stay in their zone, and that has one fault. It is the observer and the client.
type cloud struct {
	client.Client
	fault   string
	objects map[string]string
}

func (c *cloud) Snapshot() *snapshot.Snapshot {
	in := snapshot.Input{Intent: &snapshot.Intent{StallSeconds: 60}}
	for _, text := range c.objects {
		object := &unstructured.Unstructured{}
		if err := yaml.Unmarshal([]byte("{apiVersion: v1, "+text+"}"), object); err != nil {
			panic(err)
		}
		in.Workload.Kinds, in.Workload.Objects = append(in.Workload.Kinds, object.GetKind()), append(in.Workload.Objects, object)
	}
	return snapshot.New(in)
}

func (*cloud) Intend(snapshot.Intent) {}

func (*cloud) Await(context.Context, ...check.Check) (cluster.Observation, error) {
	return cluster.Observation{}, nil
}

func (c *cloud) Until(ctx context.Context, done func(*snapshot.Snapshot) bool) error {
	if done(c.Snapshot()) {
		return nil
	}
	<-ctx.Done()
	return context.Cause(ctx)
}

func (c *cloud) List(_ context.Context, list client.ObjectList, _ ...client.ListOption) error {
	switch list := list.(type) {
	case *storagev1.StorageClassList:
		list.Items = make([]storagev1.StorageClass, map[string]int{"no class": -1, "two classes": 1}[c.fault]+1)
	case *corev1.PersistentVolumeList:
		for _, volume := range c.Snapshot().Workload().List("PersistentVolume") {
			list.Items = append(list.Items, corev1.PersistentVolume{})
			return runtime.DefaultUnstructuredConverter.FromUnstructured(volume.Object, &list.Items[0])
		}
	}
	return nil
}

func (c *cloud) Create(_ context.Context, object client.Object, _ ...client.CreateOption) error {
	pod, isPod := object.(*corev1.Pod)
	if !isPod {
		return nil
	}
	if c.fault == "no quota" {
		c.objects["event"] = "kind: Event, metadata: {name: e}, involvedObject: {namespace: seatrial-volume}, type: Warning, reason: ProvisioningFailed, message: over quota"
		return nil
	}
	node, status := "a1", "phase: Succeeded"
	if pod.Name == "read" {
		node = pod.Spec.Affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution.NodeSelectorTerms[0].MatchFields[0].Values[0]
		status = cmp.Or(map[string]string{"data is lost": "phase: Failed, containerStatuses: [{state: {terminated: {message: no such file}}}]", "never detached": "phase: Pending"}[c.fault], status)
	}
	c.objects["claim"] = "kind: PersistentVolumeClaim, metadata: {namespace: seatrial-volume, name: data}, spec: {volumeName: disk}"
	c.objects["volume"] = "kind: PersistentVolume, metadata: {name: disk, annotations: {pv.kubernetes.io/provisioned-by: acme}}, status: {phase: Released}, spec: {persistentVolumeReclaimPolicy: Retain, claimRef: {namespace: seatrial-volume}, " +
		"nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [a]}]}]}}}"
	c.objects["pod"] = fmt.Sprintf("kind: Pod, metadata: {namespace: seatrial-volume, name: %s}, spec: {nodeName: %s}, status: {%s}", pod.Name, node, status)
	return nil
}

func (c *cloud) Patch(context.Context, client.Object, client.Patch, ...client.PatchOption) error {
	c.objects["volume"] = strings.Replace(c.objects["volume"], "Retain", "Delete", 1)
	return nil
}

func (c *cloud) Delete(_ context.Context, object client.Object, _ ...client.DeleteOption) error {
	if _, all := object.(*corev1.Namespace); all {
		if delete(c.objects, "claim"); c.fault != "volume stays" && !strings.Contains(c.objects["volume"], "Retain") {
			delete(c.objects, "volume")
		}
	}
	return nil
}

func TestAClaimsLife(t *testing.T) {
	for fault, want := range map[string]string{
		"":               "",
		"no class":       "volume-failed: The cluster has no storage class",
		"two classes":    "volume-failed: None of the storage classes is the default",
		"no quota":       "volume-failed: The claim is not bound after 1m0s.*ProvisioningFailed: over quota",
		"never detached": "volume-failed: The pod that is to read volume disk has not run",
		"data is lost":   "volume-failed: A pod on a2 cannot read volume disk.*no such file",
		"volume stays":   "resources-leaked: .*PersistentVolume disk is still there, Released",
	} {
		synctest.Test(t, func(t *testing.T) {
			w := &cloud{fault: fault, objects: map[string]string{"tainted": "kind: Node, metadata: {name: a0, labels: {zone: a}}, spec: {taints: [{effect: NoSchedule}]}"}}
			for _, node := range []string{"a1", "a2", "b1"} {
				w.objects[node] = fmt.Sprintf("kind: Node, metadata: {name: %s, labels: {zone: %.1[1]s}}", node)
			}
			claim := &Claim{Live: &operation.Cluster{Observer: w, Workload: w}}
			read := func(ctx context.Context) results.Finding {
				others := claim.OtherNodes(w.Snapshot())
				if !slices.Equal(others, []string{"a2"}) {
					t.Fatalf("the volume can move to %v", others)
				}
				return claim.Read(ctx, others...)
			}
			got := ""
			for _, step := range []func(context.Context) results.Finding{claim.Create, claim.Write, read, claim.Delete} {
				if f := step(t.Context()); f.Err != nil {
					t.Fatal(fault, f.Err)
				} else if len(f.Causes) > 0 {
					got = f.Causes[0].Code + ": " + f.Causes[0].Message
					break
				}
			}
			if (got == "") != (want == "") || !regexp.MustCompile(want).MatchString(got) {
				t.Errorf("%s: got %q, want %q", fault, got, want)
			}
		})
	}
}
