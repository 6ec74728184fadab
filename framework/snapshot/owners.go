package snapshot

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
)

// An owner is the cluster that a workload file came from: NAMESPACE/NAME, or one of these.
const (
	// hostOwner is the management cluster itself, which is not judged.
	hostOwner = ":management"
	// unnamedOwner and a folder stand for Nodes that show no Cluster.
	unnamedOwner = ":in "
)

func keyOf(o *unstructured.Unstructured) string { return o.GetNamespace() + "/" + o.GetName() }

// claims maps a name to its owner, or to nothing if two claim it.
type claims map[string]string

func (c claims) add(owner string, names ...string) {
	for _, name := range names {
		if earlier, taken := c[name]; name == "" || taken && earlier != owner {
			c[name] = ""
		} else {
			c[name] = owner
		}
	}
}

// owners finds the cluster of each workload file.
type owners struct {
	// clusters are claimed by name and by NAMESPACE/NAME, and machines by whatever a Node may share with one.
	clusters, machines, nodes claims
	hosts                     sets.Set[string]
}

func newOwners(management []*unstructured.Unstructured) owners {
	w := owners{claims{}, claims{}, claims{}, sets.New[string]()}
	for _, o := range management {
		switch kind := o.GetKind(); {
		case isCluster(o):
			w.clusters.add(keyOf(o), o.GetName(), keyOf(o))
		case runsProvider(o):
			w.hosts.Insert(stringAt(o, "spec", "nodeName"))
		case kind == "Machine" || kind == "MachinePool":
			ids, _, _ := unstructured.NestedStringSlice(o.Object, "spec", "providerIDList")
			addresses, _, _ := unstructured.NestedSlice(o.Object, "status", "addresses")
			w.machines.add(o.GetNamespace()+"/"+clusterOf(o), slices.Concat(ids, fieldOfEach(addresses, "address"),
				[]string{o.GetName(), stringAt(o, "spec", "providerID"), stringAt(o, "status", "nodeRef", "name")})...)
		}
	}
	return w
}

func (w owners) ofNode(node *unstructured.Unstructured) string {
	id, annotations := stringAt(node, "spec", "providerID"), node.GetAnnotations()
	var stated string
	if name := annotations["cluster.x-k8s.io/cluster-name"]; name != "" {
		stated = annotations["cluster.x-k8s.io/cluster-namespace"] + "/" + name
	}
	if owner := w.clusters[cmp.Or(stated, w.machines[id], w.machines[node.GetName()])]; owner != "" {
		return owner
	}
	if len(w.clusters) > 0 && (w.hosts.Has(node.GetName()) || strings.HasPrefix(id, "kind://")) {
		return hostOwner
	}
	return stated
}

// ofNodes is the owner that the Nodes in a file show, if any does.
func (w owners) ofNodes(p *part) (string, error) {
	found := sets.New[string]()
	for _, o := range p.objects {
		if isNode(o) {
			found.Insert(w.ofNode(o))
		}
	}
	found.Delete("")
	if found.Has(hostOwner) {
		// Its Nodes that run no controller may name the cluster that made it.
		maps.DeleteFunc(found, func(owner string, _ sets.Empty) bool { return owner != hostOwner && w.clusters[owner] == "" })
	}
	if found.Len() > 1 {
		return "", fmt.Errorf("%s holds the Nodes of %d clusters, so the rest of it cannot be told apart: save each cluster to a file of its own", p.name, found.Len())
	}
	owner, _ := found.PopAny()
	return owner, nil
}

// ofFolder is the Cluster that a file's folder is named after.
func (w owners) ofFolder(p *part) string {
	if m := e2eObject.FindStringSubmatch(p.path); m != nil {
		return w.clusters[m[1]]
	}
	return w.clusters[path.Base(path.Dir(p.path))]
}

// group sorts workload files by owner. Nodes say whose they are, Pods follow their Nodes, and other files the nearest of those.
func (w owners) group(parts []*part) (map[string][]*part, error) {
	owner := map[*part]string{}
	var anchors []*part
	alone := claims{} // by folder, the owner of files that hold one Node each
	for _, p := range parts {
		if !p.has(isNode) {
			continue
		}
		shown, err := w.ofNodes(p)
		if err != nil {
			return nil, err
		}
		owner[p], anchors = cmp.Or(shown, w.ofFolder(p)), append(anchors, p)
		if len(p.objects) == 1 && owner[p] != "" {
			alone.add(owner[p], path.Dir(p.path))
		}
	}
	for _, p := range anchors {
		if len(p.objects) == 1 {
			owner[p] = cmp.Or(owner[p], alone[path.Dir(p.path)], unnamedOwner+path.Dir(p.name))
		}
		owner[p] = cmp.Or(owner[p], unnamedOwner+p.name)
		for _, o := range p.objects {
			if isNode(o) {
				w.nodes.add(owner[p], o.GetName())
			}
		}
	}
	groups := map[string][]*part{}
	for _, p := range parts {
		found := cmp.Or(owner[p], w.ofPods(p))
		if found == "" && e2eObject.MatchString(p.path) {
			found = w.ofFolder(p)
		}
		if found == "" {
			near := sets.New[string]()
			for _, anchor := range nearest(p.path, anchors, func(a *part) string { return a.path }) {
				near.Insert(owner[anchor])
			}
			if near.Len() > 1 {
				return nil, fmt.Errorf("%s could be from any of %d clusters whose Nodes are as near to it: give each cluster a folder, or use --management and --workload", p.name, near.Len())
			}
			found, _ = near.PopAny()
		}
		if found != "" {
			groups[found] = append(groups[found], p)
		}
	}
	return groups, nil
}

func (w owners) ofPods(p *part) string {
	for _, o := range p.objects {
		if node := stringAt(o, "spec", "nodeName"); o.GetKind() == "Pod" && w.nodes[node] != "" {
			return w.nodes[node]
		}
	}
	if len(w.clusters) > 0 && p.has(runsProvider) && !slices.ContainsFunc(w.hosts.UnsortedList(), func(node string) bool { return w.clusters[w.nodes[node]] != "" }) {
		return hostOwner
	}
	return ""
}

// nearest returns the candidates that share the most folders with a path, and then the most words of its name.
func nearest[T any](to string, candidates []T, pathOf func(T) string) []T {
	split := func(at string) ([]string, sets.Set[string]) {
		name := strings.TrimSuffix(path.Base(at), path.Ext(at))
		return strings.Split(path.Dir(at), "/"), sets.New(strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune("-_. ", r) })...)
	}
	folders, words := split(to)
	var best []T
	var most [2]int
	for _, candidate := range candidates {
		theirFolders, theirWords := split(pathOf(candidate))
		shared := [2]int{0, words.Intersection(theirWords).Len()}
		for shared[0] < min(len(folders), len(theirFolders)) && folders[shared[0]] == theirFolders[shared[0]] {
			shared[0]++
		}
		switch order := slices.Compare(shared[:], most[:]); {
		case order > 0:
			best, most = []T{candidate}, shared
		case order == 0:
			best = append(best, candidate)
		}
	}
	return best
}
