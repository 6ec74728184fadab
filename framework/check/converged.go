package check

import (
	"cmp"
	"fmt"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

// Converged is the check converged.
var Converged = Check{
	ID: "converged",
	Doc: "Each of the cluster's Cluster API objects exists, has been seen at its generation, is Ready and up to date, has its own replicas, " +
		"and is not being deleted. Each kubelet has its Machine's version.",
	Management: []string{"Cluster"},
	Judge: joined(func(v *facts.View) Result {
		if v.Cluster() == nil {
			return pending("the Cluster does not exist")
		}
		if troubles := v.Health.Unconverged(); len(troubles) > 0 {
			return troubled(facts.Problems(troubles))
		}
		// Files show no trace of a kind that has no objects, so its last one may be gone or may not have been asked for.
		// Other API groups than the providers' are not collected.
		for _, link := range v.Health.Links() {
			if link.To != nil || !facts.OfClusterAPI(cmp.Or(link.Group, facts.Group)) {
				continue
			}
			lack := fmt.Sprintf("%s names %s %s, and no %[2]s was collected", facts.Title(link.From), link.Kind, link.Name)
			if v.Intent().Required {
				return pending("%s yet", lack)
			}
			return unproven("%s; `kubectl get cluster-api -o yaml` in its namespace lists every kind", lack)
		}
		return pass("%s at the goal", facts.Count(len(v.Health.Members()), "object"))
	}),
}
