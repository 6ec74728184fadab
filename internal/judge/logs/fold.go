package logs

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"
)

// longest bounds one entry. The rest of it is passed over.
const longest = 64 << 10

// longestKey is in lines.
const longestKey = 120

// leftOut stands in a condensed log for the repeats that it lacks.
const leftOut = "[seatrial left out %d more like the next entry]"

// A record is the text of one entry, and the line on which that starts.
type record struct {
	text string
	line int
	// earlier counts the repeats that were left out before it.
	earlier int
}

// eachRecord joins the lines that go on with an entry: those that are indented, the rest of an error that klog wrote as it was,
// and a private key, whose lines could not be recognised apart.
func eachRecord(r io.Reader, visit func(record)) error {
	lines := bufio.NewReaderSize(r, longest)
	var text []byte
	var current record
	var runsOn bool
	var keyEnds int
	flush := func() {
		if len(text) > 0 {
			current.text = string(text)
			visit(current)
			text, current = text[:0], record{}
		}
	}
	for number := 1; ; number++ {
		line, err := lines.ReadSlice('\n')
		if errors.Is(err, bufio.ErrBufferFull) {
			// Half a word could be half a credential, which nothing would recognise.
			line = bytes.Clone(line[:bytes.LastIndexByte(line, ' ')+1])
		}
		for errors.Is(err, bufio.ErrBufferFull) {
			_, err = lines.ReadSlice('\n')
		}
		if err != nil && !errors.Is(err, io.EOF) { // the line may be cut short in the same way
			line = nil
		}
		line = bytes.TrimRight(line, "\r\n")
		inKey := number <= keyEnds
		if at := bytes.LastIndex(line, []byte("PRIVATE KEY")); at >= 0 {
			if keyEnds = 0; bytes.LastIndex(line[:at], []byte("-----BEGIN")) > bytes.LastIndex(line[:at], []byte("-----END")) {
				keyEnds = number + longestKey
			}
		}
		start := string(line[:min(len(line), 100)])
		switch {
		case len(line) == 0 && (err != nil || len(text) == 0):
		case strings.HasPrefix(start, leftOut[:len("[seatrial ")]):
			flush()
			_, _ = fmt.Sscanf(start, leftOut, &current.earlier) // any other text leaves it 0
		case len(text) > 0 && (inKey || len(line) == 0 || line[0] == ' ' || line[0] == '\t' || runsOn && !opens(string(line))):
			if len(text)+len(line) < longest {
				text = append(append(text, '\n'), line...)
			}
		default:
			flush()
			text, current.line = append(text, line...), number
			runsOn = isKlog(start) && start[0] == 'E' && strings.Contains(start, "] ") && !strings.Contains(start, `] "`)
		}
		if err != nil {
			if flush(); errors.Is(err, io.EOF) {
				return nil
			}
			return err
		}
	}
}

// opens reports whether a line starts an entry, in whichever format: one program's libraries may each have their own.
func opens(line string) bool {
	e := Parse(line)
	return !e.Time.IsZero() || e.Level == Fatal || isKlog(line)
}

// Repeated is the last of the entries that say the same of one object.
type Repeated struct {
	Entry
	First time.Time
	Count int
	// Gap is about the time between the latest of them. A burst counts as one.
	Gap time.Duration
	// FirstLine and Line are where the first and the last of them start.
	FirstLine, Line int
}

// Fold reads a log, in the order in which each thing was first said.
func Fold(text string) []Repeated {
	var all []Repeated
	index := map[string]int{}
	_ = eachRecord(strings.NewReader(text), func(r record) { // a string can be read
		e := Parse(r.text)
		key := e.key()
		at, seen := index[key]
		if !seen {
			at, index[key] = len(all), len(all)
			all = append(all, Repeated{First: e.Time, FirstLine: r.line})
		}
		if gap := e.Time.Sub(all[at].Time); seen && gap > 2*time.Second {
			all[at].Gap = max(all[at].Gap/2, gap)
		}
		all[at].Entry, all[at].Line = e, r.line
		all[at].Count += 1 + r.earlier
	})
	return all
}

func (e *Entry) key() string {
	return strings.Join([]string{e.Program, e.Subject.Kind, e.Subject.Namespace, e.Subject.Name, Shape(e.Message), Shape(e.Error), Shape(e.Details)}, "\x00")
}

// Shape is a text without what differs from one try to the next: numbers, IDs, and the endings that Kubernetes generates, which have no vowels.
func Shape(text string) string {
	out := make([]byte, 0, len(text))
	for from := 0; from < len(text); {
		to := from
		for to < len(text) && ('a' <= text[to]|0x20 && text[to]|0x20 <= 'z' || '0' <= text[to] && text[to] <= '9') {
			to++
		}
		switch word := text[from:to]; {
		case word == "":
			out, to = append(out, text[from]), to+1
		case strings.ContainsAny(word, "0123456789"), from > 0 && text[from-1] == '-' && (len(word) == 5 && !strings.ContainsAny(word, "aeiou") || strings.Trim(word, "abcdef") == ""):
			out = append(out, '#')
		default:
			out = append(out, word...)
		}
		from = to
	}
	return string(out)
}
