// Package volume takes a claim through its life: bound, written, read again and deleted.
package volume

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/rand"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/scenario/operation"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

// Rule describes the cause of a volume that does not work. One that stays behind is resources-leaked.
var Rule = diagnose.Rule{
	Code:     "volume-failed",
	Evidence: "The cluster has no storage class to use, a claim is not bound or mounted within a stall, or a pod does not read what another wrote",
	Fix:      "Read the log of the storage class's provisioner, and of its driver on that Node",
}

const (
	namespace, claimName = "seatrial-volume", "data"
	folder               = "/data"
	nobody               = 65534
)

// Claim is the one claim of the suite. Each step fills in more of it.
type Claim struct {
	Live *operation.Cluster
	// Class, Volume and Node are the storage class, the PersistentVolume, and where the last pod ran.
	Class, Volume, Node string

	content string
	made    bool
}

// Create makes the claim, of the default storage class or else the only one.
func (c *Claim) Create(ctx context.Context) (f results.Finding) {
	var classes storagev1.StorageClassList
	if f.Err = c.Live.Workload.List(ctx, &classes); f.Err != nil {
		return f
	}
	var all, defaults []string
	for _, class := range classes.Items {
		if all = append(all, class.Name); class.Annotations["storageclass.kubernetes.io/is-default-class"] == "true" {
			defaults = append(defaults, class.Name)
		}
	}
	switch {
	case len(all) == 0:
		f.Add(Rule.Code, []string{}, "Add the provider's CSI driver and a StorageClass to the cell's addons", "The cluster has no storage class")
		return f
	case len(all) > 1 && len(defaults) == 0:
		f.Add(Rule.Code, []string{}, "Make the one to test the default", "None of the storage classes is the default: %s", strings.Join(all, ", "))
		return f
	}
	c.Class, c.content, c.made = append(defaults, all...)[0], rand.String(32), true
	for _, object := range []client.Object{
		&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace}},
		// A pod is refused until its account exists, and the default one comes a moment after the namespace.
		&corev1.ServiceAccount{ObjectMeta: named(claimName)},
		&corev1.PersistentVolumeClaim{ObjectMeta: named(claimName), Spec: corev1.PersistentVolumeClaimSpec{
			StorageClassName: &c.Class, AccessModes: []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOnce},
			Resources: corev1.VolumeResourceRequirements{Requests: corev1.ResourceList{corev1.ResourceStorage: resource.MustParse("1Gi")}},
		}},
	} {
		if f.Err = c.Live.Workload.Create(ctx, object); f.Err != nil {
			break
		}
	}
	return f
}

// Write has a pod write to the volume, on any Node.
func (c *Claim) Write(ctx context.Context) results.Finding { return c.runPod(ctx, "write", nil) }

// Read has a pod on one of the Nodes find what was written.
func (c *Claim) Read(ctx context.Context, nodes ...string) results.Finding {
	return c.runPod(ctx, "read", nodes)
}

// OtherNodes names those to which a pod with the volume can move.
func (c *Claim) OtherNodes(s *snapshot.Snapshot) (names []string) {
	volume := find[corev1.PersistentVolume](s, "PersistentVolume", "", c.Volume)
	for _, node := range facts.Of(s).Nodes {
		tainted := slices.ContainsFunc(node.Spec.Taints, func(t corev1.Taint) bool { return t.Effect != corev1.TaintEffectPreferNoSchedule })
		reaches := volume.Spec.NodeAffinity == nil || volume.Spec.NodeAffinity.Required == nil
		if !reaches {
			reaches, _ = nodeaffinity.NewLazyErrorNodeSelector(volume.Spec.NodeAffinity.Required).Match(node) // the API server has validated it
		}
		if reaches && !tainted && node.Name != c.Node {
			names = append(names, node.Name)
		}
	}
	return names
}

// Delete deletes the claim, if it has not yet, and requires that its volume goes. It does not leave one that was made for it and that its class would retain.
func (c *Claim) Delete(ctx context.Context) (f results.Finding) {
	if !c.made {
		return f
	}
	var volumes corev1.PersistentVolumeList
	f.Err = c.Live.Workload.List(ctx, &volumes)
	for _, volume := range volumes.Items {
		if ours(&volume) && volume.Spec.PersistentVolumeReclaimPolicy != corev1.PersistentVolumeReclaimDelete {
			f.Err = c.Live.Workload.Patch(ctx, &volume, client.RawPatch(types.MergePatchType, []byte(`{"spec":{"persistentVolumeReclaimPolicy":"Delete"}}`)))
		}
	}
	if err := c.Live.Workload.Delete(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace}}); client.IgnoreNotFound(err) != nil || f.Err != nil {
		return results.Finding{Err: fmt.Errorf("deleting the claim: %w", cmp.Or(f.Err, err))}
	}
	var objects []string
	s, unmet, err := c.await(ctx, func(s *snapshot.Snapshot) string {
		for _, volume := range facts.List[corev1.PersistentVolume](s.Workload(), "", "PersistentVolume") {
			if ours(volume) {
				objects = []string{facts.Ref("PersistentVolume", "", volume.Name)}
				return fmt.Sprintf("PersistentVolume %s is still there, %s", volume.Name, volume.Status.Phase)
			}
		}
		if s.Workload().Get("PersistentVolumeClaim", namespace, claimName) != nil {
			objects = []string{facts.Ref("PersistentVolumeClaim", namespace, claimName)}
			return "it is still there"
		}
		return ""
	})
	// A wait that was cut short is taken up again by the next call.
	if f.Err, c.made = err, err != nil; unmet != "" {
		f.Add("resources-leaked", objects, "Read the provisioner's log, and delete the volume by hand",
			"The claim was deleted %s ago, and %s%s", c.Live.StallLimit(), unmet, c.events(s))
	}
	return f
}

// ours is false for a volume that was there before, and that the claim happened to get.
func ours(volume *corev1.PersistentVolume) bool {
	return volume.Annotations["pv.kubernetes.io/provisioned-by"] != "" && volume.Spec.ClaimRef != nil && volume.Spec.ClaimRef.Namespace == namespace
}

func named(name string) metav1.ObjectMeta { return metav1.ObjectMeta{Namespace: namespace, Name: name} }
