package management

import (
	"context"
	"errors"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

func ofSharedSpec(finalizer string) bool {
	return strings.HasPrefix(finalizer, config.SharedFinalizers)
}

// releaseHeld removes the finalizers that a shared spec has left, if it was cut short. The Cluster has one whenever any object does.
func releaseHeld(ctx context.Context, api client.Client, cluster *metav1.PartialObjectMetadata) error {
	if err := api.Get(ctx, client.ObjectKeyFromObject(cluster), cluster); err != nil || !slices.ContainsFunc(cluster.Finalizers, ofSharedSpec) {
		return err
	}
	crds := &unstructured.UnstructuredList{}
	crds.SetGroupVersionKind(apiextensionsv1.SchemeGroupVersion.WithKind("CustomResourceDefinitionList"))
	if err := api.List(ctx, crds, client.HasLabels{"cluster.x-k8s.io/provider"}); err != nil {
		return err
	}
	var errs []error
	for _, crd := range crds.Items {
		mapping, err := api.RESTMapper().RESTMapping(schema.GroupKind{Group: facts.Str(&crd, "spec", "group"), Kind: facts.Str(&crd, "spec", "names", "kind")})
		if err != nil || facts.Str(&crd, "spec", "scope") != string(apiextensionsv1.NamespaceScoped) || mapping.GroupVersionKind == cluster.GroupVersionKind() {
			continue
		}
		objects := &metav1.PartialObjectMetadataList{}
		objects.SetGroupVersionKind(mapping.GroupVersionKind)
		errs = append(errs, api.List(ctx, objects, client.InNamespace(cluster.Namespace)))
		for _, object := range objects.Items {
			object.SetGroupVersionKind(mapping.GroupVersionKind)
			errs = append(errs, release(ctx, api, &object))
		}
	}
	if err := errors.Join(errs...); err != nil {
		return err
	}
	return release(ctx, api, cluster)
}

// release reads the object again after a conflict, or it would put back a finalizer that its controller has just removed.
func release(ctx context.Context, api client.Client, object *metav1.PartialObjectMetadata) error {
	if !slices.ContainsFunc(object.Finalizers, ofSharedSpec) {
		return nil
	}
	return client.IgnoreNotFound(retry.RetryOnConflict(retry.DefaultRetry, func() error {
		if err := api.Get(ctx, client.ObjectKeyFromObject(object), object); err != nil {
			return err
		}
		released := object.DeepCopy()
		released.Finalizers = slices.DeleteFunc(released.Finalizers, ofSharedSpec)
		return api.Patch(ctx, released, client.MergeFromWithOptions(object, client.MergeFromWithOptimisticLock{}))
	}))
}
