package logs

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
)

const (
	// verbatim is how much of a log's end is kept as it is, and folded how much of what came before.
	verbatim = 256 << 10
	folded   = 1 << 20
)

// Scope says which of a controller's entries are kept. The zero Scope keeps all.
type Scope struct {
	// Namespaces are those of the cluster's objects, and Cluster is its name.
	Namespaces []string
	Cluster    string
	// Named keeps only what has the Cluster's name in it, for a log that may be of anything.
	Named bool
}

// ScopeOf is the Scope of a Cluster with these management objects.
func ScopeOf(cluster string, objects []*unstructured.Unstructured) Scope {
	namespaces := sets.New[string]()
	for _, o := range objects {
		namespaces.Insert(o.GetNamespace())
	}
	return Scope{Namespaces: sets.List(namespaces), Cluster: cluster}
}

// Foreign reports whether an entry is about another cluster.
func (s Scope) Foreign(e *Entry) bool {
	if s.Cluster == "" {
		return false
	}
	other := func(r Ref) bool { return r.Kind == "Cluster" && r.Name != s.Cluster }
	elsewhere := e.Subject.Namespace != "" && !slices.Contains(s.Namespaces, e.Subject.Namespace)
	// A cloud may have clusters of its own sort, which an entry about one of our objects names.
	theirs := func(r Ref) bool {
		return other(r) && (strings.HasPrefix(e.Subject.Name, r.Name) || !strings.HasPrefix(e.Subject.Name, s.Cluster))
	}
	return elsewhere || other(e.Subject) || slices.ContainsFunc(e.Others, theirs)
}

// Condensed is a log of bounded size that still says all that the whole did.
type Condensed struct {
	Text string
	// Lines has, for each line of Text, its number in the whole.
	Lines []int
	// End is the time of the last entry.
	End time.Time
}

// Redacted passes the text through a redaction, and numbers the lines of the result. Where that joins lines, as of a key, the later ones keep their numbers.
func (c Condensed) Redacted(redact func(string) string) (string, []int) {
	text := redact(c.Text)
	lost := len(c.Lines) - strings.Count(text, "\n")
	if lost <= 0 {
		return text, c.Lines
	}
	same := 0
	for same < len(text) && text[same] == c.Text[same] {
		same++
	}
	kept := min(strings.Count(text[:same], "\n")+1, len(c.Lines)-lost)
	return text, slices.Concat(c.Lines[:kept], c.Lines[kept+lost:])
}

// Condense reads a log of any length. It keeps the end, and of what came before the first and the last of each thing that was said.
// With an error it returns what it had read by then.
func Condense(r io.Reader, scope Scope) (Condensed, error) {
	var out Condensed
	type keyed struct {
		record
		key   string
		grave bool
	}
	var end []keyed
	var size int
	before := repeats{byKey: map[string]*repeat{}}
	err := eachRecord(r, func(r record) {
		if scope.Named && !strings.Contains(r.text, scope.Cluster) {
			return
		}
		e := Parse(r.text)
		// A log that may be of anything tells the time only where it is a controller's.
		if !scope.Named || e.Subject.Name != "" {
			out.End = cmp.Or(e.Time, out.End)
		}
		if scope.Foreign(&e) {
			return
		}
		end, size = append(end, keyed{r, e.key(), e.Level != Info}), size+len(r.text)+1
		for ; size > verbatim; end = end[1:] {
			before.add(end[0].key, end[0].record, end[0].grave)
			size -= len(end[0].text) + 1
		}
	})
	records := before.records()
	for _, r := range end {
		records = append(records, r.record)
	}
	var text strings.Builder
	for _, r := range records {
		if r.earlier > 0 {
			fmt.Fprintf(&text, leftOut+"\n", r.earlier)
			out.Lines = append(out.Lines, r.line)
		}
		text.WriteString(r.text + "\n")
		for i := range strings.Count(r.text, "\n") + 1 {
			out.Lines = append(out.Lines, r.line+i)
		}
	}
	out.Text = text.String()
	return out, err
}

type repeat struct {
	first, last record
	grave       bool
}

func (r *repeat) size() int { return len(r.first.text) + len(r.last.text) }

type repeats struct {
	byKey map[string]*repeat
	size  int
}

func (all *repeats) add(key string, r record, grave bool) {
	known := all.byKey[key]
	if known == nil {
		known = &repeat{first: r, grave: grave}
		all.byKey[key] = known
	} else {
		all.size -= known.size()
		if known.last.line > 0 {
			r.earlier += known.last.earlier + 1
		}
		known.last = r
	}
	if all.size += known.size(); all.size > folded {
		all.forget()
	}
}

// forget drops half of what is kept: mere information before errors, what was said once before what repeats, and the oldest first.
func (all *repeats) forget() {
	worth := func(key string) []int {
		r := all.byKey[key]
		grave := 0
		if r.grave {
			grave = 1
		}
		return []int{grave, min(1, r.last.line), max(r.first.line, r.last.line)}
	}
	for _, key := range slices.SortedFunc(maps.Keys(all.byKey), func(a, b string) int { return slices.Compare(worth(a), worth(b)) }) {
		if all.size <= folded/2 {
			return
		}
		all.size -= all.byKey[key].size()
		delete(all.byKey, key)
	}
}

func (all *repeats) records() (records []record) {
	for _, r := range all.byKey {
		if records = append(records, r.first); r.last.line > 0 {
			records = append(records, r.last)
		}
	}
	slices.SortFunc(records, func(a, b record) int { return a.line - b.line })
	return records
}
