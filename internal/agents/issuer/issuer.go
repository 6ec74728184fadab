// Package issuer is a stand-in for cert-manager, whose programs are not in its published Go module.
// It does the two things that providers' webhooks need: it gives each Certificate that has an Issuer
// a self-signed Secret, and injects that certificate into the objects that ask for it.
package issuer

import (
	"context"
	"errors"
	"log"
	"sync/atomic"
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
	// authorities has each Certificate's, by its namespace and name.
	authorities *atomic.Pointer[map[string]string]
}

// Run issues and injects until ctx ends.
func Run(ctx context.Context, client dynamic.Interface) error {
	i := issuer{client, map[schema.GroupVersionResource]cache.Store{}, &atomic.Pointer[map[string]string]{}}
	// Patching a provider's CRDs takes seconds, for which the next provider's pod should not have to wait for its Secret.
	toIssue, toInject := make(trigger, 1), make(trigger, 1)
	wake := toIssue.wake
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
	go toInject.serve(ctx, i.injectAll)
	toIssue.serve(ctx, func(ctx context.Context) error {
		defer toInject.wake()
		return i.issueAll(ctx)
	})
	return ctx.Err()
}

// trigger folds the changes that come while work is under way into one.
type trigger chan struct{}

func (t trigger) wake() {
	select {
	case t <- struct{}{}:
	default:
	}
}

func (t trigger) serve(ctx context.Context, work func(context.Context) error) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-t:
		}
		if err := work(ctx); err != nil {
			log.Print(err)
			time.AfterFunc(time.Second, t.wake)
		}
	}
}

func (i issuer) issueAll(ctx context.Context) error {
	var errs []error
	authorities := map[string]string{}
	defer i.authorities.Store(&authorities)
	for _, item := range i.stores[certificates].List() {
		certificate := item.(*unstructured.Unstructured)
		authority, err := i.issue(ctx, certificate)
		authorities[certificate.GetNamespace()+"/"+certificate.GetName()] = authority
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

func (i issuer) injectAll(ctx context.Context) error {
	var errs []error
	authorities := *i.authorities.Load()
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
