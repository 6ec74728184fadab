// Package upstream has what the harness needs to run one of Cluster API's shared specs: what the spec asks of a template,
// the clusterctl settings by which it asks for a cluster, and the inputs that depend on the provider.
package upstream

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// Spec is what is known of a shared spec before it runs.
type Spec struct {
	config.SharedSpec
	// Needs are what its template must have, besides a KubeadmControlPlane.
	Needs []Need
	// Image is one that it runs in the cluster, by its published name.
	Image string
	// Provokes has the causes that it brings about on purpose.
	Provokes []string
	// HoldsBootstrap says that its cluster comes up only as the spec allows, so bring-up is judged at the end.
	HoldsBootstrap bool
}

// Need is something that a template must have.
type Need struct {
	What  string
	MetBy func(*unstructured.Unstructured) bool
}

// Kind needs an object of a kind.
func Kind(kind string) Need {
	return Need{"a " + kind, func(o *unstructured.Unstructured) bool { return o.GetKind() == kind }}
}

// Topology needs a Cluster that is made from a ClusterClass, and has MachineDeployments.
var Topology = Need{"a Cluster with a ClusterClass and MachineDeployments", func(o *unstructured.Unstructured) bool {
	return o.GetKind() == "Cluster" && len(facts.Field[[]any](o.Object, "spec", "topology", "workers", "machineDeployments")) > 0
}}

// OwnMachines needs a MachineDeployment that does not select the control plane's Machines too. Cluster API fills in an empty selector.
var OwnMachines = Need{"a MachineDeployment that selects by more than the cluster's name", func(o *unstructured.Unstructured) bool {
	labels := facts.Field[map[string]any](o.Object, "spec", "selector", "matchLabels")
	return o.GetKind() == "MachineDeployment" && (len(labels) != 1 || labels["cluster.x-k8s.io/cluster-name"] == nil)
}}

// Text needs a name that the spec counts on, in any object.
func Text(what, name string) Need {
	return Need{what + " " + name, func(o *unstructured.Unstructured) bool {
		text, _ := json.Marshal(o.Object) // it was decoded from YAML
		return bytes.Contains(text, []byte(name))
	}}
}

// Or is met by either.
func (n Need) Or(other Need) Need {
	return Need{n.What, func(o *unstructured.Unstructured) bool { return n.MetBy(o) || other.MetBy(o) }}
}

// Lacks says what the spec needs and a template's objects do not have, or returns an empty string.
func (s Spec) Lacks(objects []*unstructured.Unstructured) string {
	needs := s.Needs
	// A ClusterClass may be in the management cluster already.
	if !slices.ContainsFunc(objects, Topology.MetBy) || slices.ContainsFunc(objects, Kind("ClusterClass").MetBy) {
		needs = append([]Need{Kind("KubeadmControlPlane").Or(Kind("KubeadmControlPlaneTemplate"))}, needs...)
	}
	var lacking []string
	for _, need := range needs {
		if !slices.ContainsFunc(objects, need.MetBy) {
			lacking = append(lacking, need.What)
		}
	}
	return strings.Join(lacking, " and ")
}
