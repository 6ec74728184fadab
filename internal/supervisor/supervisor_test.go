package supervisor

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/internal/cache"
)

func TestOnlyTheSelectedCellsImagesAreNeeded(t *testing.T) {
	for config, want := range map[string][]string{"smoke": {"flannel"}, "default": {"cilium-operator", "cilium"}} {
		specs, err := Plan(Request{Config: "../../config/" + config + ".yaml"})
		if err != nil {
			t.Fatal(err)
		}
		needs, err := NeedsOf(t.Context(), cache.Cache{Root: t.TempDir()}, specs)
		if err != nil {
			t.Fatal(err)
		}
		var built []string
		for _, step := range cache.Missing(needs.goals...) {
			if name, ok := strings.CutPrefix(step.Name, "image-"); ok && (strings.HasPrefix(name, "cilium") || name == "flannel") {
				built = append(built, name)
			}
		}
		if !slices.Equal(built, want) {
			t.Errorf("%s builds %v, want %v", config, built, want)
		}
	}
}

func TestASecondClaimIsRefusedUntilTheFirstEnds(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	unlock, err := Lock(dir, "")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := Lock(dir+"/.", ""); err == nil || !strings.HasPrefix(err.Error(), "another run is using") {
		t.Errorf("got %v", err)
	}
	unlock()
	if unlock, err = Lock(dir, ""); err != nil {
		t.Fatal(err)
	}
	unlock()
}

func TestOnlyEarlierBundlesAreCleared(t *testing.T) {
	r := &run{Options: Options{Artifacts: filepath.Join(t.TempDir(), "a[1]")}}
	files := map[string]bool{
		"cells/old/config.yaml": false, "cells/old/ginkgo.log": false,
		"cells/users/config.yaml": true, "notes.txt": true,
	}
	for name := range files {
		path := filepath.Join(r.Artifacts, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if err := r.clearArtifacts(); err != nil {
		t.Fatal(err)
	}
	for name, stays := range files {
		if _, err := os.Stat(filepath.Join(r.Artifacts, name)); (err == nil) != stays {
			t.Errorf("%s: stays is %t, want %t", name, err == nil, stays)
		}
	}
}
