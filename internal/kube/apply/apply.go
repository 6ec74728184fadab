// Package apply turns manifests into objects, and applies them to a cluster.
package apply

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Definition is the kind of the objects that add kinds.
const Definition = "CustomResourceDefinition"

// Connect reads a kubeconfig file. The client repeats a request that gets no answer, until the stall that WithStall sets.
// The config does not, since an observer must see an outage.
func Connect(kubeconfig string) (*rest.Config, client.Client, error) {
	restConfig, err := clientcmd.BuildConfigFromFlags("", kubeconfig)
	if err != nil {
		return nil, nil, err
	}
	restConfig.QPS, restConfig.WarningHandler = -1, rest.NoWarnings{}
	withRetries := rest.CopyConfig(restConfig)
	withRetries.Wrap(func(next http.RoundTripper) http.RoundTripper { return retrying{next} })
	api, err := client.New(withRetries, client.Options{})
	return restConfig, api, err
}

// Objects applies objects in order, on the server's side. Those that need a namespace and name none go in namespace.
func Objects(ctx context.Context, api client.Client, namespace string, objects []*unstructured.Unstructured) error {
	for i, object := range objects {
		object = object.DeepCopy()
		dropNulls(object.Object)
		var namespaced bool
		var err error
		// No object tells when an API server lists a kind that has just been defined. On a timeout, err says what it last said.
		_ = wait.PollUntilContextTimeout(ctx, 100*time.Millisecond, time.Minute, true, func(context.Context) (bool, error) {
			namespaced, err = api.IsObjectNamespaced(object)
			return !TimedOut(err) && (!meta.IsNoMatchError(err) || DefinitionOf(object, objects[:i]) == nil), nil
		})
		if err == nil {
			if namespaced && object.GetNamespace() == "" {
				object.SetNamespace(namespace)
			}
			err = api.Apply(ctx, client.ApplyConfigurationFromUnstructured(object), client.FieldOwner("seatrial"), client.ForceOwnership)
		}
		if err != nil {
			return &Error{Kind: object.GetKind(), Name: object.GetName(), Err: err}
		}
	}
	return nil
}

// dropNulls removes the keys that have no value. `kubectl apply` does, so templates have them, and a server-side apply refuses them.
func dropNulls(value any) {
	var children []any
	switch value := value.(type) {
	case []any:
		children = value
	case map[string]any:
		maps.DeleteFunc(value, func(_ string, child any) bool { return child == nil })
		children = slices.Collect(maps.Values(value))
	}
	for _, child := range children {
		dropNulls(child)
	}
}

// DefinitionOf finds the definition of an object's kind among others, or returns nil.
func DefinitionOf(object *unstructured.Unstructured, others []*unstructured.Unstructured) *unstructured.Unstructured {
	index := slices.IndexFunc(others, func(other *unstructured.Unstructured) bool {
		group, _, _ := unstructured.NestedString(other.Object, "spec", "group")
		kind, _, _ := unstructured.NestedString(other.Object, "spec", "names", "kind")
		return other.GetKind() == Definition && group == object.GroupVersionKind().Group && kind == object.GetKind()
	})
	if index < 0 {
		return nil
	}
	return others[index]
}

// Error is the failure to apply one object.
type Error struct {
	Kind, Name string
	Err        error
}

func (e *Error) Error() string { return fmt.Sprintf("applying %s %s: %s", e.Kind, e.Name, e.Reason()) }

// Reason is the error's text. What an API server says against a Secret may quote its values, and is left out.
func (e *Error) Reason() string {
	var answer apierrors.APIStatus
	if e.Kind == "Secret" && errors.As(e.Err, &answer) {
		return fmt.Sprintf("status %d; check that each value is a string, and under data is base64", answer.Status().Code)
	}
	return e.Err.Error()
}

func (e *Error) Unwrap() error { return e.Err }
