package config

import (
	"maps"
	"strings"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/seatrial/seatrial/framework/snapshot"
)

var (
	networkKeys       = names{what: "network key", valid: []string{"nodePorts", "loadBalancer"}}
	nodePortKeys      = names{what: "nodePorts key", valid: []string{"protocols", "nodes"}}
	loadBalancerKeys  = names{what: "loadBalancer key", valid: []string{"annotations"}}
	nodePortProtocols = names{what: "protocol", valid: []string{"TCP", "UDP"}}
	nodePortNodes     = names{what: "set of Nodes", valid: []string{"all", "workers", "none"}}
)

// network lays the keys of n over what to holds. It writes to none of to's maps and slices, which cells share.
func (r *reader) network(n *yaml.Node, to *snapshot.Network) {
	f := r.fields(n, "network", "{nodePorts: {protocols: [TCP]}}", networkKeys)
	r.nodePorts(f.values["nodePorts"], &to.NodePorts)
	balancer := r.fields(f.values["loadBalancer"], "loadBalancer", "{annotations: {example.com/zone: north}}", loadBalancerKeys)
	to.BalancerAnnotations = r.annotationsOver(balancer.values["annotations"], to.BalancerAnnotations)
}

func (r *reader) nodePorts(n *yaml.Node, to *snapshot.NodePorts) {
	f := r.fields(n, "nodePorts", "{protocols: [TCP], nodes: workers}", nodePortKeys)
	r.choice(f.values["nodes"], nodePortNodes, &to.Nodes)
	items, ok := r.list(f.values["protocols"], "protocols", "[TCP]")
	if !ok {
		return
	}
	if len(items) == 0 {
		r.fail(f.values["protocols"], "protocols is empty", "list TCP, UDP or both, or write nodes: none")
	}
	to.Protocols = make([]string, len(items))
	for i, item := range items {
		r.choice(item, nodePortProtocols, &to.Protocols[i])
	}
}

// annotationsOver takes null to remove an annotation, since some exclude each other.
func (r *reader) annotationsOver(n *yaml.Node, given map[string]string) map[string]string {
	entries, _ := r.entries(n, "annotations", "{example.com/zone: north}")
	if len(entries) == 0 {
		return given
	}
	all := map[string]string{}
	maps.Copy(all, given)
	for _, e := range entries {
		switch key := e.key.Value; {
		case len(validation.IsQualifiedName(strings.ToLower(key))) > 0:
			r.fail(e.key, "an annotation's key is not one that Kubernetes accepts", "write a name with an optional domain, such as example.com/zone")
		case isNull(e.value):
			delete(all, key)
		default:
			value, _ := r.public(e.value, "annotation "+key)
			all[key] = value.text
		}
	}
	return all
}

// expandNetwork returns a profile's network with one cell's variables in it. expand takes the profile's key, for the line of an error.
func expandNetwork(network snapshot.Network, expand func(key string, texts []string) []string) snapshot.Network {
	network.BalancerAnnotations = maps.Clone(network.BalancerAnnotations)
	for key, value := range network.BalancerAnnotations {
		network.BalancerAnnotations[key] = expand("network", []string{value})[0]
	}
	return network
}
