package config

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// unknownValue stands in for a variable while a template is inspected.
const unknownValue = "seatrial-unknown"

var (
	// supplied are the variables that a run sets for each template.
	supplied = strings.Fields(`CLUSTER_NAME NAMESPACE KUBERNETES_VERSION CONTROL_PLANE_MACHINE_COUNT WORKER_MACHINE_COUNT
		IMAGE_REPOSITORY NODE_IMAGE CCM_IMAGE AGENTS_IMAGE ADDON_AGENTS_IMAGE REBOOT_AGENT_IMAGE ETCD_TAG COREDNS_TAG
		LOAD_BALANCER_REPOSITORY LOAD_BALANCER_TAG
		CLOUD_ENDPOINT CLOUD_TOKEN CLOUD_PROVIDER_B64 CLOUD_PROVIDER_FLAG FENCE_POLICY_B64 FENCE_SCRIPT_B64 SKIP_PHASES`)

	// cniSign is the framework's variable, a label or a topology variable named cni, or a CNI's chart or image.
	cniSign = regexp.MustCompile(`(?m)\$\{CNI_RESOURCES\}|^\s+cni:|^[^#\n]*(chartName|image): .*(calico|tigera|cilium|flannel|kindnet|antrea)`)
	// ownCNI matches the control planes of the distributions and services that come with a CNI, and noCNI how each is told not to.
	ownCNI = regexp.MustCompile(`(?m)^kind: (RKE2|K0s|K0smotron|KThrees|Talos|MicroK8s|CK8s|ROSA|\w+Managed)ControlPlane(Template)?\s*$`)
	noCNI  = regexp.MustCompile(`(?m)^[^#\n]*((\bcni|networkPlugin): *["']?none|\bprovider: *["']?custom|flannel-backend[=:] *["']?none|vpcCni:\s+disable: true).*$`)
	// cloudSign is a kubelet's flag, a CCM's name, or a variable that holds either.
	cloudSign = regexp.MustCompile(`(?mi)^[^#\n]*(cloud[-_]?(provider|controller)|\bccm|CPI_)`)
	// disabled is a key that turns something off, with all that is written on its line.
	disabled = regexp.MustCompile(`^([ -]*)(--)?disable`)
)

// TemplateFacts is what a cluster template shows before its cluster has a name.
type TemplateFacts struct {
	// Unset lists the variables that have no value and no default, and that a run does not set.
	Unset []string
	// Uses and Defines name ClusterClasses.
	Uses, Defines []string
	// Clusterless tells that it has objects, and no Cluster among them.
	Clusterless bool
	// BringsCNI tells that the template seems to install a CNI.
	BringsCNI bool
	// NamesCloud tells that it has any sign of a cloud provider.
	NamesCloud bool
}

// InspectTemplate reads what it can. Rendering reports a template's mistakes.
func InspectTemplate(text []byte, vars Variables) TemplateFacts {
	facts := TemplateFacts{
		BringsCNI:  cniSign.Match(noCNI.ReplaceAll(text, nil)) || ownCNI.Match(text) && !noCNI.Match(text),
		NamesCloud: cloudSign.MatchString(withoutDisabled(string(text))),
	}
	standIns := map[string]string{}
	for _, name := range vars.Unset(text) {
		standIns[name] = unknownValue
		if !slices.Contains(supplied, name) {
			facts.Unset = append(facts.Unset, name)
		}
	}
	expanded, _, _ := vars.With(standIns).substitute(text)
	roots, _ := documents(expanded)
	facts.Clusterless = len(roots) > 0
	for _, root := range roots {
		facts.add(root)
	}
	return facts
}

func (facts *TemplateFacts) add(root *yaml.Node) {
	var object struct {
		Kind     string
		Metadata struct{ Name string }
		Spec     struct {
			Topology struct {
				Class    string
				ClassRef struct{ Name string } `yaml:"classRef"`
			}
		}
	}
	_ = root.Decode(&object) // a field of another shape stays empty
	facts.Clusterless = facts.Clusterless && object.Kind != "Cluster" && object.Kind != "List"
	switch class := cmp.Or(object.Spec.Topology.ClassRef.Name, object.Spec.Topology.Class); {
	case object.Kind == "ClusterClass":
		facts.Defines = append(facts.Defines, object.Metadata.Name)
	case object.Kind == "Cluster" && class != "" && !strings.Contains(class, unknownValue):
		facts.Uses = append(facts.Uses, class)
	}
}

// withoutDisabled drops each key or flag that starts with "disable", and what is under it. It reads lines, since files inside a template have such keys too.
func withoutDisabled(text string) string {
	var kept strings.Builder
	depth := -1
	for line := range strings.Lines(text) {
		if depth >= 0 && len(line)-len(strings.TrimLeft(line, " -")) > depth {
			continue
		}
		if depth = -1; disabled.MatchString(line) {
			depth = len(line) - len(strings.TrimLeft(line, " -"))
			continue
		}
		kept.WriteString(line)
	}
	return kept.String()
}
