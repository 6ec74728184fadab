package facts

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/recognition"
	"github.com/seatrial/seatrial/internal/kube/redact"
)

const clusterNameLabel = Group + "/cluster-name"

// ResourceSets returns the ClusterResourceSets, whatever they select.
func (v *Delivering) ResourceSets() []*Object {
	return slices.DeleteFunc(Objects(v.Management(), addonsGroup, "ClusterResourceSet"), func(o *Object) bool { return o.GetDeletionTimestamp() != nil })
}

// SourcesOf returns what a set names, with nothing said of its delivery.
func (v *Delivering) SourcesOf(set *Object) []*Delivery {
	var sources []*Delivery
	for _, resource := range Items[map[string]any](set.Object, "spec", "resources") {
		kind, name := Field[string](resource, "kind"), Field[string](resource, "name")
		sources = append(sources, &Delivery{By: set, Kind: kind, Name: name, Source: v.Management().Get(kind, set.GetNamespace(), name)})
	}
	return sources
}

// Elsewhere reports whether an object is in another namespace than the Cluster. A template's objects may have none yet.
func (v *Delivering) Elsewhere(o *Object) bool {
	here := v.Cluster().GetNamespace()
	return here != "" && o.GetNamespace() != "" && o.GetNamespace() != here
}

// WhyNotSelected says why a set passes over the Cluster, as words that follow its name. It is empty if it does not.
func (v *Delivering) WhyNotSelected(set *Object) string {
	has := labels.Set(v.Cluster().GetLabels())
	selector := Typed[metav1.LabelSelector](Field[map[string]any](set.Object, "spec", "clusterSelector"))
	if len(selector.MatchLabels)+len(selector.MatchExpressions) == 0 {
		return "has an empty spec.clusterSelector, which selects no Cluster"
	}
	// Kubernetes' own matcher refuses a value that is still a variable.
	wants := slices.Clone(selector.MatchExpressions)
	for _, key := range slices.Sorted(maps.Keys(selector.MatchLabels)) {
		wants = append(wants, metav1.LabelSelectorRequirement{Key: key, Operator: metav1.LabelSelectorOpIn, Values: []string{selector.MatchLabels[key]}})
	}
	for _, want := range wants {
		value, present := has[want.Key]
		if strings.Contains(want.Key, "${") || present && strings.Contains(fmt.Sprint(value, want.Values), "${") {
			continue
		}
		in, asked := present && slices.Contains(want.Values, value), want.Key+"="+strings.Join(want.Values, " or ")
		met := in
		switch want.Operator {
		case metav1.LabelSelectorOpNotIn:
			met, asked = !in, "no "+asked
		case metav1.LabelSelectorOpExists:
			met, asked = present, want.Key
		case metav1.LabelSelectorOpDoesNotExist:
			met, asked = !present, "no "+want.Key
		}
		// The topology controller adds these labels to a Cluster.
		added := !present && v.Cluster().GetResourceVersion() == "" && Field[any](v.Cluster().Object, "spec", "topology") != nil &&
			(want.Key == clusterNameLabel || want.Key == "topology."+Group+"/owned")
		if met || added {
			continue
		}
		got := "no such label"
		if present {
			got = want.Key + "=" + value
		}
		return fmt.Sprintf("asks for %s in spec.clusterSelector, and %s has %s", asked, Title(v.Cluster()), got)
	}
	if v.Elsewhere(set) {
		return fmt.Sprintf("selects only in its own namespace, and the Cluster is in %s", v.Cluster().GetNamespace())
	}
	return ""
}

// Strays returns the sets that carry an addon in a role and pass over the Cluster, but not those made for another one.
func (v *Delivering) Strays(role string) []*Object {
	if v.Cluster() == nil {
		return nil
	}
	return slices.DeleteFunc(v.ResourceSets(), func(set *Object) bool {
		// Only a selector that fits shows that a set in another namespace was meant for this Cluster.
		if v.Elsewhere(set) && !selects(set, v.Cluster().GetLabels(), false, "spec", "clusterSelector") {
			return true
		}
		return v.WhyNotSelected(set) == "" || v.servesAnother(set) ||
			!slices.ContainsFunc(v.SourcesOf(set), func(d *Delivery) bool { return v.carries(d, role) })
	})
}

// servesAnother reports whether a set has found a Cluster by a label that tells one cluster from the next.
func (v *Delivering) servesAnother(set *Object) bool {
	name := v.Cluster().GetName()
	if cmp.Or(set.GetLabels()[clusterNameLabel], name) != name {
		return true
	}
	for key, value := range Field[map[string]any](set.Object, "spec", "clusterSelector", "matchLabels") {
		ours := v.Cluster().GetLabels()[key]
		if (key == clusterNameLabel && value != name || strings.Contains(ours, name) && value != ours) && ConditionOf(set, "ResourcesApplied").Type != "" {
			return true
		}
	}
	return false
}

// carries is MayCarry without the benefit of the doubt.
func (v *Delivering) carries(d *Delivery, role string) bool {
	if d.Source != nil {
		if _, complete := redact.Manifests(d.Source); complete {
			return v.MayCarry(d, role)
		}
	}
	named := namesCNI
	if role == snapshot.RoleCCM {
		named = recognition.Known().CCM.MatchString
	}
	return named(d.Name) || named(d.By.GetName())
}

// WrongType returns the type of a source that is a Secret which no set will read, or else nothing.
func (d *Delivery) WrongType() string {
	if kind := cmp.Or(Str(d.Source, "type"), "Opaque"); d.Source != nil && d.Kind == "Secret" && kind != redact.SourceType && !strings.Contains(kind, "${") {
		return kind
	}
	return ""
}

// Refused reports whether the source is a Secret that blocks its set. Where it was not seen, the set's word is taken.
func (d *Delivery) Refused() bool {
	if d.Source != nil || d.Kind != "Secret" {
		return d.WrongType() != ""
	}
	said := ConditionOf(d.By, "ResourcesApplied")
	// Only the newer condition names the Secret.
	return said.Reason == "WrongSecretType" && (!strings.Contains(said.Message, "of resource ") || strings.Contains(said.Message, " "+d.Name+" "))
}
