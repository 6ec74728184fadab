package diagnose

import (
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

// pair is a Machine or pool member and the Node that is evidently the same computer, under another ID.
type pair struct {
	owner *facts.Object
	id    string
	node  *corev1.Node
}

// distinctive is the shortest last segment that can identify an instance. A scale set's index cannot.
const distinctive = 8

// clockSlack allows for the two clusters' clocks when a Node is compared with its Machine.
const clockSlack = time.Minute

func idKeys(id string) []string {
	_, rest := splitID(id)
	var keys []string
	if len(rest) >= distinctive || strings.Contains(rest, "/") {
		keys = append(keys, "id "+strings.ToLower(rest))
	}
	if last := lastSegment(id); len(last) >= distinctive {
		keys = append(keys, "instance "+last)
	}
	scheme, _ := splitID(id)
	return append(keys, "whole "+strings.ToLower(scheme+" "+rest))
}

func prefixed(prefix string, values ...string) []string {
	var keys []string
	for _, value := range values {
		if value != "" {
			keys = append(keys, prefix+" "+value)
		}
	}
	return keys
}

// mispaired pairs the IDs that no Node has with the Nodes that no Machine claims: by instance, name or address.
func mispaired(v *facts.View) []pair {
	if !v.Sees("Node") {
		return nil
	}
	index := map[string][]*corev1.Node{}
	for _, n := range v.Unclaimed() {
		if n.Spec.ProviderID == "" {
			continue
		}
		host, _, _ := strings.Cut(n.Name, ".")
		keys := slices.Concat(idKeys(n.Spec.ProviderID), prefixed("name", n.Name, host), prefixed("ip", facts.Addresses(n, corev1.NodeInternalIP)...))
		for _, key := range slices.Compact(keys) {
			index[key] = append(index[key], n)
		}
	}
	var pairs []pair
	taken := map[*corev1.Node]bool{}
	match := func(owner *facts.Object, id string, reusable []string) {
		if id == "" || len(v.NodesWithID(id)) > 0 {
			return
		}
		for _, key := range append(idKeys(id), reusable...) {
			nodes := index[key]
			// Names and addresses are handed out again, so a Node that is older than the Machine is a predecessor's.
			if len(nodes) != 1 || taken[nodes[0]] ||
				slices.Contains(reusable, key) && nodes[0].CreationTimestamp.Add(clockSlack).Before(owner.GetCreationTimestamp().Time) {
				continue
			}
			taken[nodes[0]], pairs = true, append(pairs, pair{owner, id, nodes[0]})
			return
		}
	}
	for _, m := range v.Machines {
		if !m.Deleting {
			names := append([]string{m.NodeName, m.GetName(), facts.Str(m.Infra, "metadata", "name")}, m.Addresses(corev1.NodeHostName, corev1.NodeInternalDNS)...)
			match(m.Object, m.ID, slices.Concat(prefixed("name", names...), prefixed("ip", m.Addresses(corev1.NodeInternalIP)...)))
		}
	}
	for _, pool := range v.Pools {
		for _, id := range facts.PoolIDs(pool) {
			match(pool, id, nil)
		}
		// A pool gets the list only once its infrastructure is ready, which may itself wait for the Nodes.
		if infra := v.Follow(pool, "spec", "template", "spec", "infrastructureRef"); infra != nil {
			for _, id := range facts.PoolIDs(infra) {
				match(infra, id, nil)
			}
		}
	}
	return pairs
}
