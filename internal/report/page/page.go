// Package page writes a run's report as one HTML file, which has no script and makes no request.
package page

import (
	"cmp"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/report"
)

var (
	//go:embed assets/*.html
	templates embed.FS
	//go:embed assets/page.css
	style string
)

const (
	// With more cells than this, each shows only its causes until a link leads to it.
	maxUnfolded = 6
	maxPastRuns = 30
)

// head is what each page starts with. Its policy allows only the style sheet with this hash.
type head struct {
	Style     template.CSS
	StyleHash string
}

func newHead() head {
	hash := sha256.Sum256([]byte(visible(style)))
	return head{template.CSS(style), base64.StdEncoding.EncodeToString(hash[:])}
}

// document is what the template of a run is given.
type document struct {
	*report.Run
	head
	Counts []count
	Matrix matrix
	// Urgent are the cells that come before the matrix.
	Urgent, Others []*card
	Folded         bool
	Looks          []*look
	// Anchors are by the cell's name.
	Anchors map[string]string
	// FirstRun is the oldest of the History's runs that is shown.
	FirstRun int
}

type count struct {
	Standing standing
	Cells    int
}

// Write writes the page of a concluded run. What it cannot read of a cell's bundle, it says on the page.
func Write(w io.Writer, run *report.Run) error { return execute(w, "page.html", documentOf(run)) }

func execute(w io.Writer, name string, data any) error {
	t, err := template.New(name).Funcs(words).ParseFS(templates, "assets/*.html")
	if err != nil {
		return err
	}
	var html strings.Builder
	if err := t.Execute(&html, data); err != nil {
		return fmt.Errorf("making the page: %w", err)
	}
	_, err = io.WriteString(w, visible(html.String()))
	return err
}

// visible is applied to the finished page, so that no field can be forgotten. Its escapes mean nothing in HTML.
// The templates use "line" besides, for a text in which a line break is out of place too.
func visible(html string) string {
	lines := strings.Split(html, "\n")
	for i, line := range lines {
		lines[i] = report.Visible(line)
	}
	return strings.Join(lines, "\n")
}

func documentOf(run *report.Run) document {
	cards := cardsOf(run)
	d := document{Run: run, head: newHead(), Matrix: matrixOf(cards), Folded: len(cards) > maxUnfolded, Looks: looks, Anchors: map[string]string{}}
	slices.SortStableFunc(cards, func(a, b *card) int {
		return cmp.Compare(slices.Index(standings, a.Standing), slices.Index(standings, b.Standing))
	})
	cells := map[standing]int{}
	for _, c := range cards {
		if c.Urgent() {
			d.Urgent = append(d.Urgent, c)
		} else {
			d.Others = append(d.Others, c)
		}
		cells[c.Standing]++
		d.Anchors[c.Name] = c.Anchor
	}
	for _, s := range standings {
		if cells[s] > 0 {
			d.Counts = append(d.Counts, count{s, cells[s]})
		}
	}
	if run.History != nil {
		d.FirstRun = max(0, len(run.History.Runs)-maxPastRuns)
	}
	return d
}

// Standing is the run's own.
func (d document) Standing() standing { return standingOf(d.Verdict, false) }

// standing is an outcome, with the sign and the word that go with its colour.
type standing struct{ Class, Mark, Word string }

var standings = []standing{
	standingOf(diagnose.Fail, false), standingOf(diagnose.Inconclusive, false), standingOf(diagnose.Pass, true),
	standingOf(diagnose.NotRun, false), standingOf(diagnose.Pass, false),
}

func standingOf(v diagnose.Verdict, flaky bool) standing {
	if flaky {
		return standing{"flaky", "~", "flaky"}
	}
	class := map[diagnose.Verdict]string{diagnose.Pass: "pass", diagnose.Fail: "fail", diagnose.NotRun: "none"}[v]
	return standing{cmp.Or(class, "open"), report.Mark(v), report.Outcome(v)}
}
