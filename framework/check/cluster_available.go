package check

import "github.com/seatrial/seatrial/framework/internal/view"

// ClusterAvailable is the check cluster-available.
var ClusterAvailable = Check{
	ID:         "cluster-available",
	Doc:        "The Cluster is Available, or Ready in v1beta1.",
	Management: []string{"Cluster"},
	Judge: joined(func(v *view.View) Result {
		cluster := v.Cluster()
		if cluster == nil {
			return pending("the Cluster does not exist")
		}
		switch c := view.ConditionOf(cluster, "Available", "Ready"); {
		case cluster.GetDeletionTimestamp() != nil:
			return pending("%s is being deleted", view.Title(cluster))
		case c.Type == "":
			return pending("%s has no Available or Ready condition", view.Title(cluster))
		case !c.True():
			return pending("%s says %s", view.Title(cluster), c)
		case v.Unobserved(cluster, c.Generation):
			return pending("%s has changed since it was found %s", view.Title(cluster), c.Type)
		default:
			return pass("%s is %s", view.Title(cluster), c.Type)
		}
	}),
}
