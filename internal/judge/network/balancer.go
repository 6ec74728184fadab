package network

import (
	"fmt"
	"slices"
	"strings"
	"time"

	utilnet "k8s.io/utils/net"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// Requests for each address of a balancer in one round. It may send each to another Node.
const balancerRequests = 8

// Balancer is what was seen of a load balancer, as far as its life got.
type Balancer struct {
	// Namespace and Name are its Service's.
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	// Nodes have a pod behind the Service.
	Nodes []string `json:"nodes"`
	// Limit is how long each step could take.
	Limit time.Duration `json:"limitNanoseconds"`
	// DualStack says that the Service asks for both IP families.
	DualStack bool `json:"dualStack,omitempty"`
	// Hosts are the addresses or names in the Service's status.
	Hosts []string `json:"hosts,omitempty"`
	// Served is the last round while the Service existed, and Ended the last round after it had gone.
	Served []Dial `json:"served,omitempty"`
	Ended  []Dial `json:"ended,omitempty"`
	// Gone says that the Service went when it was deleted.
	Gone bool `json:"gone,omitempty"`
	// Warnings are the Service's warning Events.
	Warnings []string `json:"warnings,omitempty"`
}

// Lacks names the sort of address that the Service is still waiting for, if any. A host's name may stand for both families.
func (b Balancer) Lacks() string {
	switch all := func(of func(string) bool) bool {
		return !slices.ContainsFunc(b.Hosts, func(host string) bool { return !of(host) })
	}; {
	case len(b.Hosts) == 0:
		return "address"
	case b.DualStack && all(utilnet.IsIPv4String):
		return "IPv6 address"
	case b.DualStack && all(utilnet.IsIPv6String):
		return "IPv4 address"
	}
	return ""
}

// PlanServed lists the harness's requests through the balancer.
func (b Balancer) PlanServed() []Dial {
	var dials []Dial
	for _, host := range b.Hosts {
		dial := Dial{Check: LoadBalancer, Kind: tcp, From: "harness", To: "balancer", Address: address(host, Port)}
		dials = append(dials, slices.Repeat([]Dial{dial}, balancerRequests)...)
	}
	return dials
}

// PlanEnded dials what answered before. A balancer's name may be withdrawn while its addresses still listen.
func (b Balancer) PlanEnded() []Dial {
	dials := slices.Clone(b.Served)
	for i, d := range dials {
		dials[i].Address, dials[i].Denied, dials[i].Answer = d.Peer, true, Answer{}
	}
	return dials
}

// Unserved returns the requests in Served that no probe pod answered.
func (b Balancer) Unserved() []Dial {
	return where(b.Served, func(d Dial) bool { return d.Error != "" || !slices.Contains(b.Nodes, d.Identity) })
}

// Judge requires an address, answers from the pods through it, and that Service and address both go.
// The NodePort goes with the Service in any case, so only a refused or lost connection shows that the balancer went.
func (b Balancer) Judge() Finding {
	service := "Service " + b.Namespace + "/" + b.Name
	f := Finding{Result: check.Result{ID: LoadBalancer, Status: check.Fail}}
	fix := "Read the cloud controller manager's log, and check its service controller, its RBAC and the cloud's quota"
	switch unserved, lingering := b.Unserved(), Failed(b.Ended); {
	case b.Lacks() != "":
		f.Message = fmt.Sprintf("%s got no %s within %s", service, b.Lacks(), b.Limit)
	case len(unserved) > 0:
		first := unserved[0].Error
		if first == "" {
			first = fmt.Sprintf("it was answered by %q, which is no probe pod", unserved[0].Identity)
		}
		f.Message = fmt.Sprintf("%d of %s from the harness to %s reached no pod of %s. The first: %s",
			len(unserved), facts.Count(len(b.Served), "request"), unserved[0].Address, service, first)
		f.needs, fix = []*layer{pods, services, nodePorts}, "Check that this machine can reach the balancer, and that the balancer can reach the Nodes' NodePorts"
	case len(b.Served) == 0:
		return Undecided(LoadBalancer, check.Unproven, "no traffic was sent to the balancer")
	case !b.Gone:
		f.Message = fmt.Sprintf("%s is still held by its finalizer %s after its deletion", service, b.Limit)
	case len(lingering) > 0:
		f.Message = fmt.Sprintf("%s still accepts connections %s after %s has gone", lingering[0].Address, b.Limit, service)
		fix = "Make the cloud controller manager delete the balancer before it removes the Service's finalizer, and delete this one by hand"
	case len(b.Ended) == 0:
		return Undecided(LoadBalancer, check.Unproven, "the balancer's address was not tried after its Service had gone")
	default:
		answered := distinct(b.Served, func(d Dial) string { return d.Identity })
		f.Status, f.Message = check.Pass, fmt.Sprintf("%s through %s reached pods on %s, and the balancer went with its Service",
			facts.Count(len(b.Served), "request"), strings.Join(b.Hosts, ", "), facts.Count(len(answered), "Node"))
		return f
	}
	if len(b.Warnings) > 0 {
		f.Message += ". Its Events say: " + facts.Some(b.Warnings, "; ")
	}
	f.causes = []diagnose.Cause{broken([]string{facts.Ref("Service", b.Namespace, b.Name)}, "Load balancer: "+f.Message, fix)}
	return f
}
