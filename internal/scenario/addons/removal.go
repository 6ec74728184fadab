package addons

import (
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/addon/deliver"
	"github.com/seatrial/seatrial/internal/config"
)

// withdraw takes every copy away. Only the reconciled one and its dependency are judged,
// since a Helm addon controller leaves a release that was installed once.
func (t *Trial) withdraw(ctx context.Context, l *lane) error {
	for _, c := range slices.Backward(l.copies()) {
		for _, sent := range slices.Backward(c.sent) {
			if err := t.Target.Withdraw(ctx, sent); err != nil {
				return err
			}
		}
		// Cluster API takes a set out of the binding with no lock, so of two that go at once, one can be written back for good.
		err := t.Observer.Until(ctx, func(s *snapshot.Snapshot) bool {
			return s.Management().Get("ClusterResourceSet", t.Target.Namespace, deliver.Name(c.latest())) == nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// remove also does what needs the API: the observer reads no Secret of a workload cluster, and may lag behind a deletion.
func (t *Trial) remove(ctx context.Context, l *lane) error {
	if err := t.withdraw(ctx, l); err != nil {
		return err
	}
	api, err := t.Target.Workload(ctx)
	if err != nil {
		return err
	}
	if err := t.Observer.Until(ctx, func(s *snapshot.Snapshot) bool { return stillAsked(s, l) == "" }); err != nil {
		return err
	}
	if l.strategy == config.ClusterResourceSet {
		for _, object := range deliver.Placed(api, l.reconciled.latest()) {
			if err := api.Get(ctx, client.ObjectKeyFromObject(object), object); client.IgnoreNotFound(err) != nil {
				return err
			} else if err != nil {
				l.wrong = fmt.Sprintf("%s %s went with its resource set, which never deletes", object.GetKind(), object.GetName())
			}
		}
		if err := deliver.Delete(ctx, api, objectsOf(api, l.base, l.reconciled)); err != nil {
			return err
		}
	}
	if err := t.Observer.Until(ctx, func(s *snapshot.Snapshot) bool { return stillThere(s, l) == "" }); err != nil {
		return err
	}
	var secrets corev1.SecretList
	if err := api.List(ctx, &secrets, client.InNamespace(l.reconciled.namespace())); err != nil {
		return err
	}
	if len(secrets.Items) > 0 {
		l.wrong = fmt.Sprintf("Secret %s/%s is left", l.reconciled.namespace(), secrets.Items[0].Name)
	}
	namespaces := []*unstructured.Unstructured{deliver.Namespace(l.reconciled.latest()), deliver.Namespace(l.once.latest())}
	if err := deliver.Delete(ctx, api, append(namespaces, objectsOf(api, l.once)...)); err != nil {
		return err
	}
	// The namespaces' objects go after this, which wakes the judgement.
	l.finished.Store(true)
	return nil
}

// objectsOf gives the objects of every form in which the copies were sent.
func objectsOf(api client.Client, copies ...*copyOf) []*unstructured.Unstructured {
	var objects []*unstructured.Unstructured
	for _, c := range copies {
		for _, sent := range c.sent {
			objects = append(objects, deliver.Placed(api, sent)...)
		}
	}
	return objects
}
