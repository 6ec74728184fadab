package cell

import (
	"errors"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	utilnet "k8s.io/utils/net"

	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/lab/engine"
)

// bundledRanges has the defaults of the bundled templates, and one to take instead that is apart from both.
var bundledRanges = map[string]struct{ usual, instead string }{
	"POD_CIDR":     {"192.168.0.0/16", "10.112.0.0/16"},
	"SERVICE_CIDR": {"10.128.0.0/12", "10.113.0.0/16"},
}

// rangesApart gives a bundled template other defaults where the engine has put the machines' network among its own.
// OrbStack does, and Docker once it has used up 172.17 to 172.31.
func (p Plan) rangesApart() map[string]string {
	defaults := map[string]string{}
	if _, bundled := bundledTemplates[p.Config.Template]; !bundled {
		return defaults
	}
	for variable, ranges := range bundledRanges {
		if engine.Overlaps(p.Management.Subnets, netip.MustParsePrefix(ranges.usual)) {
			defaults[variable] = ranges.instead
		}
	}
	return defaults
}

func (m *manifests) ranges(of string) []string {
	return facts.Items[string](m.cluster.Object, "spec", "clusterNetwork", of, "cidrBlocks")
}

// networkVariables tells addons of the Cluster's ranges, and of the IP families of its pods.
func (m *manifests) networkVariables() map[string]string {
	known := map[string]string{}
	for variable, of := range map[string]string{"POD_CIDR": "pods", "SERVICE_CIDR": "services"} {
		if ranges := m.ranges(of); len(ranges) > 0 {
			known[variable] = ranges[0]
		}
	}
	var families []string
	for _, block := range m.ranges("pods") {
		if family := utilnet.IPFamilyOfCIDRString(block); family != utilnet.IPFamilyUnknown && !slices.Contains(families, "IPv"+string(family)) {
			families = append(families, "IPv"+string(family))
		}
	}
	if len(families) > 0 {
		known["IP_FAMILIES"], known["PRIMARY_IP_FAMILY"] = strings.Join(families, ","), strings.ToLower(families[0])
		known["ENABLE_IPV4"], known["ENABLE_IPV6"] = strconv.FormatBool(slices.Contains(families, "IPv4")), strconv.FormatBool(slices.Contains(families, "IPv6"))
	}
	return known
}

// requireFamilies keeps a lab without IPv6 from being taken for a provider's fault. Its network is known once it runs.
func (m *manifests) requireFamilies() error {
	subnets := m.plan.Management.Subnets
	if m.plan.InContainers() && len(subnets) > 0 && slices.ContainsFunc(m.ranges("pods"), utilnet.IsIPv6CIDRString) && !slices.ContainsFunc(subnets, utilnet.IsIPv6CIDRString) {
		return errors.New("the Cluster has an IPv6 range, and the engine's network " + engine.Network + " has none: turn IPv6 on in the kernel and the engine, and remove that network")
	}
	return nil
}
