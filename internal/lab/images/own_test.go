package images

import (
	"bytes"
	"io"
	"log"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/tarball"

	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/text/progress"
	"github.com/seatrial/seatrial/internal/version"
)

func quiet() *progress.Log { return progress.New(io.Discard, time.Now()) }

func builtFor(t *testing.T, arch string) Image {
	c := catalog(t)
	c.cache.Arch = arch
	image := c.image(recipe{name: "tiny", tag: "1", files: []file{text("/a", arch)}})
	must(0, cache.Build(t.Context(), quiet(), image.Step))
	return image
}

func TestPushMakesOneIndex(t *testing.T) {
	t.Setenv("HOME", t.TempDir())
	t.Setenv("DOCKER_CONFIG", t.TempDir())
	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	defer server.Close()
	host := server.Listener.Addr().String()
	each := map[string]Image{"amd64": builtFor(t, "amd64"), "arm64": builtFor(t, "arm64")}
	for path, repository := range map[string]string{"one": server.URL + "/one/", "two": host + "/two"} {
		must(0, Push(t.Context(), repository, each["amd64"], each["arm64"]))
		for arch, built := range each {
			pulled := must(remote.Image(must(name.NewTag(host+"/"+path+"/tiny:1")), remote.WithPlatform(v1.Platform{OS: "linux", Architecture: arch})))
			layer := must(io.ReadAll(must(must(pulled.Layers())[0].Compressed())))
			if must(pulled.Digest()).String() != must(built.Digest()) || !bytes.Equal(layer, must(os.ReadFile(built.Step.Path("layer.tar")))) {
				t.Errorf("%s has another image for %s", repository, arch)
			}
		}
	}
	if err := Push(t.Context(), "http://me:secret@"+host, each["amd64"]); err == nil || strings.Contains(err.Error(), "secret") {
		t.Errorf("a repository with a password gave %v", err)
	}
}

func TestAnArchiveHasTheImageUnderItsName(t *testing.T) {
	built := builtFor(t, "arm64")
	var archive bytes.Buffer
	must(0, built.Archive(&archive))
	tag := must(name.NewTag(built.Ref()))
	image := must(tarball.Image(func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(archive.Bytes())), nil }, &tag))
	if config := must(image.ConfigFile()); config.Architecture != "arm64" || config.RootFS.DiffIDs[0] != must(must(image.Layers())[0].DiffID()) {
		t.Errorf("the archive has %+v", config)
	}
}

func TestOneCCMServesAMinor(t *testing.T) {
	newest := KubernetesVersions()[0]
	for given, want := range map[string]string{
		newest: newest, newest + "1": newest, "v1.99.7": "v1.99.0", "1.20.2-rc.1": "v1.20.0", "": newest, "../x": newest,
	} {
		if image := catalog(t).CCM(given); image.Tag != want || image.Ref() != CCMRef(given) {
			t.Errorf("%q gave %s and %s, want %s", given, image.Ref(), CCMRef(given), want)
		}
	}
	if _, requirements, _ := ccmModule("v1.99.0"); !strings.HasSuffix(requirements, "k8s.io/cloud-provider v0.99.0\n") {
		t.Errorf("v1.99.0 is built with %s", requirements)
	}
}

func TestAReleaseNeedsNoGoAndHasTheCheckoutsTags(t *testing.T) {
	t.Setenv("PATH", "")
	checkout, release, pinned := catalog(t), t.TempDir(), KubernetesVersions()[0]
	for _, image := range checkout.Own(pinned) {
		built := image.Step.Needs[0]
		must(0, os.MkdirAll(built.Path(), 0o700))
		for _, program := range under("seatrial-", "instances", "issuer", "probe", "lab", "charts", "helm", "hook", "reboot", "ccm") {
			must(0, os.WriteFile(built.Path(program), []byte(program), 0o700))
		}
	}
	must(0, checkout.Ship(t.Context(), quiet(), release, version.String(), pinned, pinned))
	program, linked := filepath.Join(release, "seatrial"), filepath.Join(t.TempDir(), "seatrial")
	must(0, os.WriteFile(program, nil, 0o700))
	must(0, os.Symlink(program, linked))

	c := &Catalog{cache: cache.Cache{Root: t.TempDir()}, source: must(shippedBeside(linked))}
	for i, image := range c.Own(pinned) {
		original := checkout.Own(pinned)[i]
		must(0, cache.Build(t.Context(), quiet(), image.Step, original.Step))
		if image.Ref() != original.Ref() || must(image.Digest()) != must(original.Digest()) {
			t.Errorf("%s differs from the checkout's %s", image.Ref(), original.Ref())
		}
	}
	if _, lab := c.LabProgram(); must(os.Stat(lab)).Mode()&0o100 == 0 {
		t.Error("the lab's program cannot be run")
	}
	if err := cache.Build(t.Context(), quiet(), c.CCM("v1.99.0").Step); err == nil || !strings.Contains(err.Error(), "takes Go") {
		t.Errorf("a minor that the release lacks gave %v", err)
	}
	must(0, os.WriteFile(filepath.Join(release, shippedFolder, shippedIndex), []byte(`{"version": "v0.0.1"}`), 0o600))
	if _, err := shippedBeside(linked); err == nil || !strings.Contains(err.Error(), "v0.0.1") {
		t.Errorf("another release's agents gave %v", err)
	}
}
