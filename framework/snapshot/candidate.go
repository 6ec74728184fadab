package snapshot

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// candidate is one cluster that the files hold.
type candidate struct {
	Input
	source   string
	journal  *file
	podLists int
}

func (c *candidate) name() string { return strings.TrimPrefix(c.Namespace+"/"+c.Name, "/") }

func (c *candidate) concerns(o *unstructured.Unstructured) bool {
	return runsProvider(o) || o.GetNamespace() == c.Namespace && cmp.Or(clusterOf(o), c.Name) == c.Name
}

func (c *candidate) setName(key string) {
	var qualified bool
	if c.Namespace, c.Name, qualified = strings.Cut(key, "/"); !qualified {
		c.Namespace, c.Name = "", key
	}
}

// candidates reads a layout, and returns each cluster in it. There is at least one.
func (l layout) candidates(f Files) ([]*candidate, error) {
	c, err := l.read()
	if err != nil {
		return nil, err
	}
	management := objectsOf(c.management)
	groups, err := l.pair(f, c, management)
	if err != nil {
		return nil, err
	}
	stated, err := readLogs(l.logs.files)
	if err != nil {
		return nil, err
	}
	controllers := map[string]string{}
	if err := c.logs.addTails(controllers, c.management); err != nil {
		return nil, err
	}
	kinds := managementKinds(management)
	var found []*candidate
	for _, owner := range slices.Sorted(maps.Keys(groups)) {
		one := &candidate{Input: Input{Intent: &Intent{}, Logs: maps.Clone(controllers)}, source: cmp.Or(l.name, f.origin()), journal: l.journal}
		if folder, unnamed := strings.CutPrefix(owner, unnamedOwner); unnamed {
			one.source = folder
		} else {
			one.setName(owner)
		}
		parts := groups[owner]
		if c.index != nil || one.Name != "" && len(clusters(management, one.Namespace, one.Name)) > 0 {
			one.Management = Collection{management, kinds}
			// Files that are all about other clusters may have been saved much later.
			for _, p := range c.management {
				if p.now.After(one.Now) && p.has(one.concerns) {
					one.Now = p.now
				}
			}
		}
		for _, p := range parts {
			if one.podLists += p.podLists; p.now.After(one.Now) {
				one.Now = p.now
			}
		}
		one.Workload.Objects = objectsOf(parts)
		one.Workload.Kinds = workloadKinds(one.Workload.Objects)
		if err := c.logs.addTails(one.Logs, parts); err != nil {
			return nil, err
		}
		maps.Copy(one.Logs, stated)
		if c.index != nil {
			c.index.restore(&one.Input, f)
		}
		found = append(found, one)
	}
	if l.e2e {
		err = addControllerTails(l.loose, found)
	}
	return found, err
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
