package facts

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/recognition"
	"github.com/seatrial/seatrial/internal/kube/redact"
)

const addonsGroup = "addons." + Group

// Delivery is one source of a ClusterResourceSet, or one HelmChartProxy, that selects the Cluster.
type Delivery struct {
	// By is the ClusterResourceSet or the HelmChartProxy.
	By *Object
	// Kind is ConfigMap, Secret or chart.
	Kind, Name string
	// Source is the ConfigMap or Secret, or nil if it was not seen.
	Source *Object
	// Release is a chart's HelmReleaseProxy for the Cluster, or nil if it was not seen.
	Release *Object
	// Waiting says why it has not been delivered, and is empty once it has.
	Waiting string
	// Missing says that the source does not exist.
	Missing bool
	// Stale is zero unless the source has changed since it was applied, and will not be applied again.
	Stale Staleness
	// MeantFor is another cluster that shares the source, if the content is that one's.
	MeantFor string
	// At is when it was delivered, or else when it was asked for.
	At time.Time
}

func (v *Delivering) joinDeliveries() {
	cluster := v.Cluster()
	if cluster == nil {
		return
	}
	for _, set := range v.ResourceSets() {
		if v.WhyNotSelected(set) == "" {
			for _, d := range v.SourcesOf(set) {
				v.traceDelivery(d)
				v.faultSource(d)
				v.Deliveries = append(v.Deliveries, d)
			}
		}
	}
	for _, proxy := range Objects(v.Management(), addonsGroup, "HelmChartProxy") {
		if proxy.GetDeletionTimestamp() == nil && selects(proxy, cluster.GetLabels(), true, "spec", "clusterSelector") {
			v.Deliveries = append(v.Deliveries, v.chartDelivery(proxy))
		}
	}
}

// faultSource holds back a delivery whose source is wrong, even if it has been applied.
func (v *Delivering) faultSource(d *Delivery) {
	switch d.MeantFor = v.meantFor(d); {
	case d.Refused():
		d.Missing = false
		d.Waiting = fmt.Sprintf("%s is blocked by the type of Secret %s", Title(d.By), d.Name)
	case d.MeantFor != "":
		d.Waiting = fmt.Sprintf("%s %s of %s holds the settings of the cluster %s", d.Kind, d.Name, Title(d.By), d.MeantFor)
	case d.Stale.Proof != "":
		d.Waiting = fmt.Sprintf("%s has not applied the present content of %s %s", Title(d.By), d.Kind, d.Name)
	}
}

func (v *Delivering) traceDelivery(d *Delivery) {
	management, set, kind, name := v.Management(), d.By, d.Kind, d.Name
	d.At = set.GetCreationTimestamp().Time
	applied := ConditionOf(set, "ResourcesApplied")
	entry := v.bindingEntry(set, kind, name)
	bound := management.Collected("ClusterResourceSetBinding")
	if Field[bool](entry, "applied") {
		d.At = Latest(d.At, Time(entry, "lastAppliedTime"))
		d.Stale = v.staleness(d, entry)
		return
	}
	// The controller skips a source that it cannot find, and still says ResourcesApplied. Only the binding tells.
	d.Missing = d.Source == nil && (management.Collected(kind) || bound && entry == nil && applied.True() && v.connected())
	switch {
	case d.Missing:
		d.Waiting = fmt.Sprintf("%s names %s %s, which does not exist", Title(set), kind, name)
	case !bound && applied.True():
		d.At = Latest(d.At, applied.Since)
	default:
		d.Waiting = fmt.Sprintf("%s has not applied %s %s", Title(set), kind, name)
		if applied.Type != "" {
			d.Waiting += ": " + applied.String()
		}
	}
}

// connected reports whether Cluster API has reached the workload API. A set's condition may speak of other clusters.
func (v *Delivering) connected() bool {
	return ConditionOf(v.Cluster(), "RemoteConnectionProbe", "ControlPlaneInitialized").True()
}

func (v *Delivering) bindingEntry(set *Object, kind, name string) map[string]any {
	binding := v.Management().Get("ClusterResourceSetBinding", set.GetNamespace(), v.Cluster().GetName())
	if binding == nil {
		return nil
	}
	for _, b := range Items[map[string]any](binding.Object, "spec", "bindings") {
		if b["clusterResourceSetName"] != set.GetName() {
			continue
		}
		for _, entry := range Items[map[string]any](b, "resources") {
			if entry["kind"] == kind && entry["name"] == name {
				return entry
			}
		}
	}
	return nil
}

func (v *Delivering) chartDelivery(proxy *Object) *Delivery {
	d := &Delivery{By: proxy, Kind: "chart", Name: Str(proxy, "spec", "chartName"), At: proxy.GetCreationTimestamp().Time}
	var release *Object
	if !v.Management().Collected("HelmReleaseProxy") {
		release = proxy
	}
	for _, r := range Objects(v.Management(), addonsGroup, "HelmReleaseProxy") {
		if r.GetLabels()["helmreleaseproxy."+addonsGroup+"/helmchartproxy-name"] == proxy.GetName() {
			release, d.Release = r, r
		}
	}
	// A release stays Ready at its old values when the new ones cannot be rendered. With several clusters, the proxy does not say whose.
	current := ConditionOf(proxy, "HelmReleaseProxySpecsUpToDate")
	switch ready := ConditionOf(release, "Ready"); {
	case ready.True() && current.Status == "False" && len(Items[any](proxy.Object, "status", "matchingClusters")) == 1:
		d.Waiting = fmt.Sprintf("%s says %s", Title(proxy), current)
	case ready.True():
		d.At = Latest(d.At, ready.Since)
	case ready.Type == "":
		d.Waiting = fmt.Sprintf("%s has no release of %s yet", Title(proxy), d.Name)
	default:
		d.Waiting = fmt.Sprintf("%s says %s", Title(cmp.Or(release, proxy)), ready)
	}
	return d
}

// MayCarry reports whether the delivery holds, or for all that can be seen might hold, an addon in a role.
func (v *Delivering) MayCarry(d *Delivery, role string) bool {
	if d.Source != nil {
		objects, complete := redact.Manifests(d.Source)
		if slices.ContainsFunc(objects, func(o *Object) bool { return v.hasRole(o, role) }) {
			return true
		}
		if complete {
			return false
		}
	}
	// With no content to go by, a name that points to the other role is all that rules it out.
	names := []string{d.Name, d.By.GetName()}
	ccm := slices.ContainsFunc(names, recognition.Known().CCM.MatchString)
	cni := slices.ContainsFunc(names, namesCNI)
	if role == snapshot.RoleCCM {
		return ccm || !cni
	}
	return cni || !ccm
}

func namesCNI(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "-"), func(word string) bool {
		return word == "cni" || slices.ContainsFunc(recognition.Known().CNIs, func(cni recognition.CNI) bool {
			return strings.EqualFold(cni.Name, word)
		})
	})
}

func (v *Delivering) hasRole(manifest *Object, role string) bool {
	for _, addon := range v.Addons(role) {
		for _, named := range addon.Workloads {
			if named.Kind == manifest.GetKind() && named.Name == manifest.GetName() {
				return true
			}
		}
	}
	w := workloadOf(manifest)
	return w != nil && (role == snapshot.RoleCCM && w.isCCM() || role == snapshot.RoleCNI && w.isCNI())
}
