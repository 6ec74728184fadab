package snapshot

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

const (
	journalFile = "journal.jsonl"
	resultFile  = "cell.json"
)

// layout is a set of files that are judged together: a bundle, or else all that was given.
type layout struct {
	name string
	// management and workload are files whose side was stated, by a flag or by their name. The side of loose ones is told from their content.
	management, workload, logs listing
	loose                      []file
	index, journal             *file
	// files is all that the layout's folder holds, with paths from there.
	files []file
	// e2e says that the loose files are the artifacts of Cluster API's e2e framework.
	e2e bool
}

func (l layout) file(at string) *file {
	if i := slices.IndexFunc(l.files, func(f file) bool { return f.path == at }); i >= 0 {
		return &l.files[i]
	}
	return nil
}

// ofRun reports whether a run made the folder for a cell. If the cell did not get far, it has no Snapshot.
func (l layout) ofRun() bool {
	return l.file(resultFile) != nil || l.file("ginkgo.log") != nil && l.file("config.yaml") != nil
}

// listing is a file or a folder. It has no name if there is none.
type listing struct {
	name  string
	files []file
}

// e2eObject matches clusters/NAME/resources/[NAMESPACE/]KIND/NAME.yaml, from any folder down to NAME.
var e2eObject = regexp.MustCompile(`(?:^|/)(?:([^/]+)/)?resources/(?:[^/]+/)?[A-Z]\w*/[^/]+\.yaml$`)

// layouts finds the bundles in a tree, or else takes it as one.
func layouts(name string, files []file) []layout {
	if slices.ContainsFunc(files, func(f file) bool { return strings.Contains("/"+f.path, "/clusters/") && e2eObject.MatchString(f.path) }) {
		// The framework's later dumps, in clusters-afterDeletionTimedOut and the like, show the same clusters at other moments.
		files = slices.DeleteFunc(slices.Clone(files), func(f file) bool { return !strings.Contains("/"+f.path, "/clusters/") })
		return []layout{{name: name, loose: files, e2e: true}}
	}
	whole := layoutAt(name, files, "")
	if whole.management.name != "" || whole.workload.name != "" || whole.index != nil || whole.ofRun() {
		return []layout{whole}
	}
	folders := map[string]bool{}
	for _, f := range files {
		if slices.Contains([]string{indexFile, resultFile, "ginkgo.log"}, path.Base(f.path)) {
			folders[path.Dir(f.path)] = true
		} else if before, _, found := strings.Cut(f.path, "/management"); found {
			folders[before] = true
		} else if before, _, found := strings.Cut(f.path, "/workload"); found {
			folders[before] = true
		}
	}
	var bundles []layout
	for _, folder := range slices.Sorted(maps.Keys(folders)) {
		l := layoutAt(path.Join(name, folder), files, folder+"/")
		if l.management.name != "" && l.workload.name != "" || l.index != nil && cmp.Or(l.management.name, l.workload.name) != "" || l.ofRun() {
			bundles = append(bundles, l)
		}
	}
	if len(bundles) > 0 {
		return bundles
	}
	whole.e2e = slices.ContainsFunc(files, func(f file) bool { return e2eObject.MatchString(f.path) })
	return []layout{whole}
}

// layoutAt sorts the files of one folder by the names that a bundle gives them.
func layoutAt(name string, files []file, prefix string) layout {
	l := layout{name: name}
	entries := map[string][]file{}
	for _, f := range files {
		if rest, inside := strings.CutPrefix(f.path, prefix); inside {
			entry, _, _ := strings.Cut(rest, "/")
			entries[entry], l.files = append(entries[entry], f), append(l.files, file{f.name, rest, f.open})
		}
	}
	take := func(names ...string) listing {
		for _, entry := range names {
			if found := entries[entry]; found != nil {
				delete(entries, entry)
				return listing{path.Join(name, entry), found}
			}
		}
		return listing{}
	}
	l.management = take("management.yaml", "management.yml", "management.json", "management")
	l.workload = take("workload.yaml", "workload.yml", "workload.json", "workload")
	if cmp.Or(l.management.name, l.workload.name) != "" {
		l.logs = take("logs")
	}
	if found := take(indexFile).files; found != nil {
		l.index = &found[0]
	}
	if found := take(journalFile).files; found != nil {
		l.journal = &found[0]
	}
	for _, entry := range slices.Sorted(maps.Keys(entries)) {
		l.loose = append(l.loose, entries[entry]...)
	}
	return l
}

// layouts lists Dir, and puts what the other fields name in the place of its parts.
// It also returns the files that must be read if they hold saved objects.
func (f Files) layouts() (all []layout, listed []file, err error) {
	all = []layout{{}}
	if f.Dir != "" {
		files, err := openTree(f.Dir, f.Stdin)
		if err != nil {
			return nil, nil, fmt.Errorf("%w; name a bundle, or a file, folder or archive of kubectl's output", err)
		}
		if all = layouts(display(f.Dir), files); f.Management == "" || f.Workload == "" {
			// The e2e framework's other files are logs of many names, which quote objects.
			listed = slices.DeleteFunc(slices.Clone(files), func(f file) bool { return all[0].e2e && !namedAsObjects(f.path) })
		}
	}
	for _, given := range []struct {
		path, hint string
		into       *listing
	}{
		{f.Management, "", &all[0].management}, {f.Workload, "", &all[0].workload},
		{f.Logs, "; logs go in a folder as NAMESPACE/POD.log", &all[0].logs},
	} {
		if given.path == "" {
			continue
		}
		if len(all) > 1 {
			return nil, nil, fmt.Errorf("%s holds %d bundles, and %s can add to only one: name that bundle", f.Dir, len(all), display(given.path))
		}
		files, err := openTree(given.path, f.Stdin)
		if err == nil && given.hint != "" && len(files) == 1 && files[0].path == "" {
			err = fmt.Errorf("%s is not a folder", display(given.path))
		}
		if err != nil {
			return nil, nil, fmt.Errorf("%w%s", err, given.hint)
		}
		replaced := given.into.files
		listed = slices.DeleteFunc(listed, func(f file) bool { return slices.ContainsFunc(replaced, func(r file) bool { return r.name == f.name }) })
		if *given.into = (listing{display(given.path), files}); given.hint == "" {
			listed = append(listed, files...)
		}
	}
	return all, listed, nil
}
