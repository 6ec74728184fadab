package facts

import (
	"bytes"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/internal/judge/recognition"
)

// Initialiser says who did the CCM's work on a Node. At most one of Evidence and Other is set.
type Initialiser struct {
	// Evidence is what shows that a CCM did it.
	Evidence string
	// Other is the field manager that set the provider ID in the CCM's place.
	Other string
	// Infrastructure says that Other is one of Cluster API's own controllers.
	Infrastructure bool
	// At is when the Node's spec last changed, as near as the Node shows.
	At time.Time
}

var cloudLabels = []string{corev1.LabelInstanceTypeStable, corev1.LabelTopologyZone, corev1.LabelTopologyRegion}

// syncedEvents finds the Event that k8s.io/cloud-provider emits after initialising a Node, by the Node's name.
func (v *Cloud) syncedEvents() map[string]*Object {
	events := map[string]*Object{}
	for _, e := range v.Workload().List("Event") {
		sources := []string{Str(e, "source", "component"), Str(e, "reportingComponent"), Str(e, "reportingController")}
		if Str(e, "reason") != "Synced" || !slices.Contains(sources, "cloud-node-controller") {
			continue
		}
		// Events outlive their Node, and a later Node can have the same name.
		about := Subject(e)
		if n := v.Node(about.Name); about.Kind == "Node" && n != nil && (about.UID == "" || about.UID == n.UID) {
			events[n.Name] = e
		}
	}
	return events
}

// InitialiserOf weighs the traces on a Node that has its provider ID and no cloud taint.
func (v *Cloud) InitialiserOf(n *corev1.Node) Initialiser {
	out := Initialiser{At: n.CreationTimestamp.Time}
	var idBy, labelsBy string
	for _, entry := range n.ManagedFields {
		owns := func(field string) bool {
			return entry.FieldsV1 != nil && bytes.Contains(entry.FieldsV1.GetRawBytes(), []byte(`"f:`+field+`"`))
		}
		if entry.Time != nil && entry.Subresource == "" {
			out.At = Latest(out.At, entry.Time.Time)
		}
		// A kubelet can be given the ID and the labels as flags, so what it owns proves nothing either way.
		if entry.Manager == "kubelet" {
			continue
		}
		if owns("providerID") {
			idBy = entry.Manager
		}
		if slices.ContainsFunc(cloudLabels, owns) && (labelsBy == "" || entry.Manager == idBy) {
			labelsBy = entry.Manager
		}
	}
	synced := v.synced()[n.Name] != nil
	infrastructure := recognition.Known().InfrastructureManagers.MatchString(idBy)
	switch {
	case v.isCCMManager(idBy) && !infrastructure:
		out.Evidence = "field manager " + idBy
	// Some CCMs run as "manager" too. The Event alone does not clear one: a CCM that loses the race emits it as well.
	case idBy != "" && idBy == labelsBy && (synced || len(v.CCMs) > 0), idBy != "" && synced && labelsBy == "" && !v.ccmGoesByAnother(n, idBy):
		out.Evidence = "field manager " + idBy
	// When the CCM's own program has the provider's name, the name tells nothing.
	case infrastructure && v.isCCMManager(idBy) && !v.ccmGoesByAnother(n, idBy):
	// A managed service's programs have names of their own.
	case isByHand(idBy), !v.Managed() && (infrastructure || idBy != "" && labelsBy != idBy && len(v.CCMs) == 0 && v.Sees("Pod") && !synced):
		out.Other, out.Infrastructure = idBy, infrastructure
	case synced:
		out.Evidence = "the Event Synced from cloud-node-controller"
	case v.isCCMManager(labelsBy):
		out.Evidence = "cloud labels from field manager " + labelsBy
	case len(n.ManagedFields) == 0 && len(v.CCMs) > 0 && slices.ContainsFunc(cloudLabels, func(l string) bool { return n.Labels[l] != "" }):
		out.Evidence = "cloud labels"
	}
	return out
}

func isByHand(manager string) bool { return strings.HasPrefix(manager, "kubectl") }

// isCCMManager relies on the API server naming a field manager after the client's program.
func (v *Cloud) isCCMManager(manager string) bool {
	return manager != "" && (recognition.Known().CCM.MatchString(manager) ||
		slices.ContainsFunc(v.CCMs, func(w *Workload) bool { return slices.Contains(w.names(), manager) }))
}

// ccmGoesByAnother reports whether the CCM has written to the Node under a name other than the given one.
func (v *Cloud) ccmGoesByAnother(n *corev1.Node, other string) bool {
	for _, entry := range n.ManagedFields {
		if entry.Manager != other && v.isCCMManager(entry.Manager) {
			return true
		}
	}
	return false
}

// Bypassed returns the Nodes that something other than a CCM initialised, but for those that never asked for a CCM.
func (v *Cloud) Bypassed() []*corev1.Node {
	var out []*corev1.Node
	for _, n := range v.Nodes {
		if n.Spec.ProviderID != "" && !HasTaint(n, CloudTaint) && v.InitialiserOf(n).Other != "" && !v.NeverTainted(n) {
			out = append(out, n)
		}
	}
	return out
}

// FenceBreached reports whether the infrastructure provider initialised a Node that the lab had promised to keep from it.
func (v *Cloud) FenceBreached() bool {
	return v.Intent().Fenced && slices.ContainsFunc(v.Bypassed(), func(n *corev1.Node) bool { return v.InitialiserOf(n).Infrastructure })
}
