package release

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/version"
	"sigs.k8s.io/cluster-api/util/contract"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

const (
	providerLabel = facts.Group + "/provider"
	provisioned   = "status.initialization.provisioned"
	ready         = "status.ready"
)

// contracts are in the order in which Cluster API looks for their labels.
var contracts = []string{"v1beta2", "v1beta1"}

// A mandatory field has a type, and any one of its paths.
type mandatory struct {
	kind  string
	paths []string
}

func mandatoryFields(role, contract string) []mandatory {
	done := mandatory{"boolean", []string{provisioned}}
	if contract == "v1beta1" {
		done.paths = []string{ready}
	}
	switch role {
	case "Cluster":
		return []mandatory{done}
	case "Machine":
		return []mandatory{{"string", []string{"spec.providerID"}}, done}
	case "MachinePool":
		// Cluster API reads a pool's status.ready under either contract.
		return []mandatory{{"array", []string{"spec.providerIDList"}}, {"integer", []string{"status.replicas"}}, {"boolean", []string{ready, provisioned}}}
	}
	return []mandatory{{"object", []string{"spec.template.spec"}}}
}

func definitions(ctx context.Context, api client.Client) ([]*object, error) {
	var list unstructured.UnstructuredList
	list.SetAPIVersion("apiextensions.k8s.io/v1")
	list.SetKind("CustomResourceDefinitionList")
	if err := api.List(ctx, &list); err != nil {
		return nil, fmt.Errorf("listing the management cluster's CRDs: %w", err)
	}
	var crds []*object
	for i := range list.Items {
		crds = append(crds, &list.Items[i])
	}
	return crds, nil
}

func defined(crd *object) schema.GroupKind {
	return schema.GroupKind{Group: text(crd, "spec.group"), Kind: text(crd, "spec.names.kind")}
}

// versions gives a CRD's served versions by name.
func versions(crd *object) map[string]*object {
	served := map[string]*object{}
	all, _ := field(crd, "spec.versions").([]any)
	for _, item := range all {
		if fields, _ := item.(map[string]any); fields["served"] == true {
			v := &object{Object: fields}
			served[text(v, "name")] = v
		}
	}
	return served
}

// roles gives the role of each CRD that has one: those of the kinds in use, and by their names the provider's others in the same API group.
// A provider may bring other groups, whose VirtualMachine or ManagedCluster is nothing to Cluster API.
func roles(crds []*object, s *snapshot.Snapshot) map[*object]string {
	found, families := map[*object]string{}, map[[2]string]bool{}
	family := func(crd *object) [2]string { return [2]string{defined(crd).Group, crd.GetLabels()[providerLabel]} }
	for role, objects := range infrastructure(s) {
		for _, crd := range crds {
			if slices.ContainsFunc(objects, func(o *object) bool { return o.GroupVersionKind().GroupKind() == defined(crd) }) {
				found[crd], families[family(crd)] = role, family(crd)[1] != ""
			}
		}
	}
	for _, crd := range crds {
		for _, role := range []string{"Cluster", "Machine", "MachinePool", "ClusterTemplate", "MachineTemplate", "MachinePoolTemplate"} {
			if found[crd] == "" && families[family(crd)] && strings.HasSuffix(defined(crd).Kind, role) {
				found[crd] = role
			}
		}
	}
	return found
}

// CRDs holds the infrastructure provider's CRDs to Cluster API's contract.
func CRDs(ctx context.Context, api client.Client, s *snapshot.Snapshot) (v results.Finding) {
	crds, err := definitions(ctx, api)
	if err != nil {
		return results.Finding{Err: err}
	}
	var kinds []string
	role := roles(crds, s)
	for _, crd := range crds {
		if role[crd] != "" {
			kinds = append(kinds, defined(crd).Kind)
			judgeNames(&v, crd)
			judgeVersion(&v, crd, role[crd])
		}
	}
	if len(kinds) == 0 {
		v.Doubt = noInfrastructure
	}
	v.Proof = fmt.Sprintf("%d CRDs have the contract's label, scope, names and mandatory fields: %s", len(kinds), facts.Some(kinds, ", "))
	return v
}

func judgeNames(v *results.Finding, crd *object) {
	kind := defined(crd)
	for _, want := range [][2]string{
		{"spec.scope", "Namespaced"}, {"metadata.name", contract.CalculateCRDName(kind.Group, kind.Kind)}, {"spec.names.listKind", kind.Kind + "List"},
	} {
		if got := text(crd, want[0]); got != want[1] {
			find(v, codeContract, refs(crd), fmt.Sprintf("Make %s %s, which Cluster API takes it to be", want[0], want[1]),
				"CRD %s has %s %q, and the contract requires %q", crd.GetName(), want[0], got, want[1])
		}
	}
}

// judgeVersion judges the one version that Cluster API uses: the latest that the latest contract's label names.
// Providers put one set of labels on all their CRDs, so a newer kind's labels also name versions that it never had.
func judgeVersion(v *results.Finding, crd *object, role string) {
	index := slices.IndexFunc(contracts, func(c string) bool { return crd.GetLabels()[facts.Group+"/"+c] != "" })
	if index < 0 {
		find(v, codeContract, refs(crd), "Label the CRD "+facts.Group+"/CONTRACT: VERSION, with its own API version as the value",
			"CRD %s has no label %s/%s or %[2]s/%[4]s, so Cluster API cannot tell which of its versions to use", crd.GetName(), facts.Group, contracts[0], contracts[1])
		return
	}
	label, served := facts.Group+"/"+contracts[index], versions(crd)
	used := slices.MaxFunc(strings.Split(crd.GetLabels()[label], "_"), version.CompareKubeAwareVersionStrings)
	if served[used] == nil {
		find(v, codeContract, refs(crd), "End the label's value with the latest served version that keeps the contract",
			"CRD %s has the label %s: %s, so Cluster API asks for %s, and spec.versions serves only [%s]", crd.GetName(), label, crd.GetLabels()[label], used, facts.Some(slices.Sorted(maps.Keys(served)), ", "))
		return
	}
	for _, want := range mandatoryFields(role, contracts[index]) {
		if !slices.ContainsFunc(want.paths, func(path string) bool { return holds(served[used], path, want.kind) }) {
			find(v, codeContract, refs(crd), "Add the field to the type and generate the CRD again, or label the CRD with the contract that it keeps",
				"CRD %s has no %s %s in %s, which the contract %s requires of an Infra%s", crd.GetName(), want.kind, strings.Join(want.paths, " or "), used, contracts[index], role)
		}
	}
}

// holds tells whether a version's schema keeps a value of a type at a path.
func holds(version *object, path, kind string) bool {
	node, _ := field(version, "schema.openAPIV3Schema").(map[string]any)
	for name := range strings.SplitSeq(path, ".") {
		properties, _ := node["properties"].(map[string]any)
		next, known := properties[name].(map[string]any)
		if !known {
			return node["x-kubernetes-preserve-unknown-fields"] == true
		}
		node = next
	}
	return node["type"] == kind
}
