package cache

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/seatrial/seatrial/internal/text/progress"
)

// workshop makes steps that note when they run.
type workshop struct {
	Cache
	mu     sync.Mutex
	ran    []string
	broken string
}

func (w *workshop) step(name, input string, needs ...*Step) *Step {
	return w.Add(Step{Name: name, Inputs: input, Needs: needs, Make: func(_ context.Context, dir string) error {
		w.mu.Lock()
		defer w.mu.Unlock()
		w.ran = append(w.ran, name)
		if left, _ := os.ReadDir(dir); len(left) > 0 {
			return errors.New("the folder is not empty")
		}
		err := os.WriteFile(filepath.Join(dir, "out"), []byte(input), 0o600)
		if name == w.broken {
			return errors.New("cut off")
		}
		return err
	}})
}

func (w *workshop) build(t *testing.T, want string, goals ...*Step) error {
	t.Helper()
	w.ran = nil
	err := Build(t.Context(), progress.New(io.Discard, time.Now()), goals...)
	if got := strings.Join(w.ran, " "); got != want {
		t.Errorf("ran %q, want %q", got, want)
	}
	return err
}

func TestOnlyWhatChangedIsBuilt(t *testing.T) {
	w := &workshop{Cache: Cache{Root: t.TempDir()}}
	image := func(source, config string) *Step { return w.step("image", config, w.step("program", source)) }
	for _, c := range []struct{ source, config, want string }{
		{"v1", "a", "program image"},
		{"v1", "a", ""},
		{"v1", "b", "image"},
		{"v2", "b", "program image"},
		{"v1", "a", ""},
	} {
		goal := image(c.source, c.config)
		if err := w.build(t, c.want, goal, image(c.source, c.config)); err != nil {
			t.Fatal(err)
		}
		if got, _ := os.ReadFile(goal.Path("out")); string(got) != c.config {
			t.Errorf("the result holds %q, want %q", got, c.config)
		}
	}
}

func TestABuildResumesAtTheStepThatWasCutOff(t *testing.T) {
	w := &workshop{Cache: Cache{Root: t.TempDir()}, broken: "second"}
	second := w.step("second", "", w.step("first", ""))
	goal := w.step("third", "", second)
	if err := w.build(t, "first second", goal); err == nil || !strings.Contains(err.Error(), "building second: cut off") {
		t.Fatalf("got the error %v", err)
	}
	if second.Done() {
		t.Fatal("half a result counts as done")
	}
	w.broken = ""
	if err := w.build(t, "second third", goal); err != nil {
		t.Fatal(err)
	}
}

func TestBuildsSideBySideShareAStep(t *testing.T) {
	w := &workshop{Cache: Cache{Root: t.TempDir()}}
	var builds sync.WaitGroup
	for range 3 {
		builds.Go(func() {
			if err := Build(t.Context(), progress.New(io.Discard, time.Now()), w.step("shared", "")); err != nil {
				t.Error(err)
			}
		})
	}
	builds.Wait()
	if !slices.Equal(w.ran, []string{"shared"}) {
		t.Errorf("ran %v", w.ran)
	}
}

func TestADamagedResultIsBuiltAgain(t *testing.T) {
	w := &workshop{Cache: Cache{Root: t.TempDir()}}
	image := w.step("image", "config", w.step("program", "source"))
	out, later := image.Path("out"), time.Now().Add(time.Hour)
	for _, c := range []struct {
		damage func() error
		want   string
	}{
		{func() error { return nil }, "program image"},
		{func() error { return os.Chtimes(out, later, later) }, ""},
		{func() error { return os.Truncate(out, 1) }, "image"},
		{func() error { return os.Remove(out) }, "image"},
		{func() error {
			return errors.Join(os.WriteFile(out, []byte("CONFIG"), 0o600), os.Chtimes(out, later, later))
		}, "image"},
		{func() error { return os.Truncate(image.checksumsPath(), 1) }, "image"},
		{func() error { return os.Remove(image.checksumsPath()) }, ""},
	} {
		if err := errors.Join(c.damage(), w.build(t, c.want, image)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestALaterStepsDownloadRunsMeanwhileAndDecidesNothing(t *testing.T) {
	w := &workshop{Cache: Cache{Root: t.TempDir()}}
	began, downloading := make(chan struct{}), make(chan struct{})
	first := w.Add(Step{Name: "first", Make: func(context.Context, string) error {
		close(began)
		<-downloading
		return nil
	}})
	second := w.step("second", "", first)
	second.Download = func(ctx context.Context) error {
		<-began
		close(downloading)
		<-ctx.Done()
		return errors.New("the proxy never answered")
	}
	if err := w.build(t, "second", second); err != nil {
		t.Fatal(err)
	}
}
