// Package issuer is a stand-in for cert-manager, whose programs are not in its published Go module.
// It does the two things that providers' webhooks need: it gives each Certificate that has an Issuer
// a self-signed Secret, and injects that certificate into the objects that ask for it.
package issuer

import (
	"context"
	"errors"
	"log"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/tools/cache"
)

var (
	certificates = schema.GroupVersionResource{Group: "cert-manager.io", Version: "v1", Resource: "certificates"}
	issuers      = certificates.GroupVersion().WithResource("issuers")
	secrets      = schema.GroupVersionResource{Version: "v1", Resource: "secrets"}
	injectable   = []schema.GroupVersionResource{
		{Group: "admissionregistration.k8s.io", Version: "v1", Resource: "mutatingwebhookconfigurations"},
		{Group: "admissionregistration.k8s.io", Version: "v1", Resource: "validatingwebhookconfigurations"},
		{Group: "apiextensions.k8s.io", Version: "v1", Resource: "customresourcedefinitions"},
	}
)

type issuer struct {
	client dynamic.Interface
	stores map[schema.GroupVersionResource]cache.Store
}

// Run issues and injects until ctx ends.
func Run(ctx context.Context, client dynamic.Interface) error {
	i := issuer{client, map[schema.GroupVersionResource]cache.Store{}}
	changed := make(chan struct{}, 1)
	wake := func() {
		select {
		case changed <- struct{}{}:
		default:
		}
	}
	for _, resource := range append([]schema.GroupVersionResource{certificates, issuers}, injectable...) {
		api := client.Resource(resource)
		store, informer := cache.NewInformerWithOptions(cache.InformerOptions{
			ListerWatcher: cache.ToListWatcherWithWatchListSemantics(&cache.ListWatch{
				ListWithContextFunc:  func(ctx context.Context, o metav1.ListOptions) (runtime.Object, error) { return api.List(ctx, o) },
				WatchFuncWithContext: func(ctx context.Context, o metav1.ListOptions) (watch.Interface, error) { return api.Watch(ctx, o) },
			}, client),
			ObjectType: &unstructured.Unstructured{},
			Handler:    cache.ResourceEventHandlerFuncs{AddFunc: func(any) { wake() }, UpdateFunc: func(any, any) { wake() }},
		})
		i.stores[resource] = store
		go informer.RunWithContext(ctx)
	}
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-changed:
		}
		if err := i.reconcile(ctx); err != nil {
			log.Print(err)
			time.AfterFunc(time.Second, wake)
		}
	}
}

func (i issuer) reconcile(ctx context.Context) error {
	var errs []error
	authorities := map[string]string{}
	for _, item := range i.stores[certificates].List() {
		certificate := item.(*unstructured.Unstructured)
		authority, err := i.issue(ctx, certificate)
		authorities[certificate.GetNamespace()+"/"+certificate.GetName()] = authority
		errs = append(errs, err)
	}
	for _, resource := range injectable {
		for _, item := range i.stores[resource].List() {
			object := item.(*unstructured.Unstructured)
			if authority := authorities[object.GetAnnotations()[injectAnnotation]]; authority != "" {
				errs = append(errs, i.inject(ctx, resource, object, authority))
			}
		}
	}
	return errors.Join(errs...)
}
