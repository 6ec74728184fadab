package cell

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"k8s.io/client-go/rest"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/leaks"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/run/replay"
	"github.com/seatrial/seatrial/internal/scenario/results"
	"github.com/seatrial/seatrial/internal/text/progress"
)

// finished returns the bundle and the result of a cell that saw the healthy recording, and whose steps then came to something.
func finished(t *testing.T, suites string, steps func(*Run)) (string, report.Cell) {
	t.Helper()
	spec := Job{Plan: specOf(t, flannel+suites), Bundle: t.TempDir()}
	r := New(spec, progress.New(io.Discard, time.Now()))
	api := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(api.Close)
	s, err := snapshot.Load(snapshot.Files{Dir: "../../../data/recordings/healthy"})
	if err != nil {
		t.Fatal(err)
	}
	if r.journalFile, err = os.Create(filepath.Join(spec.Bundle, replay.JournalFile)); err != nil {
		t.Fatal(err)
	}
	if r.observer, err = cluster.Observe(t.Context(), cluster.Options{Workload: &rest.Config{Host: api.URL}, Journal: r.journalFile}); err != nil {
		t.Fatal(err)
	}
	r.live.Last, r.collected = cluster.Observation{Snapshot: s, Judgement: diagnose.Judge(s)}, true
	steps(r)
	if err := errors.Join(s.Save(spec.Bundle), r.Finish(t.Context(), nil)); err != nil {
		t.Fatal(err)
	}
	result, err := ReadResult(spec.Bundle)
	if err != nil {
		t.Fatal(err)
	}
	return spec.Bundle, result
}

func TestTheJournalHasWhatTheStepsCameTo(t *testing.T) {
	bundle, result := finished(t, ", suites: [addons]", func(r *Run) {
		r.live.Steps.Checks = []check.Result{{ID: "addon-install", Status: check.Pass}}
		r.live.Conclude(leaks.Judge(leaks.Inventory{}, leaks.Inventory{Resources: []string{"server/1"}}))
	})
	if result.Verdict != diagnose.Fail || result.Reason != "" {
		t.Fatalf("%s: %s", result.Verdict, result.Reason)
	}
	if err := os.Remove(filepath.Join(bundle, replay.ResultFile)); err != nil {
		t.Fatal(err)
	}
	judged, err := replay.Files(snapshot.Files{Dir: bundle})
	if err != nil {
		t.Fatal(err)
	}
	for _, then := range result.Checks {
		if !slices.Contains(cluster.ProbeIDs(), then.ID) && !slices.Contains(judged[0].Checks, then) {
			t.Errorf("the replay lacks %+v", then)
		}
	}
	if causes := judged[0].Causes; len(causes) != 1 || causes[0].Code != "resources-leaked" {
		t.Errorf("the causes are %+v", causes)
	}
}

func TestAPassThatItsBundleDoesNotProveIsInconclusive(t *testing.T) {
	_, result := finished(t, "", func(r *Run) {
		for _, id := range cluster.ProbeIDs() { // the Journal has no probes
			r.live.Network.Checks = append(r.live.Network.Checks, check.Result{ID: id, Status: check.Pass})
		}
		r.live.Steps.Checks = []check.Result{{ID: leaks.ID, Status: check.Pass}}
	})
	if result.Verdict != diagnose.Inconclusive || !strings.Contains(result.Reason, "does not replay: pod-network was pass in the run") {
		t.Errorf("%s: %s", result.Verdict, result.Reason)
	}
}

func TestARefusalReplays(t *testing.T) {
	_, result := finished(t, "", func(r *Run) {
		r.live.Last = cluster.Observation{}
		_ = r.refuse(diagnose.Cause{Code: "schema-invalid"})
	})
	if result.Verdict != diagnose.Fail || result.Reason != "" {
		t.Errorf("%s: %s", result.Verdict, result.Reason)
	}
}

func TestTheCheckOfAProvidersSpecReplaysFromTheJournal(t *testing.T) {
	failed := check.Result{ID: "own/has-a-zone", Status: check.Fail, Message: "it has none"}
	bundle, result := finished(t, "", func(r *Run) {
		r.live.Required = append(r.live.Required, failed.ID)
		r.live.Conclude(diagnose.Judgement{Checks: []check.Result{failed}, Causes: []diagnose.Cause{{Code: results.SpecFailed.Code}}})
	})
	if err := os.Remove(filepath.Join(bundle, replay.ResultFile)); err != nil || result.Reason != "" || !slices.Contains(result.Required, failed.ID) {
		t.Fatalf("%v, and %+v", err, result)
	}
	judged, err := replay.Files(snapshot.Files{Dir: bundle})
	if err != nil || judged[0].Verdict != diagnose.Fail || !slices.Contains(judged[0].Checks, failed) || judged[0].Causes[0].Code != results.SpecFailed.Code {
		t.Errorf("got %+v and %v", judged, err)
	}
}
