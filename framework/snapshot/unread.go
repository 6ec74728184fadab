package snapshot

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/seatrial/seatrial/internal/kube/manifest"
)

var (
	// objectStart matches where kubectl's output names a version: on a line of its own, or early in compact JSON.
	objectStart = regexp.MustCompile(`(?m)^[ \t>-]*"?apiVersion"?\s*:|^[\s\[]*\{\s*"?(apiVersion|kind|items|metadata)"?\s*:`)
	// servedValue is stricter than served, which the schema in a CRD matches too.
	servedValue = regexp.MustCompile(`\buid"?\s*:\s*["']?[0-9a-f]{8}-|\b(resourceVersion|creationTimestamp)"?\s*:\s*["']?\d`)
	// otherCompression is xz, zstd, bzip2, LZ4 and 7-Zip, which cannot be looked into.
	otherCompression = []string{"\xfd7zXZ", "\x28\xb5\x2f\xfd", "BZh", "\x04\x22\x4d\x18", "7z\xbc\xaf"}
	// logName matches logs and test results, which quote objects, also once rotated or compressed. A .log at the top may be a terminal's.
	logName = regexp.MustCompile(`/[^/]+\.log([.-][^/]*)?$|(^|/)(e2e\.log|ginkgo\.log|journal[^/]*\.jsonl|[^/]*sonobuoy[^/]*\.(tar|tgz|tar\.gz))$|\.(xml|html)$`)
)

// unread names the files that look like saved objects and are not among those that were read.
func unread(files []file, read sets.Set[string]) []string {
	var names []string
	for _, f := range files {
		if !read.Has(f.name) && f.looksSaved(maxNesting) {
			names = append(names, f.name)
		}
	}
	return names
}

// looksSaved reports whether a file may hold objects that an API server returned. One that cannot be opened may.
func (f file) looksSaved(depth int) bool {
	if logName.MatchString(f.path) {
		return false
	}
	start, err := f.start()
	switch {
	case err != nil, slices.ContainsFunc(otherCompression, func(magic string) bool { return strings.HasPrefix(string(start), magic) }):
		return true
	case isArchive(start):
		content, err := f.content()
		if err != nil || depth == 0 {
			return true
		}
		inside, err := new(unpacker).unpack(f.name, content, 1)
		return err != nil || slices.ContainsFunc(inside, func(f file) bool { return f.looksSaved(depth - 1) })
	}
	text, err := f.head(sniffBytes)
	if err == nil && !strings.Contains(text, "\x00") {
		text, err = f.text()
	}
	if err != nil {
		return true
	}
	// UTF-16 with no byte-order mark has a NUL beside each letter.
	text = manifest.WithoutLogs(strings.ReplaceAll(text, "\x00", ""))
	return strings.Contains(text, "apiVersion") && objectStart.MatchString(text) && servedValue.MatchString(text)
}

// UnreadError names files that look like saved objects and were not read.
type UnreadError []string

func (e UnreadError) Error() string {
	names := e[0] + " looks like saved objects and was"
	if len(e) > 1 {
		names = fmt.Sprintf("%s and %d more look like saved objects and were", e[0], len(e)-1)
	}
	return names + " not read: unpack and name such files by themselves, or with the rest of their side as --management or --workload, or move them away"
}

// namedAsObjects reports whether a file's name says that it is YAML or JSON.
func namedAsObjects(at string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(path.Ext(at)))
}
