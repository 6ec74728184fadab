package lint

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/version"
	clientscheme "k8s.io/client-go/kubernetes/scheme"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/text/suggest"
)

// closedGroups have no kinds but those that are known here. Providers add theirs to Cluster API's other groups,
// and Kubernetes' other groups gain kinds and versions with most releases.
var closedGroups = []string{coreGroup, "", "apps", "batch", "rbac.authorization.k8s.io"}

// knownKinds gives the versions of each kind, the newest first.
var knownKinds = sync.OnceValue(func() map[schema.GroupKind][]string {
	known := map[schema.GroupKind][]string{
		{Group: "addons." + coreGroup, Kind: "HelmChartProxy"}:   {"v1alpha1"},
		{Group: "addons." + coreGroup, Kind: "HelmReleaseProxy"}: {"v1alpha1"},
	}
	for _, types := range []map[schema.GroupVersionKind]reflect.Type{goTypes(), clientscheme.Scheme.AllKnownTypes()} {
		for kind, goType := range types {
			// A scheme also has lists, options and the like.
			isObject := reflect.PointerTo(goType).Implements(reflect.TypeFor[metav1.Object]())
			if isObject && (strings.HasSuffix(kind.Group, coreGroup) || slices.Contains(closedGroups, kind.Group)) {
				known[kind.GroupKind()] = append(known[kind.GroupKind()], kind.Version)
			}
		}
	}
	for kind, versions := range known {
		slices.SortFunc(versions, func(a, b string) int { return version.CompareKubeAwareVersionStrings(b, a) })
		known[kind] = slices.Compact(versions)
	}
	return known
})

// Tools such as kustomize have documents with no group, whose apiVersion is a word.
var versionLike = regexp.MustCompile(`^v\d`)

// checkKind finds an apiVersion and kind that no cluster serves.
func checkKind(object *tree) []Finding {
	written := object.text("apiVersion")
	if isUnknown(written) || isUnknown(object.kind()) {
		return nil
	}
	got := schema.GroupKind{Group: object.group(), Kind: object.kind()}
	gotVersion := written[strings.Index(written, "/")+1:]
	if got.Group == "" && !versionLike.MatchString(written) {
		got.Group, gotVersion = written, ""
	}
	field, problem, fix := "apiVersion", "", ""
	meant, near := nearestKind(got)
	switch versions := knownKinds()[got]; {
	case slices.Contains(versions, gotVersion):
		return nil
	case versions != nil:
		problem = fmt.Sprintf("%s has no such version, only %s", got.Kind, strings.Join(versions, " and "))
		fix = "Write apiVersion: " + got.WithVersion(versions[0]).GroupVersion().String()
	case near && meant.Group == got.Group:
		field, problem, fix = "kind", "that group has no such kind", "Write kind: "+meant.Kind
	case near:
		problem = fmt.Sprintf("%s is a kind of another group", meant.Kind)
		fix = "Write apiVersion: " + meant.WithVersion(knownKinds()[meant][0]).GroupVersion().String()
	case slices.Contains(closedGroups, got.Group):
		field, problem = "kind", "that group has no such kind"
		fix = fmt.Sprintf("Write the apiVersion that has this kind, or a kind of this group, such as %s", suggest.Nearest(got.Kind, kindsOf(got.Group)))
	default:
		return nil
	}
	return []Finding{{Place: object.get(field).Place, Cause: diagnose.Cause{
		Code: schemaInvalid, Objects: []string{object.id()}, Fix: fix,
		Message: fmt.Sprintf("%s %s is %s, and %s", object.kind(), object.name(), written, problem),
	}}}
}

// nearestKind returns the known kind that an unknown one is a slip of the hand for, if there is one.
func nearestKind(got schema.GroupKind) (schema.GroupKind, bool) {
	// A provider's NodeadmConfig is three edits from KubeadmConfig.
	const slip = 2
	if kind := suggest.Nearest(got.Kind, kindsOf(got.Group)); kind != "" && levenshtein.ComputeDistance(strings.ToLower(kind), strings.ToLower(got.Kind)) <= slip {
		return schema.GroupKind{Group: got.Group, Kind: kind}, true
	}
	known := slices.SortedFunc(maps.Keys(knownKinds()), func(a, b schema.GroupKind) int { return cmp.Compare(a.String(), b.String()) })
	for _, kind := range known {
		related := slices.Contains(closedGroups, got.Group) ||
			strings.HasSuffix(kind.Group, coreGroup) && (strings.HasSuffix(got.Group, coreGroup) || levenshtein.ComputeDistance(kind.Group, got.Group) == 1)
		if kind.Kind == got.Kind && related {
			return kind, true
		}
	}
	return schema.GroupKind{}, false
}

func kindsOf(group string) []string {
	var kinds []string
	for kind := range knownKinds() {
		if kind.Group == group {
			kinds = append(kinds, kind.Kind)
		}
	}
	slices.Sort(kinds)
	return kinds
}
