package release

import (
	"fmt"
	"slices"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

const noInfrastructure = "no object of the infrastructure provider was seen; only API groups that end in " + facts.Group + " are watched"

// Owners requires that the owner references of the cluster's objects lead to the Cluster.
func Owners(s *snapshot.Snapshot) (v results.Finding) {
	infra, groups := infrastructure(s), core(s, "MachineDeployment", "MachinePool")
	provided := slices.Concat(infra["Cluster"], infra["Machine"], infra["MachinePool"], infra["MachineTemplate"])
	all := slices.Concat(provided, controlPlane(s), groups, core(s, "MachineSet", "Machine"),
		follow(s, slices.Concat(groups, core(s, "Machine")), "spec.bootstrap.configRef", "spec.template.spec.bootstrap.configRef"))
	owned := tree(s)
	for _, o := range all {
		if slices.Contains(owned, o) {
			continue
		}
		var named []string
		for _, owner := range o.GetOwnerReferences() {
			named = append(named, fmt.Sprintf("%s %s with the UID %s", owner.Kind, owner.Name, owner.UID))
		}
		find(&v, codeContract, refs(o), "Keep the owner references that Cluster API sets when you write the object. Deletion and clusterctl move follow them",
			"%s has metadata.ownerReferences [%s], which do not lead to the Cluster", title(o), facts.Some(named, ", "))
	}
	if len(provided) == 0 {
		v.Doubt = noInfrastructure
	}
	v.Proof = fmt.Sprintf("the owner references of %d objects lead to the Cluster, %d of them the infrastructure provider's", len(all), len(provided))
	return v
}

// Finalizers requires one on each object that stands for something outside the management cluster.
func Finalizers(s *snapshot.Snapshot) (v results.Finding) {
	infra := infrastructure(s)
	provided := managed(slices.Concat(infra["Cluster"], infra["Machine"], infra["MachinePool"]))
	all := slices.Concat(provided, core(s, "Cluster", "Machine"))
	for _, o := range all {
		if len(o.GetFinalizers()) == 0 {
			find(&v, codeContract, refs(o), "Add a finalizer before anything is created for the object, and remove it once that is gone",
				"%s has no metadata.finalizers, so it can go before what it stands for", title(o))
		}
	}
	if len(provided) == 0 {
		v.Doubt = noInfrastructure
	}
	v.Proof = fmt.Sprintf("%d objects have a finalizer, %d of them the infrastructure provider's", len(all), len(provided))
	return v
}
