package facts

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/seatrial/seatrial/internal/kube/redact"
	"github.com/seatrial/seatrial/internal/text/secret"
)

// Staleness is what shows that an ApplyOnce source is no longer what the cluster was given.
type Staleness struct {
	// Applied and Current are hashes, and are empty unless they differ.
	Applied, Current string
	// Proof is a second sign, if there is one. A hash alone also changes with a comment, or when a dump is edited for sharing.
	Proof string
}

func (v *Delivering) staleness(d *Delivery, entry map[string]any) Staleness {
	// The set's owner means later changes to stay unapplied.
	if d.By.GetAnnotations()["seatrial.dev/stale"] == "allowed" {
		return Staleness{}
	}
	if d.Source == nil || Str(d.By, "spec", "strategy") == "Reconcile" {
		return Staleness{}
	}
	s := Staleness{Applied: Field[string](entry, "hash"), Current: Str(d.Source, "reduced", "contentHash")}
	// Without a hash from before its reduction, a ConfigMap may differ by that alone.
	exact := s.Current != ""
	if !exact && d.Kind == "ConfigMap" {
		if data := Field[map[string]any](d.Source.Object, "data"); !strings.Contains(fmt.Sprint(data), redact.Mark) {
			s.Current = redact.ContentHash(data)
		}
	}
	if !secret.DigestsDiffer(s.Applied, s.Current) {
		return Staleness{}
	}
	if !exact {
		// The drift may be the cluster's own doing, so it is worth a warning and proves nothing.
		if v.drift(d.Source, false) == "" {
			return Staleness{}
		}
		return s
	}
	s.Proof = v.drift(d.Source, true)
	if written := Time(d.Source.Object, "reduced", "written"); s.Proof == "" && written.After(Time(entry, "lastAppliedTime")) {
		s.Proof = "it was last written at " + written.UTC().Format(time.RFC3339)
	}
	return s
}

// drift names the first thing that a source asks for and the cluster lacks.
func (v *Delivering) drift(source *Object, orAbsence bool) string {
	manifests, _ := redact.Manifests(source)
	for _, want := range manifests {
		have := v.Workload().Get(want.GetKind(), want.GetNamespace(), want.GetName())
		if have == nil && orAbsence && v.Sees(want.GetKind()) && want.GetNamespace() != "" && !strings.HasPrefix(want.GetKind(), "Cluster") {
			return "the cluster has no " + Title(want)
		}
		if have == nil {
			continue
		}
		for _, field := range []string{"spec", "data", "rules", "subjects"} {
			if what := difference(field, want.Object[field], have.Object[field]); what != "" {
				return fmt.Sprintf("in %s, %s", Title(want), what)
			}
		}
	}
	return ""
}

// difference passes over what an API server adds, drops as empty, or spells in its own way.
func difference(path string, want, have any) string {
	switch w := want.(type) {
	case map[string]any:
		h, _ := have.(map[string]any)
		for _, key := range slices.Sorted(maps.Keys(w)) {
			if what := difference(path+"."+key, w[key], h[key]); what != "" && key != "limits" && key != "requests" {
				return what
			}
		}
	case []any:
		h, _ := have.([]any)
		if len(h) < len(w) {
			return fmt.Sprintf("%s has %s and the source has %d", path, Count(len(h), "item"), len(w))
		}
		for i := range w {
			if what := difference(fmt.Sprintf("%s[%d]", path, i), w[i], h[i]); what != "" {
				return what
			}
		}
	case nil:
	default:
		wanted, had := fmt.Sprint(want), ""
		if have != nil {
			had = fmt.Sprint(have)
		}
		if wanted != had && (have != nil || wanted != "false" && wanted != "0") {
			return fmt.Sprintf("%s is %q and the source has %q", path, Brief(had), Brief(wanted))
		}
	}
	return ""
}

var (
	clusterSetting = regexp.MustCompile(`(?i)([\w.-]*)cluster(?:[-_]?(?:name|id|tag))?["']?[ \t]*[:=][ \t]*["']?([a-z0-9][a-z0-9.-]*)`)
	// A setting with such a word names another cluster on purpose.
	elsewhere = regexp.MustCompile(`(?i)hub|management|mgmt|remote|parent|peer`)
)

// ClustersNamed returns the values of a source's flags, variables and settings that say which cluster it is for.
func ClustersNamed(source *Object) []string {
	var names []string
	manifests, _ := redact.Manifests(source)
	for _, o := range manifests {
		eachString(o.Object, nil, func(path []string, value string) {
			for _, m := range clusterSetting.FindAllStringSubmatch(path[len(path)-1]+"="+value, -1) {
				if !elsewhere.MatchString(m[1]) {
					names = append(names, m[2])
				}
			}
		})
	}
	return names
}

// eachString visits strings in a fixed order, with the keys above them. A name and a value count as a key and its string.
func eachString(value any, path []string, visit func(path []string, value string)) {
	switch v := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			step := key
			if key == "value" {
				step = cmp.Or(Field[string](v, "name"), key)
			}
			eachString(v[key], append(slices.Clip(path), step), visit)
		}
	case []any:
		for _, item := range v {
			eachString(item, path, visit)
		}
	case string:
		visit(path, v)
	}
}

// lists reports whether a binding has a delivery's source, through any set.
func lists(binding *Object, d *Delivery) bool {
	return slices.ContainsFunc(Items[map[string]any](binding.Object, "spec", "bindings"), func(set map[string]any) bool {
		return slices.ContainsFunc(Items[map[string]any](set, "resources"), func(entry map[string]any) bool {
			return entry["kind"] == d.Kind && entry["name"] == d.Name
		})
	})
}

// meantFor returns another cluster that is given the same source and that its content names, where that does not name this one.
func (v *Delivering) meantFor(d *Delivery) string {
	var others []string
	for _, binding := range Objects(v.Management(), addonsGroup, "ClusterResourceSetBinding") {
		if binding.GetNamespace() == d.By.GetNamespace() && lists(binding, d) {
			others = append(others, binding.GetName())
		}
	}
	for _, set := range v.ResourceSets() {
		if slices.ContainsFunc(v.SourcesOf(set), func(other *Delivery) bool { return other.Source == d.Source }) {
			others = append(others, Str(set, "spec", "clusterSelector", "matchLabels", clusterNameLabel))
		}
	}
	name := v.Cluster().GetName()
	others = slices.DeleteFunc(others, func(other string) bool { return other == "" || other == name })
	if d.Source == nil || len(others) == 0 {
		return ""
	}
	named := ClustersNamed(d.Source)
	// "kubernetes" is every component's default.
	i := slices.IndexFunc(others, func(other string) bool { return other != "kubernetes" && slices.Contains(named, other) })
	if i < 0 || slices.Contains(named, name) {
		return ""
	}
	return others[i]
}
