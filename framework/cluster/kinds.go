package cluster

import (
	"slices"
	"time"

	"github.com/seatrial/seatrial/framework/check"
)

// A CRD that is installed sends no event to the observer, so kinds that were not served are asked for again at this interval.
const discoveryInterval = 5 * time.Second

// watchKinds starts to watch the kinds that checks name, and reports whether any is new.
func (c *Cluster) watchKinds(checks, own []check.Check) bool {
	var management, workload []string
	for _, asked := range checks {
		management, workload = append(management, asked.Management...), append(workload, asked.Workload...)
	}
	// These stand for the providers' controllers, which have a watch of their own.
	management = slices.DeleteFunc(management, func(kind string) bool { return kind == "Pod" || kind == "Deployment" })
	// In a config's own check they are those of the Cluster's namespace.
	for _, asked := range own {
		management, workload = append(management, asked.Management...), append(workload, asked.Workload...)
	}
	c.mu.Lock()
	made := c.workload
	c.mu.Unlock()
	added := c.management != nil && c.management.WatchKinds(discoveryFor(c.options.Management), management)
	return made.side != nil && made.side.WatchKinds(discoveryFor(made.config), workload) || added
}
