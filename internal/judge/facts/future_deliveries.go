package facts

import (
	"regexp"
	"slices"
)

var variableOrCharacter = regexp.MustCompile(`\$\{[^}]*\}|(?s:.)`)

// MayEqual reports whether two strings are the same, or could be once their variables are set.
func MayEqual(a, b string) bool {
	if !Unknown(a) && !Unknown(b) {
		return a == b
	}
	x, y := variableOrCharacter.FindAllString(a, -1), variableOrCharacter.FindAllString(b, -1)
	// From each end, what the two share drops out, and the first difference has to be a variable.
	for range 2 {
		for len(x) > 0 && len(y) > 0 && x[0] == y[0] {
			x, y = x[1:], y[1:]
		}
		if len(x)+len(y) > 0 && (len(x) == 0 || !Unknown(x[0])) && (len(y) == 0 || !Unknown(y[0])) {
			return false
		}
		slices.Reverse(x)
		slices.Reverse(y)
	}
	return true
}

// Named returns the management object that a name may stand for in another object's namespace, or nil.
func (v *Future) Named(kind, name string, beside *Object) *Object {
	if o := v.Management().Get(kind, beside.GetNamespace(), name); o != nil {
		return o
	}
	for _, o := range Objects(v.Management(), "", kind) {
		// An object with no namespace goes wherever it is applied.
		if MayEqual(o.GetName(), name) && (o.GetNamespace() == "" || beside.GetNamespace() == "" || MayEqual(o.GetNamespace(), beside.GetNamespace())) {
			return o
		}
	}
	return nil
}

// AddonObjects returns every ClusterResourceSet or HelmChartProxy, whatever it selects.
func (v *Future) AddonObjects(kind string) []*Object {
	return Objects(v.Management(), addonsGroup, kind)
}

// PossibleDeliveries is Deliveries, with those whose selector could match once the variables are set.
func (v *Future) PossibleDeliveries() []*Delivery {
	var all []*Delivery
	for _, set := range v.AddonObjects("ClusterResourceSet") {
		for _, resource := range Items[map[string]any](set.Object, "spec", "resources") {
			kind, name := Field[string](resource, "kind"), Field[string](resource, "name")
			all = append(all, &Delivery{By: set, Kind: kind, Name: name, Source: v.Named(kind, name, set)})
		}
	}
	for _, proxy := range v.AddonObjects("HelmChartProxy") {
		all = append(all, &Delivery{By: proxy, Kind: "chart", Name: Str(proxy, "spec", "chartName")})
	}
	return slices.DeleteFunc(all, func(d *Delivery) bool { _, possibly := v.WouldSelect(d.By); return !possibly })
}

// WouldSelect says whether a resource set or a chart proxy selects the Cluster whatever the variables are, and whether it could.
func (v *Future) WouldSelect(by *Object) (surely, possibly bool) {
	if v.Cluster() == nil {
		return false, true
	}
	selector := Field[map[string]any](by.Object, "spec", "clusterSelector")
	labels := Field[map[string]any](v.Cluster().Object, "metadata", "labels")
	if !Unknown(labels) && !Unknown(Field[any](by.Object, "spec", "clusterSelector")) {
		surely = selects(by, v.Cluster().GetLabels(), by.GetKind() == "HelmChartProxy", "spec", "clusterSelector")
		return surely, surely
	}
	wanted := Field[map[string]any](selector, "matchLabels")
	surely = selector["matchExpressions"] == nil && (len(wanted) > 0 || by.GetKind() == "HelmChartProxy" && !Unknown(Field[any](by.Object, "spec", "clusterSelector")))
	for key := range wanted {
		want, has := Field[string](wanted, key), Field[string](labels, key)
		if !Unknown(key) && (labels[key] == nil || !MayEqual(want, has)) {
			return false, false
		}
		surely = surely && labels[key] != nil && want == has
	}
	return surely, true
}
