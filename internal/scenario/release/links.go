package release

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/version"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

// A Link is a field of one object's spec that names another.
type Link struct {
	from, to *object
	path     string
}

// A mention is a field that may be a link. It is one if the object that it names exists.
type mention struct{ path, group, kind, namespace, name string }

// mentions finds references by their shape, since providers spell them as they like: a name with a kind,
// or a name in a field that is called after a Secret or a ConfigMap.
func mentions(path, key string, value any) (found []mention) {
	var implied string
	switch lower := strings.ToLower(key); {
	case strings.Contains(lower, "configmap"):
		implied = "ConfigMap"
	case key == "classRef":
		implied = "ClusterClass"
	case strings.Contains(lower, "secret"), strings.HasSuffix(key, "Ref"):
		implied = "Secret"
	}
	switch value := value.(type) {
	// A string there may be the secret itself, and must not go into a request's path.
	case string:
		if implied != "" && (strings.HasSuffix(key, "Name") || strings.HasSuffix(key, "Ref")) && value != "" {
			found = append(found, mention{path: path, kind: implied, name: value})
		}
	case []any:
		for i, item := range value {
			found = append(found, mentions(fmt.Sprintf("%s[%d]", path, i), key, item)...)
		}
	case map[string]any:
		o := &object{Object: value}
		if kind := cmp.Or(o.GetKind(), implied); kind != "" && text(o, "name") != "" {
			found = append(found, mention{path, cmp.Or(text(o, "apiGroup"), o.GroupVersionKind().Group), kind, text(o, "namespace"), text(o, "name")})
		}
		for _, name := range slices.Sorted(maps.Keys(value)) {
			found = append(found, mentions(path+"."+name, name, value[name])...)
		}
	}
	return found
}

// target is the object that a mention would name, or nil if the management cluster has no such kind.
func (m mention) target(from *object, crds []*object) *object {
	if len(validation.IsDNS1123Subdomain(m.name)) > 0 || m.namespace != "" && len(validation.IsDNS1123Label(m.namespace)) > 0 {
		return nil
	}
	to := &object{}
	to.SetName(m.name)
	to.SetNamespace(cmp.Or(m.namespace, from.GetNamespace()))
	if m.kind == "Secret" || m.kind == "ConfigMap" {
		if to.SetGroupVersionKind(schema.GroupVersionKind{Version: "v1", Kind: m.kind}); to.GetNamespace() == "" {
			return nil
		}
		return to
	}
	for _, crd := range crds {
		kind, served := defined(crd), slices.Collect(maps.Keys(versions(crd)))
		if kind.Kind != m.kind || m.group != "" && m.group != kind.Group || len(served) == 0 {
			continue
		}
		to.SetGroupVersionKind(kind.WithVersion(slices.MaxFunc(served, version.CompareKubeAwareVersionStrings)))
		if text(crd, "spec.scope") == "Cluster" {
			to.SetNamespace("")
		} else if to.GetNamespace() == "" {
			return nil
		}
		return to
	}
	return nil
}

// A reader gets each object once. One that does not exist is nil.
type reader struct {
	api  client.Client
	read map[string]*object
}

func (r reader) get(ctx context.Context, o *object) (*object, error) {
	key := o.GroupVersionKind().Group + "/" + refs(o)[0]
	if found, known := r.read[key]; known {
		return found, nil
	}
	found := handle(o)
	if err := r.api.Get(ctx, client.ObjectKeyFromObject(o), found); apierrors.IsNotFound(err) || meta.IsNoMatchError(err) {
		found = nil
	} else if err != nil {
		return nil, fmt.Errorf("reading %s: %w", title(o), err)
	}
	r.read[key] = found
	return found, nil
}

// Links follows references from the cluster's objects as far as they go. It asks the API, because they lead
// out of the namespace, as from an identity to its Secret, and a Snapshot blanks names that look like credentials.
func Links(ctx context.Context, api client.Client, s *snapshot.Snapshot) (links []Link, _ error) {
	crds, err := definitions(ctx, api)
	if err != nil {
		return nil, err
	}
	source, done := reader{api, map[string]*object{}}, map[*object]bool{}
	queue := slices.DeleteFunc(slices.Clone(s.Management().All()), func(o *object) bool { return !strings.HasSuffix(o.GroupVersionKind().Group, facts.Group) })
	for ; len(queue) > 0; queue = queue[1:] {
		from, err := source.get(ctx, queue[0])
		if err != nil {
			return nil, err
		}
		if from == nil || done[from] {
			continue
		}
		done[from] = true
		for _, m := range mentions("spec", "spec", from.Object["spec"]) {
			to := m.target(from, crds)
			if to != nil {
				if to, err = source.get(ctx, to); err != nil {
					return nil, err
				}
			}
			if to != nil {
				links, queue = append(links, Link{handle(from), handle(to), m.path}), append(queue, to)
			}
		}
	}
	return links, nil
}

// LeftBehind requires on the target all that its objects named at the source.
func LeftBehind(ctx context.Context, api client.Client, links []Link) (v results.Finding) {
	target, whole := reader{api, map[string]*object{}}, 0
	for _, l := range links {
		from, err := target.get(ctx, l.from)
		if err != nil {
			return results.Finding{Err: err}
		}
		switch to, err := target.get(ctx, l.to); {
		case err != nil:
			return results.Finding{Err: err}
		case from == nil:
		case to != nil:
			whole++
		default:
			find(&v, codeLeftBehind, refs(l.to, l.from),
				fmt.Sprintf("Label %s with %s, or give it an owner reference that leads to the Cluster. clusterctl looks only at the Cluster's namespace, the provider's Secrets, and kinds that it installed", title(l.to), moveLabel),
				"%s was moved and names %s in %s, which stayed on the first management cluster", title(l.from), title(l.to), l.path)
		}
	}
	if whole == 0 {
		v.Doubt = "no object on the target names another"
	}
	v.Proof = fmt.Sprintf("clusterctl moved the cluster, and all %d references of the moved objects lead to an object on the target", whole)
	return v
}
