package snapshot

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/internal/kube/limit"
	"github.com/seatrial/seatrial/internal/kube/manifest"
)

// part is what one file holds, reduced.
type part struct {
	file
	batch
	// logs are those of a dump, by "NAMESPACE/POD".
	logs logIndex
	// podLists counts typed lists of Pods, of which a dump has one for each namespace.
	podLists int
	// blank says that the file has no text. Even for no objects, kubectl prints a List.
	blank bool
}

var (
	podList = regexp.MustCompile(`(?m)^(kind: PodList|\s*"kind": "PodList",?)$`)
	// served matches fields that only an API server writes, which tell a saved object from a template.
	served     = regexp.MustCompile(`\b(uid|resourceVersion)"?\s*:|creationTimestamp"?\s*:\s*["']?\d`)
	opensAsOne = regexp.MustCompile(`^(\s|#.*\n|---|[{\["])*(apiVersion|kind)"?\s*:`)
	// terminalLine matches a shell's prompt, bare or with a command that prints objects, and kubectl's warnings.
	terminalLine = regexp.MustCompile(`(?m)^([^\s"#{-][^"\n]{0,120}[$#%>❯]|[$%>❯+])( +(\S+ +)*(kubectl|k|oc|clusterctl) .*| *)$|^Warning: .*$`)
)

// mishaps are what befalls text on its way from a terminal, for which a parser's own words are no help.
var mishaps = []struct {
	sign    *regexp.Regexp
	problem string
}{
	{regexp.MustCompile(`\x00`), "it has NUL bytes, so it is not text, or is UTF-16 with no byte-order mark; save it as UTF-8"},
	{regexp.MustCompile("(?m)^```"), "this line is a Markdown fence; remove the fences"},
	{regexp.MustCompile(`(?m)^//`), "neither JSON nor YAML has // comments; remove this line"},
	{regexp.MustCompile(`(?m)^\t+[\w-]+:`), "this line is indented with a tab, which YAML forbids; indent with spaces"},
	{regexp.MustCompile(`(?m)^ *(\w+:)?\x{a0}`), "this line has a no-break space, as text copied from a web page does; use plain spaces"},
}

const sniffBytes = 64 << 10

// readParts reads the files that hold objects or a dump's logs, whatever their names, and passes over the rest.
// With strict, whatever is named as YAML or JSON must hold objects.
func readParts(files []file, strict bool) ([]*part, error) {
	var parts []*part
	for _, f := range files {
		listing := supportListing.MatchString(f.path)
		p, err := readPart(f, strict || listing)
		switch {
		case err != nil && listing:
			parts = append(parts, &part{file: f, batch: batch{err: err}})
		case err != nil:
			return nil, err
		case p != nil:
			parts = append(parts, p)
		}
	}
	return parts, nil
}

// readPart is nil for a file that is passed over.
func readPart(f file, strict bool) (*part, error) {
	named := namedAsObjects(f.path)
	required := f.path == "" || strict && named && !strings.HasSuffix(f.path, "-log-metadata.json")
	if !required && !named {
		head, _ := f.head(sniffBytes) // What cannot be read is not known to be ours.
		// A log may quote an object.
		objects := strings.Contains(head, "apiVersion") && (path.Ext(f.path) != ".log" || objectStart.MatchString(head))
		if path.Base(f.path) == journalFile || !objects && !strings.Contains(head, manifest.LogMarker) {
			return nil, nil
		}
	}
	if p := streamPart(f); p != nil {
		return p, nil
	}
	text, dumped, err := f.cutLogs()
	if err != nil {
		return nil, err
	}
	p, err := decodePart(f, text, dumped)
	if err != nil && terminalLine.MatchString(text) {
		p, err = decodePart(f, withoutPrompts(text), dumped)
	}
	// To pass over a damaged listing would be to judge half a cluster.
	if err == nil || required || (named && strings.Contains(text, "apiVersion") || opensAsOne.MatchString(text)) && served.MatchString(text) {
		return p, err
	}
	return nil, nil
}

// withoutPrompts leaves what the commands of a terminal's session printed, on the same lines.
func withoutPrompts(text string) string {
	if output := terminalLine.ReplaceAllString(text, ""); strings.HasPrefix(strings.TrimSpace(output), "{") {
		return output
	}
	return terminalLine.ReplaceAllString(text, "---")
}

// streamPart is nil unless the file is sound Lists in JSON, which is how a large cluster is saved.
func streamPart(f file) *part {
	p := &part{file: f}
	p.batch = decode(func(take func(manifest.Piece) error) error {
		return f.read(limit.Saved, func(r io.Reader, _ int64) error {
			kinds, err := manifest.Stream(r, take)
			p.podLists = len(slices.DeleteFunc(kinds, func(kind string) bool { return kind != "PodList" }))
			return err
		})
	})
	if p.err != nil {
		return nil
	}
	return p
}

func decodePart(f file, text string, dumped logIndex) (*part, error) {
	p := &part{file: f, logs: dumped, blank: len(dumped) == 0 && strings.TrimSpace(text) == ""}
	p.batch = decode(func(take func(manifest.Piece) error) error {
		pieces, err := manifest.Pieces(text)
		for i := 0; err == nil && i < len(pieces); i++ {
			err = take(pieces[i])
		}
		return err
	})
	if at := (*manifest.Error)(nil); errors.As(p.err, &at) {
		for _, m := range mishaps {
			if where := m.sign.FindStringIndex(text); where != nil && strings.HasPrefix(at.Problem, "not valid") {
				return nil, fmt.Errorf("%s:%d: %s", f.name, 1+strings.Count(text[:where[0]], "\n"), m.problem)
			}
		}
		return nil, fmt.Errorf("%s:%d: %s; save it again with `kubectl get -o yaml` or `-o json`", f.name, at.Line, ReduceText(at.Problem))
	}
	if strings.Contains(text, "PodList") {
		p.podLists = len(podList.FindAllStringIndex(text, -1))
	}
	return p, nil
}

// objectsOf joins files. Of an object that appears twice, the later copy counts, unless it was made earlier.
func objectsOf(parts []*part) []*unstructured.Unstructured {
	var out []*unstructured.Unstructured
	seen := map[objectKey]int{}
	for _, p := range parts {
		for _, o := range p.objects {
			key := identity(o)
			if i, ok := seen[key]; ok {
				if !out[i].GetCreationTimestamp().After(o.GetCreationTimestamp().Time) {
					out[i] = o
				}
				continue
			}
			seen[key], out = len(out), append(out, o)
		}
	}
	return out
}

func readIndex(f file) (*index, error) {
	text, err := f.text()
	if err != nil {
		return nil, err
	}
	// A later format may give the other fields other types, so its version is reported before any such mismatch.
	var x index
	err = json.Unmarshal([]byte(text), &x)
	if x.Schema != formatVersion && (err == nil || x.Schema != "") {
		line := 1 + strings.Count(text[:max(0, strings.Index(text, `"schema"`))], "\n")
		return nil, fmt.Errorf("%s:%d: the format is %q and this version reads %q: use the Seatrial that wrote the bundle", f.name, line, x.Schema, formatVersion)
	}
	if err != nil {
		line := 1
		if syntax := (*json.SyntaxError)(nil); errors.As(err, &syntax) {
			line += strings.Count(text[:syntax.Offset], "\n")
		}
		return nil, fmt.Errorf("%s:%d: %w; fetch the bundle again, or give its objects alone as --management and --workload", f.name, line, err)
	}
	return &x, nil
}
