package snapshot

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
)

// candidate is one cluster that the files hold.
type candidate struct {
	Input
	layout   layout
	source   string
	podLists int
	missing  []Gap
	// passedOver names the files that could not be read, and that no check needs.
	passedOver []Gap
	origins    map[string][]origin
	// damage is nil unless the bundle has checksums.
	damage map[string]string
}

func (c *candidate) snapshot() *Snapshot {
	s := New(c.Input)
	s.missing, s.origins = c.missing, c.origins
	return s
}

func (c *candidate) name() string { return strings.TrimPrefix(c.Namespace+"/"+c.Name, "/") }

func (c *candidate) concerns(o *unstructured.Unstructured) bool {
	return runsProvider(o) || o.GetNamespace() == c.Namespace && cmp.Or(clusterOf(o), c.Name) == c.Name
}

func (c *candidate) owns(o *unstructured.Unstructured) bool {
	return isClusterAPI(o) && o.GetNamespace() == c.Namespace && clusterOf(o) == c.Name
}

func (c *candidate) setName(key string) {
	var qualified bool
	if c.Namespace, c.Name, qualified = strings.Cut(key, "/"); !qualified {
		c.Namespace, c.Name = "", key
	}
}

// candidates reads a layout, and returns each cluster in it. There is at least one. It adds the files that it has used to read.
func (l layout) candidates(f Files, read sets.Set[string]) ([]*candidate, error) {
	damage, err := l.verify()
	if err != nil {
		return nil, err
	}
	c, err := l.read()
	if err != nil {
		return nil, err
	}
	missing := l.bundleGaps(c.index, damage)
	if c.index == nil && !l.ofRun() {
		missing = append(missing, l.emptyListings(c)...)
	}
	read.Insert(l.used(f, c)...)
	management := objectsOf(c.management)
	groups, err := l.pair(f, c, management)
	if err != nil {
		return nil, err
	}
	for _, parts := range groups {
		read.Insert(fileNames(parts)...)
	}
	delete(groups, hostOwner)
	passedOver, err := c.unreadable(groups)
	if err != nil {
		return nil, err
	}
	kinds := managementKinds(management)
	var found []*candidate
	for _, owner := range slices.Sorted(maps.Keys(groups)) {
		one := &candidate{Input: Input{Intent: &Intent{}}, layout: l, source: cmp.Or(l.name, f.origin()), damage: damage, passedOver: slices.Clone(passedOver)}
		if folder, unnamed := strings.CutPrefix(owner, unnamedOwner); unnamed {
			one.source = folder
		} else {
			one.setName(owner)
		}
		parts := groups[owner]
		var times clocks
		if c.index != nil || one.Name != "" && len(clusters(management, one.Namespace, one.Name)) > 0 {
			one.Management = Collection{management, kinds}
			// Files that are all about other clusters may have been saved much later.
			for _, p := range c.management {
				if p.has(one.concerns) {
					times.join(p.clocks)
				}
			}
		}
		one.Workload.Objects, one.missing = objectsOf(parts), slices.Clone(missing)
		if c.index == nil {
			err := cmp.Or(oneMoment(c.management, one.owns), oneMoment(parts, func(*unstructured.Unstructured) bool { return true }))
			switch {
			// A spec that moves a cluster saves it from both management clusters, and the user has no file to choose.
			case err != nil && l.e2e:
				one.missing = append(one.missing, Gap{Message: err.Error() + "."})
			case err != nil && f.wants(owner):
				return nil, err
			}
			one.missing = append(one.missing, lag(times.now(), one.Workload.Objects)...)
		}
		for _, p := range parts {
			one.podLists += p.podLists
			times.join(p.clocks)
		}
		one.Workload.Kinds = workloadKinds(one.Workload.Objects)
		one.Now = times.now()
		// A controller's log goes on after a stuck cluster's last change. With a Lease, the objects tell their own time.
		if end := one.readLogs(c, parts); !times.ticking() && !one.Now.IsZero() && end.After(one.Now) {
			one.Now = end
		}
		if c.index != nil {
			c.index.restore(&one.Input, f)
		}
		found = append(found, one)
	}
	return found, nil
}

// used names the files that need no further look, besides those that go to a workload cluster.
func (l layout) used(f Files, c content) []string {
	names := fileNames(slices.Concat(c.management, c.damaged, c.empty))
	if f.Management != "" || f.Workload != "" { // a flag takes the place of a side
		names = append(names, fileNames(c.loose)...)
	}
	// Without Nodes, a support bundle's other listings of a workload cluster go nowhere.
	if !slices.ContainsFunc(c.loose, func(p *part) bool { return p.has(isNode) }) {
		names = append(names, fileNames(slices.DeleteFunc(slices.Clone(c.loose), func(p *part) bool { return !supportListing.MatchString(p.path) }))...)
	}
	// A cell's conformance results are judged apart, and each of a selftest's faults has a bundle of its own.
	for _, own := range l.files {
		if folder, _, _ := strings.Cut(own.path, "/"); (folder == "conformance" || folder == "faults") && l.ofRun() {
			names = append(names, own.name)
		}
	}
	return names
}

func fileNames(parts []*part) []string {
	var names []string
	for _, p := range parts {
		names = append(names, p.name)
	}
	return names
}

// restore applies the index to the parts that came from its bundle.
func (x *index) restore(in *Input, given Files) {
	in.Intent = &x.Intent
	if found := clusters(in.Management.Objects, in.Namespace, in.Name); len(found) == 1 {
		in.Namespace, in.Name = found[0].GetNamespace(), found[0].GetName()
	}
	if given.Management == "" && given.Workload == "" || x.Now.After(in.Now) {
		in.Now = x.Now
	}
	if given.Management == "" {
		in.Management.Kinds = x.ManagementKinds
	}
	if given.Workload == "" {
		in.Workload.Kinds, in.WorkloadError = x.WorkloadKinds, x.WorkloadError
	}
	if given.Logs == "" {
		maps.DeleteFunc(in.Logs, func(pod, _ string) bool { return !slices.Contains(x.Logs, pod) })
	}
}
