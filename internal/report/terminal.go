package report

import (
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/judge/conformance"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/text/secret"
)

// These bound what is printed under a cause. The JSON has all of it.
const maxObjects, maxStatements = 5, 3

// PrintJudgement prints the causes, then the warnings, then the checks.
func PrintJudgement(w io.Writer, title string, j diagnose.Judgement) {
	fmt.Fprintf(w, "%s %s   %s\n", Mark(j.Verdict), Text(title), Outcome(j.Verdict))
	printFindings(w, j)
	printChecks(w, j.Checks)
}

// PrintCell prints a cell's outcome and, unless it passed, why and how to look further.
func PrintCell(w io.Writer, c Cell) {
	title := c.Name
	if axes := c.Axes(); axes != "" {
		title += " (" + axes + ")"
	}
	fmt.Fprintf(w, "%s %s   %s\n", Mark(c.Verdict), Text(title), c.Outcome())
	if c.Reason != "" {
		fmt.Fprintln(w)
		hang(w, "  Why    ", c.Reason)
	}
	printFindings(w, c.Judgement)
	printTally(w, c.Conformance)
	for _, r := range c.waived() {
		fmt.Fprintln(w)
		hang(w, "  Waived ", r.ID+": "+r.Message)
	}
	if first := c.FirstFailure(); slices.ContainsFunc(c.Attempts, func(a Cell) bool { return a.Verdict != diagnose.Pass }) {
		fmt.Fprintln(w)
		hang(w, "  First  ", strings.TrimSuffix(first.Outcome()+": "+first.Gist(), ": "))
		if first.Evidence != "" {
			fmt.Fprintln(w, "         "+Text(first.Evidence))
		}
	}
	if c.Verdict == diagnose.Pass {
		return
	}
	if len(c.Causes) == 0 && len(c.Checks) > 0 {
		printChecks(w, c.Checks)
	}
	if c.Evidence != "" || c.Again != "" {
		fmt.Fprintln(w)
	}
	// These are never wrapped: they are there to be pasted.
	if c.Evidence != "" {
		fmt.Fprintln(w, "  Evidence  "+Text(c.Evidence))
	}
	if c.Again != "" {
		fmt.Fprintln(w, "  Again     "+Text(c.Again))
	}
}

// PrintCells prints each cell that has more to say than its line in the summary, and then that summary.
func PrintCells(w io.Writer, r *Run) {
	for _, c := range r.Cells {
		if c.Verdict != diagnose.NotRun && (c.Verdict != diagnose.Pass || c.Flaky || c.Conformance != nil || len(c.Warnings)+len(c.waived()) > 0) {
			PrintCell(w, c)
			fmt.Fprintln(w)
		}
	}
	PrintRun(w, r)
}

// PrintRun prints the closing summary: the verdict, a line per cell, and the counts.
func PrintRun(w io.Writer, r *Run) {
	r = r.concluded()
	fmt.Fprintf(w, "%s %s %s\n\n", Mark(r.Verdict), r.Title(), timedOutcome(r.Verdict, r.Seconds))
	var checks []check.Result
	column := widest(r.Cells, func(c Cell) string { return c.Name })
	for _, c := range r.Cells {
		line := c.Outcome()
		if gist := c.Gist(); gist != "" {
			line += ": " + gist
		}
		hang(w, fmt.Sprintf("  %s %-*s  ", Mark(c.Verdict), column, Text(c.Name)), line)
		checks = append(checks, c.Checks...)
	}
	if len(r.Cells) > 0 {
		fmt.Fprintln(w)
	}
	if why := r.Why(); why != "" {
		hang(w, "  Why     ", why)
	}
	fmt.Fprintf(w, "  Cells   %s\n  Checks  %s\n", TallyCells(r.Cells), TallyChecks(checks))
	PrintImpossible(w, r.Impossible)
	r.History.print(w)
}

// PrintImpossible prints the combinations that are no cells, if there are any.
func PrintImpossible(w io.Writer, combinations []Impossible) {
	if len(combinations) > 0 {
		fmt.Fprintln(w, "\nImpossible combinations")
	}
	column := widest(combinations, func(c Impossible) string { return c.Name })
	for _, c := range combinations {
		hang(w, fmt.Sprintf("  %-*s  ", column, Text(c.Name)), c.Reason)
	}
}

func printTally(w io.Writer, t *conformance.Tally) {
	if t == nil {
		return
	}
	fmt.Fprintln(w)
	hang(w, "  Specs  ", t.String())
	if t.Certifiable {
		hang(w, "  Submit ", conformance.LogFile+" and "+conformance.JUnitFile+" are as a submission to the CNCF wants them")
	}
}

func printFindings(w io.Writer, j diagnose.Judgement) {
	for _, cause := range j.Causes {
		printCause(w, "Cause", cause)
	}
	if len(j.Suspects) > 0 {
		fmt.Fprintln(w)
		printStatements(w, "Maybe", j.Suspects, "")
	}
	for _, warning := range j.Warnings {
		printCause(w, "Warn", warning)
	}
}

func printCause(w io.Writer, heading string, c diagnose.Cause) {
	row := func(label, text string) {
		if text != "" {
			hang(w, fmt.Sprintf("  %-7s", label), text)
		}
	}
	fmt.Fprintln(w)
	row(heading, c.Code)
	indent := ""
	for line := range strings.Lines(secret.Redact(c.Message)) {
		// An item of a list is a name that is there to be pasted. What follows it is about it.
		if strings.HasPrefix(line, "• ") {
			fmt.Fprintln(w, strings.Repeat(" ", 9)+Text(strings.TrimSuffix(line, "\n")))
			indent = "  "
		} else {
			hang(w, strings.Repeat(" ", 9)+indent, line)
		}
	}
	row("Where", unnamedObjects(c))
	printStatements(w, "Seen", c.Evidence, c.Message)
	row("Fix", c.Fix)
	for i, consequence := range c.Consequences {
		if i == 0 {
			row("So", consequence)
		} else {
			hang(w, "         └ ", consequence)
		}
	}
}

// printStatements gives each statement's source, and then its words unless a message has them already.
func printStatements(w io.Writer, label string, statements []diagnose.Statement, message string) {
	for _, st := range statements[:min(len(statements), maxStatements)] {
		if st.Text == message { // the rule saw it by itself
			continue
		}
		hang(w, fmt.Sprintf("  %-7s", label), Provenance(st))
		if label = ""; !strings.Contains(message, st.Text) {
			hang(w, strings.Repeat(" ", 11), facts.Brief(st.Text))
		}
	}
}

// Provenance says what a statement is about, where it is from, how often it was made and since when.
func Provenance(st diagnose.Statement) string {
	text := st.Object + ": " + st.Source
	if st.File != "" {
		text += fmt.Sprintf(" %s:%d", st.File, st.Line)
	} else if st.By != "" {
		text += " from " + st.By
	}
	if st.Count > 1 {
		text += fmt.Sprintf(", %d times", st.Count)
	}
	if !st.First.IsZero() {
		text += ", since " + st.First.UTC().Format(time.RFC3339)
	}
	return text
}

// unnamedObjects lists the objects that the cause's message does not already name.
func unnamedObjects(c diagnose.Cause) string {
	objects := slices.DeleteFunc(slices.Clone(c.Objects), func(object string) bool {
		return strings.Contains(c.Message, path.Base(object))
	})
	if more := len(objects) - maxObjects; more > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(objects[:maxObjects], ", "), more)
	}
	return strings.Join(objects, ", ")
}

// printChecks gives a line to each check that needs attention, and groups the others.
func printChecks(w io.Writer, results []check.Result) {
	fmt.Fprintf(w, "\n  Checks %s\n", TallyChecks(results))
	var passed, reasons []string
	var open []check.Result
	skipped := map[string][]string{}
	for _, r := range results {
		switch r.Status {
		case check.Pass:
			passed = append(passed, r.ID)
		case check.Skipped:
			if skipped[r.Message] == nil {
				reasons = append(reasons, r.Message)
			}
			skipped[r.Message] = append(skipped[r.Message], r.ID)
		default:
			open = append(open, r)
		}
	}
	slices.SortStableFunc(open, func(a, b check.Result) int { return severity(b.Status) - severity(a.Status) })
	column := min(widest(open, func(r check.Result) string { return r.ID }), 30) // a spec's own check may have a long ID
	for _, r := range open {
		symbol, message := "✗", r.Message
		// An API that does not answer gives a dozen checks one long message.
		if first := open[slices.IndexFunc(open, func(o check.Result) bool { return o.Message == r.Message })]; first.ID != r.ID && len(message) > 70 {
			message = "as for " + first.ID
		}
		if r.Status != check.Fail {
			symbol, message = "?", statusWord(r)+": "+message
		}
		if r.Status == check.Waived {
			symbol = "~"
		}
		if len(r.ID) > column {
			hang(w, "  "+symbol+" ", r.ID+": "+message)
		} else {
			hang(w, fmt.Sprintf("  %s %-*s  ", symbol, column, Text(r.ID)), message)
		}
	}
	if len(passed) > 0 {
		hang(w, "  ✓ ", strings.Join(passed, ", "))
	}
	for _, reason := range reasons {
		hang(w, "  - ", strings.Join(skipped[reason], ", ")+"  skipped: "+reason)
	}
}

func widest[T any](items []T, text func(T) string) int {
	n := 0
	for _, item := range items {
		n = max(n, utf8.RuneCountInString(Text(text(item))))
	}
	return n
}
