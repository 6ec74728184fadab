package runner

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"sync"
	"testing"

	"k8s.io/client-go/rest"

	"github.com/seatrial/seatrial/internal/judge/conformance"
)

// standInSonobuoy is not Sonobuoy. It notes its arguments and the files that they name, and answers from the files beside it.
// Like the original, it exits 1 after printing the status of a run that has failed.
const standInSonobuoy = `#!/bin/sh
here=${0%/*}
printf '%s\n' "$*" >>"$here/calls"
for argument; do [ -f "$argument" ] && cat "$argument" >>"$here/given"; done
[ -f "$here/$1.error" ] && { cat "$here/$1.error" >&2; exit 1; }
case $1 in
status) cat "$here/status"; ! grep -q '^{"status": "failed"' "$here/status" ;;
retrieve) cp "$here/archive" "$2/202601020304_sonobuoy_0.tar.gz" ;;
esac
`

const (
	passingJUnit = `<testsuite name="Kubernetes e2e suite"><testcase name="[It] a [Conformance]" status="passed"/></testsuite>`
	namespace    = "/api/v1/namespaces/sonobuoy"
)

// world is a stand-in for the command sonobuoy, and one for an API server.
type world struct {
	t       *testing.T
	bin     string
	request Request
	// objects are JSON, by "METHOD PATH". bodies gets what was sent to each.
	objects, bodies sync.Map
}

func newWorld(t *testing.T) *world {
	w := &world{t: t, bin: t.TempDir()}
	t.Setenv("PATH", w.bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	w.put(conformance.Sonobuoy, standInSonobuoy)
	w.finish(map[string]string{conformance.TestsInArchive + conformance.JUnitFile: passingJUnit})
	w.objects.Store("GET /version", `{"gitVersion": "v1.34.3+vendor"}`)
	w.objects.Store("GET /api/v1/nodes", `{"items": [{"status": {"conditions": [{"type": "Ready", "status": "True"}]}}]}`)
	w.objects.Store("PATCH "+namespace, `{}`)
	server := httptest.NewServer(http.HandlerFunc(func(answer http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		w.bodies.Store(r.Method+" "+r.URL.Path, string(body))
		answer.Header().Set("Content-Type", "application/json")
		if object, ok := w.objects.Load(r.Method + " " + r.URL.Path); ok {
			fmt.Fprint(answer, object)
		} else {
			http.NotFound(answer, r)
		}
	}))
	t.Cleanup(server.Close)
	w.request = Request{Settings: conformance.Settings{Runner: conformance.Sonobuoy}, RESTConfig: &rest.Config{Host: server.URL}, Dir: t.TempDir(), Printf: t.Logf}
	return w
}

func (w *world) put(name, text string) {
	must(w.t, os.WriteFile(filepath.Join(w.bin, name), []byte(text), 0o700))
}

func (w *world) get(name string) string {
	text, _ := os.ReadFile(filepath.Join(w.bin, name))
	return string(text)
}

var scratch = regexp.MustCompile(`\S*seatrial-conformance-\d+`)

// calls has a line for each call of the command.
func (w *world) calls() string { return scratch.ReplaceAllString(w.get("calls"), "TMP") }

// finish makes the run complete, with these files in its archive.
func (w *world) finish(files map[string]string) {
	var content bytes.Buffer
	zipped := gzip.NewWriter(&content)
	archive := tar.NewWriter(zipped)
	for name, text := range files {
		must(w.t, archive.WriteHeader(&tar.Header{Name: name, Size: int64(len(text))}))
		fmt.Fprint(archive, text)
	}
	must(w.t, archive.Close())
	must(w.t, zipped.Close())
	w.put("archive", content.String())
	w.put("status", fmt.Sprintf(`{"status": "complete", "tar-info": {"name": "a.tar.gz", "sha256": "%x"}}`, sha256.Sum256(content.Bytes())))
}

// occupy puts a run in the namespace.
func (w *world) occupy(mode string) {
	w.objects.Store("GET "+namespace, fmt.Sprintf(`{"metadata": {"annotations": {%q: %q}}}`, modeAnnotation, mode))
	w.objects.Store("GET "+namespace+"/serviceaccounts/sonobuoy-serviceaccount", `{}`)
}
