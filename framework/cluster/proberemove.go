package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"
)

// namespaceLimit is short because no cloud is involved, and the pod of a dead Node never goes.
const namespaceLimit = 2 * time.Minute

var errRemains = errors.New("it is still there")

// remove takes the balancer first, since it is what costs money.
func (p *probes) remove(ctx context.Context, awaitNamespace bool) error {
	if p.namespace == "" {
		return nil
	}
	ctx = context.WithoutCancel(ctx)
	var err error
	if p.balancerMade && !p.balancerHeld {
		err = p.removeBalancer(ctx)
	}
	if deleting := p.delete(ctx, "namespaces", "", p.namespace); deleting != nil || err != nil || p.balancerHeld || !awaitNamespace {
		return errors.Join(err, deleting)
	}
	return p.awaitGone(ctx, &corev1.Namespace{}, "namespaces", "", p.namespace, namespaceLimit)
}

func (p *probes) removeBalancer(ctx context.Context) error {
	if err := p.delete(ctx, "services", p.namespace, balancerName); err != nil {
		return err
	}
	return p.awaitGone(ctx, &corev1.Service{}, "services", p.namespace, balancerName, p.seen.StallLimit())
}

func (p *probes) delete(ctx context.Context, resource, namespace, name string) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	err := p.client.CoreV1().RESTClient().Delete().NamespaceIfScoped(namespace, namespace != "").Resource(resource).Name(name).Do(ctx).Error()
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("removing %s: %w", path.Join(namespace, resource, name), err)
	}
	return nil
}

// awaitGone has a watch of its own, because an interrupt has ended the observer's.
func (p *probes) awaitGone(ctx context.Context, kind runtime.Object, resource, namespace, name string, limit time.Duration) error {
	ctx, cancel := context.WithTimeoutCause(ctx, limit, fmt.Errorf("%w after %s", errRemains, limit))
	defer cancel()
	source := cache.NewListWatchFromClient(p.client.CoreV1().RESTClient(), resource, namespace, fields.OneTermEqualSelector(metav1.ObjectNameField, name))
	_, err := watchtools.UntilWithSync(ctx, source, kind,
		func(store cache.Store) (bool, error) { return len(store.ListKeys()) == 0, nil },
		func(event watch.Event) (bool, error) { return event.Type == watch.Deleted, nil })
	if err != nil {
		return fmt.Errorf("removing %s: %w", path.Join(namespace, resource, name), cmp.Or(context.Cause(ctx), err))
	}
	return nil
}
