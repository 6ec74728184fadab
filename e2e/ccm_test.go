package e2e

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/run/supervisor"
)

func TestACloudControllerManagerFromOutsidePasses(t *testing.T) {
	Worker()
	sample, err := filepath.Abs("../../shared/prototype")
	if _, absent := os.Stat(sample); err != nil || absent != nil || testing.Short() {
		t.Skip("not run: it needs containers, and the sample in ../shared/prototype")
	}
	archive := filepath.Join(t.TempDir(), "ccm.tar")
	buildSample(t, filepath.Join(sample, "ccm", "main.go"), "lab/acme-ccm:v1.34.3", archive)
	request := supervisor.Request{Config: "testdata/outside-ccm.yaml", Vars: map[string]string{"SAMPLE": sample, "ARCHIVE": archive}}
	if run := runCells(t, request, t.TempDir()); run.Verdict != diagnose.Pass {
		t.Errorf("the run's verdict is %s", run.Verdict)
	}
}

// buildSample compiles one file with the libraries of the lab's Kubernetes, and saves it as an image.
func buildSample(t *testing.T, source, ref, archive string) {
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	dir := t.TempDir()
	for to, from := range map[string]string{"main.go": source, "go.mod": "../data/pins/kubernetes-v1.34.3.mod", "go.sum": "../data/pins/kubernetes-v1.34.3.sum"} {
		text, err := os.ReadFile(from)
		must(err)
		must(os.WriteFile(filepath.Join(dir, to), text, 0o600))
	}
	build := command.New(t.Context(), "go", "build", "-ldflags", "-s -w", "-o", "ccm", ".")
	build.Dir, build.Env = dir, append(build.Env, "CGO_ENABLED=0")
	must(command.Run(build))
	must(command.Run(command.New(t.Context(), "tar", "--create", "--file", filepath.Join(dir, "layer.tar"), "--directory", dir, "ccm")))
	layer, err := tarball.LayerFromFile(filepath.Join(dir, "layer.tar"))
	must(err)
	image, err := mutate.ConfigFile(empty.Image, &v1.ConfigFile{OS: "linux", Architecture: runtime.GOARCH, RootFS: v1.RootFS{Type: "layers"}, Config: v1.Config{Entrypoint: []string{"/ccm"}}})
	must(err)
	image, err = mutate.AppendLayers(image, layer)
	must(err)
	tag, err := name.NewTag(ref)
	must(err)
	must(tarball.WriteToFile(archive, tag, image))
}
