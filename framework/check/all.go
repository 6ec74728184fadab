package check

import (
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// All returns the built-in checks, in the order in which they are reported.
func All() []Check {
	return []Check{
		ClusterAvailable, MachinesRunning, NodesReady, CloudTaintRemoved, CAPITaintRemoved, ProviderIDsMatch,
		CCMReady, CCMInitializedNodes, CCMVersion, NodeAddresses, AddonsDelivered, CNIReady, PodCIDRs, VersionSkew,
		EtcdHealthy, RebootLock, NodesHealthy, SystemWorkloads, Converged,
	}
}

func joined(judge func(*facts.View) Result) func(*snapshot.Snapshot) Result {
	return func(s *snapshot.Snapshot) Result { return judge(facts.Of(s)) }
}

// ofNodes keeps a promise about every Node from passing because there are none, or not all of them yet.
func ofNodes(judge func(*facts.View) Result) func(*snapshot.Snapshot) Result {
	return joined(func(v *facts.View) Result {
		if len(v.Nodes) == 0 {
			return pending("there are no Nodes")
		}
		result := judge(v)
		if wanted := v.WantedNodes(); result.Status == Pass && len(v.Nodes) < wanted {
			return pending("only %d of %s exist", len(v.Nodes), facts.Count(wanted, "Node"))
		}
		return result
	})
}

func noCCMExpected() Result {
	return skipped("no CCM is expected: none is installed, and no Node has the cloud taint")
}

func troubled(troubles []string) Result { return pending("%s", facts.Some(troubles, "; ")) }
