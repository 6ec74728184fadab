package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

var foreseeCNIConfigInvalid = foresight{"cni-config-invalid", "The Cluster asks the CNI hook for an unknown provider or strategy, Flow off Nutanix or by resource set, values that are no ConfigMap with `values.yaml`, or a pull Secret of the wrong type. A warning if the ConfigMap or Secret is not in the files", func(v *facts.View) []Mistake {
	addons, path := v.Future.RequestedAddons()
	asked := facts.Field[map[string]any](addons, "cni")
	if asked == nil {
		return nil
	}
	bad := readCNIRequest(withCNIRequest(v, settledCNIRequest(v, asked)))
	if bad == nil {
		return nil
	}
	// Each problem starts with the field at fault.
	field, _, _ := strings.Cut(strings.TrimPrefix(bad.problem, "clusterConfig.addons."), " ")
	m := Mistake{Field: slices.Concat(path, strings.Split(field, ".")), Cause: Cause{
		Objects: []string{facts.RefOf(v.Cluster())}, Fix: bad.fix,
		Message: fmt.Sprintf("The %s hook would refuse the CNI that %s asks for: %s", cniHook, facts.Title(v.Cluster()), bad.problem),
	}}
	if bad.name != "" {
		m.Objects = append(m.Objects, facts.Ref(bad.kind, v.Cluster().GetNamespace(), bad.name))
		if m.Warning = v.Management().Get(bad.kind, v.Cluster().GetNamespace(), bad.name) == nil; m.Warning {
			m.Message = fmt.Sprintf("%s names %s %s in clusterConfig.addons.%s, and these files have none in its namespace. The %s hook fails without it",
				facts.Title(v.Cluster()), bad.kind, bad.name, field, cniHook)
		}
	}
	return []Mistake{m}
}}

// settledCNIRequest is the request with a good answer in place of each that depends on a variable.
func settledCNIRequest(v *facts.View, asked map[string]any) map[string]any {
	asked = runtime.DeepCopyJSON(asked)
	if facts.Unknown(asked["provider"]) {
		asked["provider"] = "Cilium"
	}
	if facts.Unknown(asked["strategy"]) {
		delete(asked, "strategy")
	}
	// doubtful says that a variable decides which object is meant, or what is in its field.
	doubtful := func(kind string, ref map[string]any, field string) bool {
		name := facts.Field[string](ref, "name")
		o := v.Future.Named(kind, name, v.Cluster())
		if o == nil {
			return false
		}
		for key := range facts.Field[map[string]any](o.Object, field) {
			if facts.Unknown(key) {
				return true
			}
		}
		return o != v.Management().Get(kind, v.Cluster().GetNamespace(), name) || facts.UnknownOnPath(o, field)
	}
	if ref := facts.Field[map[string]any](asked, "values", "sourceRef"); facts.Unknown(ref["kind"]) || ref["kind"] == "ConfigMap" && doubtful("ConfigMap", ref, "data") {
		delete(asked, "values")
	}
	if doubtful("Secret", facts.Field[map[string]any](asked, "imagePullCredentials", "secretRef"), "type") {
		delete(asked, "imagePullCredentials")
	}
	return asked
}

// withCNIRequest is the management side as the hook would find it, with the infrastructure that the Cluster's class gives.
func withCNIRequest(v *facts.View, asked map[string]any) *facts.View {
	cluster := v.Cluster()
	infrastructure := facts.Str(cluster, "spec", "infrastructureRef", "kind")
	name := cmp.Or(facts.Str(cluster, "spec", "topology", "classRef", "name"), facts.Str(cluster, "spec", "topology", "class"))
	if class := v.Management().Get("ClusterClass", cluster.GetNamespace(), name); infrastructure == "" {
		kind := cmp.Or(facts.Str(class, "spec", "infrastructure", "templateRef", "kind"), facts.Str(class, "spec", "infrastructure", "ref", "kind"))
		infrastructure = strings.TrimSuffix(kind, "Template")
	}
	if facts.Unknown(infrastructure) {
		infrastructure = ""
	}
	asking := cluster.DeepCopy()
	asking.Object["spec"] = map[string]any{
		"infrastructureRef": map[string]any{"kind": infrastructure},
		"topology": map[string]any{"variables": []any{
			map[string]any{"name": "clusterConfig", "value": map[string]any{"addons": map[string]any{"cni": asked}}},
		}},
	}
	return facts.Of(snapshot.New(snapshot.Input{Management: snapshot.Collection{
		Objects: slices.Concat([]*facts.Object{asking}, v.Management().List("ConfigMap"), v.Management().List("Secret")),
		Kinds:   []string{"ConfigMap", "Secret"},
	}}))
}
