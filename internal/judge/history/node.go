package history

import (
	"slices"
	"strings"
	"time"

	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/period"
)

const updateInProgress = "seatrial.dev/update-in-progress"

// Node is the life of one Node object. One that registers again under its name is another.
type Node struct {
	Name string
	// Neither role is known at first: a control-plane Node is labelled some time after it joins.
	ControlPlane, Worker bool
	InPool               bool
	Joined, Gone         Moment
	// States has one for each change, and at least one.
	States []State
}

// State is a Node from a moment on. Its At is when the watch told of it, which keeps the order among all Nodes.
type State struct {
	Moment
	Facts
	// turned is the best time for a change of Ready.
	turned time.Time
}

// Facts are what the invariants read of a Node.
type Facts struct {
	Ready, Cordoned, CloudTaint, Updating  bool
	Kubelet, ProviderID, Addresses, BootID string
}

type nodeObject struct {
	Metadata metadata
	Spec     struct {
		ProviderID    string
		Unschedulable bool
		Taints        []struct{ Key string }
	}
	Status struct {
		Addresses  []struct{ Type, Address string }
		Conditions []condition
		NodeInfo   struct{ KubeletVersion, BootID string }
	}
}

func (o nodeObject) identity() string { return o.Metadata.identity() }

func (o nodeObject) facts() Facts {
	var addresses []string
	for _, a := range o.Status.Addresses {
		if strings.HasSuffix(a.Type, "IP") {
			addresses = append(addresses, a.Address)
		}
	}
	slices.Sort(addresses)
	return Facts{
		Ready: conditionOf(o.Status.Conditions, "Ready").Status == "True", Cordoned: o.Spec.Unschedulable,
		CloudTaint: slices.Contains(o.Spec.Taints, struct{ Key string }{facts.CloudTaint}),
		Updating:   o.Metadata.Annotations[updateInProgress] != "",
		Kubelet:    o.Status.NodeInfo.KubeletVersion, BootID: o.Status.NodeInfo.BootID,
		ProviderID: o.Spec.ProviderID, Addresses: strings.Join(slices.Compact(addresses), ", "),
	}
}

func (h *History) seeNode(o nodeObject, when Moment) {
	n := h.nodes[o.identity()]
	if n == nil {
		n = &Node{Name: o.Metadata.Name, Joined: when.narrow(o.Metadata.CreationTimestamp), Gone: never}
		h.nodes[o.identity()], h.Nodes = n, append(h.Nodes, n)
	}
	_, labelled := o.Metadata.Labels[facts.ControlPlaneLabel]
	owner := o.Metadata.Annotations["cluster.x-k8s.io/owner-kind"]
	n.ControlPlane = n.ControlPlane || labelled || strings.HasSuffix(owner, "ControlPlane")
	n.InPool = n.InPool || strings.HasSuffix(owner, "MachinePool")
	n.Worker = !n.ControlPlane && (n.Worker || owner == "MachineSet" || n.InPool)
	if facts := o.facts(); len(n.States) == 0 || n.States[len(n.States)-1].Facts != facts {
		turned := when.narrow(conditionOf(o.Status.Conditions, "Ready").LastTransitionTime).At
		n.States = append(n.States, State{when, facts, turned})
	}
}

// Life is when the Node was in the cluster.
func (n *Node) Life() period.Period { return period.Of(n.Joined.At, n.Gone.At) }

// At returns what was known of the Node at a time, or its first state if that came later.
func (n *Node) At(t time.Time) State {
	next := slices.IndexFunc(n.States, func(s State) bool { return s.At.After(t) })
	if next < 0 {
		next = len(n.States)
	}
	return n.States[max(0, next-1)]
}

// Ready returns when the Node was Ready.
func (n *Node) Ready() period.Set {
	var ready period.Set
	for i, s := range n.States {
		switch was := i > 0 && n.States[i-1].Ready; {
		case s.Ready && !was:
			ready = append(ready, period.Of(s.turned, n.Gone.At))
		case was && !s.Ready:
			ready[len(ready)-1].To = s.turned
		}
	}
	return period.Union(ready...)
}

// Cordon is one time that a Node was unschedulable. Off never comes for a Node that leaves.
type Cordon struct{ On, Off Moment }

// Cordons returns them in order.
func (n *Node) Cordons() []Cordon {
	var cordons []Cordon
	for i, s := range n.States {
		switch was := i > 0 && n.States[i-1].Cordoned; {
		case s.Cordoned && !was:
			cordons = append(cordons, Cordon{s.Moment, never})
		case was && !s.Cordoned:
			cordons[len(cordons)-1].Off = s.Moment
		}
	}
	return cordons
}

// Updates returns when each OS update began.
func (n *Node) Updates() []Moment {
	var began []Moment
	for i, s := range n.States {
		if s.Updating && (i == 0 || !n.States[i-1].Updating) {
			began = append(began, s.Moment)
		}
	}
	return began
}

// Changes returns the states in which a value differs from the last one that was not empty.
func (n *Node) Changes(value func(Facts) string) []State {
	var changes []State
	last := ""
	for _, s := range n.States {
		if now := value(s.Facts); now != "" {
			if last != "" && now != last {
				changes = append(changes, s)
			}
			last = now
		}
	}
	return changes
}
