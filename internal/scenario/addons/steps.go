package addons

import (
	"context"
	"errors"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/addon/deliver"
	"github.com/seatrial/seatrial/internal/config"
)

// A Step is what is done to each lane, and the promise that must then hold.
type Step struct {
	// first asks and does not wait. then waits on the cluster, and so runs beside the judgement:
	// a cluster that never gets there gives a cause. Either may be nil.
	first, then func(*Trial, context.Context, *lane) error
	promise
}

// The steps of an addon's life.
var (
	Install      = Step{(*Trial).render, (*Trial).install, isInstalled}
	ChangeValues = Step{(*Trial).changeValues, nil, hasNewValues}
	EditByHand   = Step{(*Trial).editAndChange, nil, isRepaired}
	Upgrade      = Step{(*Trial).upgrade, nil, isUpgraded}
	ChangeOnce   = Step{(*Trial).changeOnce, (*Trial).changeReconciled, isLeftAlone}
	Remove       = Step{nil, (*Trial).remove, isRemoved}
)

func (t *Trial) render(ctx context.Context, l *lane) error {
	base, err := t.Render(ctx, l.base.instance)
	l.base.sent = append(l.base.sent, base)
	return errors.Join(err, t.prepare(ctx, l.reconciled, oldVersion, installed), t.prepare(ctx, l.once, oldVersion, installed))
}

func (t *Trial) install(ctx context.Context, l *lane) error {
	var intents []snapshot.Addon
	for _, c := range l.copies() {
		intents = append(intents, deliver.Intent(c.latest()))
	}
	return deliver.InOrder(ctx, t.Observer, intents, func(ctx context.Context, i int) error { return t.send(ctx, l.copies()[i]) })
}

func (t *Trial) changeValues(ctx context.Context, l *lane) error {
	// ChangeOnce makes this set stale on purpose. It is marked steps ahead, so that the observer sees the mark before that change.
	if l.strategy == config.ClusterResourceSet {
		if err := t.Target.AllowStale(ctx, l.once.latest()); err != nil {
			return err
		}
	}
	return t.change(ctx, l.reconciled, oldVersion, changed)
}

func (t *Trial) upgrade(ctx context.Context, l *lane) error {
	return t.change(ctx, l.reconciled, newVersion, repaired)
}

func (t *Trial) editAndChange(ctx context.Context, l *lane) error {
	api, err := t.Target.Workload(ctx)
	if err != nil {
		return err
	}
	settings := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: l.reconciled.namespace(), Name: echo}}
	edit := client.RawPatch(types.MergePatchType, []byte(`{"data": {"constant": "by hand"}}`))
	if err := api.Patch(ctx, settings, edit, client.FieldOwner("kubectl-edit")); err != nil {
		return err
	}
	return t.change(ctx, l.reconciled, oldVersion, repaired)
}

func (t *Trial) changeOnce(ctx context.Context, l *lane) error {
	err := errors.Join(t.prepare(ctx, l.reconciled, newVersion, late), t.change(ctx, l.once, oldVersion, late))
	if err != nil || l.strategy != config.ClusterResourceSet {
		return err
	}
	// A set shows nothing of a change that it ignores. A source that is added afterwards is applied, once.
	return t.Target.Extend(ctx, l.once.latest(), &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "v1", "kind": "ConfigMap", "metadata": map[string]any{"namespace": l.once.namespace(), "name": witnessName},
	}})
}

// changeReconciled sends the same change to the other copy, after the first one's controller has shown that it saw it.
// So when the change shows in this copy, it would have shown in that one.
func (t *Trial) changeReconciled(ctx context.Context, l *lane) error {
	if err := t.Observer.Until(ctx, func(s *snapshot.Snapshot) bool { return unnoticed(s, l) == "" }); err != nil {
		return err
	}
	return t.send(ctx, l.reconciled)
}
