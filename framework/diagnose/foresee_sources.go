package diagnose

import (
	"fmt"
	"regexp"
	"strconv"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

var foreseeSourceMissing = foresight{"resource-set-source-missing", "A warning: a set names a ConfigMap or Secret that is not in the files", func(v *facts.View) []Mistake {
	var found []Mistake
	for _, set := range v.Future.AddonObjects("ClusterResourceSet") {
		for i, item := range facts.Field[[]any](set.Object, "spec", "resources") {
			resource, _ := item.(map[string]any)
			kind, name := facts.Field[string](resource, "kind"), facts.Field[string](resource, "name")
			other, known := map[string]string{"ConfigMap": "Secret", "Secret": "ConfigMap"}[kind]
			if !known || v.Future.Named(kind, name, set) != nil {
				continue
			}
			m := Mistake{Warning: true, Field: []string{"spec", "resources", strconv.Itoa(i), "name"}, Cause: Cause{
				Objects: []string{facts.RefOf(set), facts.Ref(kind, set.GetNamespace(), name)},
				Message: fmt.Sprintf("%s names %s %s in spec.resources, and these files have none in its namespace. The set would skip it, and still say ResourcesApplied=True", facts.Title(set), kind, name),
				Fix:     fmt.Sprintf("Create %s %s in the set's namespace, or correct the name in spec.resources", kind, name),
			}}
			if v.Management().Get(other, set.GetNamespace(), name) != nil {
				m.Field[3], m.Fix = "kind", fmt.Sprintf("Set the kind to %s, since there is one of that name", other)
			}
			found = append(found, m)
		}
	}
	return found
}}

// Helm reads anything less than a whole version as a range.
var wholeVersion = regexp.MustCompile(`^=?\s*v?\d+\.\d+\.\d+([-+_]\S+)?$`)

var foreseeChartUnpinned = foresight{"chart-unpinned", "A warning: a HelmChartProxy has no chart version, or a range of them", func(v *facts.View) []Mistake {
	var found []Mistake
	for _, proxy := range v.Future.AddonObjects("HelmChartProxy") {
		chart, version := facts.Str(proxy, "spec", "chartName"), facts.Str(proxy, "spec", "version")
		if facts.UnknownOnPath(proxy, "spec", "version") || wholeVersion.MatchString(version) {
			continue
		}
		m := Mistake{Warning: true, Field: []string{"spec", "chartName"}, Cause: Cause{
			Objects: []string{facts.RefOf(proxy)},
			Message: fmt.Sprintf("%s has no spec.version, so each cluster gets whichever release of the chart %s is newest", facts.Title(proxy), chart),
			Fix:     "Set spec.version to the release of the chart that you have tested",
		}}
		if given := facts.Field[any](proxy.Object, "spec", "version"); given != nil && given != "" {
			m.Field[1] = "version"
			m.Message = fmt.Sprintf("%s has the spec.version %v, which is not one release of the chart %s, so each cluster gets the newest that fits", facts.Title(proxy), given, chart)
		}
		found = append(found, m)
	}
	return found
}}
