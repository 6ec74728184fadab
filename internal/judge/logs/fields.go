package logs

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
)

// A field is a key and its value. An object is named as NAMESPACE/NAME, whichever way it was written.
type field struct{ key, value string }

// textFields reads klog's and logfmt's KEY=VALUE.
func textFields(text string) (fields []field) {
	for text = strings.TrimSpace(text); text != ""; text = strings.TrimSpace(text) {
		key, rest, found := strings.Cut(text, "=")
		if !found {
			break
		}
		var value string
		value, text = cutValue(rest)
		fields = append(fields, field{strings.Trim(key, `"`), value})
	}
	return fields
}

func cutValue(text string) (value, rest string) {
	switch {
	case strings.HasPrefix(text, `"`):
		if quoted, err := strconv.QuotedPrefix(text); err == nil {
			value, _ = strconv.Unquote(quoted) // QuotedPrefix has checked it
			return value, text[len(quoted):]
		}
		return text[1:], ""
	case strings.HasPrefix(text, "<\n"): // klog's form for several lines
		value, rest, _ = strings.Cut(text[2:], "\n >")
		return value, rest
	case strings.HasPrefix(text, "{"), strings.HasPrefix(text, "["):
		var parsed any
		if decoder := json.NewDecoder(strings.NewReader(text)); decoder.Decode(&parsed) == nil {
			return flat(parsed), text[decoder.InputOffset():]
		}
		end := strings.IndexAny(text, "}]") + 1
		return text[:end], text[max(1, end):]
	}
	value, rest, _ = strings.Cut(text, " ")
	return value, rest
}

func jsonFields(text string) (fields []field) {
	var object map[string]any
	if json.NewDecoder(strings.NewReader(text)).Decode(&object) != nil {
		return nil
	}
	for _, key := range slices.Sorted(maps.Keys(object)) {
		fields = append(fields, field{key, flat(object[key])})
	}
	return fields
}

func flat(value any) string {
	switch v := value.(type) {
	case string:
		return v
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	case map[string]any:
		if name, named := cmp.Or(v["name"], v["Name"]).(string); named && len(v) <= 2 {
			namespace, _ := cmp.Or(v["namespace"], v["Namespace"]).(string)
			return strings.TrimPrefix(namespace+"/"+name, "/")
		}
	}
	text, _ := json.Marshal(value) // it came from JSON
	return string(text)
}

// boilerplate are the fields that say where an entry comes from, and nothing of what happened.
var boilerplate = sets.New("controllerGroup", "reconciler group", "reconcileID", "logger", "caller", "file", "source", "v", "stacktrace", "errorVerbose",
	"errorCauses", "x-ms-correlation-request-id", "worker count", "subsys", "module")

// take sorts fields into the entry, and reports whether there were any.
func (e *Entry) take(fields []field) bool {
	var details []string
	for _, f := range fields {
		switch f.key {
		case "msg", "message":
			e.Message = cmp.Or(e.Message, f.value)
		case "err", "error":
			e.Error = cmp.Or(e.Error, strings.TrimPrefix(strings.TrimPrefix(f.value, "null"), "<nil>"))
		case "level", "severity":
			e.Level = cmp.Or(e.Level, levelOf(f.value))
		case "ts", "time", "timestamp":
			e.Time = cmp.Or(e.Time, timeOf(f.value))
		case "controller":
			e.Program = f.value
		case "controllerKind", "reconciler kind":
			e.Subject.Kind = f.value
		case "namespace":
			e.Subject.Namespace = f.value
		case "name":
			e.Subject.Name = f.value
		default:
			if ref, named := refIn(f); named {
				e.Others = append(e.Others, ref)
			} else if f.value != "" && !boilerplate.Has(f.key) {
				details = append(details, fmt.Sprintf("%s=%s", f.key, f.value))
			}
		}
	}
	e.Details = strings.Join(details, " ")
	e.findSubject()
	return len(fields) > 0
}

// findSubject completes what controller-runtime gave, or else takes the first object that a field names.
func (e *Entry) findSubject() {
	subject := &e.Subject
	for i := range e.Others {
		e.Others[i].Namespace = cmp.Or(e.Others[i].Namespace, subject.Namespace)
	}
	kind := cmp.Or(subject.Kind, e.Program)
	switch own := slices.IndexFunc(e.Others, func(r Ref) bool { return strings.EqualFold(r.Kind, kind) }); {
	case own >= 0:
		*subject = e.Others[own]
	case subject.Name != "" && (kind != "" || subject.Namespace != ""):
		subject.Kind = kind
	case len(e.Others) > 0:
		// The Cluster is named beside whatever the entry is about.
		*subject = e.Others[max(0, slices.IndexFunc(e.Others, func(r Ref) bool { return !strings.EqualFold(r.Kind, "Cluster") }))]
	default:
		if subject.Name != "" {
			e.Details = strings.TrimSpace("name=" + subject.Name + " " + e.Details)
		}
		*subject = Ref{}
	}
}

// refIn reads a field that has a kind for its key, as klog.KObj writes one. Older controllers wrote the usual kinds in lower case.
func refIn(f field) (Ref, bool) {
	lower := strings.ToLower(f.key)
	usual := slices.ContainsFunc([]string{"cluster", "machine", "controlplane", "machinepool", "node", "host"}, func(kind string) bool { return strings.HasSuffix(lower, kind) })
	if f.key == "" || f.value == "" || !usual && lower[0] == f.key[0] || strings.Trim(f.value, "abcdefghijklmnopqrstuvwxyz0123456789-./") != "" {
		return Ref{}, false
	}
	namespace, name, qualified := strings.Cut(f.value, "/")
	if !qualified {
		namespace, name = "", namespace
	}
	return Ref{strings.ReplaceAll(f.key, "-", ""), namespace, name}, (qualified || usual) && !strings.Contains(name, "/")
}

// timeOf reads RFC 3339, or a number.
func timeOf(value string) time.Time {
	if number, err := strconv.ParseFloat(value, 64); err == nil {
		return sinceEpoch(number)
	}
	at, _ := cutTime(value)
	return at
}
