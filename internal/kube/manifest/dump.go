package manifest

import (
	"bufio"
	"errors"
	"io"
	"regexp"
	"strings"
)

// LogMarker opens a container's log in the output of `kubectl cluster-info dump`.
const LogMarker = "==== START logs for container "

var logStart = regexp.MustCompile(`^` + LogMarker + `\S+ of pod (\S+/\S+) ====\s*$`)

// CutLogs copies a dump without its logs. It leaves empty lines in their place, so that errors keep their line numbers.
// take gets each log, with its pod as "NAMESPACE/POD" and the line on which it starts.
func CutLogs(rest *strings.Builder, dump io.Reader, take func(pod string, line int, log io.Reader)) error {
	lines := bufio.NewReader(dump)
	var err error
	for number := 1; err == nil; number++ {
		var line string
		var m []string
		if line, err = lines.ReadString('\n'); strings.HasPrefix(line, LogMarker) {
			m = logStart.FindStringSubmatch(line)
		}
		if m == nil {
			rest.WriteString(line)
			continue
		}
		log := &logReader{lines: lines, end: strings.Replace(strings.TrimSpace(line), "START", "END", 1)}
		take(m[1], number+1, log)
		_, err = io.Copy(io.Discard, log)
		rest.WriteString(strings.Repeat("\n", 1+log.count))
		number += log.count
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// WithoutLogs is CutLogs for a text whose logs are not wanted.
func WithoutLogs(text string) string {
	var rest strings.Builder
	_ = CutLogs(&rest, strings.NewReader(text), func(string, int, io.Reader) {}) // a string can be read
	return rest.String()
}

// logReader reads a dump up to a log's closing marker.
type logReader struct {
	lines       *bufio.Reader
	end, unread string
	count       int
	err         error
}

func (l *logReader) Read(p []byte) (int, error) {
	for l.unread == "" {
		if l.err != nil {
			return 0, l.err
		}
		l.unread, l.err = l.lines.ReadString('\n')
		l.count++
		// The marker follows on the same line where the log has no final newline.
		if last, ended := strings.CutSuffix(strings.TrimRight(l.unread, " \t\r\n"), l.end); ended {
			l.unread, l.err = last, io.EOF
		}
	}
	n := copy(p, l.unread)
	l.unread = l.unread[n:]
	return n, nil
}
