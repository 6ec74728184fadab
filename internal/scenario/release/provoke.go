package release

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// nudge is set after an object's status has been spoilt. It wakes a controller that ignores changes of status,
// and tells a Snapshot from after the change from one before it.
const nudge = "seatrial.dev/provoked"

// A provocation spoils a field of status, which a reconciliation writes again. That is safe: clusterctl move
// drops every status, so controllers must be able to rebuild theirs. A finalizer would not do, since it is put back even during a pause.
type provocation struct {
	object *object
	path   string
	spoilt any
	token  string
}

type provocations []provocation

// ofProvider provokes each of the infrastructure provider's controllers: by its cluster, and by one machine.
func ofProvider(s *snapshot.Snapshot) (all provocations) {
	infra := infrastructure(s)
	machines := managed(infra["Machine"])
	for _, o := range append(managed(infra["Cluster"]), machines[max(0, len(machines)-1):]...) {
		for _, path := range []string{provisioned, ready} {
			if field(o, path) == true {
				all = append(all, provocation{object: o, path: path, spoilt: false})
				break
			}
		}
	}
	return all
}

// ofRollouts provokes the controllers that decide to replace Machines.
func ofRollouts(s *snapshot.Snapshot) (all provocations) {
	// observedGeneration would not do: Cluster API does not write a status in which only that differs.
	const selector = "status.selector"
	for _, o := range slices.Concat(controlPlane(s), core(s, "MachineDeployment")) {
		if field(o, selector) != nil {
			all = append(all, provocation{object: o, path: selector})
		}
	}
	return all
}

// set is a merge patch of one field. A nil value removes it.
func set(value any, path ...string) client.Patch {
	for _, name := range slices.Backward(path) {
		value = map[string]any{name: value}
	}
	data, _ := json.Marshal(value) // it holds only what JSON was decoded to
	return client.RawPatch(types.MergePatchType, data)
}

// handle stands for an object in a request, whose answer must not be written into a Snapshot.
func handle(o *object) *object {
	h := &unstructured.Unstructured{}
	h.SetGroupVersionKind(o.GroupVersionKind())
	h.SetNamespace(o.GetNamespace())
	h.SetName(o.GetName())
	return h
}

// apply returns those that took effect, also with an error. They must be undone.
func (all provocations) apply(ctx context.Context, api client.Client) (applied provocations, _ error) {
	for _, p := range all {
		p.token = time.Now().UTC().Format(time.RFC3339Nano)
		answer := handle(p.object)
		err := api.Status().Patch(ctx, answer, set(p.spoilt, strings.Split(p.path, ".")...))
		// The kind has no status subresource, or its schema keeps the field as it is.
		if apierrors.IsNotFound(err) || apierrors.IsInvalid(err) || err == nil && field(answer, p.path) != p.spoilt {
			continue
		}
		if applied = append(applied, p); err == nil {
			err = api.Patch(ctx, answer, set(p.token, "metadata", "annotations", nudge))
		}
		if err != nil {
			return applied, fmt.Errorf("provoking %s: %w", title(p.object), err)
		}
	}
	return applied, nil
}

// undo puts back what no controller has.
func (all provocations) undo(ctx context.Context, api client.Client) error {
	return cleanUp(ctx, func(ctx context.Context) (failed error) {
		for _, p := range all {
			now := handle(p.object)
			err := api.Patch(ctx, now, set(nil, "metadata", "annotations", nudge))
			if err == nil && !p.whole(now) {
				err = api.Status().Patch(ctx, now, set(field(p.object, p.path), strings.Split(p.path, ".")...))
			}
			failed = errors.Join(failed, client.IgnoreNotFound(err))
		}
		return failed
	})
}

// whole allows for a type that leaves out false.
func (p provocation) whole(o *object) bool {
	value := field(o, p.path)
	return value != nil && value != p.spoilt
}

// split tells those that a controller has fixed from the rest.
func (all provocations) split(s *snapshot.Snapshot) (fixed, rest provocations) {
	for _, p := range all {
		if o := current(s, p.object); o != nil && o.GetAnnotations()[nudge] == p.token && p.whole(o) {
			fixed = append(fixed, p)
		} else {
			rest = append(rest, p)
		}
	}
	return fixed, rest
}

func (all provocations) String() string {
	var names []string
	for _, p := range all {
		names = append(names, p.path+" of "+title(p.object))
	}
	return facts.Some(names, ", ")
}
