package snapshot

import (
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
)

// kubectl's output does not say what was asked for. A kind counts as collected when the files hold
// an object that a full listing would have and a hand-picked one would not.

func managementKinds(objects []*unstructured.Unstructured) []string {
	kinds := sets.New[string]()
	for _, o := range objects {
		switch kind := o.GetKind(); {
		case kind == "Secret" && o.Object["type"] != clusterSecretType:
		case kind == "ConfigMap" && o.GetName() != rootCA:
		default:
			kinds.Insert(kind)
		}
	}
	return sets.List(kinds)
}

func workloadKinds(objects []*unstructured.Unstructured) []string {
	kinds := sets.New[string]()
	for _, o := range objects {
		switch kind := o.GetKind(); kind {
		case "Pod", "DaemonSet", "Deployment", "Lease", "ConfigMap", "Role", "RoleBinding":
			if o.GetNamespace() == "kube-system" {
				kinds.Insert(kind)
			}
		case "ClusterRole", "ClusterRoleBinding":
			if o.GetName() == "cluster-admin" {
				kinds.Insert(kind)
			}
		default:
			kinds.Insert(kind)
		}
	}
	return sets.List(kinds)
}

// rootCA is published into every namespace.
const rootCA = "kube-root-ca.crt"

// happened are the fields that record the past. Expiry dates are in the future, and so is a Pod's deletionTimestamp.
var happened = sets.New("creationTimestamp", "lastTransitionTime", "lastHeartbeatTime", "lastUpdateTime", "lastUpdated",
	"lastAppliedTime", "renewTime", "acquireTime", "lastTimestamp", "eventTime", "lastObservedTime",
	"startTime", "startedAt", "finishedAt", "timeAdded")

// newest returns the latest of sofar and the times at which something in value happened.
func newest(value any, sofar time.Time) time.Time {
	switch v := value.(type) {
	case []any:
		for _, item := range v {
			sofar = newest(item, sofar)
		}
	case map[string]any:
		for key, item := range v {
			text, isText := item.(string)
			switch {
			case key == "data", key == "annotations", key == "fieldsV1":
			case !isText:
				sofar = newest(item, sofar)
			case happened.Has(key), key == "time" && v["manager"] != nil:
				if t, err := time.Parse(time.RFC3339, text); err == nil && t.After(sofar) {
					sofar = t
				}
			}
		}
	}
	return sofar
}
