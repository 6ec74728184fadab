// Package progress tells the user what is under way and how long it usually takes.
package progress

import (
	"fmt"
	"io"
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
}

// New returns a Log that counts from started.
func New(out io.Writer, started time.Time) *Log { return &Log{out: out, started: started} }

// Printf prints one line. Its text may come from a cluster, so it is made safe for a terminal.
func (l *Log) Printf(format string, args ...any) {
	l.mu.Lock()
	defer l.mu.Unlock()
	seconds := int(time.Since(l.started).Seconds())
	fmt.Fprintf(l.out, "%3d:%02d  %s\n", seconds/60, seconds%60, report.Text(fmt.Sprintf(format, args...)))
}

// Step runs work and reports on it until it ends. A step of a few seconds gets one line only.
func (l *Log) Step(title string, usual time.Duration, work func() error) error {
	began := time.Now()
	if usual >= 5*time.Second {
		l.Printf("%s: started, usually %s", title, Duration(usual))
	}
	stop := Every(heartbeat, func() {
		l.Printf("%s: %s of usually %s", title, Duration(time.Since(began)), Duration(usual))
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
