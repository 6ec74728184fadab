package labinit

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestRegistryServesNamesOfTwoSegmentsAndNothingOutsideItsFolder(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{
		"registry/tags/group/web/1": {Data: []byte("manifest")}, "registry/blobs/sha256:1": {Data: []byte("layer")}, "beside": {Data: []byte("planted")},
	}); err != nil {
		t.Fatal(err)
	}
	registry := Registry(os.DirFS(filepath.Join(dir, "registry")))
	for path, want := range map[string]string{
		"/v2/group/web/manifests/1":        "manifest",
		"/v2/group/web/manifests/sha256:1": "layer",
		"/v2/group/web/blobs/sha256:1":     "layer",

		"/v2/web/manifests/1":                                "",
		"/v2/other/web/manifests/1":                          "",
		"/v2/group/manifests/web":                            "",
		"/v2/../../manifests/beside":                         "",
		"/v2/%2e%2e/%2e%2e/manifests/beside":                 "",
		"/v2/web/manifests/..%2F..%2F..%2Fbeside":            "",
		"/v2/web/manifests/sha256:1%2F..%2F..%2F..%2Fbeside": "",
		"/v2/group/web/blobs/..%2F..%2Fbeside":               "",
	} {
		answer := httptest.NewRecorder()
		registry.ServeHTTP(answer, httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil))
		if body := answer.Body.String(); (answer.Code == http.StatusOK) != (want != "") || want != "" && body != want || strings.Contains(body, "planted") {
			t.Errorf("%s: got %d %q, want %q", path, answer.Code, body, want)
		}
	}
}
