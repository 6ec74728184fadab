package report

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
)

const (
	// verdictCase is in every suite, whatever its outcome, so that a run has the same tests each time.
	verdictCase = "verdict"
	// runSuite has a space, which no cell's name can have.
	runSuite = "seatrial run"
)

type junitCounts struct {
	Tests    int    `xml:"tests,attr"`
	Failures int    `xml:"failures,attr"`
	Errors   int    `xml:"errors,attr"`
	Skipped  int    `xml:"skipped,attr"`
	Time     string `xml:"time,attr"`
}

type junitFile struct {
	XMLName xml.Name `xml:"testsuites"`
	Name    string   `xml:"name,attr"`
	junitCounts
	Suites []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitCounts
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string     `xml:"name,attr"`
	Class   string     `xml:"classname,attr"`
	Failure *junitNote `xml:"failure"`
	Error   *junitNote `xml:"error"`
	Skipped *junitNote `xml:"skipped"`
	// Flaky are the failures before a pass, as Maven's Surefire writes them.
	Flaky []junitNote `xml:"flakyFailure"`
	// Output has the warnings of a cell that passed. Those of any other are in its notes.
	Output string `xml:"system-out,omitempty"`
}

type junitNote struct {
	Message string `xml:"message,attr"`
	Type    string `xml:"type,attr,omitempty"`
	Detail  string `xml:",chardata"`
}

func (r *Run) junit(w io.Writer) error {
	file := junitFile{Name: "seatrial", junitCounts: junitCounts{Time: junitTime(r.Seconds)}}
	for _, c := range r.Cells {
		file.add(Text(c.Name), c.Seconds, c.junitCases())
	}
	whole := junitCase{Name: verdictCase}
	if why := r.Why(); why != "" {
		whole.Error = &junitNote{Message: Text(why), Type: string(diagnose.Inconclusive)}
	} else if r.Verdict != diagnose.Pass {
		whole = verdictOf(r.Verdict, junitNote{Message: "cells: " + TallyCells(r.Cells), Type: string(r.Verdict)})
	}
	file.add(runSuite, 0, []junitCase{whole})
	text, err := xml.MarshalIndent(file, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, text)
	return err
}

func (f *junitFile) add(name string, seconds float64, cases []junitCase) {
	suite := junitSuite{Name: name, junitCounts: junitCounts{Time: junitTime(seconds)}}
	for _, c := range cases {
		c.Class = name
		suite.Cases = append(suite.Cases, c)
		suite.count(c)
		f.count(c)
	}
	f.Suites = append(f.Suites, suite)
}

func (n *junitCounts) count(c junitCase) {
	n.Tests++
	switch {
	case c.Failure != nil:
		n.Failures++
	case c.Error != nil:
		n.Errors++
	case c.Skipped != nil:
		n.Skipped++
	}
}

func (c Cell) junitCases() []junitCase {
	whole := c.junitNote()
	var cases []junitCase
	for _, result := range c.Checks {
		test := junitCase{Name: Text(result.ID)}
		note := &junitNote{Message: Text(result.Message), Type: Text(string(result.Status)), Detail: whole.Detail}
		switch result.Status {
		case check.Pass:
		case check.Skipped:
			test.Skipped = &junitNote{Message: note.Message}
		case check.Waived:
			test.Skipped = &junitNote{Message: "waived: " + note.Message}
		case check.Fail:
			test.Failure = note
		default:
			test.Error = note
		}
		cases = append(cases, test)
	}
	for _, id := range c.Required {
		if !slices.ContainsFunc(c.Checks, func(result check.Result) bool { return result.ID == id }) {
			cases = append(cases, junitCase{Name: Text(id), Skipped: &junitNote{Message: Text("not run: " + c.Gist())}})
		}
	}
	verdict := verdictOf(c.Verdict, whole)
	if c.Verdict == diagnose.Pass && len(c.Warnings) > 0 {
		verdict.Output = whole.Detail
	}
	for _, attempt := range c.Attempts {
		if c.Flaky && attempt.Verdict != diagnose.Pass {
			verdict.Flaky = append(verdict.Flaky, attempt.junitNote())
		}
	}
	cases = append(cases, verdict)

	if !c.decides() {
		for i, test := range cases {
			if note := cmp.Or(test.Failure, test.Error); note != nil {
				message := fmt.Sprintf("%s (%s): %s", note.Type, c.excuse(), note.Message)
				cases[i] = junitCase{Name: test.Name, Skipped: &junitNote{Message: message, Detail: note.Detail}}
			}
		}
	}
	return cases
}

func (c Cell) junitNote() junitNote {
	var detail strings.Builder
	PrintCell(&detail, c)
	return junitNote{Message: Text(cmp.Or(c.Gist(), Outcome(c.Verdict))), Type: Text(string(c.Verdict)), Detail: detail.String()}
}

func verdictOf(v diagnose.Verdict, note junitNote) junitCase {
	test := junitCase{Name: verdictCase}
	if v == diagnose.Fail {
		test.Failure = &note
	} else if v != diagnose.Pass {
		test.Error = &note
	}
	return test
}

func junitTime(seconds float64) string {
	return fmt.Sprintf("%.3f", seconds)
}
