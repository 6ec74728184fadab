package diagnose

import (
	"fmt"
	"slices"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

var resourceSetSourceMissing = rule{"resource-set-source-missing", about{
	evidence: "A set names a ConfigMap or Secret that does not exist. A warning, unless the set brings one of the cell's addons, or the source may hold a CCM or CNI that is absent",
	grace:    "30 s from when it could be applied",
	fix:      "Create the source in the set's namespace, or correct its name and kind",
}, func(v *facts.View) []finding {
	var found []finding
	for _, d := range slices.Concat(v.Deliveries, v.Unneeded) {
		// A provider may write the source while it builds the infrastructure, so it is not late until it could be applied.
		applied := facts.ConditionOf(d.By, "ResourcesApplied")
		needed, _ := facts.Joined(v.Nodes)
		if initialised := facts.ConditionOf(v.Cluster(), "ControlPlaneInitialized"); initialised.True() && (needed.IsZero() || !v.Intent().Required) {
			needed = initialised.Since
		}
		if !d.Missing || needed.IsZero() {
			continue
		}
		f := finding{
			Cause: Cause{
				Objects: []string{facts.RefOf(d.By), facts.Ref(d.Kind, d.By.GetNamespace(), d.Name)},
				Message: fmt.Sprintf("%s names %s %s in spec.resources, and there is none in its namespace", facts.Title(d.By), d.Kind, d.Name),
				Fix:     fmt.Sprintf("Create %s %s/%s, or correct the name and kind in spec.resources", d.Kind, d.By.GetNamespace(), d.Name),
			},
			since: facts.Latest(d.At, needed), grace: 30 * time.Second,
			breaks: []check.Check{check.AddonsDelivered},
		}
		if applied.True() {
			f.Message += ". The set still says ResourcesApplied=True, because its controller skips a source that it cannot find"
		}
		if f.warning = slices.Contains(v.Unneeded, d); !f.warning {
			f.blockBehind(v, d)
		}
		found = append(found, f)
	}
	return found
}}
