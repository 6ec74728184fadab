package diagnose

import (
	"fmt"
	"slices"
	"time"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

const codeSelectsNothing = "resource-set-selects-nothing"

var resourceSetSelectsNothing = rule{codeSelectsNothing, about{
	evidence: "The CCM or the CNI is needed and absent, and a set that carries it passes over the Cluster for its labels or its namespace",
	grace:    "15 s from the first waiting Node in a cell; elsewhere as for `ccm-missing`",
	fix:      "Make the Cluster's labels and the set's selector agree, in one namespace",
}, func(v *facts.View) []finding {
	var found []finding
	for _, lack := range []struct {
		role, noun string
		missing    rule
	}{{snapshot.RoleCCM, "a cloud controller manager", ccmMissing}, {snapshot.RoleCNI, "a CNI", cniMissing}} {
		strays := v.Delivering.Strays(lack.role)
		if len(strays) == 0 {
			continue
		}
		for _, f := range lack.missing.find(v) {
			if !slices.Contains(f.causedBy, codeSelectsNothing) {
				continue
			}
			f.causedBy = slices.DeleteFunc(f.causedBy, func(code string) bool { return code == codeSelectsNothing })
			// In a cell, nothing will relabel the Cluster.
			if f.grace == cellArrival {
				f.grace = 15 * time.Second
			}
			consequences := append([]string{"Nothing installs " + lack.noun}, f.Consequences...)
			if len(found) > 0 && found[0].Objects[0] == facts.RefOf(strays[0]) {
				both := &found[0]
				both.blocks = slices.Concat(both.blocks, f.blocks)
				both.Consequences = append(slices.DeleteFunc(consequences, func(c string) bool { return slices.Contains(both.Consequences, c) }), both.Consequences...)
				continue
			}
			f.Cause = passedOver(v, strays[0])
			f.Message += ". It carries " + lack.noun + ", which the Nodes need"
			f.Consequences = consequences
			for _, other := range strays[1:] {
				f.Objects = append(f.Objects, facts.RefOf(other))
			}
			if len(strays) > 1 {
				f.Message += ", as " + counted(len(strays)-1, "other set", "does", "do")
			}
			found = append(found, f)
		}
	}
	return found
}}

var selectsNothingForeseen = foresight{codeSelectsNothing, "A set passes over the Cluster beside it, for its labels or its namespace. A warning", func(v *facts.View) []Mistake {
	if v.Cluster() == nil {
		return nil
	}
	var found []Mistake
	for _, set := range v.Delivering.ResourceSets() {
		if v.Delivering.WhyNotSelected(set) != "" {
			found = append(found, Mistake{Cause: passedOver(v, set), Warning: true, Field: []string{"spec", "clusterSelector"}})
		}
	}
	return found
}}

func passedOver(v *facts.View, set *facts.Object) Cause {
	fix := "Give the Cluster the labels that the set asks for, or correct spec.clusterSelector. That field cannot be changed, so an existing set must be created again"
	if v.Delivering.Elsewhere(set) {
		fix = "Create the set and its sources in the namespace " + v.Cluster().GetNamespace()
	}
	return Cause{
		Objects: []string{facts.RefOf(set), facts.RefOf(v.Cluster())},
		Message: fmt.Sprintf("%s %s", facts.Title(set), v.Delivering.WhyNotSelected(set)),
		Fix:     fix,
	}
}
