package plugin

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/report"
)

func TestDefinition(t *testing.T) {
	const image = "example.test:5000/team/seatrial:v1"
	var defined struct {
		Config map[string]string `json:"sonobuoy-config"`
		Spec   corev1.Container  `json:"spec"`
	}
	if err := yaml.UnmarshalStrict(Definition(image), &defined); err != nil {
		t.Fatal(err)
	}
	if c, s := defined.Config, defined.Spec; c["driver"] != "Job" || c["plugin-name"] != "seatrial" || c["result-format"] != "junit" || s.Image != image || s.Env[0].Value != image {
		t.Errorf("got %+v", defined)
	}
}

func TestFromEnvironment(t *testing.T) {
	for given, want := range map[[3]string]Worker{{}: {"/tmp/sonobuoy/results", "8099"}, {"", "/old"}: {"/old", "8099"}, {"/new", "/old", "1"}: {"/new", "1"}} {
		for i, name := range []string{"SONOBUOY_RESULTS_DIR", "RESULTS_DIR", "SONOBUOY_PROGRESS_PORT"} {
			t.Setenv(name, given[i])
		}
		if got := FromEnvironment(); got != want {
			t.Errorf("%q: got %v, want %v", given, got, want)
		}
	}
}

func TestTellCountsOnlyPassesAsCompleted(t *testing.T) {
	heard := make(chan string, 1)
	standInWorker := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		heard <- fmt.Sprint(r.Method, " ", r.URL, " ", string(body))
	}))
	address, _ := url.Parse(standInWorker.URL)
	Worker{port: address.Port()}.Tell(t.Context(), "so far", 9, []check.Result{
		{Status: check.Pass}, {Status: check.Skipped}, {Status: check.Pending}, {Status: check.Unproven}, {ID: "dns", Status: check.Fail},
	})
	standInWorker.Close()
	close(heard)
	if got, want := <-heard, `POST /progress {"msg":"so far","total":8,"completed":1,"failures":["dns"]}`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheDoneFileNamesTheJUnit(t *testing.T) {
	for want, j := range map[string]diagnose.Judgement{
		`tests="2" failures="0" errors="0"`: {Verdict: diagnose.Pass, Checks: []check.Result{{ID: "a", Status: check.Pass}}},
		`tests="2" failures="2" errors="0"`: {Verdict: diagnose.Fail, Checks: []check.Result{{ID: "a", Status: check.Fail}}},
		`tests="1" failures="0" errors="1"`: {Verdict: diagnose.Inconclusive},
	} {
		t.Chdir(t.TempDir())
		if err := (Worker{results: "results"}).Finish(report.Cell{Name: "seatrial", Judgement: j}); err != nil {
			t.Fatal(err)
		}
		done, _ := os.ReadFile("results/done")
		junit, err := os.ReadFile(string(done))
		if err != nil || !filepath.IsAbs(string(done)) || !strings.Contains(string(junit), `<testsuite name="seatrial" `+want) {
			t.Errorf("done has %q: %v, %s; want %s", done, err, junit, want)
		}
	}
}

func TestNoDoneFileWithoutAJUnit(t *testing.T) {
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "junit.xml"), 0o700); err != nil {
		t.Fatal(err)
	}
	err := Worker{results: dir}.Finish(report.Cell{Name: "seatrial"})
	if _, absent := os.Stat(filepath.Join(dir, "done")); err == nil || absent == nil {
		t.Errorf("got %v, and %v for the done file", err, absent)
	}
}
