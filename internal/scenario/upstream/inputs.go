package upstream

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/cluster-api/test/e2e"
	"sigs.k8s.io/cluster-api/test/framework"

	"github.com/seatrial/seatrial/internal/config"
)

// Owners gives an assertion for each kind among a settled cluster's objects. Cluster API's own kinds have its assertions.
// Any other object must get back the owners that it has now, and those must be of the kinds that the profile allows.
func Owners(objects []*unstructured.Unstructured, topology bool, profile config.SharedInputs) map[string]func(types.NamespacedName, []metav1.OwnerReference) error {
	all := map[string]func(types.NamespacedName, []metav1.OwnerReference) error{}
	for _, object := range objects {
		kind := object.GetKind()
		all[kind] = func(name types.NamespacedName, owners []metav1.OwnerReference) error {
			var kinds []string
			for _, owner := range owners {
				kinds = append(kinds, owner.Kind)
			}
			slices.Sort(kinds)
			if allowed, stated := profile.Owners[kind]; stated && !slices.ContainsFunc(allowed, func(set []string) bool { return slices.Equal(set, kinds) }) {
				return fmt.Errorf("the provider's profile wants the owners to be one of %v, and they are %v", allowed, kinds)
			}
			if settled := find(objects, kind, name); settled != nil {
				return framework.HasExactOwners(owners, settled.GetOwnerReferences()...)
			}
			return nil
		}
	}
	maps.Copy(all, framework.CoreOwnerReferenceAssertion)
	maps.Copy(all, framework.KubeadmBootstrapOwnerReferenceAssertions)
	maps.Copy(all, framework.KubeadmControlPlaneOwnerReferenceAssertions(topology))
	// The assertion for a binding allows no more than two resource sets.
	for _, kind := range []string{"MachinePool", "ClusterResourceSet"} {
		all[kind] = framework.ExpOwnerReferenceAssertions[kind]
	}
	return all
}

// Finalizers is Owners for finalizers.
func Finalizers(objects []*unstructured.Unstructured, topology bool, profile config.SharedInputs) map[string]func(types.NamespacedName) []string {
	all := map[string]func(types.NamespacedName) []string{}
	for _, object := range objects {
		kind := object.GetKind()
		all[kind] = func(name types.NamespacedName) []string {
			if stated, is := profile.Finalizers[kind]; is {
				return stated
			}
			return cmp.Or(find(objects, kind, name), &unstructured.Unstructured{}).GetFinalizers()
		}
	}
	maps.Copy(all, framework.CoreFinalizersAssertionWithLegacyClusters)
	if topology {
		maps.Copy(all, framework.CoreFinalizersAssertionWithClassyClusters)
	}
	maps.Copy(all, framework.KubeadmControlPlaneFinalizersAssertion)
	maps.Copy(all, framework.ExpFinalizersAssertion)
	return all
}

func find(objects []*unstructured.Unstructured, kind string, name types.NamespacedName) *unstructured.Unstructured {
	if i := slices.IndexFunc(objects, func(o *unstructured.Unstructured) bool { return o.GetKind() == kind && o.GetName() == name.Name }); i >= 0 {
		return objects[i]
	}
	return nil
}

// DeletionPhases are the workers, the control plane, and then the profile's phases or else the infrastructure cluster.
// infrastructure gives its kind, once there is a cluster.
func DeletionPhases(profile config.SharedInputs, infrastructure func() string) []e2e.ClusterDeletionPhase {
	// Only the Machines are held, which shows that their owners wait for them.
	machinesOf := func(groups ...string) e2e.ClusterDeletionPhase {
		return e2e.ClusterDeletionPhase{
			ObjectFilter: func(o corev1.ObjectReference, owners []metav1.OwnerReference) bool {
				owned := slices.ContainsFunc(owners, func(owner metav1.OwnerReference) bool { return slices.Contains(groups, owner.Kind) })
				return slices.Contains(groups, o.Kind) || o.Kind == "Machine" && owned
			},
			BlockingObjectFilter: func(o corev1.ObjectReference, _ []metav1.OwnerReference) bool { return o.Kind == "Machine" },
		}
	}
	phases := []e2e.ClusterDeletionPhase{machinesOf("MachineDeployment", "MachineSet"), machinesOf("KubeadmControlPlane")}
	add := func(inPhase func(kind string) bool) {
		filter := func(o corev1.ObjectReference, _ []metav1.OwnerReference) bool { return inPhase(o.Kind) }
		phases = append(phases, e2e.ClusterDeletionPhase{ObjectFilter: filter, BlockingObjectFilter: filter})
	}
	for _, kinds := range profile.DeletionPhases {
		add(func(kind string) bool { return slices.Contains(kinds, kind) })
	}
	if len(profile.DeletionPhases) == 0 {
		add(func(kind string) bool { return kind == infrastructure() })
	}
	return phases
}

// Fields decodes a profile's changes to a template, with whole numbers as an unstructured object has them.
func Fields(changes config.Changes) (fields map[string]any) {
	_ = json.Unmarshal([]byte(changes), &fields) // the profile's reader has encoded it, and nothing is no changes
	return fields
}

// WithoutOwnMetadata leaves out the labels and annotations that the profile says are the provider's own.
func WithoutOwnMetadata(all map[string]string, profile config.SharedInputs) map[string]string {
	all = maps.Clone(all)
	maps.DeleteFunc(all, func(key, _ string) bool {
		return slices.ContainsFunc(profile.OwnMetadata, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
	})
	return all
}
