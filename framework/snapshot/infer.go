package snapshot

import (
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
