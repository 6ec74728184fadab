package supervisor

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/lab/engine"
	"github.com/seatrial/seatrial/internal/lab/host"
	"github.com/seatrial/seatrial/internal/lab/record"
	"github.com/seatrial/seatrial/internal/run/cell"
	"github.com/seatrial/seatrial/internal/text/progress"
)

// The cloud is a folder with a file for each resource.
func TestCleanSweepsTheCloudWhenTheManagementClusterIsGone(t *testing.T) {
	for name, c := range map[string]struct{ sweep, stays string }{
		"it sweeps":        {sweep: `rm "$0"/"$1"-*`},
		"it leaves a disk": {sweep: `rm "$0"/"$1"-vm`, stays: "still has mine-x-disk"},
		"it fails":         {sweep: `echo not logged in >&2; exit 1`, stays: "not logged in"},
		"there is none":    {stays: "no sweep command"},
	} {
		t.Run(name, func(t *testing.T) {
			cloud, lab, log := t.TempDir(), host.At(cache.Cache{Root: t.TempDir()}), progress.New(io.Discard, time.Now())
			for _, resource := range []string{"mine-x-vm", "mine-x-disk", "other-vm"} {
				if err := os.WriteFile(filepath.Join(cloud, resource), nil, 0o600); err != nil {
					t.Fatal(err)
				}
			}
			commands := &record.Cloud{List: []string{"sh", "-c", `ls "$0" | grep "^$1" || true`, cloud, "{cluster}"}}
			if c.sweep != "" {
				commands.Sweep = []string{"sh", "-c", c.sweep, cloud, "{cluster}"}
			}
			if err := lab.Open("", false); err != nil {
				t.Fatal(err)
			}
			if err := record.ClusterStore(lab.Dir()).Add(record.Cluster{Name: "mine-x", Cloud: commands}); err != nil {
				t.Fatal(err)
			}

			err := Clean(t.Context(), lab, false, log)
			left, _ := outliving(lab)
			if resources, _ := os.ReadDir(cloud); c.stays == "" && (err != nil || len(left) > 0 || len(resources) != 1) {
				t.Fatalf("got %v, with %v on record and %v in the cloud", err, left, resources)
			}
			if c.stays != "" && (err == nil || !strings.Contains(err.Error(), c.stays) || len(left) != 1) {
				t.Fatalf("got %v, with %v on record", err, left)
			}
			if err := Clean(t.Context(), lab, true, log); errors.Is(err, ErrForgotten) != (c.stays != "") {
				t.Error(err)
			}
			if there, err := lab.Attach(); there || err != nil {
				t.Errorf("after --force the lab is there: %v", err)
			}
		})
	}
}

func TestAnExampleWithoutCredentialsIsNotRunAndAsksNothingOfTheHost(t *testing.T) {
	t.Setenv("PATH", "")
	examples, _ := filepath.Glob("../../../config/examples/*.yaml")
	if len(examples) < 3 {
		t.Fatalf("the examples are %v", examples)
	}
	for _, example := range examples {
		specs, err := Plan(t.Context(), Request{Config: example, Lab: host.Name})
		if err != nil {
			t.Fatal(err)
		}
		run, err := Run(t.Context(), specs, Options{Cache: cache.Cache{Root: t.TempDir()}, Artifacts: t.TempDir(), Progress: io.Discard})
		if err != nil || run.Verdict != diagnose.Inconclusive {
			t.Fatalf("%s: %v", example, err)
		}
		for i, c := range run.Cells {
			if missing := specs[i].Config.Missing; c.Verdict != diagnose.NotRun || len(missing) < 2 || !strings.Contains(c.Reason, strings.Join(missing, ", ")) {
				t.Errorf("%s: %s is %s: %s", example, c.Name, c.Verdict, c.Reason)
			}
		}
	}
}

func TestOnCgroupV1ANewKubeletIsRefusedBeforeAnythingIsPulled(t *testing.T) {
	t.Setenv("PATH", "")
	log := progress.New(io.Discard, time.Now())
	for provider, machines := range map[string][]string{"docker": {"kindest/node:v1.35.5"}, "aws": nil} {
		p := &Published{info: engine.Info{CgroupVersion: "1"}, lacking: map[string]string{}, cells: map[string]publishedCell{"a": {Needs: cell.Needs{Machines: machines}}}}
		err := p.pullMachines(t.Context(), []cell.Plan{{Config: config.Cell{Name: "a", Provider: provider}}}, log)
		said := p.Lacking("a")
		if err != nil {
			said = err.Error()
		}
		if !strings.Contains(said, "cgroup v1") || strings.Contains(said, "MANAGEMENT_NODE_IMAGE") != (machines == nil) {
			t.Errorf("%s: got %q", provider, said)
		}
	}
}
