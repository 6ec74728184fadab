package runner

import (
	"bytes"
	"regexp"
	"strconv"
	"sync"
)

// ginkgoLog holds the tests' output so far, and counts the specs in it. The counts are for progress, and never for a verdict.
type ginkgoLog struct {
	mu   sync.Mutex
	text []byte
	// read is how much of text has been counted.
	read int
	seen sight
}

var (
	planLine = regexp.MustCompile(`^Will run (\d+) of`)
	// A spec's line is a bullet with its time. Without -v, the bullets of quick specs share a line with the skipped ones' letters.
	resultLine = regexp.MustCompile(`^[SP•]*•[SP•]*($| \[)`)
	failedLine = regexp.MustCompile(`^• \[(FAILED|TIMEDOUT|PANICKED|INTERRUPTED|ABORTED)`)
)

func (l *ginkgoLog) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.text = append(l.text, p...)
	whole := l.read + bytes.LastIndexByte(l.text[l.read:], '\n') + 1
	for line := range bytes.Lines(l.text[l.read:whole]) {
		line = bytes.TrimSuffix(line, []byte("\n"))
		if plan := planLine.FindSubmatch(line); plan != nil {
			l.seen.total, _ = strconv.Atoi(string(plan[1])) // too many digits leave it unknown
		} else if failedLine.Match(line) {
			l.seen.failed++
		} else {
			l.seen.passed += bytes.Count(resultLine.Find(line), []byte("•"))
		}
	}
	l.read, l.seen.pulse = whole, int64(len(l.text))
	return len(p), nil
}

// sight has the log's length as its pulse.
func (l *ginkgoLog) sight() sight {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.seen
}

func (l *ginkgoLog) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return string(l.text)
}
