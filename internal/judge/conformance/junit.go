package conformance

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/seatrial/seatrial/framework/snapshot"
)

// maxMessage bounds what is kept of a failure, in runes. The JUnit has all of it.
const maxMessage = 500

// state is what became of a spec. Where several files have one spec, the highest state stands.
type state int

const (
	// leftOut is a skip with no reason: the spec was not selected, or the run ended before it.
	leftOut state = iota
	// declined is a spec's own decision that it does not apply.
	declined
	passed
	// hindered is a spec that began, and says nothing about the cluster.
	hindered
	failed
)

// Spec is one test.
type Spec struct {
	Name string `json:"name"`
	// Message says why it failed or did not run.
	Message string `json:"message"`
	state   state
}

type testCase struct {
	Name     string     `xml:"name,attr"`
	Status   string     `xml:"status,attr"`
	Skipped  *testNote  `xml:"skipped"`
	Failures []testNote `xml:"failure"`
	Errors   []testNote `xml:"error"`
	Out      string     `xml:"system-out"`
	Err      string     `xml:"system-err"`
}

type testNote struct {
	Message string `xml:"message,attr"`
	Type    string `xml:"type,attr"`
	Text    string `xml:",chardata"`
}

var (
	// Ginkgo reports a suite's set-up and clean-up as test cases too. Its first version wrote no brackets.
	suiteNode = regexp.MustCompile(`^(\[\w*Suite\]|\[DeferCleanup \(Suite\)\]|(Before|After)Suite$)`)
	// A failure's text ends with where it happened. Ginkgo's first version also began with that.
	location    = regexp.MustCompile(`(?m)^\S+\.go:\d+$|^\[(FAILED|TIMEDOUT|PANICKED)\] |^In \[\w+[^\]]*\] at: (?s:.*)`)
	absentImage = regexp.MustCompile(`Failed to pull image "(` + regexp.QuoteMeta(StandIns) + `/[^"]+)".*not found`)
)

// readJUnit adds a file's test cases. One that ends early is a run that was cut off.
func (r *Results) readJUnit(name, text string) error {
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil } // it has been decoded
	properties := map[string]string{}
	var suites, stated, cases int
	for {
		token, err := decoder.Token()
		if start, ok := token.(xml.StartElement); ok {
			switch start.Name.Local {
			case "testsuite":
				tests, _ := strconv.Atoi(attribute(start, "tests")) // a suite need not state it
				suites, stated = suites+1, stated+tests
			case "property":
				properties[attribute(start, "name")] = attribute(start, "value")
			case "testcase":
				var test testCase
				if err = decoder.DecodeElement(&test, &start); err == nil {
					cases++
					r.add(test)
				}
			}
		}
		var syntax *xml.SyntaxError
		switch {
		case err == nil:
			continue
		case errors.Is(err, io.EOF) && suites == 0:
			r.cutOff = name + " has no test suite"
		case errors.As(err, &syntax) && strings.HasPrefix(syntax.Msg, "unexpected EOF"):
			r.cutOff = fmt.Sprintf("%s ends in the middle, on line %d", name, syntax.Line)
		case !errors.Is(err, io.EOF):
			line, _ := decoder.InputPos()
			return fmt.Errorf("%s:%d: %w; fetch the results again", name, line, err)
		case cases < stated: // Ginkgo's first version states fewer, as it leaves out the skipped ones
			r.cutOff = fmt.Sprintf("%s has %d of the %d test cases that it states", name, cases, stated)
		}
		r.readProperties(properties)
		return nil
	}
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

func (r *Results) readProperties(properties map[string]string) {
	if focus, stated := properties["FocusStrings"]; stated {
		r.selection = &Selection{focus, properties["SkipStrings"]}
	}
	// The names do not tell what these select.
	if cmp.Or(properties["LabelFilter"], properties["FocusFiles"], properties["SkipFiles"]) != "" {
		r.selection = nil
	}
	r.dryRun = r.dryRun || properties["DryRun"] == "true"
	r.unsuccessful = r.unsuccessful || properties["SuiteSucceeded"] == "false"
	if reason := properties["SpecialSuiteFailureReason"]; reason != "" {
		r.cutOff = "Ginkgo says: " + reason
	}
}

func (r *Results) add(test testCase) {
	spec := test.spec()
	if suiteNode.MatchString(test.Name) {
		if spec.state == failed {
			r.setUp = append(r.setUp, spec)
		}
		return
	}
	if spec.state != leftOut {
		r.begun++
	}
	if spec.state >= r.specs[spec.Name].state {
		r.specs[spec.Name] = spec
	}
}

func (t testCase) spec() Spec {
	spec := Spec{Name: strings.TrimSpace(strings.TrimPrefix(t.Name, "[It] "))}
	notes := append(t.Failures, t.Errors...)
	switch {
	case len(notes) > 0:
		spec.state, spec.Message = failed, brief(location.ReplaceAllString(cmp.Or(strings.TrimSpace(notes[0].Text), notes[0].Message), ""))
		if notes[0].Type == "interrupted" || notes[0].Type == "timedout" && strings.Contains(spec.Message, "suite timeout") {
			spec.state, spec.Message = hindered, "it was interrupted"
		} else if image := absentImage.FindStringSubmatch(t.Err + t.Out + notes[0].Text); image != nil {
			spec.state, spec.Message = hindered, "the sealed lab cannot make the image "+strings.TrimPrefix(image[1], StandIns+"/")
		}
	case t.Skipped != nil:
		if reason, given := strings.CutPrefix(t.Skipped.Message, "skipped - "); given {
			spec.state, spec.Message = declined, "it skipped itself: "+brief(reason)
		}
	case t.Status == "" || t.Status == "passed":
		spec.state = passed
	case t.Status != "skipped" && t.Status != "pending":
		spec.state, spec.Message = failed, "its status is "+brief(t.Status)
	}
	return spec
}

// brief makes one short line of a cluster's text, without its credentials.
func brief(text string) string {
	runes := []rune(strings.Join(strings.Fields(snapshot.ReduceText(text)), " "))
	if len(runes) > maxMessage {
		return string(runes[:maxMessage]) + "…"
	}
	return string(runes)
}
