package snapshot

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
)

// Files says where Load finds a cluster. Management, Workload and Logs take precedence over what Dir holds.
type Files struct {
	// Dir is a file, a folder, an archive or "-" for Stdin. It may hold bundles, the artifacts of
	// Cluster API's e2e framework, or the output of `kubectl get` or `kubectl cluster-info dump`.
	Dir string
	// Management and Workload are each a file, a folder, an archive, or "-" for Stdin.
	Management, Workload string
	// Logs is a folder of NAMESPACE/POD.log.
	Logs string
	// Cluster is NAMESPACE/NAME. Load needs it only when the files hold several.
	Cluster   string
	ExpectCCM bool
	// Now, unless it is zero, is the time to judge at. Otherwise a bundle states it, or the evidence shows it.
	Now   time.Time
	Stdin io.Reader
}

// Saved is one cluster that LoadAll found.
type Saved struct {
	Snapshot *Snapshot
	// Cluster is NAMESPACE/NAME, or empty if the files do not name it.
	Cluster string
	// Source is the bundle, folder or file that it is in.
	Source string
	// Journal is the text of its bundle's Journal, and JournalName the file, or empty if there is none.
	Journal, JournalName string
	Gaps                 []Gap
	// Files is what its folder holds, with paths from there.
	Files []Entry
	// Checksums says that its bundle has them. Damaged are the paths that they do not vouch for, each of which has a Gap.
	Checksums bool
	Damaged   []string
	// Unread are the files, among all that were given, that look like saved objects and were not read. With any, a pass proves nothing.
	Unread []string
}

// Load makes a Snapshot of the one cluster that the files hold, reducing all that it reads.
// A file that looks like saved objects and cannot be a part of it is an UnreadError.
func Load(f Files) (*Snapshot, error) {
	found, skipped, err := f.candidates()
	if err != nil {
		return nil, err
	}
	if len(found) > 1 {
		names := namesOf(found)
		if len(names) < len(found) {
			return nil, fmt.Errorf("%s holds %d clusters, which their names do not tell apart: name one cluster's folder, such as %s", f.origin(), len(found), found[0].source)
		}
		return nil, fmt.Errorf("%s holds %d Clusters: give --cluster one of %s", f.origin(), len(found), strings.Join(names, ", "))
	}
	// The e2e framework's later dumps are read only when they are named.
	if len(skipped) > 0 && !found[0].layout.e2e {
		return nil, UnreadError(skipped)
	}
	return found[0].snapshot(), nil
}

// LoadAll is Load for every cluster that the files hold, or those that fit f.Cluster. It returns at least one.
func LoadAll(f Files) ([]Saved, error) {
	found, skipped, err := f.candidates()
	if err != nil {
		return nil, err
	}
	all := make([]Saved, len(found))
	for i, c := range found {
		s := c.snapshot()
		all[i] = Saved{
			Snapshot: s, Cluster: c.name(), Source: c.source, Gaps: append(gaps(s, c.podLists), c.passedOver...), Files: entriesOf(c.layout.files),
			Checksums: c.damage != nil, Damaged: slices.Sorted(maps.Keys(c.damage)), Unread: skipped,
		}
		if journal := c.layout.journal; journal != nil {
			all[i].JournalName = journal.name
			if all[i].Journal, err = journal.text(); err != nil {
				return nil, err
			}
		}
	}
	return all, nil
}

func (f Files) origin() string { return display(cmp.Or(f.Management, f.Dir, f.Workload)) }

func (f Files) wants(key string) bool {
	return f.Cluster == "" || key == f.Cluster || strings.HasSuffix(key, "/"+strings.TrimPrefix(f.Cluster, "/")) ||
		strings.HasSuffix(f.Cluster, "/") && strings.HasPrefix(key, f.Cluster)
}

// candidates also names the files that look like saved objects and were not read.
func (f Files) candidates() (found []*candidate, skipped []string, err error) {
	switch paths := []string{f.Dir, f.Management, f.Workload}; {
	case cmp.Or(paths...) == "":
		return nil, nil, errors.New("nothing to read: name a file or a folder, or give --management or --workload")
	case len(slices.DeleteFunc(paths, func(path string) bool { return path != "-" })) > 1:
		return nil, nil, errors.New("only one of --management, --workload and the argument can be standard input: save the others to files")
	}
	all, listed, err := f.layouts()
	if err != nil {
		return nil, nil, err
	}
	read := sets.New[string]()
	for _, l := range all {
		some, err := l.candidates(f, read)
		if errors.Is(err, ErrNoCluster) {
			if skipped = unread(listed, read); len(skipped) > 0 {
				err = UnreadError(skipped)
			}
		}
		if err != nil {
			return nil, nil, err
		}
		found = append(found, some...)
	}
	// A workload cluster by itself is whichever Cluster the caller says it is.
	if c := found[0]; len(found) == 1 && f.Cluster != "" && len(c.Management.Objects) == 0 {
		c.setName(f.Cluster)
	}
	names := namesOf(found)
	if found = slices.DeleteFunc(found, func(c *candidate) bool { return !f.wants(c.Namespace + "/" + c.Name) }); len(found) == 0 {
		return nil, nil, fmt.Errorf("%s has no Cluster %s: give --cluster one of %s", f.origin(), f.Cluster, strings.Join(names, ", "))
	}
	for _, c := range found {
		c.Now = cmp.Or(f.Now, c.Now)
		if f.ExpectCCM {
			c.Intent.ExpectCCM, c.Intent.NoCCM = true, false
		}
	}
	return found, unread(listed, read), nil
}

func namesOf(found []*candidate) []string {
	var names []string
	for _, c := range found {
		if c.name() != "" {
			names = append(names, c.name())
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
