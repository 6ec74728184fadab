package soak_test

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/lab/images"
	"github.com/seatrial/seatrial/internal/run/supervisor"
	"github.com/seatrial/seatrial/internal/text/progress"
)

// ownDisk mounts a disk in memory, which takes only as much as it holds.
func ownDisk(t *testing.T, dir, size string) {
	must(t, syscall.Mount("tmpfs", dir, "tmpfs", 0, "size="+size))
	t.Cleanup(func() { must(t, syscall.Unmount(dir, syscall.MNT_DETACH)) })
}

// ownCache gives a run a cache that can be filled or damaged. What the lab links to, or the test damages, is copied.
func ownCache(r *run) {
	t, shared := r.t, r.store
	specs, err := supervisor.Plan(t.Context(), supervisor.Request{Config: smoke})
	must(t, err)
	quiet := progress.New(io.Discard, time.Now())
	needs, err := supervisor.NeedsOf(t.Context(), shared, specs, quiet)
	must(t, err)
	must(t, needs.Build(t.Context(), quiet))
	catalog, err := images.NewCatalog(t.Context(), shared)
	must(t, err)
	program, _ := catalog.LabProgram()
	copied := append([]*cache.Step{program}, catalog.Agents().Step.Needs...)
	for _, image := range needs.Images() {
		copied = append(copied, image.Step)
	}

	r.store = cache.Cache{Root: t.TempDir()}
	ownDisk(t, r.store.Root, "16g")
	must(t, os.Mkdir(r.store.Steps(), 0o755))
	entries, err := os.ReadDir(shared.Steps())
	must(t, err)
	args := []string{"--archive", "--target-directory", r.store.Steps()}
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(shared.Steps(), entry.Name())
		if slices.ContainsFunc(copied, func(step *cache.Step) bool { return step.Key() == strings.TrimSuffix(name, ".files") }) {
			args = append(args, path)
		} else if entry.IsDir() {
			must(t, os.Symlink(path, filepath.Join(r.store.Steps(), name)))
		}
	}
	must(t, exec.CommandContext(t.Context(), "cp", args...).Run())
	t.Cleanup(func() {
		if status := r.status("clean"); status != 0 {
			t.Errorf("`clean` exits %d", status)
		}
	})
}

// Building it again is also where the phase of building is interrupted.
func TestADamagedCache(t *testing.T) {
	first := prepare(t)
	ownCache(first)
	damaged := func(t *testing.T) *run {
		r := prepare(t)
		r.store = first.store
		catalog, err := images.NewCatalog(t.Context(), r.store)
		must(t, err)
		blobs, err := filepath.Glob(filepath.Join(catalog.Agents().Blobs(), "*"))
		must(t, err)
		_, lab := catalog.LabProgram()
		for _, file := range append(blobs, lab) {
			must(t, os.Truncate(file, 100))
		}
		if !r.start(smoke).until("is damaged in the cache") || !r.until("started") {
			t.Fatalf("it exited %d, and built nothing", r.end())
		}
		return r
	}
	for _, d := range signals {
		t.Run(d.name, func(t *testing.T) {
			r := damaged(t)
			d.disturb(r)
			r.mustBeHonest(r.end())
		})
	}
	t.Run("next", func(t *testing.T) { damaged(t).mustPass() })
}
