package supervisor

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/tarball"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lab/engine"
)

func TestEachLocalImageGoesWhereItIsUsed(t *testing.T) {
	folder := t.TempDir()
	for file, ref := range map[string]string{"a.tar": "example.test/manager:1", "b.tar": "calico/node:1", "c.tar": "example.test/unused:1"} {
		tag, _ := name.NewTag(ref)
		if err := tarball.WriteToFile(filepath.Join(folder, file), tag, empty.Image); err != nil {
			t.Fatal(err)
		}
	}
	// This stand-in for docker has every image.
	if err := os.WriteFile(filepath.Join(folder, "docker"), []byte("#!/bin/sh\necho sha256:1\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", folder)
	local, err := findLocalImages(config.Setup{Downloads: folder, Images: []config.LocalImage{{Name: "helm-controller:1"}, {Name: "sidecar:1"}}})
	if err != nil {
		t.Fatal(err)
	}
	ofCell := []string{"docker.io/calico/node:1"}
	managing, err := local.load(t.Context(), engine.Docker{}, []string{"example.test/manager:1", "helm-controller:1"}, ofCell, nil)
	if want := []string{"example.test/manager:1", "helm-controller:1", "sidecar:1"}; err != nil || !slices.Equal(managing, want) {
		t.Errorf("the management cluster gets %v, %v", managing, err)
	}
	if got := local.forMachines(ofCell); !slices.Equal(got, []string{"docker.io/calico/node:1", "sidecar:1"}) {
		t.Errorf("the machines get %v", got)
	}
}

func TestADamagedArchiveAmongTheDownloadsIsNamed(t *testing.T) {
	archive := filepath.Join(t.TempDir(), "cut.tar")
	if err := os.WriteFile(archive, []byte("cut"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := findLocalImages(config.Setup{Downloads: filepath.Dir(archive)}); !errors.Is(err, ErrInput) || !strings.Contains(err.Error(), archive) {
		t.Errorf("got %v", err)
	}
}
