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
	// Side is "management" or "workload": the cluster to run Command against. Both are empty for a file that is lost or damaged.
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

func managementGap(s *Snapshot, message string) Gap {
	namespace := s.namespace
	for _, node := range s.workload.List("Node") {
		namespace = cmp.Or(namespace, node.GetAnnotations()["cluster.x-k8s.io/cluster-namespace"])
	}
	if !plainName.MatchString(namespace) {
		namespace = "NAMESPACE"
	}
	return Gap{"management", message, strings.Replace(managementCommand, "NAMESPACE", namespace, 1) + " > management.yaml"}
}

func workloadGap(message string) Gap {
	return Gap{"workload", message, workloadCommand + " > workload.yaml"}
}

// Missing is the evidence without which the Snapshot proves nothing, whatever its objects say.
func (s *Snapshot) Missing() []Gap {
	if s.cluster == nil || s.management.Collected("Machine") || s.management.Collected("MachinePool") {
		return s.missing
	}
	// A cluster with a managed control plane and virtual Nodes has no Machines.
	others := slices.ContainsFunc(s.management.All(), func(o *unstructured.Unstructured) bool { return isClusterAPI(o) && !isCluster(o) })
	if others && s.workload.Collected("Node") {
		return s.missing
	}
	return append(slices.Clone(s.missing), managementGap(s, "The Cluster was read, and none of its Machines. Its own status may be out of date."))
}

// gaps says what is Missing, and what else would let more be judged. podLists is how many namespaces a dump covered.
func gaps(s *Snapshot, podLists int) []Gap {
	found, nodes := slices.Clone(s.Missing()), s.workload.List("Node")
	if s.cluster == nil && !s.management.Collected("Cluster") {
		found = append(found, managementGap(s, "The files have nothing of the management cluster, so Machines and addon delivery are not judged."))
	}

	var lacking []string
	for _, kind := range []string{"Pod", "DaemonSet", "Deployment", "ConfigMap", "Lease"} {
		if !s.workload.Collected(kind) {
			lacking = append(lacking, kind+"s")
		}
	}
	lack := func(message string) { found = append(found, workloadGap(message)) }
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
		lack("The Nodes have no managed fields, which show who initialised them.")
	}
	return found
}

// workloadName matches the name of a file that was meant to hold the workload cluster.
var workloadName = regexp.MustCompile(`(?i)(^|[/_.-])(workload|nodes)([_.-][^/]*)?$`)

// emptyListings names a file that was meant to hold objects, and whose command failed or found none.
func (l layout) emptyListings(c content) []Gap {
	if slices.ContainsFunc(c.workload, func(p *part) bool { return p.has(isNode) }) {
		if i := slices.IndexFunc(c.empty, func(p *part) bool { return p.blank }); i >= 0 {
			return []Gap{{Message: c.empty[i].name + " is empty, so the command that wrote it failed. Run that again, or remove the file."}}
		}
		return nil
	}
	names := []string{l.workload.name}
	for _, p := range c.empty {
		names = append(names, p.name)
	}
	for _, f := range l.loose {
		if workloadName.MatchString(f.path) && !logName.MatchString(f.path) && !slices.Contains(fileNames(c.management), f.name) {
			names = append(names, f.name)
		}
	}
	if name := cmp.Or(names...); name != "" {
		return []Gap{workloadGap(name + " lists no Node.")}
	}
	return nil
}
