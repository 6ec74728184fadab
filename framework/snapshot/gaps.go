package snapshot

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Gap is evidence that the files lack.
type Gap struct {
	// Side is "management" or "workload": the cluster to run Command against.
	Side    string `json:"side"`
	Message string `json:"message"`
	Command string `json:"command"`
}

const (
	managementCommand = "kubectl get -n NAMESPACE cluster-api,configmaps,events -o yaml"
	workloadCommand   = "kubectl get -A nodes,pods,daemonsets,deployments,statefulsets,replicasets,services,serviceaccounts,configmaps,leases,events," +
		"poddisruptionbudgets,roles,rolebindings,clusterroles,clusterrolebindings,apiservices -o yaml --show-managed-fields"
	// builtInNamespaces is how many namespaces every cluster has.
	builtInNamespaces = 4
)

// plainName keeps whatever a file calls a namespace out of a command that is there to be pasted.
var plainName = regexp.MustCompile(`^[a-z0-9][a-z0-9-]*$`)

// gaps says what would let more be judged. podLists is how many namespaces a dump covered.
func gaps(s *Snapshot, podLists int) []Gap {
	var found []Gap
	nodes := s.workload.List("Node")
	namespace := s.namespace
	for _, node := range nodes {
		namespace = cmp.Or(namespace, node.GetAnnotations()["cluster.x-k8s.io/cluster-namespace"])
	}
	if !plainName.MatchString(namespace) {
		namespace = "NAMESPACE"
	}
	fetch := strings.Replace(managementCommand, "NAMESPACE", namespace, 1) + " > management.yaml"
	switch {
	case s.cluster == nil && !s.management.Collected("Cluster"):
		found = append(found, Gap{"management", "The files have nothing of the management cluster, so Machines and addon delivery are not judged.", fetch})
	case s.cluster != nil && len(s.management.collected) == 1:
		found = append(found, Gap{"management", "The files have the Cluster but none of its Machines or other objects.", fetch})
	}

	var lacking []string
	for _, kind := range []string{"Pod", "DaemonSet", "Deployment", "ConfigMap", "Lease"} {
		if !s.workload.Collected(kind) {
			lacking = append(lacking, kind+"s")
		}
	}
	lack := func(message string) {
		found = append(found, Gap{"workload", message, workloadCommand + " > workload.yaml"})
	}
	switch {
	case s.workloadError != "":
	case !s.workload.Collected("Node"):
		lack("The files have no Node of the workload cluster, so Nodes, the CCM and the CNI are not judged.")
	case podLists > 0 && podLists < builtInNamespaces:
		lack("The dump covers only some namespaces, so a CNI or a CCM in another is not seen.")
	case len(lacking) > 0:
		lack(fmt.Sprintf("The files have no full listing of the workload cluster's %s, so causes that show only there are not found.", strings.Join(lacking, ", ")))
	}
	if len(nodes) > 0 && !slices.ContainsFunc(nodes, func(n *unstructured.Unstructured) bool { return len(n.GetManagedFields()) > 0 }) {
		found = append(found, Gap{"workload", "The Nodes have no managed fields, which show who initialised them.", workloadCommand + " > workload.yaml"})
	}
	return found
}
