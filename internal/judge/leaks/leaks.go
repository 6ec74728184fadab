// Package leaks judges whether a deleted cluster left anything behind.
package leaks

import (
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// The check's ID, and what it proves.
const (
	ID  = "no-leaks"
	Doc = "Deleting the Cluster leaves no object, container, volume or listed cloud resource."
)

const (
	codeBlocked, fixBlocked = "deletion-blocked", "Read the log of the controller that owns the finalizer, in the bundle's controllers folder"
	codeLeaked, fixLeaked   = "resources-leaked", "Make the provider delete what it created before it removes its finalizer, and give each object an owner"
)

// Rules describes the causes that Judge gives.
var Rules = []diagnose.Rule{
	{Code: codeBlocked, Evidence: "A finalizer holds an object through a stall", Fix: fixBlocked},
	{Code: codeLeaked, Evidence: "An object, container, volume or cloud resource outlives its Cluster", Fix: fixLeaked},
}

// IsCause tells whether Judge may have given a cause.
func IsCause(c diagnose.Cause) bool { return c.Code == codeBlocked || c.Code == codeLeaked }

// HostRule describes the warning of Earlier.
var HostRule = diagnose.Rule{Code: codeLeaked, Evidence: "A run that was killed left a cluster that it had recorded. A warning of `doctor`", Fix: "Run `seatrial clean`"}

// Earlier is the warning about clusters that remain from an earlier run.
func Earlier(clusters []string) diagnose.Cause {
	cause := diagnose.Cause{Code: codeLeaked, Message: "An earlier run did not delete " + strings.Join(clusters, ", "), Fix: HostRule.Fix}
	for _, name := range clusters {
		cause.Objects = append(cause.Objects, "Cluster/"+name+"/"+name)
	}
	return cause
}

// Inventory is what a cluster has at one moment.
type Inventory struct {
	Objects             []*unstructured.Unstructured
	Containers, Volumes []string
	// Resources are what the provider's profile lists in its cloud.
	Resources []string
	// InCloud says that the machines are no containers, and Listed that the profile has a command to list a cloud's resources.
	InCloud, Listed bool
}

// Belonging returns the management objects that must go with the named Cluster: itself, what names it,
// what belonged to it earlier, and whatever those own. What the harness applied goes with the namespace
// unless something adopts it, so there a label is no claim, and a provider may give a Secret back.
func Belonging(s *snapshot.Snapshot, cluster string, applied, earlier []*unstructured.Unstructured) []*unstructured.Unstructured {
	belongs := map[types.UID]bool{}
	for _, object := range earlier {
		// What is lent belongs only while it has an owner that does.
		lent := object.GetKind() == "Secret" || object.GetKind() == "ConfigMap"
		belongs[object.GetUID()] = !lent || !among(applied, object)
	}
	all := s.Management().All()
	for grown := true; grown; {
		grown = false
		for _, object := range all {
			owned := slices.ContainsFunc(object.GetOwnerReferences(), func(owner metav1.OwnerReference) bool { return belongs[owner.UID] })
			claimed := owned || names(object, cluster, applied)
			// A host or an address may be lent to a cluster, and outlive it.
			if !facts.OfContract(object) {
				claimed = owned && metav1.GetControllerOfNoCopy(object) != nil
			}
			if !belongs[object.GetUID()] && claimed {
				belongs[object.GetUID()], grown = true, true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(all), func(object *unstructured.Unstructured) bool { return !belongs[object.GetUID()] })
}

func names(object *unstructured.Unstructured, cluster string, applied []*unstructured.Unstructured) bool {
	if object.GetKind() == "Cluster" {
		return object.GetName() == cluster
	}
	// CAAPH keeps this one for as long as its HelmChartProxy, and so it belongs to the Cluster only if that does.
	if strategy := facts.Str(object, "spec", "reconcileStrategy"); object.GetKind() == "HelmReleaseProxy" && strategy == "InstallOnce" {
		return false
	}
	field := facts.Str(object, "spec", "clusterName")
	labelled := object.GetLabels()["cluster.x-k8s.io/cluster-name"] == cluster && !among(applied, object)
	return field == cluster || labelled
}

func among(applied []*unstructured.Unstructured, object *unstructured.Unstructured) bool {
	return slices.ContainsFunc(applied, func(ours *unstructured.Unstructured) bool {
		return ours.GetKind() == object.GetKind() && ours.GetName() == object.GetName()
	})
}

// Judge compares a cluster before its deletion with what remains once the deletion has ended or stalled.
func Judge(before, after Inventory) diagnose.Judgement {
	j := diagnose.Judgement{Causes: []diagnose.Cause{}, Warnings: []diagnose.Cause{}}
	result := check.Result{ID: ID, Status: check.Pass, Message: "gone: " + before.count()}
	switch left := after.names(); {
	case len(left) > 0:
		result.Status, result.Message = check.Fail, "left: "+after.count()
		j.Causes = append(j.Causes, after.cause(left))
	case len(before.Objects) == 0:
		result.Status, result.Message = check.Unproven, "there was no cluster to delete"
	}
	j.Checks = []check.Result{result}
	j.Verdict = diagnose.VerdictOf(j.Checks)
	return j
}

func (i Inventory) cause(left []string) diagnose.Cause {
	if blocked := i.blocked(); blocked != nil {
		return diagnose.Cause{
			Code: codeBlocked, Objects: []string{facts.RefOf(blocked)},
			Message:      fmt.Sprintf("%s %s is being deleted, and still has the finalizer %s", blocked.GetKind(), blocked.GetName(), strings.Join(blocked.GetFinalizers(), ", ")),
			Fix:          fixBlocked,
			Consequences: []string{"left: " + i.count()},
		}
	}
	return diagnose.Cause{
		Code: codeLeaked, Objects: left,
		Message: "These outlive the Cluster: " + strings.Join(left, ", "),
		Fix:     fixLeaked,
	}
}

// blocked finds an object that a finalizer holds, and that owns no other such object.
func (i Inventory) blocked() *unstructured.Unstructured {
	var held []*unstructured.Unstructured
	owners := map[types.UID]bool{}
	for _, object := range i.Objects {
		if object.GetDeletionTimestamp() != nil && len(object.GetFinalizers()) > 0 {
			held = append(held, object)
			for _, owner := range object.GetOwnerReferences() {
				owners[owner.UID] = true
			}
		}
	}
	if index := slices.IndexFunc(held, func(object *unstructured.Unstructured) bool { return !owners[object.GetUID()] }); index >= 0 {
		return held[index]
	}
	return nil
}

func (i Inventory) names() []string {
	var all []string
	for _, object := range i.Objects {
		all = append(all, facts.RefOf(object))
	}
	for _, container := range i.Containers {
		all = append(all, "Container/"+container)
	}
	for _, volume := range i.Volumes {
		all = append(all, "Volume/"+volume)
	}
	for _, resource := range i.Resources {
		all = append(all, "CloudResource/"+resource)
	}
	return all
}

func (i Inventory) count() string {
	switch {
	case i.InCloud && !i.Listed:
		return fmt.Sprintf("objects %d; the cloud's resources were not looked at, since the provider's profile has no list command", len(i.Objects))
	case i.InCloud || len(i.Resources) > 0:
		return fmt.Sprintf("objects %d, cloud resources %d", len(i.Objects), len(i.Resources))
	}
	return fmt.Sprintf("objects %d, containers %d, volumes %d", len(i.Objects), len(i.Containers), len(i.Volumes))
}
