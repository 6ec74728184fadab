package snapshot

import (
	"maps"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
)

// heartbeat is a little over the time after which a kubelet writes its Node's status again.
const heartbeat = 6 * time.Minute

// clocks has the newest time that each writer has put in some objects. A Node writes by its own clock, which may be fast.
type clocks struct {
	// shared is by the API servers and the controllers.
	shared time.Time
	hosts  map[string]time.Time
	// reports is true of the Nodes whose kubelets do, and false of the others.
	reports map[string]bool
	// renewed is the newest renewal of a Lease.
	renewed time.Time
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

func (c *clocks) read(o *unstructured.Unstructured) {
	if c.hosts == nil {
		c.hosts, c.reports = map[string]time.Time{}, map[string]bool{}
	}
	at, host := newest(o.Object, time.Time{}), ""
	switch o.GetKind() {
	case "Node":
		host = o.GetName()
		conditions, _, _ := unstructured.NestedFieldNoCopy(o.Object, "status", "conditions")
		list, _ := conditions.([]any)
		c.reports[host] = slices.ContainsFunc(list, func(item any) bool {
			condition, _ := item.(map[string]any)
			return condition["type"] == "Ready" && condition["status"] != "Unknown"
		})
	case "Pod":
		host = stringAt(o, "spec", "nodeName")
	case "Event":
		host = stringAt(o, "source", "host")
	case "Lease":
		c.renewed = later(c.renewed, at)
		// The control plane's own components tell the time of the API server beside them.
		if !strings.HasPrefix(o.GetName(), "kube-") {
			host, _, _ = strings.Cut(stringAt(o, "spec", "holderIdentity"), "_")
		}
	}
	if host == "" {
		c.shared = later(c.shared, at)
	} else {
		c.shared, c.hosts[host] = later(c.shared, o.GetCreationTimestamp().Time), later(c.hosts[host], at)
	}
}

func (c *clocks) join(other clocks) {
	if c.hosts == nil {
		c.hosts, c.reports = map[string]time.Time{}, map[string]bool{}
	}
	c.shared, c.renewed = later(c.shared, other.shared), later(c.renewed, other.renewed)
	maps.Copy(c.reports, other.reports)
	for host, at := range other.hosts {
		c.hosts[host] = later(c.hosts[host], at)
	}
}

// now is the newest time, but for that of a Node that is more than a heartbeat ahead of both the shared clock and most Nodes.
func (c *clocks) now() time.Time {
	now := c.shared
	var alive []time.Time
	for host, at := range c.hosts {
		if reports, isNode := c.reports[host]; !isNode {
			now = later(now, at)
		} else if reports {
			alive = append(alive, at)
		}
	}
	limit := now
	if len(alive) > 0 {
		slices.SortFunc(alive, time.Time.Compare)
		limit = later(limit, alive[(len(alive)-1)/2])
	}
	for _, at := range c.hosts {
		if len(alive) == 0 || at.Sub(limit) <= heartbeat {
			now = later(now, at)
		}
	}
	return now
}

// ticking reports whether a Lease was still being renewed when the objects were saved.
func (c *clocks) ticking() bool { return c.now().Sub(c.renewed) < time.Minute }

// happened are the fields that record the past. Expiry dates are in the future, and so is a Pod's deletionTimestamp.
var happened = sets.New("creationTimestamp", "lastTransitionTime", "lastHeartbeatTime", "lastUpdateTime", "lastUpdated",
	"lastAppliedTime", "renewTime", "acquireTime", "lastTimestamp", "eventTime", "lastObservedTime",
	"startTime", "startedAt", "finishedAt", "timeAdded")

// newest returns the latest of sofar and the times at which something in value happened.
func newest(value any, sofar time.Time) time.Time {
	switch v := value.(type) {
	case []any:
		for _, item := range v {
			sofar = newest(item, sofar)
		}
	case map[string]any:
		for key, item := range v {
			text, isText := item.(string)
			switch {
			case key == "data", key == "annotations", key == "fieldsV1", key == "containers", key == "initContainers", key == "volumes", key == "images", key == "labels":
			case !isText:
				sofar = newest(item, sofar)
			case happened.Has(key), key == "time" && v["manager"] != nil:
				if t, err := time.Parse(time.RFC3339, text); err == nil && t.After(sofar) {
					sofar = t
				}
			}
		}
	}
	return sofar
}
