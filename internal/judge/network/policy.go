package network

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// Each rule has a port to itself, so one policy serves all pairs at once, and a denial has only one possible source.
// The HTTP rules in recognition.yaml name httpPort and the two paths.
const (
	allowedPort = 8081
	ingressPort = 8082
	egressPort  = 8083
	httpPort    = 8084
	allowedPath = "/allowed"
	deniedPath  = "/denied"
)

// The kinds of Dial under a policy.
const (
	allowRule   = "allowed"
	ingressRule = "ingress"
	egressRule  = "egress"
	httpRule    = "HTTP"
)

// PodLabel is on every probe pod, with the pod's name as its value.
const PodLabel = "probe"

// PolicyPorts are where a probe pod listens besides Port.
func PolicyPorts() []int { return []int{allowedPort, ingressPort, egressPort, httpPort} }

// Policy is what PlanPolicy tests. A denied port is open to other pods, so only a CNI that reads the selectors passes.
func Policy() *networkingv1.NetworkPolicy {
	peers := func(operator metav1.LabelSelectorOperator) []networkingv1.NetworkPolicyPeer {
		return []networkingv1.NetworkPolicyPeer{{PodSelector: &metav1.LabelSelector{
			MatchExpressions: []metav1.LabelSelectorRequirement{{Key: PodLabel, Operator: operator}},
		}}}
	}
	ports := func(numbers ...int32) (all []networkingv1.NetworkPolicyPort) {
		for _, number := range numbers {
			all = append(all, networkingv1.NetworkPolicyPort{Protocol: new(corev1.ProtocolTCP), Port: new(intstr.FromInt32(number))})
		}
		return all
	}
	probes, others := peers(metav1.LabelSelectorOpExists), peers(metav1.LabelSelectorOpDoesNotExist)
	return &networkingv1.NetworkPolicy{
		ObjectMeta: metav1.ObjectMeta{Name: "probe"},
		Spec: networkingv1.NetworkPolicySpec{
			PolicyTypes: []networkingv1.PolicyType{networkingv1.PolicyTypeIngress, networkingv1.PolicyTypeEgress},
			Ingress: []networkingv1.NetworkPolicyIngressRule{
				{Ports: ports(Port)}, // for the load balancer, which is tested meanwhile
				{From: probes, Ports: ports(allowedPort, egressPort)},
				{From: others, Ports: ports(ingressPort)},
			},
			Egress: []networkingv1.NetworkPolicyEgressRule{
				{To: probes, Ports: ports(allowedPort, ingressPort, httpPort)},
				{To: others, Ports: ports(egressPort)},
			},
		},
	}
}

// PlanPolicy lists the requests of the pod at from to every other pod. Until the policy is applied, all must succeed.
func PlanPolicy(from Endpoint, all []Endpoint, withHTTP, applied bool) []Dial {
	var dials []Dial
	// No policy comes between a pod and itself.
	for _, to := range byFamily(slices.DeleteFunc(slices.Clone(all), func(pod Endpoint) bool { return pod == from })) {
		add := func(kind string, port int32, path string, denied bool) {
			pod := address(to.PodIP, port)
			dials = append(dials, Dial{Check: NetworkPolicy, Kind: kind, From: from.Node, To: to.Node, Address: pod, Path: path, Want: pod, Denied: denied})
		}
		add(allowRule, allowedPort, "", false)
		add(ingressRule, ingressPort, "", applied)
		add(egressRule, egressPort, "", applied)
		if withHTTP {
			add(httpRule, httpPort, allowedPath, false)
			add(httpRule, httpPort, deniedPath, applied)
		}
	}
	return dials
}

// JudgePolicy judges a round of PlanPolicy before the policy was applied, and one after.
func JudgePolicy(before, after []Dial) Finding {
	if failed := Failed(before); len(failed) > 0 {
		return Undecided(NetworkPolicy, check.Unproven, fmt.Sprintf(
			"a denial would prove nothing, since traffic fails without the policy in %s. The first: %s", share(failed, before), failed[0].Fault()))
	}
	denials := where(after, func(d Dial) bool { return d.Denied })
	if len(before) == 0 || len(denials) == 0 {
		return Undecided(NetworkPolicy, check.Unproven, "there are no two pods to put a policy between")
	}
	f := Finding{Result: check.Result{ID: NetworkPolicy, Status: check.Fail}}
	blocked := Failed(where(after, func(d Dial) bool { return !d.Denied }))
	// An HTTP request that never reached the proxy did not get through.
	through := where(Failed(denials), func(d Dial) bool { return d.Kind != httpRule || d.Error == "" })
	if len(blocked) == 0 && len(through) == 0 {
		blocked = Failed(denials)
	}
	fail := func(label, message string, failed []Dial, fix string) {
		f.causes = append(f.causes, broken(nodes(failed), fmt.Sprintf("%s: %s. The first: %s", label, message, failed[0].Fault()), fix))
		if f.Message != "" {
			f.Message += "; "
		}
		f.Message += message
	}
	if len(through) > 0 {
		fail("Policy not enforced", fmt.Sprintf("traffic that the %s rules deny gets through in %s", kinds(through), share(through, after)), through,
			"Install a CNI that enforces NetworkPolicy, or turn its enforcement on, and read its agent's log on those Nodes")
	}
	if len(blocked) > 0 {
		fail("Policy denies too much", "traffic that the policy should let reach a pod or its HTTP proxy is stopped in "+share(blocked, after), blocked,
			"It passes without the policy, so read the CNI's log on those Nodes, and check that nothing masquerades traffic between pods")
	}
	if len(f.causes) == 0 {
		f.Status, f.Message = check.Pass, policyProof(after)
	}
	return f
}

func policyProof(dials []Dial) string {
	scope := "in " + facts.Count(len(pairs(dials)), "ordered pair") + " of Nodes"
	if len(nodes(dials)) == 1 {
		scope = "between two pods of the only Node, so not across Nodes"
	}
	rules := "HTTP rules were not tried, since no L7 proxy is known to be on"
	if slices.ContainsFunc(dials, func(d Dial) bool { return d.Kind == httpRule }) {
		rules = "so did HTTP rules"
	}
	return fmt.Sprintf("ingress and egress rules allowed and denied the right traffic %s%s; %s", scope, bothFamilies(dials), rules)
}
