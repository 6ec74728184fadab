package diagnose

import (
	"fmt"
	"regexp"
	"strconv"

	"github.com/seatrial/seatrial/framework/internal/view"
)

var foreseeSourceMissing = foresight{"resource-set-source-missing", "A warning: a set names a ConfigMap or Secret that is not in the files", func(v *view.View) []Mistake {
	var found []Mistake
	for _, set := range v.AddonObjects("ClusterResourceSet") {
		for i, item := range view.Field[[]any](set.Object, "spec", "resources") {
			resource, _ := item.(map[string]any)
			kind, name := view.Field[string](resource, "kind"), view.Field[string](resource, "name")
			other, known := map[string]string{"ConfigMap": "Secret", "Secret": "ConfigMap"}[kind]
			if !known || v.Named(kind, name, set) != nil {
				continue
			}
			m := Mistake{Warning: true, Field: []string{"spec", "resources", strconv.Itoa(i), "name"}, Cause: Cause{
				Objects: []string{view.RefOf(set), view.Ref(kind, set.GetNamespace(), name)},
				Message: fmt.Sprintf("%s names %s %s in spec.resources, and these files have none in its namespace. The set would skip it, and still say ResourcesApplied=True", view.Title(set), kind, name),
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

var foreseeChartUnpinned = foresight{"chart-unpinned", "A warning: a HelmChartProxy has no chart version, or a range of them", func(v *view.View) []Mistake {
	var found []Mistake
	for _, proxy := range v.AddonObjects("HelmChartProxy") {
		chart, version := view.Str(proxy, "spec", "chartName"), view.Str(proxy, "spec", "version")
		if view.UnknownOnPath(proxy, "spec", "version") || wholeVersion.MatchString(version) {
			continue
		}
		m := Mistake{Warning: true, Field: []string{"spec", "chartName"}, Cause: Cause{
			Objects: []string{view.RefOf(proxy)},
			Message: fmt.Sprintf("%s has no spec.version, so each cluster gets whichever release of the chart %s is newest", view.Title(proxy), chart),
			Fix:     "Set spec.version to the release of the chart that you have tested",
		}}
		if given := view.Field[any](proxy.Object, "spec", "version"); given != nil && given != "" {
			m.Field[1] = "version"
			m.Message = fmt.Sprintf("%s has the spec.version %v, which is not one release of the chart %s, so each cluster gets the newest that fits", view.Title(proxy), given, chart)
		}
		found = append(found, m)
	}
	return found
}}
