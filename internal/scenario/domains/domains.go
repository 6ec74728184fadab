// Package domains judges where a cluster's Machines are, against the failure domains that its infrastructure offers.
package domains

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/scenario/operation"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

// Rule describes the cause that Judge gives.
var Rule = diagnose.Rule{
	Code:     "failure-domain-wrong",
	Evidence: "A Machine is in a failure domain that is not offered to it, the control plane is not spread evenly, or a Node's zone is not its Machine's",
	Fix:      "Make the provider create each machine in its Machine's failure domain, and the cloud controller manager report that zone",
}

const fixZone = "See in the cloud where the machine is. If that is right, correct the zone that the cloud controller manager reports, or the key zone of the provider's profile"

// Judge takes the profile's zone, a regular expression for a Node's zone in which {failureDomain} is replaced.
func Judge(s *snapshot.Snapshot, zone string) (f results.Finding) {
	v := facts.Of(s)
	offered := offeredBy(v.Follow(v.Cluster(), "spec", "infrastructureRef"))
	if len(offered) == 0 {
		return results.Finding{Doubt: "the infrastructure cluster offers no failure domains"}
	}
	controlPlane := map[string]int{}
	for name, eligible := range offered {
		if eligible {
			controlPlane[name] = 0
		}
	}
	compared := 0
	requireZone := func(node *corev1.Node, owner *facts.Object, domains ...string) {
		if node == nil || len(domains) == 0 {
			return
		}
		compared++
		is := node.Labels[corev1.LabelTopologyZone]
		if !slices.ContainsFunc(domains, func(domain string) bool { return isZoneOf(is, domain, zone) }) {
			f.Add(Rule.Code, []string{facts.Ref("Node", "", node.Name), facts.RefOf(owner)}, fixZone,
				"Node %s has the zone %q, and its %s is in the failure domain %s", node.Name, is, facts.Title(owner), strings.Join(domains, " or "))
		}
	}
	for _, m := range v.Machines {
		asked, reported := facts.Str(m.Object, "spec", "failureDomain"), facts.Str(m.Infra, "status", "failureDomain")
		domain := cmp.Or(asked, reported)
		misplaced := func(format string, args ...any) {
			f.Add(Rule.Code, []string{facts.RefOf(m.Object)}, Rule.Fix, "%s %s", facts.Title(m.Object), fmt.Sprintf(format, args...))
		}
		switch eligible, exists := offered[domain]; {
		case domain == "" && m.ControlPlane && len(controlPlane) > 0:
			misplaced("is in no failure domain, though the control plane is offered %s", names(controlPlane))
		case domain == "":
		case reported != "" && reported != domain:
			misplaced("asks for the failure domain %s, and its %s is in %s", asked, m.Infra.GetKind(), reported)
		case !exists:
			misplaced("is in the failure domain %s, and the infrastructure cluster offers %s", domain, names(offered))
		case m.ControlPlane && !eligible:
			misplaced("is in the failure domain %s, which is not for the control plane", domain)
		default:
			if m.ControlPlane {
				controlPlane[domain]++
			}
			requireZone(v.Node(m.NodeName), m.Object, domain)
		}
	}
	for _, pool := range v.Pools {
		for _, node := range v.PoolNodes(pool) {
			requireZone(node, pool, facts.Items[string](pool.Object, "spec", "failureDomains")...)
		}
	}

	var spread []string
	for _, name := range slices.Sorted(maps.Keys(controlPlane)) {
		spread = append(spread, fmt.Sprintf("%d in %s", controlPlane[name], name))
	}
	counts := slices.Collect(maps.Values(controlPlane))
	if len(f.Causes) == 0 && len(counts) > 0 && slices.Max(counts)-slices.Min(counts) > 1 {
		f.Add(Rule.Code, []string{facts.RefOf(cmp.Or(v.ControlPlane(), v.Cluster()))},
			"Make the infrastructure cluster list every failure domain before it says that it is provisioned",
			"The control plane's Machines are not spread evenly: %s", strings.Join(spread, ", "))
	}
	if compared == 0 {
		f.Doubt = "no Machine or pool is in a failure domain"
	}
	f.Proof = fmt.Sprintf("each of %s is in the zone of its Machine or pool; ", facts.Count(compared, "Node"))
	if len(counts) < 2 || len(operation.Machines(s, true)) < 2 {
		f.Proof += "the control plane's spread was not tested, which takes several Machines and several domains"
	} else {
		f.Proof += "the control plane has " + strings.Join(spread, ", ")
	}
	return f
}

// offeredBy says of each failure domain whether it is for the control plane. v1beta1 has them as a mapping, and v1beta2 as a list.
func offeredBy(infra *facts.Object) map[string]bool {
	offered := map[string]bool{}
	if infra == nil {
		return offered
	}
	for name := range facts.Field[map[string]any](infra.Object, "status", "failureDomains") {
		offered[name] = facts.Field[bool](infra.Object, "status", "failureDomains", name, "controlPlane")
	}
	for _, domain := range facts.Items[map[string]any](infra.Object, "status", "failureDomains") {
		offered[facts.Field[string](domain, "name")] = facts.Field[bool](domain, "controlPlane")
	}
	return offered
}

func isZoneOf(zone, domain, pattern string) bool {
	pattern = strings.ReplaceAll(cmp.Or(pattern, config.DomainPlaceholder), config.DomainPlaceholder, regexp.QuoteMeta(domain))
	matched, _ := regexp.MatchString("^(?:"+pattern+")$", zone) // the profile's reader has compiled it
	return matched
}

func names[T any](domains map[string]T) string {
	return strings.Join(slices.Sorted(maps.Keys(domains)), ", ")
}
