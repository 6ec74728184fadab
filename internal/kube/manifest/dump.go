package manifest

import (
	"regexp"
	"strings"
)

// LogMarker opens a container's log in the output of `kubectl cluster-info dump`.
const LogMarker = "==== START logs for container "

var logStart = regexp.MustCompile(`^` + LogMarker + `\S+ of pod (\S+/\S+) ====\s*$`)

// Log is the log of one container of the pod "NAMESPACE/POD".
type Log struct {
	Pod, Text string
	// Line is where it starts in the dump.
	Line int
}

// CutLogs takes the logs out of a dump. It leaves empty lines in their place, so that errors keep their line numbers.
func CutLogs(text string) (string, []Log) {
	if !strings.Contains(text, LogMarker) {
		return text, nil
	}
	var rest, log strings.Builder
	var logs []Log
	var pod, end string
	var number, start int
	for line := range strings.Lines(text) {
		number++
		if pod == "" {
			var m []string
			if strings.HasPrefix(line, LogMarker) {
				m = logStart.FindStringSubmatch(line)
			}
			if m == nil {
				rest.WriteString(line)
				continue
			}
			pod, start, end = m[1], number+1, strings.Replace(strings.TrimSpace(line), "START", "END", 1)
		} else if last, ended := strings.CutSuffix(strings.TrimRight(line, " \t\n"), end); ended {
			// The marker follows on the same line where the log has no final newline.
			logs, pod = append(logs, Log{pod, log.String() + last, start}), ""
			log.Reset()
		} else {
			log.WriteString(line)
		}
		rest.WriteByte('\n')
	}
	if pod != "" {
		logs = append(logs, Log{pod, log.String(), start})
	}
	return rest.String(), logs
}
