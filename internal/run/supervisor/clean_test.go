package supervisor

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/lab"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/lab/host"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/lab/providers"
	"github.com/seatrial/seatrial/internal/lab/record"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/report/owned"
	"github.com/seatrial/seatrial/internal/run/cell"
	"github.com/seatrial/seatrial/internal/text/progress"
)

// hostSource opens a real host lab, which needs no engine and gets no image.
type hostSource struct{ *Published }

func (hostSource) complete(spec cell.Plan) cell.Plan             { return spec }
func (hostSource) components(string) ([]report.Component, error) { return nil, nil }

func (hostSource) loadImages(_ context.Context, spec management.Spec, _ *progress.Log) (management.Spec, []providers.Provider, error) {
	spec.Cloud = nil
	return spec, nil, nil
}

// runOnCloud runs two cells in turn, as execute does. The first leaves its cluster on record, and the cloud has the file vm until it is swept.
func runOnCloud(t *testing.T, store cache.Cache, vm string, keep bool) (*report.Run, lab.Lab) {
	down := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(down.Close)
	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	text := "{apiVersion: v1, kind: Config, current-context: a, contexts: [{name: a, context: {cluster: a}}], clusters: [{name: a, cluster: {server: '" + down.URL + "'}}]}"
	specs := planOnBench(t, nil, "leaves", "next").Plans
	for i := range specs {
		specs[i].Config.Setup.MaxParallel, specs[i].Management = 1, management.Spec{Existing: true, Kubeconfig: kubeconfig}
		specs[i].Cluster.Kept, specs[i].Cluster.Cloud = keep, &record.Cloud{
			List: []string{"sh", "-c", `[ ! -e "$0" ] || echo vm`, vm}, Sweep: []string{"sh", "-c", `[ -n "$LOGGED_IN" ] && rm -f "$0"`, vm},
		}
	}
	r := newRun(specs, Options{Worker: []string{os.Args[0]}, Progress: io.Discard})
	r.folder, r.images = openFolder(t, t.TempDir()), hostSource{&Published{lab: host.At(store)}}
	err := os.WriteFile(kubeconfig, []byte(text), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	if r.lab, err = r.images.open(t.Context(), keep, r.log); err == nil {
		err = errors.Join(os.WriteFile(vm, nil, 0o600), r.inLab(t.Context(), specs), r.closeLab(t.Context()))
	}
	if err != nil {
		return r.report(err.Error()), host.At(store)
	}
	return r.report(""), r.lab
}

func TestAClusterThatRemainsStopsTheRunUntilTheNextOneHasDeletedIt(t *testing.T) {
	store, first, second := cache.Cache{Root: t.TempDir()}, filepath.Join(t.TempDir(), "vm"), filepath.Join(t.TempDir(), "vm")
	t.Setenv("LOGGED_IN", "")
	for _, want := range []string{"1 passed, 1 not run", "2 not run"} {
		run, lab := runOnCloud(t, store, first, false)
		left, err := outliving(lab)
		if run.Verdict != diagnose.Inconclusive || report.TallyCells(run.Cells) != want || !strings.Contains(run.Reason, "seatrial clean") || len(left) != 1 || err != nil {
			t.Fatalf("the run is %s with %s, and %v are on record: %s", run.Verdict, report.TallyCells(run.Cells), left, run.Reason)
		}
	}
	t.Setenv("LOGGED_IN", "yes")
	if run, _ := runOnCloud(t, store, second, false); run.Verdict != diagnose.Pass {
		t.Errorf("the run is %s: %s", run.Verdict, run.Reason)
	}
	for _, name := range []string{first, second, host.At(store).Dir()} {
		if _, absent := os.Stat(name); absent == nil {
			t.Errorf("%s is left", name)
		}
	}
}

func TestWhatIsKeptStaysThroughFurtherRuns(t *testing.T) {
	store, kept := cache.Cache{Root: t.TempDir()}, filepath.Join(t.TempDir(), "vm")
	t.Setenv("LOGGED_IN", "yes")
	runOnCloud(t, store, kept, true)
	run, lab := runOnCloud(t, store, filepath.Join(t.TempDir(), "vm"), false)
	left, _ := outliving(lab)
	if _, absent := os.Stat(kept); absent != nil || len(left) != 1 || run.Verdict != diagnose.Pass {
		t.Errorf("the run is %s, and %v are on record: %v", run.Verdict, left, absent)
	}
}

func TestAFolderOfTheUsersIsNoLab(t *testing.T) {
	store := cache.Cache{Root: t.TempDir()}
	for _, lab := range Labs(store) {
		mine := filepath.Join(lab.Dir(), "notes.txt")
		if err := errors.Join(os.Mkdir(lab.Dir(), 0o700), os.WriteFile(mine, nil, 0o600)); err != nil {
			t.Fatal(err)
		}
		err := Clean(t.Context(), lab, true, progress.New(io.Discard, time.Now()))
		if _, absent := os.Stat(mine); err != nil || absent != nil {
			t.Errorf("%s: %v, %v", lab.Name(), err, absent)
		}
	}
	if err := host.At(store).Open("", false); !errors.Is(err, owned.ErrForeign) {
		t.Error(err)
	}
}
