package page

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/report"
)

func (e *excerpt) target() excerptLine {
	return e.Lines[slices.IndexFunc(e.Lines, func(l excerptLine) bool { return l.Target })]
}

func (f finding) follow(t *testing.T, l link) *excerpt {
	t.Helper()
	at := slices.IndexFunc(f.Excerpts, func(e *excerpt) bool { return e.Anchor == l.Anchor })
	if at < 0 {
		t.Fatalf("%s leads nowhere", l.Label)
	}
	return f.Excerpts[at]
}

func TestEvidenceLeadsToItsLine(t *testing.T) {
	for name, want := range map[string][]string{
		"unknown": {
			"failed to resolve passwd source", "message: Failed to read password from secrets", "unsupported secret type", "name: operator-login", "name: operator-login",
		},
		"helm-release-failed": {"message: 'upgrading release kube-system/flannel", "status: failed"},
	} {
		c := recorded(t, name)
		s := snapshotOrEmpty(c.Dir)
		// A recording's logs are trimmed, which moves their lines.
		c.Judgement = diagnose.Judge(s)
		cause := explain(c, s, "cell").Findings[0]
		if len(cause.Seen) != len(want) {
			t.Fatalf("%s has the evidence %v", name, cause.Seen)
		}
		for i, seen := range cause.Seen {
			if e := cause.follow(t, seen); !e.target().Marked || !strings.Contains(e.target().Text, want[i]) || len(e.Lines) < 5 {
				t.Errorf("%s leads to %+v, among %d lines", seen.Label, e.target(), len(e.Lines))
			}
		}
	}
}

func TestAnEventIsShownAmongThoseOfItsObject(t *testing.T) {
	var events []*unstructured.Unstructured
	for i, event := range [][3]string{{"a", "Created", "the server exists"}, {"a", "Refused", "no quota is left"}, {"ab", "Refused", "no quota is left"}, {"a-disk", "Waiting", "no address"}} {
		events = append(events, &unstructured.Unstructured{Object: map[string]any{
			"apiVersion": "v1", "kind": "Event", "metadata": map[string]any{"namespace": "team", "name": fmt.Sprint(9 - i)}, "lastTimestamp": fmt.Sprintf("2026-01-01T10:00:0%dZ", i),
			"involvedObject": map[string]any{"kind": "AcmeMachine", "namespace": "team", "name": event[0]}, "type": "Warning", "reason": event[1], "message": event[2],
		}})
	}
	var c report.Cell
	c.Suspects = []diagnose.Statement{{Source: "event", Object: "AcmeMachine/team/a", Text: "Refused: no quota is left"}, {Source: "log", File: "logs/gone.log", Line: 1}}
	suspects := explain(c, snapshot.New(snapshot.Input{Management: snapshot.Collection{Objects: events}}), "cell").Findings[0]
	want := []excerptLine{
		{Number: "10:00:00", Text: "Warning Created: the server exists"},
		{Number: "10:00:01", Text: "Warning Refused: no quota is left", Marked: true, Target: true},
		{Number: "10:00:03", Text: "Warning Waiting: no address (about AcmeMachine a-disk)"},
	}
	if got := suspects.follow(t, suspects.Seen[0]).Lines; !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
	if suspects.Seen[1].Anchor != "" {
		t.Error("a log that the bundle lacks has a link")
	}
}
