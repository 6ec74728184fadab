package runner

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/judge/conformance"
	"github.com/seatrial/seatrial/internal/report/plugin"
)

// verbs lists the subcommands that were called.
func (w *world) verbs() string {
	return strings.Join(regexp.MustCompile(`(?m)^\w+`).FindAllString(w.calls(), -1), " ")
}

func TestARunThroughAStandInSonobuoy(t *testing.T) {
	w := newWorld(t)
	w.request.Mode, w.request.Kubeconfig, w.request.Context = conformance.Quick, "kube.conf", "other"
	w.request.Plugins, w.request.PluginImage, w.request.Registries = []string{"e2e", "systemd-logs", "seatrial"}, "example.test/seatrial:v1", []byte("gcRegistry: x\n")
	w.finish(map[string]string{
		"plugins/e2e/results/global/junit_01.xml": passingJUnit, "plugins/e2e/results/global/e2e.log": bearer, "plugins/e2e/sonobuoy_results.yaml": "status: failed",
		"plugins/seatrial/sonobuoy_results.yaml": "items: [{status: passed}]", "plugins/seatrial/definition.json": "planted", "resources/secrets.json": "planted",
	})
	results, err := Run(t.Context(), w.request)
	must(t, err)
	if o := results.Judge(); o.Verdict != diagnose.Pass || o.Tally.Mode != conformance.Quick || o.Checks[4].Message != "seatrial" {
		t.Errorf("got %+v", o)
	}
	want := strings.ReplaceAll("run --plugin e2e --kube-conformance-image registry.k8s.io/conformance:v1.34.3 --mode quick "+
		"--e2e-repo-config TMP/registries.yaml --plugin systemd-logs --plugin TMP/seatrial.yaml\nstatus --json\nretrieve TMP\ndelete --wait\n",
		"\n", " --namespace sonobuoy --kubeconfig kube.conf --context other\n")
	if w.calls() != want || w.get("given") != "gcRegistry: x\n"+string(plugin.Definition(w.request.PluginImage)) {
		t.Errorf("got\n%swant\n%swith the files\n%s", w.calls(), want, w.get("given"))
	}
	if got := saved(t, w.request.Dir); !slices.Equal(got, []string{"conformance.json", "e2e.log", "junit_01.xml", "plugins/seatrial/sonobuoy_results.yaml"}) {
		t.Errorf("saved %v", got)
	}
	if patch, _ := w.bodies.Load("PATCH " + namespace); !strings.Contains(fmt.Sprint(patch), `"`+modeAnnotation+`":"quick"`) {
		t.Errorf("the namespace got %v", patch)
	}
}

func TestSonobuoysRunArguments(t *testing.T) {
	for _, tt := range []struct {
		settings  conformance.Settings
		selection *conformance.Selection
		limit     time.Duration
		want      string
	}{
		{want: `--mode non-disruptive-conformance`},
		{limit: 10 * time.Hour, want: `--mode non-disruptive-conformance --timeout SECONDS`},
		{settings: conformance.Settings{Focus: "-a", Skip: "b"}, want: `--e2e-focus=-a --e2e-skip=\[Disruptive\]|NoExecuteTaintManager|b`},
		{selection: &conformance.Selection{Focus: `a$(B)\$$`}, want: `--e2e-focus=a$$(B)\$$$$ --e2e-skip=`},
		{
			settings: conformance.Settings{Mode: conformance.Quick, Parallel: 4, NonBlockingTaints: []string{"gpu"}, SonobuoyImage: "own"},
			want: "--mode quick --plugin-env e2e.E2E_EXTRA_GINKGO_ARGS=--procs=4 --plugin-env e2e.E2E_EXTRA_ARGS=--progress-report-url=http://localhost:8099/progress " +
				"--non-blocking-taints=node-role.kubernetes.io/control-plane,gpu --sonobuoy-image own",
		},
	} {
		w := newWorld(t)
		tt.settings.Runner, tt.settings.Image = conformance.Sonobuoy, "tests"
		w.request.Settings, w.request.Selection = tt.settings, tt.selection
		ctx, cancel := context.WithTimeout(t.Context(), max(tt.limit, time.Hour))
		_, err := Run(ctx, w.request)
		cancel()
		got, _, _ := strings.Cut(regexp.MustCompile(`\b3\d{4}\b`).ReplaceAllString(w.calls(), "SECONDS"), " --namespace")
		if want := "run --plugin e2e --kube-conformance-image tests " + tt.want; got != want || err != nil {
			t.Errorf("%v\n got %s\nwant %s", err, got, want)
		}
	}
}

func TestHowARunEnds(t *testing.T) {
	for name, tt := range map[string]struct {
		arrange func(*world)
		// says is in the error, or else in the verdict and its causes.
		verbs, says string
		usage       bool
	}{
		"kept":     {func(w *world) { w.request.Keep = true }, "run status retrieve", "pass", false},
		"attached": {func(w *world) { w.occupy(conformance.Quick); w.request.Attach = true }, "status retrieve delete", "pass", false},
		"attached to a certified run": {func(w *world) {
			w.occupy(conformance.Certified)
			w.request.Attach = true
			w.objects.Store("POST "+namespace+"/pods", `{"metadata": {"name": "list"}}`)
			w.objects.Store("GET "+namespace+"/pods/list", `{"status": {"phase": "Succeeded"}}`)
			w.objects.Store("GET "+namespace+"/pods/list/log", "a log line\n- testname: A\n  codename: a [Conformance]\n- testname: B\n  codename: b [Conformance]\n")
		}, "status retrieve delete", "b [Conformance]\nthe JUnit does not have it", false},
		"nothing to attach to": {func(w *world) { w.request.Attach = true }, "", "there is no run", true},
		"a run is there":       {func(w *world) { w.occupy("") }, "", "has a run already", true},
		"someone's namespace":  {func(w *world) { w.objects.Store("GET "+namespace, `{}`) }, "", "holds no run of sonobuoy", true},
		"blocked":              {func(w *world) { w.objects.Store("GET /api/v1/nodes", `{"items": [{}]}`) }, "", "conformance-blocked", false},
		"overtaken":            {func(w *world) { w.put("run.error", "namespace already exists") }, "run", errTaken.Error(), false},
		"refused": {func(w *world) {
			w.request.Plugins = []string{"https://example.test/p.yaml?sig=planted"}
			w.put("run.error", "unable to GET "+w.request.Plugins[0])
		}, "run delete", "unable to GET https://example.test/p.yaml", false},
		"the aggregator is gone":        {func(w *world) { w.put("status.error", "no pod") }, "run status", "the pod sonobuoy/sonobuoy was deleted", false},
		"another checksum, twice":       {func(w *world) { w.put("archive", "damaged") }, "run status retrieve retrieve", "another checksum", false},
		"an archive that leads outside": {func(w *world) { w.finish(map[string]string{"plugins/p/results/../../../../x": ""}) }, "run status retrieve", "leads out of the archive", false},
		"a failed removal":              {func(w *world) { w.put("delete.error", "no") }, "run status retrieve delete", "pass", false},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			tt.arrange(w)
			results, err := Run(t.Context(), w.request)
			said := fmt.Sprint(err)
			if err == nil {
				said = fmt.Sprint(results.Judge().Verdict, results.Judge().Causes)
			}
			if w.verbs() != tt.verbs || !strings.Contains(said, tt.says) || strings.HasPrefix(said, "pass") != (tt.says == "pass") ||
				strings.Contains(said, "planted") || errors.Is(err, ErrUsage) != tt.usage {
				t.Errorf("got %q and %s\nwant %q and %s", w.verbs(), said, tt.verbs, tt.says)
			}
		})
	}
}

func TestSonobuoysStatus(t *testing.T) {
	const running, failed = `{"plugin": "e2e", "status": "running", "progress": {"total": 9, "completed": 2, "failures": ["a"]}}`, `{"plugin": "p", "status": "failed"}`
	for _, tt := range []struct{ status, pod, want string }{
		{`{"status": "running", "plugins": [` + running + `, {"plugin": "p", "progress": {"total": 5}}]}`, "", "going 9 2 1"},
		{`{"status": "post-processing"}`, "", "going 0 0 0"},
		{`{"status": "failed", "plugins": [` + running + "," + failed + `]}`, "", "going 9 2 1"},
		{`{"status": "failed", "plugins": [` + failed + `]}`, "", "ended"},
		{`{"status": "failed", "tar-info": {"name": "a.tar.gz"}}`, "", "over"},
		{`{"status": "complete"}`, "", "over"},
		{`no status yet`, `{"phase": "Pending"}`, "going 0 0 0"},
		{``, `{"phase": "Running"}`, "unseen"},
		{``, `not an answer of the API server`, "unseen"},
		{``, `{"phase": "Succeeded"}`, "ended"},
		{``, `{"phase": "Failed"}`, "ended"},
		{``, `{"containerStatuses": [{"state": {"waiting": {"reason": "ImagePullBackOff"}}}]}`, "ended"},
	} {
		w := newWorld(t)
		if w.put("status", tt.status); tt.status == "" {
			w.put("status.error", "connection refused")
		}
		w.objects.Store("GET "+namespace+"/pods/sonobuoy", `{"status": `+tt.pod+`}`)
		_, r, err := open(w.request)
		must(t, err)
		r.(*sonobuoy).failedSince = time.Now().Add(-2 * packingLimit)
		now, err := r.look(t.Context())
		got := fmt.Sprint("going ", now.total, now.passed, now.failed)
		switch {
		case errors.As(err, new(ended)):
			got = "ended"
		case err != nil:
			got = "unseen"
		case now.over:
			got = "over"
		}
		if got != tt.want {
			t.Errorf("%s%s: got %s, %v; want %s", tt.status, tt.pod, got, err, tt.want)
		}
	}
}

func TestRemoveSparesSomeoneElsesNamespace(t *testing.T) {
	w := newWorld(t)
	w.objects.Store("GET "+namespace, `{}`)
	if err := Remove(t.Context(), w.request); !errors.Is(err, ErrUsage) || w.calls() != "" {
		t.Errorf("%v, after %q", err, w.calls())
	}
	w.occupy("")
	if err := Remove(t.Context(), w.request); err != nil || w.calls() != "delete --wait --namespace sonobuoy\n" {
		t.Errorf("%v, after %q", err, w.calls())
	}
}
