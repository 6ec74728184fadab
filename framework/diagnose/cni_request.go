package diagnose

import (
	"cmp"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

const cniField = "clusterConfig.addons.cni"

// A cniMistake is what is wrong with a Cluster's request for a CNI. kind and name are the ConfigMap or Secret at fault, if any.
type cniMistake struct{ problem, fix, kind, name string }

// readCNIRequest finds the first mistake in the topology variable that the Snapshot proves, by CAREN's contract.
func readCNIRequest(v *facts.View) *cniMistake {
	var asked map[string]any
	for _, variable := range facts.Items[map[string]any](v.Cluster().Object, "spec", "topology", "variables") {
		if variable["name"] == "clusterConfig" {
			asked = facts.Field[map[string]any](variable, "value", "addons", "cni")
		}
	}
	if asked == nil {
		return nil
	}
	provider, strategy := facts.Field[string](asked, "provider"), cmp.Or(facts.Field[string](asked, "strategy"), "HelmAddon")
	infrastructure := facts.Str(v.Cluster(), "spec", "infrastructureRef", "kind")
	switch {
	case !slices.Contains([]string{"Cilium", "Calico", "Flow"}, provider):
		return &cniMistake{problem: fmt.Sprintf("%s.provider is %q", cniField, provider), fix: "Set it to one of Cilium, Calico, Flow"}
	case strategy != "HelmAddon" && strategy != "ClusterResourceSet":
		return &cniMistake{problem: fmt.Sprintf("%s.strategy is %q", cniField, strategy), fix: "Set it to HelmAddon or ClusterResourceSet"}
	case provider == "Flow" && infrastructure != "" && infrastructure != "NutanixCluster":
		return &cniMistake{
			problem: fmt.Sprintf("%s.provider is %q, which needs a NutanixCluster, and the infrastructure is a %s", cniField, provider, infrastructure),
			fix:     "Choose another provider",
		}
	case provider == "Flow" && strategy != "HelmAddon":
		return &cniMistake{problem: fmt.Sprintf("%s.strategy is %q, and Flow comes only as a chart", cniField, strategy), fix: "Set it to HelmAddon"}
	}
	bad := badValuesSource(v, facts.Field[map[string]any](asked, "values", "sourceRef"))
	if bad == nil && provider == "Flow" {
		bad = badPullSecret(v, facts.Field[map[string]any](asked, "imagePullCredentials", "secretRef"))
	}
	return bad
}

func badValuesSource(v *facts.View, ref map[string]any) *cniMistake {
	const field = cniField + ".values.sourceRef"
	if ref == nil {
		return nil
	}
	if kind := facts.Field[string](ref, "kind"); kind != "ConfigMap" {
		return &cniMistake{problem: fmt.Sprintf("%s.kind is %q", field, kind), fix: "Put the values in a ConfigMap, and set the kind to ConfigMap"}
	}
	source, absent := followCNIRef(v, field, "ConfigMap", ref)
	if source == nil || facts.Field[any](source.Object, "data", "values.yaml") != nil {
		return absent
	}
	return &cniMistake{
		fmt.Sprintf("%s.name is %q, and that ConfigMap has no key values.yaml", field, source.GetName()),
		"Put the chart's complete values under that key", "ConfigMap", source.GetName(),
	}
}

func badPullSecret(v *facts.View, ref map[string]any) *cniMistake {
	const field, wanted = cniField + ".imagePullCredentials.secretRef", string(corev1.SecretTypeDockerConfigJson)
	if ref == nil {
		return nil
	}
	secret, absent := followCNIRef(v, field, "Secret", ref)
	if secret == nil || facts.Str(secret, "type") == wanted {
		return absent
	}
	return &cniMistake{
		fmt.Sprintf("%s.name is %q, and that Secret has the type %s", field, secret.GetName(), cmp.Or(facts.Str(secret, "type"), "Opaque")),
		"Make it again with the type " + wanted, "Secret", secret.GetName(),
	}
}

// followCNIRef returns neither an object nor a mistake if the kind was not collected.
func followCNIRef(v *facts.View, field, kind string, ref map[string]any) (*facts.Object, *cniMistake) {
	namespace, name := v.Cluster().GetNamespace(), facts.Field[string](ref, "name")
	if found := v.Management().Get(kind, namespace, name); found != nil || !v.Management().Collected(kind) {
		return found, nil
	}
	return nil, &cniMistake{
		fmt.Sprintf("%s.name is %q, and the Cluster's namespace has no such %s", field, name, kind),
		fmt.Sprintf("Create %s %s/%s, or correct the name", kind, namespace, name), kind, name,
	}
}
