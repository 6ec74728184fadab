package e2e

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/lab/images"
	"github.com/seatrial/seatrial/internal/lab/record"
	"github.com/seatrial/seatrial/internal/lab/sealed"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/run/supervisor"
	"github.com/seatrial/seatrial/internal/text/progress"
)

// keptLab is a sealed lab with a cluster, for a test that puts something of its own into it.
type keptLab struct {
	*sealed.Lab
	t       *testing.T
	catalog *images.Catalog
	// running says that the lab was there before the test.
	running bool
	// management and workload are kubeconfigs.
	management, workload string
}

// inLab uses the lab that is kept, or else keeps the smoke cell until the test ends.
func inLab(t *testing.T) keptLab {
	lab := findLab(t)
	if clusters, _ := record.ClusterStore(lab.Dir()).All(); !lab.running || len(clusters) == 0 {
		lab.keep(supervisor.Request{Config: "../config/smoke.yaml"})
	}
	lab.enter()
	return lab
}

// findLab starts nothing.
func findLab(t *testing.T) keptLab {
	Worker()
	if testing.Short() {
		t.Skip("not run: -short leaves out the tests that need containers")
	}
	root, err := cache.Dir()
	require(t, err)
	lab := keptLab{Lab: sealed.At(cache.Cache{Root: root}), t: t}
	lab.running, err = lab.Attach()
	require(t, err)
	lab.catalog, err = images.NewCatalog(t.Context(), cache.Cache{Root: root})
	require(t, err)
	return lab
}

// keep runs cells that must pass, and keeps them. A lab that it starts is stopped when the test ends.
func (l keptLab) keep(request supervisor.Request) *report.Run {
	request.Keep = true
	run := runCells(l.t, request, l.t.TempDir())
	_, err := l.Attach()
	require(l.t, err)
	if !l.running {
		l.t.Cleanup(func() { require(l.t, l.Stop(context.WithoutCancel(l.t.Context()))) })
	}
	if run.Verdict != diagnose.Pass {
		l.t.Fatalf("the run of %s is %s", request.Config, run.Verdict)
	}
	return run
}

// enter points the kubeconfigs at the cluster that was kept last.
func (l *keptLab) enter() record.Cluster {
	records := record.ClusterStore(l.Dir())
	clusters, err := records.All()
	require(l.t, err)
	last := clusters[len(clusters)-1]
	l.management, l.workload = records.ManagementKubeconfig(), records.Kubeconfig(last.Name)
	return last
}

func require(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// offer builds an image, and lets the lab's nodes pull it.
func (l keptLab) offer(image images.Image) {
	require(l.t, cache.Build(l.t.Context(), progress.New(os.Stderr, time.Now()), image.Step))
	require(l.t, l.Offer(image))
}

// kubectl works in a test's clean-up too.
func (l keptLab) kubectl(kubeconfig string, stdin []byte, args ...string) string {
	l.t.Helper()
	var out, said strings.Builder
	cmd := command.New(context.WithoutCancel(l.t.Context()), filepath.Join(l.Dir(), "bin", "kubectl"), append([]string{"--kubeconfig", kubeconfig}, args...)...)
	cmd.Env, cmd.Stdin, cmd.Stdout, cmd.Stderr = l.Env(), bytes.NewReader(stdin), &out, &said
	if err := l.Run(cmd); err != nil {
		l.t.Fatalf("kubectl %v: %v: %s", args, err, &said)
	}
	return out.String()
}
