package suites

import (
	"context"
	"errors"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"
)

// api is a management cluster's API server. A write replaces the object, so that earlier Snapshots stay as they were.
type api struct {
	client.Client
	objects []*object
}

func parse(text string) *object {
	o := &object{}
	if err := yaml.Unmarshal([]byte(text), o); err != nil {
		panic(err)
	}
	return o
}

func merge(into, patch map[string]any) {
	for key, value := range patch {
		was, _ := into[key].(map[string]any)
		switch fields, nested := value.(map[string]any); {
		case value == nil:
			delete(into, key)
		case nested && was != nil:
			merge(was, fields)
		default:
			into[key] = value
		}
	}
}

// write changes the objects of a kind. An empty name stands for all.
func (a *api) write(kind, name string, change func(*object)) {
	for i, o := range a.objects {
		if o.GetKind() == kind && (name == "" || o.GetName() == name) {
			a.objects[i] = o.DeepCopy()
			change(a.objects[i])
			a.objects[i].SetResourceVersion(o.GetResourceVersion() + "1")
		}
	}
}

func (a *api) edit(kind, name, patch string) {
	a.write(kind, name, func(o *object) {
		var fields map[string]any
		if err := yaml.Unmarshal([]byte(patch), &fields); err != nil {
			panic(err)
		}
		merge(o.Object, fields)
	})
}

func (a *api) remove(kind, name string) {
	a.objects = slices.DeleteFunc(a.objects, func(o *object) bool { return o.GetKind() == kind && (name == "" || o.GetName() == name) })
}

func (a *api) Get(ctx context.Context, key client.ObjectKey, into client.Object, _ ...client.GetOption) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	for _, o := range a.objects {
		if o.GetKind() == into.(*object).GetKind() && client.ObjectKeyFromObject(o) == key {
			o.DeepCopyInto(into.(*object))
			return nil
		}
	}
	return apierrors.NewNotFound(schema.GroupResource{}, key.Name)
}

func (a *api) List(_ context.Context, into client.ObjectList, _ ...client.ListOption) error {
	list := into.(*unstructured.UnstructuredList)
	for _, o := range a.objects {
		if o.GetKind()+"List" == list.GetKind() {
			list.Items = append(list.Items, *o.DeepCopy())
		}
	}
	return nil
}

func (a *api) Patch(ctx context.Context, o client.Object, patch client.Patch, _ ...client.PatchOption) error {
	data, err := patch.Data(o)
	if err != nil || ctx.Err() != nil {
		return errors.Join(err, ctx.Err())
	}
	a.edit(o.(*object).GetKind(), o.GetName(), string(data))
	return a.Get(ctx, client.ObjectKeyFromObject(o), o)
}

type statuses struct {
	client.SubResourceWriter
	api *api
}

func (a *api) Status() client.SubResourceWriter { return statuses{api: a} }

func (s statuses) Patch(ctx context.Context, o client.Object, patch client.Patch, _ ...client.SubResourcePatchOption) error {
	return s.api.Patch(ctx, o, patch)
}
