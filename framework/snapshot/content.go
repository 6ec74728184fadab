package snapshot

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// ErrNoCluster is the error of a folder or an archive that holds nothing to judge.
var ErrNoCluster = errors.New("neither management.yaml nor workload.yaml, and no other file with a Cluster or a Node")

// content is a layout's files, read and put on their sides.
type content struct {
	index                *index
	management, workload []*part
	logs                 logIndex
	// empty are the files that list no object, and loose those whose side was not stated.
	empty, loose []*part
	// damaged are the listings of a support bundle that cannot be read.
	damaged []*part
}

func (l layout) read() (c content, err error) {
	hasManagement, hasWorkload := l.management.name != "", l.workload.name != ""
	if l.index != nil {
		if c.index, err = readIndex(*l.index); err != nil {
			return c, err
		}
		if !hasManagement && (!hasWorkload || len(c.index.ManagementKinds) > 0) || !hasWorkload && len(c.index.WorkloadKinds) > 0 {
			return c, fmt.Errorf("%s lacks management.yaml or workload.yaml, which its %s lists: fetch the whole bundle", l.name, indexFile)
		}
	}
	if c.management, err = readParts(l.management.files, true); err != nil {
		return c, err
	}
	if c.workload, err = readParts(l.workload.files, true); err != nil {
		return c, err
	}
	var loose []*part
	if c.index == nil && !l.ofRun() && (!hasManagement || !hasWorkload) {
		files := l.loose
		if l.e2e {
			files = slices.DeleteFunc(slices.Clone(files), func(f file) bool { return !e2eObject.MatchString(f.path) })
		}
		if loose, err = readParts(files, false); err != nil {
			return c, err
		}
		loose = withoutTemplates(loose, hasManagement || hasWorkload)
	}
	for _, parts := range []*[]*part{&c.management, &c.workload, &loose} {
		c.damaged = append(c.damaged, slices.DeleteFunc(slices.Clone(*parts), func(p *part) bool { return p.err == nil })...)
		*parts = slices.DeleteFunc(*parts, func(p *part) bool { return p.err != nil })
	}
	// Without these there is no cluster to tell the others' bearing by.
	if i := slices.IndexFunc(c.damaged, func(p *part) bool { return essential(p.path) }); i >= 0 {
		return c, c.damaged[i].err
	}
	c.loose = loose
	c.empty = slices.DeleteFunc(slices.Concat(c.management, c.workload, loose), func(p *part) bool { return len(p.objects)+len(p.logs) > 0 })
	c.logs = indexLogs(slices.Concat(l.management.files, l.workload.files, l.loose), slices.Concat(c.management, c.workload, loose))
	management, workload := splitSides(loose, c.management)
	if !hasManagement {
		c.management = management
	}
	if !hasWorkload {
		c.workload = workload
	}
	return c, nil
}

// pair returns the workload files of each cluster by owner, and refuses files that hold nothing to judge.
func (l layout) pair(f Files, c content, management []*unstructured.Unstructured) (map[string][]*part, error) {
	if c.index != nil {
		key := c.index.Namespace + "/" + c.index.Name
		for _, cluster := range clusters(management, "", "") {
			if f.Cluster != "" && !f.wants(key) && f.wants(keyOf(cluster)) {
				key = keyOf(cluster)
			}
		}
		return map[string][]*part{key: c.workload}, nil
	}
	var keys []string
	for _, cluster := range clusters(management, "", "") {
		keys = append(keys, keyOf(cluster))
	}
	slices.Sort(keys)
	switch nodes := slices.ContainsFunc(c.workload, func(p *part) bool { return p.has(isNode) }); {
	case len(keys) == 0 && l.management.name != "":
		return nil, fmt.Errorf("%s holds no Cluster: save the management cluster with `%s`, or give workload objects as --workload", l.management.name, managementCommand)
	case len(keys) == 0 && slices.ContainsFunc(management, isClusterAPI):
		return nil, fmt.Errorf("%s holds objects of Cluster API but no Cluster: save the management cluster with `%s`", l.name, managementCommand)
	case len(keys) == 0 && !nodes && l.workload.name != "":
		return nil, fmt.Errorf("%s holds no Node: save the workload cluster with `%s`, or give management objects as --management", l.workload.name, workloadCommand)
	case len(keys) == 0 && !nodes && l.ofRun(): // the cell ended before there was anything to observe
		return map[string][]*part{"": nil}, nil
	case len(keys) == 0 && !nodes && len(l.loose) == 1 && l.loose[0].path == "":
		return nil, fmt.Errorf("%s holds no Cluster and no Node: save the management cluster with `%s`, or the workload cluster with `%s`", l.name, managementCommand, workloadCommand)
	case len(keys) == 0 && !nodes:
		return nil, fmt.Errorf("%s has %w: save the management cluster with `%s`, and the workload cluster with `%s`",
			l.name, ErrNoCluster, managementCommand, workloadCommand)
	case len(keys) <= 1 && l.workload.name != "":
		return map[string][]*part{cmp.Or(keys...): c.workload}, nil
	}
	groups, err := newOwners(management).group(c.workload)
	if err != nil {
		return nil, err
	}
	// Nodes that show no Cluster go with the only one that they can be of.
	unnamed := slices.DeleteFunc(slices.Sorted(maps.Keys(groups)), func(owner string) bool { return !strings.HasPrefix(owner, unnamedOwner) })
	bare := slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return groups[key] != nil || !f.wants(key) })
	switch {
	case len(unnamed) == 1 && len(bare) == 1 && (len(keys) == 1 || f.Cluster != "") && (l.workload.name != "" || !hasNodes(management, bare[0])):
		groups[bare[0]] = groups[unnamed[0]]
		delete(groups, unnamed[0])
	case len(unnamed) > 0 && len(bare) > 0:
		return nil, fmt.Errorf("the Nodes in %s do not show which Cluster they are of: give them as --workload, and --cluster one of %s",
			strings.TrimPrefix(unnamed[0], unnamedOwner), strings.Join(bare, ", "))
	}
	for _, key := range keys {
		if groups[key] == nil {
			groups[key] = []*part{}
		}
	}
	return groups, nil
}

// hasNodes reports whether a Cluster's Machines name Nodes, in which case Nodes of other names are not its own.
func hasNodes(management []*unstructured.Unstructured, key string) bool {
	return slices.ContainsFunc(management, func(o *unstructured.Unstructured) bool {
		return stringAt(o, "status", "nodeRef", "name") != "" && o.GetNamespace()+"/"+clusterOf(o) == key
	})
}
