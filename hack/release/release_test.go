package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// checkout enters a repository with one commit.
func checkout(t *testing.T) {
	t.Chdir(t.TempDir())
	// A hook that runs the tests has set some of these, for its own repository.
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "GIT_") {
			t.Setenv(name, "")
			must(0, os.Unsetenv(name))
		}
	}
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	must(0, os.Mkdir("config", 0o700))
	must(0, os.WriteFile("config/smoke.yaml", []byte("cells"), 0o600))
	must(0, os.WriteFile("config/upgrade.sh", []byte("true"), 0o700))
	for _, line := range []string{"init", "add .", "-c user.name=n -c user.email=n@example.com commit -m first"} {
		must(git(t.Context(), strings.Fields(line)...))
	}
}

func TestAnArchiveHasTrackedFilesThatAnyoneCanUse(t *testing.T) {
	checkout(t)
	must(0, os.WriteFile("config/mine.yaml", []byte("password"), 0o600))
	stage, file := t.TempDir(), filepath.Join(t.TempDir(), "a.tar.gz")
	must(0, copyTracked(t.Context(), stage, "config"))
	sum := must(archive(file, "top", os.DirFS(stage)))
	written := must(os.ReadFile(file))
	if want := sha256.Sum256(written); !bytes.Equal(sum, want[:]) {
		t.Errorf("the sum is %x, want %x", sum, want)
	}
	var got []string
	r := tar.NewReader(must(gzip.NewReader(bytes.NewReader(written))))
	for header, err := r.Next(); err == nil; header, err = r.Next() {
		got = append(got, fmt.Sprintf("%s %o %d", header.Name, header.Mode, header.Size))
	}
	if want := []string{"top/ 755 0", "top/config/ 755 0", "top/config/smoke.yaml 644 5", "top/config/upgrade.sh 755 4"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAStageHasTheManualAndNothingOlder(t *testing.T) {
	checkout(t)
	shared := []string{"LICENSE", "README.md", "CONTRIBUTING.md", "deploy/job.yaml", "docs/ci.md"}
	for _, name := range append(shared, "go.mod") {
		must(0, os.MkdirAll(filepath.Dir(name), 0o700))
		must(0, os.WriteFile(name, nil, 0o600))
	}
	must(git(t.Context(), "add", "."))
	stage := filepath.Join(t.TempDir(), "new")
	must(0, release{}.stage(t.Context(), nil, stage))
	for _, name := range append(shared, "config/smoke.yaml") {
		if _, err := os.Stat(filepath.Join(stage, name)); err != nil {
			t.Error(err)
		}
	}
	if _, err := os.Stat(filepath.Join(stage, "go.mod")); err == nil {
		t.Error("go.mod was staged")
	}
	if err := (release{}).stage(t.Context(), nil, stage); err == nil || !strings.Contains(err.Error(), "not empty") {
		t.Errorf("staging into a full folder gave %v", err)
	}
}

func TestOnlyACleanTaggedCheckoutHasAVersion(t *testing.T) {
	checkout(t)
	version := func() string { return must(request{}.plan(t.Context())).version }
	untagged := version()
	must(git(t.Context(), "tag", "v1.2.3"))
	tagged := version()
	if snapshot := must(request{version: untagged}.plan(t.Context())).version; snapshot != untagged {
		t.Errorf("a snapshot of the tag is %s, want %s", snapshot, untagged)
	}
	must(0, os.WriteFile("config/smoke.yaml", nil, 0o600))
	if changed := version(); !strings.HasPrefix(untagged, "devel-") || tagged != "v1.2.3" || changed != untagged+"-dirty" {
		t.Errorf("untagged %s, tagged %s, changed %s", untagged, tagged, changed)
	}
}

func TestEveryMistakeIsNamedAtOnce(t *testing.T) {
	_, err := request{version: "../1", targets: "linux/amd64,windows/amd64", agents: "arm", kubernetes: "1.34"}.plan(t.Context())
	for _, want := range []string{`"../1"`, `"windows/amd64"`, `"arm"`, `"1.34"`} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s is not in %v", want, err)
		}
	}
}
