package diagnose

import (
	"slices"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

const (
	overlapEvidence = "Two of the pod, service and node ranges overlap. The node range is the infrastructure cluster's subnets"
	latentEvidence  = ". Services in the node range are a warning, until one has a Node's address or kube-proxy is in nftables mode"
)

var cidrOverlap = rule{"cidr-overlap", about{
	evidence: overlapEvidence + " and the Nodes' addresses, which the CNI's pool must avoid too. Pods may share it if the CNI takes their addresses from the cloud, or no CNI is seen" +
		latentEvidence,
	grace: "Final",
	fix:   "Choose ranges that are apart",
}, func(v *facts.View) []finding {
	var found []finding
	for _, o := range v.Network.PossibleOverlaps() {
		if o.MayBeMeant {
			continue
		}
		f := finding{Cause: overlapping(o), breaks: []check.Check{check.PodCIDRs}, blocks: behindCNI, warning: o.Latent}
		if o.Pool {
			f.causedBy = []string{podCIDRMismatch.code}
		}
		found = append(found, f)
	}
	return found
}}

var overlapForeseen = foresight{cidrOverlap.code, overlapEvidence + ". A warning for Services in the node range, and for pods there when the files have no CNI", func(v *facts.View) []Mistake {
	var found []Mistake
	for _, o := range v.Network.PossibleOverlaps() {
		m := Mistake{Cause: overlapping(o), Field: o.A.Path, Warning: o.MayBeMeant || o.Latent}
		if o.MayBeMeant {
			m.Message += ". That is sound only with a CNI that takes pod addresses from the cloud's subnets"
		}
		found = append(found, m)
	}
	return found
}}

func overlapping(o facts.Overlap) Cause {
	c := Cause{Objects: []string{}, Message: "Two ranges share addresses: " + o.String(), Fix: "Choose ranges that are apart in the Cluster's spec.clusterNetwork. A cluster that exists must be created again"}
	for _, in := range []*facts.Object{o.A.In, o.B.In} {
		if in != nil && !slices.Contains(c.Objects, facts.RefOf(in)) {
			c.Objects = append(c.Objects, facts.RefOf(in))
		}
	}
	if o.Latent {
		c.Message += ". That works until a Service is given a Node's address, or kube-proxy is put in nftables mode"
	}
	if o.Pool {
		c.Fix = "Give the CNI a pool that is apart from the Nodes' network, then recreate the pods"
	}
	return c
}
