package cnihook

import "strings"

// A cni is what the hook knows of one provider. In the name of a ConfigMap, KIND is the Cluster's infrastructure kind.
type cni struct {
	provider string
	// infrastructure is the only kind that it runs on, if there is one.
	infrastructure string

	release, namespace string
	// defaultValues names a ConfigMap in the hook's namespace.
	defaultValues string
	// inputs are what CAREN gives the values as a template, before the Helm addon controller renders them in turn.
	// Without any, the hook passes the values on as they are.
	inputs []string
	// pullNamespaces must exist before the chart is installed, and get a copy of the pull Secret, named pullSecret.
	pullNamespaces []string
	pullSecret     string

	// set begins the names of a Cluster's own resource set and its ConfigMaps. Without it there is only the chart.
	set string
	// sharedSet, if named, takes the offered manifest, and the Cluster's own set takes the ConfigMap defaultInstallation.
	sharedSet, defaultInstallation string
}

var cnis = []cni{
	{
		provider: "Cilium", release: "cilium", namespace: "kube-system",
		defaultValues: "default-cilium-cni-helm-values-template",
		inputs:        []string{".Provider", ".ControlPlaneEndpoint", ".EnableKubeProxyReplacement", "trimPrefix"},
		set:           "cilium-cni-installation",
	},
	{
		provider: "Calico", release: "tigera-operator", namespace: "tigera-operator",
		defaultValues: "calico-cni-helm-values-template-KIND",
		set:           "calico-cni-installation", sharedSet: "tigera-operator", defaultInstallation: "calico-cni-crs-installation-KIND",
	},
	{
		provider: "Flow", infrastructure: "NutanixCluster", release: "flow-cni", namespace: "kube-system",
		defaultValues:  "default-nutanix-flow-cni-helm-values-template",
		inputs:         []string{".ControlPlaneEndpoint", ".PodCIDR", ".ServiceCIDR", ".ImagePullSecretName"},
		pullNamespaces: []string{"flow-cni-system", "flow-cns-system", "ovn-kubernetes"}, pullSecret: "flow-cni-image-pull-secret",
	},
}

func cniOf(provider string) (cni, bool) {
	for _, known := range cnis {
		if known.provider == provider {
			return known, true
		}
	}
	return cni{}, false
}

func providers() string {
	var names []string
	for _, known := range cnis {
		names = append(names, known.provider)
	}
	return strings.Join(names, ", ")
}
