package cell

import (
	"errors"
	"io"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/kube/apply"
	"github.com/seatrial/seatrial/internal/text/progress"
)

func TestTheVerdictOfARun(t *testing.T) {
	passed := specOf(t, flannel).Unjudged()
	for i := range passed.Checks {
		passed.Checks[i].Status = check.Pass
	}
	failed := diagnose.Judgement{Checks: []check.Result{{ID: "nodes-ready", Status: check.Fail}}}
	for want, c := range map[string]struct {
		seen           diagnose.Judgement
		trouble, specs error
	}{
		"pass: ":                        {seen: passed},
		"inconclusive: ":                {seen: diagnose.Judgement{Checks: passed.Checks[1:]}, specs: errors.New("a spec failed")},
		"inconclusive: a spec panicked": {seen: passed, specs: errors.New("a spec panicked")},
		"inconclusive: the disk filled": {seen: passed, trouble: errors.New("the disk filled")},
		"inconclusive: interrupted":     {specs: ErrInterrupted},
		"fail: ":                        {seen: failed, specs: errors.New("a spec failed")},
		"fail: interrupted":             {seen: failed, specs: ErrInterrupted},
	} {
		r := New(Job{Plan: specOf(t, flannel)}, progress.New(io.Discard, time.Now()))
		r.live.Last.Judgement, r.live.Trouble, r.manifests = c.seen, c.trouble, &manifests{}
		if result := r.result(c.specs); string(result.Verdict)+": "+result.Reason != want {
			t.Errorf("got %s: %s, want %s", result.Verdict, result.Reason, want)
		}
	}
}

func TestACellWhoseAddonsSuiteDidNotRunDoesNotPass(t *testing.T) {
	r := New(Job{Plan: specOf(t, flannel+", suites: [addons]")}, progress.New(io.Discard, time.Now()))
	r.live.Last.Judgement = specOf(t, flannel).Unjudged()
	for i := range r.live.Last.Checks {
		r.live.Last.Checks[i].Status = check.Pass
	}
	if result := r.result(nil); result.Verdict != diagnose.Inconclusive {
		t.Errorf("the verdict is %s", result.Verdict)
	}
}

func TestOnlyAnAnswerOfTheAPIIsARefusal(t *testing.T) {
	for err, want := range map[error]string{
		apierrors.NewInvalid(schema.GroupKind{Kind: "Cluster"}, "c", nil):   "schema-invalid",
		apierrors.NewInternalError(errors.New("failed calling webhook")):    "provider-not-running",
		apierrors.NewInternalError(errors.New("etcdserver: request ended")): "",
		errors.New("connection refused"):                                    "",
	} {
		got := ""
		if cause := refusalIn(&apply.Error{Kind: "Cluster", Name: "c", Err: err}, "n"); cause != nil {
			got = cause.Code
		}
		if got != want {
			t.Errorf("%v: got %q, want %q", err, got, want)
		}
	}
}
