package check

import (
	"cmp"
	"fmt"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

// ProviderIDsMatch is the check provider-ids-match.
var ProviderIDsMatch = Check{
	ID:  "provider-ids-match",
	Doc: "Each Machine, its infrastructure machine and exactly one Node have the same provider ID, byte for byte.",
	Judge: joined(func(v *facts.View) Result {
		// Either side is enough to show a duplicate.
		if duplicates := v.Cloud.Duplicates(); len(duplicates) > 0 {
			return pending("%s", duplicates[0].Problem)
		}
		if result, blind := unseen(v.Snapshot, nil, []string{"Node"}); blind {
			return result
		}
		if result, blind := unseen(v.Snapshot, []string{v.MachineKind()}, nil); blind {
			return result
		}
		if v.ServiceMakesNodes() {
			return noMachinesExpected()
		}
		var troubles, ids []string
		holders := map[string]string{}
		compared := "Machine, infrastructure machine and Node"
		for _, m := range v.Machines {
			if m.Deleting {
				continue
			}
			if m.Infra == nil {
				compared = "Machine and Node (infrastructure machines were not collected)"
			}
			if why := idTrouble(v, m); why != "" {
				troubles = append(troubles, fmt.Sprintf("Machine %s %s", m.GetName(), why))
			}
			holders[m.ID], ids = m.GetName(), append(ids, m.ID)
		}
		for _, pool := range v.Pools {
			for _, id := range facts.PoolIDs(pool) {
				if nodes := v.NodesWithID(id); len(nodes) != 1 {
					troubles = append(troubles, fmt.Sprintf("MachinePool %s has %s with the ID %s", pool.GetName(), facts.Count(len(nodes), "Node"), id))
				}
				if holders[id] == "" {
					ids, compared = append(ids, id), "Machine or pool and Node"
				}
			}
		}
		for _, id := range v.Cloud.MalformedIDs() {
			troubles = append(troubles, id.Problem)
		}
		// Someone else's cluster may have Nodes that were joined by other means. A cell has none.
		if v.Intent().Required {
			for _, n := range v.Unclaimed() {
				troubles = append(troubles, fmt.Sprintf("no Machine has the ID %q of Node %s", n.Spec.ProviderID, n.Name))
			}
		}
		switch wanted := max(1, v.WantedNodes()); {
		case len(troubles) > 0:
			return troubled(troubles)
		case len(ids) < wanted:
			return pending("only %d of %s exist", len(ids), facts.Count(wanted, "Machine"))
		}
		return pass("%s agree on %s, such as %s", compared, facts.Count(len(ids), "ID"), ids[0])
	}),
}

func idTrouble(v *facts.View, m *facts.Machine) string {
	infraKind := facts.Str(m.Object, "spec", "infrastructureRef", "kind")
	infraID := facts.Str(m.Infra, "spec", "providerID")
	switch nodes := v.NodesWithID(m.ID); {
	case m.ID == "":
		return "has no provider ID"
	case m.Infra == nil && (v.Management().Collected(infraKind) || v.Intent().Required):
		return "has no " + cmp.Or(infraKind, "infrastructure machine")
	case m.Infra != nil && infraID != m.ID:
		return fmt.Sprintf("has the ID %s and its %s has %q", m.ID, infraKind, infraID)
	case len(nodes) == 0:
		return "has no Node with its ID " + m.ID
	case len(nodes) > 1:
		return fmt.Sprintf("has %d Nodes with its ID %s", len(nodes), m.ID)
	case m.NodeName != nodes[0].Name:
		return fmt.Sprintf("is not paired with Node %s, which has its ID", nodes[0].Name)
	}
	return ""
}
