package release

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/scenario/operation"
)

// The contract suite's checks.
const (
	contractCRDs = "contract-crds"
	owners       = "owner-references"
	finalizers   = "finalizers"
	objectsQuiet = "objects-quiet"
	pauseKept    = "pause-respected"
)

// ContractIDs lists the checks of Contract.
func ContractIDs() []string {
	return []string{contractCRDs, owners, finalizers, objectsQuiet, pauseKept}
}

// Contract holds the infrastructure provider of a settled cluster to Cluster API's contract. What one look shows is judged first.
func Contract(ctx context.Context, h *operation.Host) error {
	h.Began = time.Now()
	crds, err := definitions(ctx, h.Management)
	if err != nil {
		return err
	}
	s := h.Last.Snapshot
	if err := cmp.Or(conclude(h, contractCRDs, judgeCRDs(crds, s)), conclude(h, owners, judgeOwners(s)), conclude(h, finalizers, judgeFinalizers(s))); err != nil {
		return err
	}
	for _, step := range []struct {
		id  string
		run func(context.Context, *operation.Host) (verdict, error)
	}{{objectsQuiet, awaitQuiet}, {pauseKept, tryPause}} {
		v, err := step.run(ctx, h)
		if err == nil {
			err = conclude(h, step.id, v)
		}
		if err != nil {
			return err
		}
	}
	h.Progress()
	return h.Settle(ctx)
}

const noInfrastructure = "no object of the infrastructure provider was seen; only API groups that end in " + coreGroup + " are watched"

func judgeOwners(s *snapshot.Snapshot) (v verdict) {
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
		v.find(codeContract, refs(o), "Keep the owner references that Cluster API sets when you write the object. Deletion and clusterctl move follow them",
			"%s has metadata.ownerReferences [%s], which do not lead to the Cluster", title(o), some(named))
	}
	if len(provided) == 0 {
		v.doubt = noInfrastructure
	}
	v.proof = fmt.Sprintf("the owner references of %d objects lead to the Cluster, %d of them the infrastructure provider's", len(all), len(provided))
	return v
}

func judgeFinalizers(s *snapshot.Snapshot) (v verdict) {
	infra := infrastructure(s)
	provided := managed(slices.Concat(infra["Cluster"], infra["Machine"], infra["MachinePool"]))
	all := slices.Concat(provided, core(s, "Cluster", "Machine"))
	for _, o := range all {
		if len(o.GetFinalizers()) == 0 {
			v.find(codeContract, refs(o), "Add a finalizer before anything is created for the object, and remove it once that is gone",
				"%s has no metadata.finalizers, so it can go before what it stands for", title(o))
		}
	}
	if len(provided) == 0 {
		v.doubt = noInfrastructure
	}
	v.proof = fmt.Sprintf("%d objects have a finalizer, %d of them the infrastructure provider's", len(all), len(provided))
	return v
}
