package upstream

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// Restores tells whether an object's controllers are to give it back its owners and finalizers: Cluster API's own, the contract's
// kinds, and those that the profile names. A provider may take any other object that has no owner for the user's, and never delete it.
func Restores(s *snapshot.Snapshot, object corev1.ObjectReference, owners []metav1.OwnerReference, profile config.SharedInputs) bool {
	if profile.Owners[object.Kind] != nil || profile.Finalizers[object.Kind] != nil {
		return true
	}
	ofKubeadmOrSet := func(kind string) bool {
		return strings.HasPrefix(kind, "Kubeadm") || strings.HasPrefix(kind, "ClusterResourceSet")
	}
	switch object.GroupVersionKind().Group {
	case facts.Group:
		return true
	case "":
		return len(owners) > 0 && !slices.ContainsFunc(owners, func(owner metav1.OwnerReference) bool { return !ofKubeadmOrSet(owner.Kind) })
	}
	return ofKubeadmOrSet(object.Kind) ||
		slices.ContainsFunc(facts.Of(s).Health.Links(), func(link facts.Link) bool { return link.Kind == strings.TrimSuffix(object.Kind, "Template") })
}

// PutBack gives objects the owners and finalizers that they had.
func PutBack(ctx context.Context, api client.Client, objects []*unstructured.Unstructured) (err error) {
	ctx, cancel := context.WithTimeout(ctx, 20*time.Second) // Ginkgo waits 30 s after an interrupt
	defer cancel()
	for _, object := range objects {
		had := map[string]any{"ownerReferences": object.GetOwnerReferences(), "finalizers": object.GetFinalizers()}
		patch, _ := json.Marshal(map[string]any{"metadata": had}) // it was decoded from JSON
		err = errors.Join(err, client.IgnoreNotFound(api.Patch(ctx, object.DeepCopy(), client.RawPatch(types.MergePatchType, patch))))
	}
	return err
}
