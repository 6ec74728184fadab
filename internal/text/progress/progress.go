// Package progress tells the user what is under way and how long it usually takes.
package progress

import (
	"fmt"
	"io"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/seatrial/seatrial/internal/report"
)

const heartbeat = 30 * time.Second

// Log prints plain lines, each with the time since the command began.
type Log struct {
	mu      sync.Mutex
	out     io.Writer
	started time.Time
	// Relayed says that the lines go to a live Board, which shows some only in passing.
	Relayed bool
}

// passing starts such a line. No text can, since it would be escaped.
const passing = "\x1f"

// New returns a Log that counts from started.
func New(out io.Writer, started time.Time) *Log { return &Log{out: out, started: started} }

// Printf prints one line. Its text may come from a cluster, so it is made safe for a terminal.
func (l *Log) Printf(format string, args ...any) { l.print("", format, args) }

// Waitingf prints what is being waited for, which the next line outdates.
func (l *Log) Waitingf(format string, args ...any) {
	if l.Relayed {
		l.print(passing, format, args)
	} else {
		l.print("", format, args)
	}
}

// Pace is how often to say what is being waited for.
func (l *Log) Pace() time.Duration {
	if l.Relayed {
		return 2 * time.Second
	}
	return 15 * time.Second
}

func (l *Log) print(prefix, format string, args []any) {
	l.mu.Lock()
	defer l.mu.Unlock()
	fmt.Fprintf(l.out, "%s%s  %s\n", prefix, clock(time.Since(l.started)), report.Text(fmt.Sprintf(format, args...)))
}

func clock(d time.Duration) string {
	return fmt.Sprintf("%3d:%02d", d/time.Minute, d%time.Minute/time.Second)
}

var lineStart = regexp.MustCompile(`^` + passing + `? *\d+:\d\d  `)

// Parse takes a Log's line apart.
func Parse(line string) (text string, inPassing bool) {
	return lineStart.ReplaceAllString(line, ""), strings.HasPrefix(line, passing)
}

// Step runs work and reports on it until it ends. A step of a few seconds gets one line only.
func (l *Log) Step(title string, usual time.Duration, work func() error) error {
	began := time.Now()
	if usual >= 5*time.Second {
		l.Printf("%s: started, usually %s", title, Duration(usual))
	}
	stop := Every(heartbeat, func() {
		l.Waitingf("%s: %s of usually %s", title, Duration(time.Since(began)), Duration(usual))
	})
	err := work()
	stop()
	if err == nil {
		l.Printf("%s: done in %s", title, Duration(time.Since(began)))
	}
	return err
}

// Every calls tick at each interval until stop is called.
func Every(interval time.Duration, tick func()) (stop func()) {
	done := make(chan struct{})
	var running sync.WaitGroup
	running.Go(func() {
		ticker := time.NewTicker(interval)
		defer ticker.Stop()
		for {
			select {
			case <-ticker.C:
				tick()
			case <-done:
				return
			}
		}
	})
	return func() { close(done); running.Wait() }
}

// Duration rounds to seconds.
func Duration(d time.Duration) string { return d.Round(time.Second).String() }
