package diagnose

import (
	"fmt"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/kube/redact"
)

var resourceSetStale = rule{"resource-set-stale", about{
	evidence: "An `ApplyOnce` source's hash is not the binding's, and the cluster differs from it or it was written later. A warning on the hash alone, and at most a warning for a ConfigMap whose hash from before redaction is not known. A set with the annotation `seatrial.dev/stale: allowed` is passed over",
	grace:    "Final",
	fix:      "Create the set again with the strategy `Reconcile`, or apply the change to the cluster yourself",
}, func(v *facts.View) []finding {
	var found []finding
	for _, d := range v.Deliveries {
		if d.Stale.Applied == "" || d.MeantFor != "" || d.Refused() {
			continue
		}
		f := finding{
			Cause: Cause{
				Objects: []string{facts.RefOf(d.By), facts.RefOf(d.Source)},
				Message: fmt.Sprintf("%s has spec.strategy ApplyOnce, and %s %s has changed since it was applied%s",
					facts.Title(d.By), d.Kind, d.Name, redact.Change(d.Source, d.Stale.Applied, d.Stale.Current)),
				Fix: "Create the set again with spec.strategy Reconcile, since that field cannot be changed, or apply the new content to the cluster yourself",
			},
			breaks: []check.Check{check.AddonsDelivered}, warning: d.Stale.Proof == "",
		}
		if !f.warning {
			f.Message += ": " + d.Stale.Proof
			f.blockBehind(v, d)
		}
		found = append(found, f)
	}
	return found
}}
