package cell

import (
	"net/netip"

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
