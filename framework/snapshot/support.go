package snapshot

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
)

// A support bundle of Troubleshoot has a listing for each kind and namespace under cluster-resources, and there too the pods' logs.
const supportFolder = "cluster-resources/"

var (
	// supportListing captures the kind, in the plural or as a CRD's name, and the namespace.
	supportListing = regexp.MustCompile(`(?:^|/)` + supportFolder + `(?:custom-resources/)?([^/]+?)(?:/([^/]+))?\.(?:json|yaml)$`)
	sideFolder     = regexp.MustCompile(`(^|/)(management|workload)/`)
	// supportKinds are the built-in kinds that are judged, or that may say why.
	supportKinds = strings.Fields(`nodes pods daemonsets deployments statefulsets replicasets jobs services serviceaccounts configmaps leases events
		pod-disruption-budgets roles rolebindings clusterroles clusterrolebindings pvcs volumeattachments`)
)

// withoutSupportExtras leaves of each support bundle its listings, its logs and what is at its top. The rest is other collectors' output, and second copies.
func withoutSupportExtras(files []file) []file {
	var roots []string
	paths := map[string]bool{}
	for _, f := range files {
		paths[f.path] = true
		if root, _, found := strings.Cut("/"+f.path, "/"+supportFolder); found && supportListing.MatchString(f.path) && !slices.Contains(roots, root) {
			roots = append(roots, root)
		}
	}
	return slices.DeleteFunc(files, func(f file) bool {
		if !slices.ContainsFunc(roots, func(root string) bool { return strings.HasPrefix("/"+f.path, root+"/") }) || path.Ext(f.path) == ".log" {
			return false
		}
		// What lies beside the collectors' folders, a user has put there.
		if beside := slices.Contains(roots, strings.TrimSuffix(path.Dir("/"+f.path), "/")); beside || sideFolder.MatchString(f.path) && !strings.Contains(f.path, supportFolder) {
			return false
		}
		m := supportListing.FindStringSubmatch(f.path)
		if m == nil || strings.HasSuffix(f.path, "-errors.json") {
			return true
		}
		twin := path.Ext(f.path) == ".yaml" && paths[strings.TrimSuffix(f.path, ".yaml")+".json"]
		return twin || !slices.Contains(supportKinds, m[1]) && !strings.Contains(f.path, "/custom-resources/")
	})
}

// essential reports whether a support bundle's listing is of Nodes or of Clusters.
func essential(at string) bool {
	kind := supportListing.FindStringSubmatch(at)[1]
	return kind == "nodes" || kind == "clusters.cluster.x-k8s.io"
}

// unreadable names the damaged listings that no check needs, and refuses any other. groups has the workload files of each cluster.
func (c content) unreadable(groups map[string][]*part) (passedOver []Gap, err error) {
	if len(c.damaged) == 0 {
		return nil, nil
	}
	homes := map[string]bool{}
	for _, cluster := range clusters(objectsOf(c.management), "", "") {
		homes[cluster.GetNamespace()] = true
	}
	// A network plugin is a DaemonSet, in whichever namespace.
	judged, system := false, map[string]bool{"": true, "kube-system": true, "kube-node-lease": true}
	for _, parts := range groups {
		for _, p := range parts {
			for _, o := range p.objects {
				judged, system[o.GetNamespace()] = true, system[o.GetNamespace()] || o.GetKind() == "DaemonSet"
			}
		}
	}
	for _, p := range c.damaged {
		m := supportListing.FindStringSubmatch(p.path)
		kind, namespace := m[1], m[2]
		ofWorkload := slices.Contains(supportKinds, kind) && !slices.Contains([]string{"events", "jobs", "pvcs", "volumeattachments", "replicasets"}, kind)
		if homes[namespace] && (strings.HasSuffix(kind, ".cluster.x-k8s.io") || kind == "configmaps") || judged && ofWorkload && (system[namespace] || kind == "daemonsets") {
			return nil, p.err
		}
		passedOver = append(passedOver, passOver(p.err))
	}
	return passedOver, nil
}

func passOver(err error) Gap {
	problem, _, _ := strings.Cut(err.Error(), "; save it again")
	return Gap{Message: fmt.Sprintf("A file that no check needs was passed over: %s.", problem)}
}
