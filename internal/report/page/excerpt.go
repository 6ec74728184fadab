package page

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/statement"
)

// So many lines are shown on each side of the one that a link leads to.
const (
	logContext    = 10
	eventContext  = 15
	objectContext = 150

	maxExcerptLength = 2000
)

// excerpt is a part of a bundle, with the lines that a cause quotes marked.
type excerpt struct {
	Anchor, Title, Note string
	Lines               []excerptLine
}

type excerptLine struct {
	// Number is the line's number in a log, or an Event's time.
	Number, Text string
	Marked       bool
	// Target is the line that the link leads to.
	Target bool
}

func excerptOf(title string, lines []excerptLine, target, context int) *excerpt {
	lines[target].Target = true
	e := &excerpt{Title: title, Lines: slices.Clone(lines[max(0, target-context):min(len(lines), target+context+1)])}
	if cut := len(lines) - len(e.Lines); cut > 0 {
		e.Note = "The bundle has " + facts.Count(cut, "more line") + "."
	}
	for i, line := range e.Lines {
		e.Lines[i].Text = shorten(strings.ReplaceAll(line.Text, "\t", "    "), maxExcerptLength)
	}
	return e
}

func logExcerpt(s *snapshot.Snapshot, file string, number int) *excerpt {
	for _, name := range s.LogNames() {
		if source, _ := s.LogSource(name, 1); source != file {
			continue
		}
		namespace, pod, _ := strings.Cut(name, "/")
		var lines []excerptLine
		for text := range strings.Lines(s.Log(namespace, pod)) {
			_, n := s.LogSource(name, len(lines)+1)
			lines = append(lines, excerptLine{Number: fmt.Sprint(n), Text: strings.TrimSuffix(text, "\n"), Marked: n == number})
		}
		if target := lastMarked(lines); target >= 0 {
			return excerptOf(file, lines, target, logContext)
		}
	}
	return nil
}

func lastMarked(lines []excerptLine) int {
	for i, line := range slices.Backward(lines) {
		if line.Marked {
			return i
		}
	}
	return -1
}

// eventExcerpt shows the Event that a statement quotes among the others about its object.
func eventExcerpt(s *snapshot.Snapshot, ref, said string) *excerpt {
	last := func(e *facts.Object) time.Time { _, at := statement.EventTimes(e); return at }
	kind, namespace, name := facts.SplitRef(ref)
	// The Events of a Deployment's ReplicaSet, and of a Machine's parts, speak for it too.
	events := slices.DeleteFunc(slices.Concat(s.Management().List("Event"), s.Workload().List("Event")), func(e *facts.Object) bool {
		return !strings.HasPrefix(facts.Subject(e).Name+"-", name+"-") || namespace != "" && e.GetNamespace() != namespace
	})
	slices.SortStableFunc(events, func(a, b *facts.Object) int { return last(a).Compare(last(b)) })
	var lines []excerptLine
	for _, e := range events {
		reason, message := facts.Str(e, "reason"), facts.Str(e, "message")+facts.Str(e, "note")
		text := fmt.Sprintf("%s %s: %s", facts.Str(e, "type"), reason, message)
		if subject := facts.Subject(e); subject.Kind != kind || subject.Name != name {
			text += fmt.Sprintf(" (about %s %s)", subject.Kind, subject.Name)
		}
		lines = append(lines, excerptLine{
			Number: last(e).UTC().Format(time.TimeOnly), Text: text, Marked: strings.HasPrefix(said, reason+": ") && quoted(said, message) > 0,
		})
	}
	if target := lastMarked(lines); target >= 0 {
		return excerptOf("Events of "+ref, lines, target, eventContext)
	}
	return nil
}

// objectExcerpt shows an object as YAML. It marks the values that are quoted, and leads to the one of which most is.
func objectExcerpt(s *snapshot.Snapshot, ref, said string) *excerpt {
	kind, namespace, name := facts.SplitRef(ref)
	object := cmp.Or(s.Management().Get(kind, namespace, name), s.Workload().Get(kind, namespace, name), s.Providers().Get(kind, namespace, name))
	if object == nil {
		return nil
	}
	object = object.DeepCopy()
	object.SetManagedFields(nil)
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	var root yaml.Node
	if encoder.Encode(object.Object) != nil || yaml.Unmarshal([]byte(text.String()), &root) != nil {
		return nil
	}
	var lines []excerptLine
	for line := range strings.Lines(text.String()) {
		lines = append(lines, excerptLine{Text: strings.TrimSuffix(line, "\n")})
	}
	target, best := 0, 0
	eachValue(&root, "", func(key string, value *yaml.Node) {
		// A message names the object and its neighbours, which proves nothing.
		isName := strings.Contains(ref, value.Value) || key == "kind"
		length := quoted(said, value.Value)
		if length > 0 && (strings.Contains(said, key+": "+value.Value) || distinct(value.Value) && !isName) {
			end := value.Line
			if value.Style == yaml.LiteralStyle { // its lines follow the key's
				end += strings.Count(strings.TrimRight(value.Value, "\n"), "\n") + 1
			}
			for i := value.Line - 1; i < min(end, len(lines)); i++ {
				lines[i].Marked = true
			}
			if length > best {
				target, best = value.Line-1, length
			}
		}
	})
	return excerptOf(ref, lines, target, objectContext)
}

// eachValue visits every scalar, with the nearest key above it.
func eachValue(n *yaml.Node, key string, visit func(key string, value *yaml.Node)) {
	if n.Kind == yaml.ScalarNode {
		visit(key, n)
	}
	for i, child := range n.Content {
		if n.Kind == yaml.MappingNode && i%2 == 0 {
			key = child.Value
		} else {
			eachValue(child, key, visit)
		}
	}
}

// distinct reports whether a value is unlikely to be in a sentence by chance, as a number or a short word would be.
func distinct(value string) bool {
	return len(value) >= 12 || len(value) >= 6 && strings.ContainsFunc(value, func(r rune) bool { return !unicode.IsLetter(r) })
}

// quoted says how much of a value a message has: all of it, a piece of a long one that was shortened, or nothing.
func quoted(message, value string) int {
	const piece = 80
	message, value = strings.Join(strings.Fields(message), " "), strings.Join(strings.Fields(value), " ")
	if strings.Contains(message, value) {
		return len(value)
	}
	for from := 0; from+piece <= len(value); from += piece / 2 {
		if strings.Contains(message, value[from:from+piece]) {
			return piece
		}
	}
	return 0
}
