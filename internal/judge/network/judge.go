package network

import (
	"fmt"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// layer is a sort of traffic. It is blamed only when the layers that it needs work.
type layer struct {
	check               string
	kinds               []string
	needs               []*layer
	label, traffic, fix string
}

var (
	pods = &layer{
		PodNetwork, []string{tcp}, nil, "Across Nodes", "between pods",
		"Read the CNI's log on those Nodes, and check that its traffic, such as VXLAN, can pass between them",
	}
	podDatagrams = &layer{
		PodNetwork, []string{udp}, []*layer{pods}, "UDP only", "between pods",
		"TCP passes, so look for a firewall or security group that drops UDP, and at checksum offload on the tunnel's interface",
	}
	largePayloads = &layer{
		PodNetwork, []string{largeTCP, largeUDP}, []*layer{pods, podDatagrams}, "Large payloads only", "between pods",
		"Small payloads pass, so make the pods' MTU fit the Nodes' network less the tunnel's header, and let IP fragments and ICMP through",
	}
	services = &layer{
		ServiceNetwork, []string{tcp}, []*layer{pods}, "Services only", "to Services",
		"Pods reach each other, so look at kube-proxy or what replaces it",
	}
	serviceDatagrams = &layer{
		ServiceNetwork, []string{udp}, []*layer{pods, podDatagrams, services}, "UDP only", "to Services",
		"UDP passes between pods, so look at kube-proxy or what replaces it, and at checksum offload on the tunnel's interface",
	}
	nodePorts = &layer{
		ServiceNetwork, []string{nodePortTCP, nodePortUDP}, []*layer{pods, podDatagrams, services, serviceDatagrams}, "NodePorts only", "to Services",
		"Services work by their own address, so open the NodePort range between the Nodes, and check kube-proxy's nodePortAddresses. " +
			"If they are meant to be closed, say so in network.nodePorts",
	}
	names = &layer{
		DNS, []string{tcp}, []*layer{pods, podDatagrams, services, serviceDatagrams}, "DNS only", "to Services by name",
		"Services work by address, so look at the cluster's DNS pods and their Service",
	}
	layers = []*layer{pods, podDatagrams, largePayloads, services, serviceDatagrams, nodePorts, names}
)

// Finding is the result of one check, with the causes if it failed.
type Finding struct {
	check.Result
	causes []diagnose.Cause
	// needs are the layers whose failure would explain this one.
	needs []*layer
}

// Undecided is the Finding of a check that neither passed nor failed.
func Undecided(id string, status check.Status, why string) Finding {
	return Finding{Result: check.Result{ID: id, Status: status, Message: why}}
}

func broken(objects []string, message, fix string) diagnose.Cause {
	return diagnose.Cause{Code: "network-broken", Objects: objects, Message: message, Fix: fix}
}

// Judge gives the results of the first three checks from one round of Plan, followed by the further ones.
// Each independent fault is one cause, and what follows from it is listed under it.
func Judge(dials []Dial, further ...Finding) diagnose.Judgement {
	j := diagnose.Judgement{Causes: []diagnose.Cause{}, Warnings: []diagnose.Cause{}}
	for _, id := range []string{PodNetwork, ServiceNetwork, DNS} {
		j.Checks = append(j.Checks, result(id, dials))
	}
	// roots has the layer behind each cause.
	var roots []*layer
	explaining := func(needs []*layer) int {
		return slices.IndexFunc(roots, func(root *layer) bool { return slices.Contains(needs, root) })
	}
	for _, l := range layers {
		if len(Failed(l.of(dials))) == 0 {
			continue
		}
		if i := explaining(l.needs); i >= 0 {
			j.Causes[i].Consequences = append(j.Causes[i].Consequences, l.failure(dials, roots[i]))
		} else {
			roots, j.Causes = append(roots, l), append(j.Causes, l.cause(dials))
		}
	}
	for _, finding := range further {
		j.Checks = append(j.Checks, finding.Result)
		if i := explaining(finding.needs); i >= 0 {
			j.Causes[i].Consequences = append(j.Causes[i].Consequences, finding.Message)
		} else {
			j.Causes = append(j.Causes, finding.causes...)
		}
	}
	j.Verdict = diagnose.VerdictOf(j.Checks)
	return j
}

func result(id string, dials []Dial) check.Result {
	var failures []string
	var previous *layer
	for _, l := range layers {
		if l.check == id && len(Failed(l.of(dials))) > 0 {
			failures, previous = append(failures, l.failure(dials, previous)), l
		}
	}
	made := where(dials, func(d Dial) bool { return d.Check == id })
	switch count := len(pairs(made)); {
	case len(dials) == 0:
		return check.Result{ID: id, Status: check.Unproven, Message: "there is no Node to send traffic from"}
	case count == 0:
		return check.Result{ID: id, Status: check.Skipped, Message: "there is only one Node"}
	case len(failures) > 0:
		return check.Result{ID: id, Status: check.Fail, Message: strings.Join(failures, "; ") + untriedNodePorts(made)}
	default:
		return check.Result{ID: id, Status: check.Pass,
			Message: fmt.Sprintf("the right pod answered in %d of %s of Nodes, over %s", count, facts.Count(count, "ordered pair"), kinds(made)) + bothFamilies(made) + untriedNodePorts(made)}
	}
}

func (l *layer) of(dials []Dial) []Dial {
	return where(dials, func(d Dial) bool { return d.Check == l.check && slices.Contains(l.kinds, d.Kind) })
}

// failure does not repeat the pairs of a layer that has been told of already, if there is one.
func (l *layer) failure(all []Dial, told *layer) string {
	failed := Failed(l.of(all))
	extent := share(failed, l.of(all))
	if told != nil && slices.Equal(pairs(failed), pairs(Failed(told.of(all)))) {
		extent = "the same pairs"
	}
	traffic := l.traffic
	if only := families(failed); len(only) == 1 && len(families(all)) > 1 {
		traffic += ", over " + only[0] + " alone,"
	}
	return fmt.Sprintf("%s traffic %s fails in %s", kinds(failed), traffic, extent)
}

func (l *layer) cause(all []Dial) diagnose.Cause {
	failed := Failed(l.of(all))
	label, objects, fix := l.label, nodes(failed), l.fix
	if node := culprit(failed, all); l == pods && node != "" {
		label, objects = "One Node, "+node, []string{facts.Ref("Node", "", node)}
		fix = "Read the CNI's log on that Node, and check its firewall and routes"
	}
	return broken(objects, fmt.Sprintf("%s: %s. The first: %s", label, l.failure(all, nil), failed[0].Fault()), fix)
}

// culprit names the Node that is in every failed pair and fails with every other Node.
// Of two Nodes both are, and then it is the one whose pod does not even reach its own Service.
func culprit(failed, all []Dial) string {
	if len(nodes(failed)) != len(nodes(all)) {
		return ""
	}
	suspects := slices.DeleteFunc(slices.Compact([]string{failed[0].From, failed[0].To}), func(node string) bool {
		return slices.ContainsFunc(failed, func(d Dial) bool { return d.From != node && d.To != node })
	})
	if len(suspects) > 1 {
		suspects = slices.DeleteFunc(suspects, func(node string) bool {
			return !slices.ContainsFunc(Failed(services.of(all)), func(d Dial) bool { return d.From == node && d.To == node })
		})
	}
	if len(suspects) != 1 {
		return ""
	}
	return suspects[0]
}

// PodsConnect reports whether a round of Plan shows small TCP requests passing between all pods.
func PodsConnect(dials []Dial) bool { return len(Failed(pods.of(dials))) == 0 }
