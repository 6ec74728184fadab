package cli

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/seatrial/seatrial/framework/diagnose"
)

const (
	passedJUnit = `<testsuite name="Kubernetes e2e suite"><testcase name="[It] a [Conformance]" status="passed"/></testsuite>`
	failedJUnit = `<testsuite name="Kubernetes e2e suite"><testcase name="[It] a [Conformance]"><failure>no pod</failure></testcase></testsuite>`
)

func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	dir, tree := t.TempDir(), fstest.MapFS{}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(dir, tree); err != nil {
		t.Fatal(err)
	}
	return dir
}

// sonobuoyArchive holds a run that passed, and then these entries, without their content.
func sonobuoyArchive(t *testing.T, more ...tar.Header) string {
	t.Helper()
	var content bytes.Buffer
	zipped := gzip.NewWriter(&content)
	archive := tar.NewWriter(zipped)
	errs := []error{archive.WriteHeader(&tar.Header{Name: "plugins/e2e/results/global/junit_01.xml", Size: int64(len(passedJUnit))})}
	fmt.Fprint(archive, passedJUnit)
	for _, header := range more {
		errs = append(errs, archive.WriteHeader(&header))
	}
	_ = archive.Close() // it objects to an entry that is shorter than it says
	if err := errors.Join(append(errs, zipped.Close())...); err != nil {
		t.Fatal(err)
	}
	return content.String()
}

func TestConformanceSamples(t *testing.T) {
	for name, tt := range map[string]struct {
		status int
		says   []string
	}{
		"results-quick-no-failures.tar.gz": {0, []string{"1 spec ran", "no certification"}},
		"results-4-e2e-failures.tar.gz": {1, []string{
			"conformance-failed", "validates basic preemption works", "should rollback without unnecessary restarts",
			"validates lower priority pod preemption by critical pod", "validates resource limits of pods that are allowed to run", "at least 2 nodes",
		}},
	} {
		t.Run(name, func(t *testing.T) {
			sample := filepath.Join("..", "..", "..", "shared", "samples", "sonobuoy", name)
			if _, err := os.Stat(sample); err != nil {
				t.Skip("Sonobuoy's sample is not beside the repository: ", err)
			}
			status, stdout, stderr := seatrial(t, "diagnose", sample)
			for _, want := range tt.says {
				if status != tt.status || !strings.Contains(strings.Join(strings.Fields(stdout), " "), want) {
					t.Fatalf("status %d, want %d and %q in\n%s%s", status, tt.status, want, stdout, stderr)
				}
			}
		})
	}
}

func TestConformanceArchivesThatAreRefused(t *testing.T) {
	whole := sonobuoyArchive(t)
	for _, tt := range []struct{ content, says string }{
		{whole[:len(whole)/2], "cut short"},
		{whole[:len(whole)-1], "cut short"},
		{sonobuoyArchive(t, tar.Header{Name: "../escaped"}), `"../escaped"`},
		{sonobuoyArchive(t, tar.Header{Name: "plugins/../../escaped"}), "leads out"},
		{sonobuoyArchive(t, tar.Header{Name: "soft", Typeflag: tar.TypeSymlink, Linkname: ".."}), `"soft", which is a link`},
		{sonobuoyArchive(t, tar.Header{Name: "hard", Typeflag: tar.TypeLink, Linkname: "../escaped"}), `"hard", which is a link`},
		{sonobuoyArchive(t, tar.Header{Name: "large", Size: 1 << 30}), "more than 1 GiB"},
	} {
		dir := folderOf(t, map[string]string{"in/1_sonobuoy_2.tar.gz": tt.content})
		t.Chdir(filepath.Join(dir, "in"))
		t.Setenv("TMPDIR", filepath.Join(dir, "in"))
		for _, path := range []string{"1_sonobuoy_2.tar.gz", "."} {
			if status, stdout, stderr := seatrial(t, "diagnose", path); status != badUsage || stdout != "" || !strings.Contains(stderr, tt.says) {
				t.Errorf("%s: status %d and %q, want 2 and %q", path, status, stdout+stderr, tt.says)
			}
		}
		beside, _ := fs.Glob(os.DirFS(dir), "*")
		inside, _ := fs.Glob(os.DirFS(dir), "*/*")
		if len(beside)+len(inside) != 2 {
			t.Errorf("%s: there are now %v and %v", tt.says, beside, inside)
		}
	}
}

func TestConformanceFolders(t *testing.T) {
	const log = "Running Suite: Kubernetes e2e suite\nWill run 1 of 9 specs\n"
	for want, files := range map[string]map[string]string{
		"0 1 []":                       {"e2e.log": log, "junit_01.xml": passedJUnit},
		"1 0 [conformance-failed]":     {"e2e.log": log, "junit_01.xml": failedJUnit},
		"3 0 [conformance-incomplete]": {"e2e.log": log},
		"3 1 [conformance-incomplete]": {"e2e.log": log, "junit_01.xml": strings.TrimSuffix(passedJUnit, "</testsuite>")},
	} {
		status, d := diagnosed(t, folderOf(t, files))
		var codes []string
		for _, cause := range d.Causes {
			codes = append(codes, cause.Code)
		}
		if got := fmt.Sprint(status, d.Conformance.Passed, codes); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestConformanceInABundleIsAPartOfItsVerdict(t *testing.T) {
	dir := folderOf(t, map[string]string{"conformance/junit_01.xml": failedJUnit})
	if err := os.CopyFS(dir, os.DirFS(filepath.Join(recordings, "healthy"))); err != nil {
		t.Fatal(err)
	}
	var packed bytes.Buffer
	archive := tar.NewWriter(&packed)
	if err := errors.Join(archive.AddFS(os.DirFS(dir)), archive.Close()); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{dir, pipeOf(t, packed.String())} {
		status, d := diagnosed(t, path)
		if status != 1 || len(d.Clusters) != 1 || !slices.ContainsFunc(d.Causes, func(c diagnose.Cause) bool { return c.Code == "conformance-failed" }) {
			t.Errorf("%s: status %d, %d clusters and the causes %v", path, status, len(d.Clusters), d.Causes)
		}
	}
}

// pipeOf names a pipe, as a shell's <(...) does.
func pipeOf(t *testing.T, text string) string {
	t.Helper()
	from, to, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = from.Close() })
	go func() {
		fmt.Fprint(to, text)
		_ = to.Close()
	}()
	return fmt.Sprint("/dev/fd/", from.Fd())
}

func TestConformanceTextStaysText(t *testing.T) {
	// XML cannot hold an ESC, but it can hold the one-character forms of its sequences.
	const hostile = "&#x9b;2J&#x9d;0;x&#x9c;&#xD;&#x202e;"
	dir := folderOf(t, map[string]string{
		"junit_01.xml":                    `<testsuite name="Kubernetes e2e suite"><testcase name="a` + hostile + `"><failure>b` + hostile + `</failure></testcase></testsuite>`,
		"plugins/p/sonobuoy_results.yaml": `items: [{name: "c\e[2J\nPASS", status: failed, details: {failure: "d\e]0;x\a"}}]`,
	})
	status, stdout, _ := seatrial(t, "diagnose", dir)
	for _, want := range []string{`a\u009b2J`, `b\u009b2J`, `c\x1b[2J`, `d\x1b]0;x\a`} {
		if status != 1 || !strings.Contains(stdout, want) || strings.ContainsAny(stdout, "\x1b\a\r\u009b\u009d\u202e") || strings.Contains(stdout, "\nPASS") {
			t.Fatalf("status %d, want 1 and %s as text in %q", status, want, stdout)
		}
	}
}

func TestConformanceFlagErrors(t *testing.T) {
	t.Chdir(folderOf(t, map[string]string{"runs/passed/junit_01.xml": passedJUnit, "runs/failed/junit_01.xml": failedJUnit, "other/notes": ""}))
	t.Setenv("PATH", t.TempDir())
	t.Setenv(repoListVariable, "")
	for flags, want := range map[string]string{
		"":                                    "--kubeconfig",
		"--mode quik":                         `did you mean "quick"`,
		"--runner sonoboy":                    `did you mean "sonobuoy"`,
		"--runner sonobuoy":                   "not on the PATH",
		"--focus [sig":                        "--focus: ",
		"--skip (":                            "--skip: ",
		"--parallel 0":                        "--parallel must be",
		"--timeout 0s":                        "--timeout must be",
		"--namespace A_b":                     "--namespace cannot be",
		"--non-blocking-taint a=b":            "key alone",
		"--plugin p.yaml":                     "need --runner sonobuoy",
		"--runner sonobuoy --plugin seatrial": "needs its image",
		"--repo-list absent.yaml":             "absent.yaml",
		"--attach --cleanup":                  "[attach cleanup] were all set",
		"--attach --focus a":                  "[attach focus] were all set",
		"--rerun-failed runs --mode quick":    "[mode rerun-failed] were all set",
		"--rerun-failed other":                "holds no conformance results",
		"--rerun-failed runs":                 "holds 2 runs",
		"--rerun-failed runs/passed":          "no spec failed",

		"--rerun-failed runs/failed --artifacts runs/failed/":             "would write over",
		"--rerun-failed runs/failed/junit_01.xml --artifacts runs/failed": "would write over",
	} {
		status, stdout, stderr := seatrial(t, strings.Fields("conformance --kubeconfig absent "+flags)...)
		if status != badUsage || stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("%s: status %d and %q, want 2 and %q", flags, status, stderr, want)
		}
	}
	if _, err := os.Stat("artifacts"); err == nil {
		t.Error("artifacts was made")
	}
}
