package report

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
)

const (
	// verdictCase carries an outcome that no check shows.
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
	if why := r.why(); why != "" {
		file.add(runSuite, 0, []junitCase{{
			Name: verdictCase, Error: &junitNote{Message: Text(why), Type: string(diagnose.Inconclusive)},
		}})
	}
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
	var detail strings.Builder
	PrintCell(&detail, c)

	var cases []junitCase
	// shown says that some check already gives the cell the colour of its verdict.
	shown := false
	for _, result := range c.Checks {
		test := junitCase{Name: Text(result.ID)}
		note := &junitNote{Message: Text(result.Message), Type: Text(string(result.Status)), Detail: detail.String()}
		switch result.Status {
		case check.Pass:
			shown = shown || c.Verdict == diagnose.Pass
		case check.Skipped:
			test.Skipped = &junitNote{Message: note.Message}
		case check.Fail:
			test.Failure, shown = note, shown || c.Verdict == diagnose.Fail
		default:
			test.Error, shown = note, shown || c.Verdict == diagnose.Inconclusive
		}
		cases = append(cases, test)
	}
	if !shown {
		test := junitCase{Name: verdictCase}
		note := &junitNote{Message: Text(cmp.Or(c.gist(), outcome(c.Verdict))), Type: Text(string(c.Verdict)), Detail: detail.String()}
		if c.Verdict == diagnose.Fail {
			test.Failure = note
		} else if c.Verdict != diagnose.Pass {
			test.Error = note
		}
		cases = append(cases, test)
	}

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

func junitTime(seconds float64) string {
	return fmt.Sprintf("%.3f", seconds)
}
