package diagnose

import (
	"fmt"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/kube/redact"
)

const ownSource = "Put the cluster's name into the name of the source, and into spec.resources of a set that selects only that cluster"

var resourceSetSharedSource = rule{"resource-set-shared-source", about{
	evidence: "Another cluster is given the same source, and a flag, variable or setting in it names that cluster and not this one. A setting for a hub, management, remote, parent or peer cluster does not count",
	grace:    "Final",
	fix:      ownSource,
}, func(v *facts.View) []finding {
	var found []finding
	for _, d := range v.Deliveries {
		if d.MeantFor == "" || d.Refused() {
			continue
		}
		f := finding{
			Cause: Cause{
				Objects: []string{facts.RefOf(d.Source), facts.RefOf(d.By)},
				Message: fmt.Sprintf("%s gives %s to the cluster %s, but its content is for the cluster %s, which shares it",
					facts.Title(d.By), facts.Title(d.Source), v.Cluster().GetName(), d.MeantFor),
				Fix: ownSource,
			},
			breaks: []check.Check{check.AddonsDelivered},
		}
		f.blockBehind(v, d)
		found = append(found, f)
	}
	return found
}}

var sharedSourceForeseen = foresight{resourceSetSharedSource.code, "A set's source has the cluster's name in its content, and not in its own name. A warning", func(v *facts.View) []Mistake {
	name := redact.ClusterVariable
	if v.Cluster() != nil {
		name = v.Cluster().GetName()
	}
	var found []Mistake
	seen := map[*facts.Object]bool{nil: true}
	for _, set := range v.Delivering.ResourceSets() {
		for _, d := range v.Delivering.SourcesOf(set) {
			if seen[d.Source] || strings.Contains(d.Name, "${") || strings.Contains(d.Name+" "+set.GetNamespace(), name) {
				continue
			}
			seen[d.Source] = true
			content := fmt.Sprint(d.Source.Object["data"], d.Source.Object["reduced"])
			if strings.Contains(content, redact.ClusterVariable) || slices.Contains(facts.ClustersNamed(d.Source), name) {
				found = append(found, Mistake{Warning: true, Field: []string{"metadata", "name"}, Cause: Cause{
					Objects: []string{facts.RefOf(d.Source), facts.RefOf(set)},
					Message: fmt.Sprintf("%s has %s in its content and not in its name, so a second cluster in the namespace would overwrite it", facts.Title(d.Source), name),
					Fix:     ownSource,
				}})
			}
		}
	}
	return found
}}
