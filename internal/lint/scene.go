package lint

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
)

// A scene is what is judged together: at most one Cluster, and the objects of its two sides.
type scene struct {
	cluster              *tree
	management, workload items
	intent               *snapshot.Intent
	// foresee is [diagnose.Foresee].
	foresee func(*snapshot.Snapshot) []diagnose.Mistake
	// provisional are the objects that an external patch may yet change.
	provisional items
	// opened are the places of the sources whose objects are on the workload side.
	opened []Place
}

// judge works on copies, since scenes share objects. Of two objects with one name, the first counts.
func (s *scene) judge() []Finding {
	s.settleNamespaces()
	findings := slices.Concat(s.resolveTopology(), s.openSets())
	s.management, s.workload = unique(s.management), unique(s.workload)

	in := snapshot.Input{Intent: s.intent, Management: collect(s.management), Workload: collect(s.workload)}
	in.Namespace, in.Name = s.cluster.namespace(), s.cluster.name()
	for _, mistake := range s.foresee(snapshot.New(in)) {
		findings = append(findings, s.locate(mistake))
	}
	return findings
}

// settleNamespaces puts what names no namespace, or an unknown one, beside the Cluster, as clusterctl does.
func (s *scene) settleNamespaces() {
	home := s.cluster.namespace()
	for _, o := range s.management {
		// An addon in another namespace than its Cluster is a mistake, which must stay in sight.
		if home == "" && o.ofClusterAPI() && (s.cluster == nil || o.File == s.cluster.File && !o.isClass() && o.group() != "addons."+coreGroup) {
			home = o.namespace()
		}
	}
	home = cmp.Or(home, "default")
	management := slices.Clone(s.management)
	for i, o := range management {
		management[i] = o.clone()
		if own := o.namespace(); own == "" || isUnknown(own) || isUnknown(home) {
			management[i].set(&tree{Place: o.place([]string{"metadata", "namespace"}), value: home}, "metadata", "namespace")
		}
		if o == s.cluster {
			s.cluster = management[i]
		}
	}
	s.management = management
}

func (s *scene) resolveTopology() (findings []Finding) {
	t := topology{cluster: s.cluster, class: classOf(s.cluster, s.management), templates: s.management}
	if t.class == nil {
		return nil
	}
	t.resolve()
	for _, patched := range t.patched {
		// What is wrong before the patches has been told already.
		before := checkSchema(find(t.templates, patched.kind(), patched.name()))
		findings = append(findings, slices.DeleteFunc(checkSchema(patched), func(f Finding) bool {
			return slices.ContainsFunc(before, func(b Finding) bool { return b.Place == f.Place })
		})...)
	}
	if hasExternalPatches(t.class) {
		s.provisional = t.made
	}
	// A class's template says nothing true until it is patched. It stays only so that the class's reference holds.
	for _, o := range s.management {
		if strings.HasSuffix(o.kind(), "Template") && refersTo(t.class.get("spec"), o) {
			delete(as[fields](o), "spec")
		}
	}
	s.management = slices.Concat(t.made, s.management)
	return findings
}

func refersTo(t, object *tree) bool {
	return t.text("kind") == object.kind() && t.text("name") == object.name() ||
		slices.ContainsFunc(t.list(), func(item *tree) bool { return refersTo(item, object) }) ||
		slices.ContainsFunc(t.keys(), func(key string) bool { return refersTo(t.get(key), object) })
}

// openSets adds to the workload side what the Cluster's resource sets would deliver.
func (s *scene) openSets() (findings []Finding) {
	for _, set := range filter(unique(s.management), (*tree).isSet) {
		for _, source := range sourcesOf(set, unique(s.management)) {
			objects, unusable := carried(source)
			findings = append(findings, unusable...)
			if s.cluster != nil && selects(set, s.cluster) {
				s.workload, s.opened = slices.Concat(objects, s.workload), append(s.opened, source.Place)
			}
		}
	}
	return findings
}

func unique(objects items) items {
	seen := map[string]bool{}
	return filter(objects, func(o *tree) bool {
		key := o.group() + "/" + o.id()
		first := !seen[key]
		seen[key] = true
		return first
	})
}

func collect(objects items) (c snapshot.Collection) {
	for _, o := range objects {
		plain, _ := o.plain().(map[string]any)
		c.Objects = append(c.Objects, snapshot.Reduce(&unstructured.Unstructured{Object: plain}))
	}
	return c
}

// locate places a mistake at its field, or else at the first of its objects that is in the files.
func (s *scene) locate(mistake diagnose.Mistake) Finding {
	f := Finding{Cause: mistake.Cause, Warning: mistake.Warning}
	f.Objects = append([]string{}, f.Objects...)
	all := slices.Concat(s.management, s.workload)
	for i, id := range mistake.Objects {
		at := slices.IndexFunc(all, func(o *tree) bool { return o.id() == id })
		if at < 0 {
			continue
		}
		if f.Place = all[at].Place; i == 0 {
			f.Place = all[at].place(mistake.Field)
		}
		if !f.Warning && slices.Contains(s.provisional, all[at]) {
			f.Warning, f.Message = true, strings.TrimSuffix(f.Message, ".")+", unless an external patch of the class changes that"
		}
		return f
	}
	f.Place = cmp.Or(s.cluster, all[0]).Place
	return f
}
