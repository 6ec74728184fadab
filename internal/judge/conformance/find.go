package conformance

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/snapshot"
)

var (
	sonobuoyFile    = regexp.MustCompile(`^(.*?/)??plugins/[^/]+/(sonobuoy_results\.yaml$|defin(i?)tion\.json$|results/|errors/)`)
	sonobuoyArchive = regexp.MustCompile(`sonobuoy[^/]*\.(tar\.gz|tgz|tar)$`)
	// testOutput holds no saved cluster, as a file of any other name may.
	testOutput = regexp.MustCompile(`^$|\.(log|xml)$|` + sonobuoyArchive.String())
)

// Found is what a path holds.
type Found struct {
	Results []*Results
	// Others says that it also has files in which a cluster may be saved.
	Others bool
}

// Find reads the runs in a folder, an archive or a JUnit file, or on standard input for "-". It writes nothing.
func Find(name string, stdin io.Reader) (found Found, err error) {
	entries, err := Open(name, stdin)
	if err != nil {
		return found, err
	}
	return FindIn(name, entries)
}

// FindIn is Find for a path that has been opened.
func FindIn(name string, entries []snapshot.Entry) (found Found, err error) {
	roots, err := rootsOf(entries)
	if err != nil {
		return found, err
	}
	if name == "-" {
		name = "standard input"
	}
	for _, root := range slices.Sorted(maps.Keys(roots)) {
		r := &Results{Source: path.Join(name, root), Sonobuoy: roots[root], specs: map[string]Spec{}}
		if err := r.read(Under(entries, root)); err != nil {
			return found, err
		}
		found.Results = append(found.Results, r)
	}
	for _, entry := range entries {
		// `sonobuoy retrieve` leaves its archive in a folder.
		if _, absent := os.Stat(entry.Name); absent == nil && sonobuoyArchive.MatchString(entry.Path) {
			inner, err := Find(entry.Name, nil)
			if err != nil {
				return found, err
			}
			found.Results = append(found.Results, inner.Results...)
		}
		found.Others = found.Others || !testOutput.MatchString(entry.Path) && !belongs(entry.Path, roots)
	}
	return found, nil
}

// Open lists a path. It refuses an archive of results that has links or leads out of its folder, as no runner writes one.
func Open(name string, stdin io.Reader) ([]snapshot.Entry, error) {
	entries, strays, err := snapshot.Entries(name, stdin)
	if err != nil || len(strays) == 0 {
		return entries, err
	}
	roots, err := rootsOf(entries)
	if len(roots) > 0 || slices.ContainsFunc(strays, sonobuoyFile.MatchString) {
		return nil, fmt.Errorf("%s holds %q, which is a link or leads out of the archive; fetch the results again from the cluster", name, strays[0])
	}
	return entries, err
}

// Under gives the entries in a folder, with their paths from there. root is empty or ends in a slash.
func Under(entries []snapshot.Entry, root string) (inside []snapshot.Entry) {
	for _, entry := range entries {
		if rest, ok := strings.CutPrefix(entry.Path, root); ok {
			entry.Path = rest
			inside = append(inside, entry)
		}
	}
	return inside
}

// rootsOf finds each run's folder, and tells whether it is laid out as Sonobuoy's archive.
func rootsOf(entries []snapshot.Entry) (map[string]bool, error) {
	roots := map[string]bool{}
	for _, entry := range entries {
		if match := sonobuoyFile.FindStringSubmatch(entry.Path); match != nil {
			roots[match[1]] = true
		}
	}
	for _, entry := range entries {
		folder, base := path.Split(entry.Path)
		if sonobuoyFile.MatchString(entry.Path) || base != "" && base != LogFile && base != RecordFile && !junitName.MatchString(base) {
			continue
		}
		text, err := entry.Text()
		if err != nil {
			return nil, err
		}
		// Other suites have files of these names too.
		start := text[:min(len(text), 1<<16)]
		if strings.Contains(start, cmp.Or(marks[base], `"`+suiteName+`"`)) && (base != "" || strings.HasPrefix(strings.TrimSpace(start), "<")) {
			roots[folder] = false
		}
	}
	return roots, nil
}

var marks = map[string]string{LogFile: "Running Suite: " + suiteName, RecordFile: `"seatrial-conformance/`}

// belongs tells whether a file is a part of some run's results, or of a submission made of them.
func belongs(file string, roots map[string]bool) bool {
	for root, sonobuoy := range roots {
		rest, inside := strings.CutPrefix(file, root)
		if inside && (sonobuoy || strings.HasPrefix(rest, PluginFolder+"/") || slices.Contains([]string{ListFile, RecordFile, "PRODUCT.yaml", "report.json"}, rest)) {
			return true
		}
	}
	return false
}

func (r *Results) read(files []snapshot.Entry) error {
	if err := r.readPlugins(files); err != nil {
		return err
	}
	if r.Sonobuoy {
		files = Under(files, TestsInArchive)
	} else {
		files = slices.DeleteFunc(files, func(file snapshot.Entry) bool { return strings.Contains(file.Path, "/") })
	}
	return r.readTests(files)
}

// Read reads the one run whose files are at the top of a folder.
func Read(dir string) (*Results, error) {
	entries, err := Open(dir, nil)
	if err != nil {
		return nil, err
	}
	r := &Results{Source: dir, specs: map[string]Spec{}}
	return r, r.read(entries)
}
