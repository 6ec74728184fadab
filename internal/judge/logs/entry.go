// Package logs reads the logs of controllers, pods and machines, in the formats that they come in.
package logs

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// Level is how grave a program says that an entry is.
type Level int

// Unstated is the Level of plain text.
const (
	Unstated Level = iota
	Info
	Warning
	Error
	Fatal
)

// Ref names an object. Older controllers give no Kind, or one in lower case.
type Ref struct{ Kind, Namespace, Name string }

// Entry is what a program logged in one call.
type Entry struct {
	// Time is zero if the entry has none, and in the year 0 if it has no year.
	Time  time.Time
	Level Level
	// Program is the controller, or the unit of a system's log.
	Program string
	// Details are the fields that are not on every line.
	Message, Error, Details string
	// Subject is the object that was being reconciled, and Others are those that the fields name too.
	Subject Ref
	Others  []Ref
}

var (
	// These come before a program's own line: from `kubectl logs --prefix` or `--timestamps`, a runtime, or the system's journal.
	podPrefix     = regexp.MustCompile(`^\[pod/\S+\] `)
	runtimePrefix = regexp.MustCompile(`^std(?:out|err) [FP] `)
	unitPrefix    = regexp.MustCompile(`^(?:[\w.-]+ )?([\w.@()/-]+\[\d+\]|kernel): `)
	uptime        = regexp.MustCompile(`^\[ *\d+\.\d+\] `)
	colour        = regexp.MustCompile("\x1b\\[[0-9;]*m")
)

// Parse reads an entry in klog's text, JSON, zap's console format, logfmt, a system's journal or plain text.
func Parse(text string) Entry {
	var e Entry
	if strings.Contains(text, "\x1b") {
		text = colour.ReplaceAllString(text, "")
	}
	if strings.HasPrefix(text, "[") {
		text = uptime.ReplaceAllString(podPrefix.ReplaceAllString(text, ""), "")
		text = e.cutUnit(text)
	}
	if e.Time, text = cutTime(text); !e.Time.IsZero() {
		text = e.cutUnit(text[len(runtimePrefix.FindString(text)):])
		if at, rest := cutTime(text); !at.IsZero() {
			text = rest
		}
	}
	switch first, rest, _ := strings.Cut(text, "\t"); {
	case isKlog(text):
		e.klog(text)
	case strings.HasPrefix(text, `{"`) && e.take(jsonFields(text)):
		// klog's JSON gives every entry but an error a verbosity.
		if e.Level == Unstated && e.Error != "" && !strings.Contains(text, `"v":`) {
			e.Level = Error
		}
		e.Level = cmp.Or(e.Level, Info)
	case rest != "" && levelOf(first) != Unstated:
		e.Level = levelOf(first)
		e.console(rest)
	case (strings.HasPrefix(text, "time=") || strings.HasPrefix(text, "level=") || strings.HasPrefix(text, "ts=")) && e.take(textFields(text)):
	default:
		e.Message = strings.TrimSpace(text)
		if strings.HasPrefix(text, "panic: ") || strings.HasPrefix(text, "fatal error: ") || e.Program == "" && strings.HasPrefix(text, "Error: ") {
			e.Level = Fatal
			e.Message, _, _ = strings.Cut(text, "\n")
		}
	}
	return e
}

func (e *Entry) cutUnit(text string) string {
	m := unitPrefix.FindStringSubmatch(text[:min(len(text), 160)])
	if m == nil {
		return text
	}
	e.Program, _, _ = strings.Cut(m[1], "[")
	return text[len(m[0]):]
}

// cutTime takes a time off the start of a line. One with no zone is in UTC, as a container's is.
func cutTime(text string) (time.Time, string) {
	if len(text) < len(time.Stamp) {
		return time.Time{}, text
	}
	end := func(from int) int { return from + strings.IndexAny(text[from:]+" ", " \t") }
	var layouts []string
	var n int
	switch {
	case text[4] == '-' && text[10] == 'T':
		layouts, n = []string{time.RFC3339, "2006-01-02T15:04:05Z0700"}, end(11)
	case (text[4] == '-' || text[4] == '/') && text[10] == ' ':
		layouts, n = []string{time.DateTime, "2006/01/02 15:04:05"}, end(11)
	case text[3] == ' ' && text[9] == ':':
		layouts, n = []string{time.Stamp}, end(9)
	case text[0] == '1' && text[1] == '.': // zap's default is seconds since 1970
		if seconds, err := strconv.ParseFloat(text[:end(0)], 64); err == nil && seconds > 1e9 {
			return sinceEpoch(seconds), text[min(len(text), end(0)+1):]
		}
	}
	for _, layout := range layouts {
		if at, err := time.Parse(layout, text[:n]); err == nil {
			return at.UTC(), text[min(len(text), n+1):]
		}
	}
	return time.Time{}, text
}

// sinceEpoch reads seconds since 1970, or thousandths, millionths or billionths of them.
func sinceEpoch(number float64) time.Time {
	for range 4 {
		if 0 < number && number < 1e11 {
			return time.Unix(int64(number), 0).UTC()
		}
		number /= 1000
	}
	return time.Time{}
}

// Dated gives a time with no year the one that puts it at most a month after another, and less than a year before that.
func Dated(at, near time.Time) time.Time {
	if at.Year() != 0 {
		return at
	}
	latest := near.AddDate(0, 1, 0)
	if dated := at.AddDate(latest.Year(), 0, 0); !dated.After(latest) {
		return dated
	}
	return at.AddDate(latest.Year()-1, 0, 0)
}

func levelOf(word string) Level {
	switch strings.ToLower(word) {
	case "i", "info", "debug", "trace", "notice":
		return Info
	case "w", "warn", "warning":
		return Warning
	case "e", "error", "dpanic":
		return Error
	case "f", "fatal", "panic", "critical":
		return Fatal
	}
	if strings.HasPrefix(word, "LEVEL(") {
		return Info
	}
	return Unstated
}

func isKlog(text string) bool {
	return len(text) > 6 && strings.IndexByte("IWEF", text[0]) >= 0 && text[5] == ' ' && strings.Trim(text[1:5], "0123456789") == ""
}

func (e *Entry) klog(text string) {
	const stamp = "0102 15:04:05"
	e.Level = levelOf(text[:1])
	body := text[len("I0102 "):]
	if at, err := time.Parse(stamp, text[1:min(len(text), 1+len(stamp))]); err == nil {
		if e.Time.IsZero() {
			e.Time = at
		}
		_, body, _ = strings.Cut(body, "] ")
	}
	// klogr once put the logger's name first, and then the message as a field.
	if at := strings.Index(body, `"msg"="`); at >= 0 && !strings.Contains(body[:at], `"`) {
		e.take(textFields(body[at:]))
		return
	}
	if name, rest, found := strings.Cut(body, `: "`); found && !strings.ContainsAny(name, ` "`) && strings.Contains(rest, `" `) && strings.Contains(rest, `="`) {
		body = `"` + rest
	}
	if !strings.HasPrefix(body, `"`) {
		e.Message = strings.TrimSpace(body)
		return
	}
	message, rest := cutValue(body)
	e.take(append(textFields(rest), field{key: "msg", value: message}))
}

// console reads what follows zap's level: perhaps a logger and a caller, the message, and the fields as JSON.
func (e *Entry) console(text string) {
	text, _, _ = strings.Cut(text, "\n")
	text, object, found := strings.Cut(text, "\t{")
	var fields []field
	if found {
		fields = jsonFields("{" + object)
	}
	e.take(append(fields, field{key: "msg", value: text[strings.LastIndexByte(text, '\t')+1:]}))
}

// Text is the entry's own words.
func (e *Entry) Text() string {
	text := e.Message
	switch {
	case e.Error == "":
	// These are the words of controller-runtime and client-go around any error.
	case text == "", text == "Reconciler error", text == "Unhandled Error", strings.HasPrefix(e.Error, text):
		text = e.Error
	default:
		text += ": " + e.Error
	}
	if e.Details != "" {
		text += " (" + e.Details + ")"
	}
	return text
}
