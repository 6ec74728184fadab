package supervisor

import (
	"bytes"
	"fmt"
	"io"
	"strings"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/text/progress"
)

// relay is a worker's standard error. It passes whole lines on, so that those of cells side by side do not mix.
type relay struct {
	board *progress.Board
	name  string
	rest  []byte
	// crash is what the Go runtime wrote as the worker died.
	crash strings.Builder
}

func (r *relay) Write(p []byte) (int, error) {
	r.rest = append(r.rest, p...)
	for {
		line, rest, whole := bytes.Cut(r.rest, []byte("\n"))
		if !whole {
			return len(p), nil
		}
		r.rest = rest
		r.line(string(line))
	}
}

func (r *relay) line(line string) {
	if r.crash.Len() > 0 || strings.HasPrefix(line, "panic: ") || strings.HasPrefix(line, "fatal error: ") {
		r.crash.WriteString(line + "\n")
		return
	}
	text, passing := progress.Parse(line)
	if !passing {
		fmt.Fprintln(r.board, report.Text(line))
	}
	r.board.Set(r.name, strings.TrimPrefix(text, r.name+": "))
}

// crashed gives the worker's stack, without credentials, if it died of itself.
func (r *relay) crashed() string { return snapshot.ReduceText(r.crash.String()) }

// visibleLines keeps what a spec prints of a cluster from acting on a terminal.
type visibleLines struct{ io.Writer }

func (w visibleLines) Write(p []byte) (int, error) {
	lines := strings.Split(strings.ReplaceAll(string(p), "\t", "  "), "\n")
	for i, line := range lines {
		lines[i] = report.Visible(line)
	}
	_, err := io.WriteString(w.Writer, strings.Join(lines, "\n"))
	return len(p), err
}
