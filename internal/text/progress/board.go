package progress

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/mattn/go-runewidth"
	"golang.org/x/term"

	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/text/secret"
)

// Board keeps a live line for each cell at the foot of a terminal, below all that is written to it. Anywhere else it only passes lines on.
type Board struct {
	mu  sync.Mutex
	out io.Writer
	// size is nil unless the Board is live.
	size  func() (columns, rows int)
	lines []boardLine
	// drawn is how many lines are on the screen. None is while the last write has not ended its line.
	drawn   int
	midLine bool
}

type boardLine struct {
	name, text string
	// began is zero while the cell waits for its turn.
	began time.Time
}

// NewBoard is live if out is a terminal that can move its cursor.
func NewBoard(out io.Writer) *Board {
	b := &Board{out: out}
	if file := terminal(out); file != nil {
		b.size = func() (int, int) {
			if columns, rows, err := term.GetSize(int(file.Fd())); err == nil && columns > 0 && rows > 0 {
				return columns, rows
			}
			return 80, 24
		}
	}
	return b
}

func terminal(w io.Writer) *os.File {
	if file, ok := secret.Unredacted(w).(*os.File); ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb" {
		return file
	}
	return nil
}

// Live tells whether the Board has live lines.
func (b *Board) Live() bool { return b.size != nil }

// Show gives each cell a line, and keeps their clocks going until stop takes them all away.
func (b *Board) Show(names ...string) (stop func()) {
	b.change(func() {
		for _, name := range names {
			b.lines = append(b.lines, boardLine{name: name, text: "waiting for its turn"})
		}
	})
	halt := Every(time.Second, func() { b.change(func() {}) })
	return func() {
		halt()
		b.change(func() { b.lines = nil })
	}
}

// Set says what a cell that has begun is waiting for.
func (b *Board) Set(name, text string) {
	b.change(func() {
		for i := range b.lines {
			if line := &b.lines[i]; line.name == name {
				if line.text = text; line.began.IsZero() {
					line.began = time.Now()
				}
			}
		}
	})
}

// Remove takes a cell's line away.
func (b *Board) Remove(name string) {
	b.change(func() { b.lines = slices.DeleteFunc(b.lines, func(line boardLine) bool { return line.name == name }) })
}

// Write puts text above the live lines.
func (b *Board) Write(p []byte) (int, error) { return b.Beside(b.out).Write(p) }

// Beside is Write for another way to the same terminal, as standard output is to standard error.
func (b *Board) Beside(w io.Writer) io.Writer {
	return writerFunc(func(p []byte) (n int, err error) {
		b.change(func() {
			n, err = w.Write(p)
			b.midLine = n > 0 && p[n-1] != '\n'
		})
		return n, err
	})
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func (b *Board) change(do func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.drawn > 0 {
		// The terminal's echo of Ctrl-C may have moved the cursor along its line.
		fmt.Fprintf(b.out, "\r\x1b[%dA\x1b[J", b.drawn)
	}
	b.drawn = 0
	if do(); b.Live() && !b.midLine && len(b.lines) > 0 {
		rows := b.rows()
		b.drawn = len(rows)
		fmt.Fprintln(b.out, strings.Join(rows, "\n"))
	}
}

// rows fit the terminal, since a line that wrapped or scrolled off could not be erased. The cells that have begun are first.
func (b *Board) rows() (rows []string) {
	columns, height := b.size()
	var waiting []string
	width := 0
	for _, line := range b.lines {
		width = max(width, min(len(line.name), columns/3))
	}
	for _, line := range b.lines {
		if line.began.IsZero() {
			waiting = append(waiting, fmt.Sprintf("· %-*s         %s", width, line.name, line.text))
		} else {
			rows = append(rows, fmt.Sprintf("» %-*s %s  %s", width, line.name, clock(time.Since(line.began)), line.text))
		}
	}
	room := max(min(height/2, len(rows)+maxWaiting), min(len(rows)+1, height-1), 1)
	if rows = append(rows, waiting...); len(rows) > room {
		rows = append(rows[:room-1], fmt.Sprintf("· and %d more", len(rows)-room+1))
	}
	for i, row := range rows {
		rows[i] = runewidth.Truncate(report.Text(row), columns-1, "…")
	}
	return rows
}

// maxWaiting bounds the lines of the cells that have not begun.
const maxWaiting = 8
