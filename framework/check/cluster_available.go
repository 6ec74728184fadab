package check

import "github.com/seatrial/seatrial/internal/judge/facts"

// ClusterAvailable is the check cluster-available.
var ClusterAvailable = Check{
	ID:         "cluster-available",
	Doc:        "The Cluster is Available, or Ready in v1beta1.",
	Management: []string{"Cluster"},
	Judge: joined(func(v *facts.View) Result {
		cluster := v.Cluster()
		if cluster == nil {
			return pending("the Cluster does not exist")
		}
		switch c := facts.ConditionOf(cluster, "Available", "Ready"); {
		case cluster.GetDeletionTimestamp() != nil:
			return pending("%s is being deleted", facts.Title(cluster))
		case c.Type == "":
			return pending("%s has no Available or Ready condition", facts.Title(cluster))
		case !c.True():
			return pending("%s says %s", facts.Title(cluster), c)
		case v.Health.Unobserved(cluster, c.Generation):
			return pending("%s has changed since it was found %s", facts.Title(cluster), c.Type)
		default:
			return pass("%s is %s", facts.Title(cluster), c.Type)
		}
	}),
}
