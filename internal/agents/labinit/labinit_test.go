package labinit

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

func TestRegistry(t *testing.T) {
	digest := fmt.Sprintf("sha256:%x", sha256.Sum256([]byte("{}")))
	registry := Registry(fstest.MapFS{
		"tags/etcd/v1": {Data: []byte("{}")}, "blobs/" + digest: {Data: []byte("{}")}, "blobs/sha256:1": {Data: []byte("layer")},
	})
	for request, want := range map[[2]string]string{
		{http.MethodGet, "/v2/"}:                         "200  ",
		{http.MethodGet, "/v2/etcd/manifests/v1"}:        "200 " + digest + " {}",
		{http.MethodGet, "/v2/etcd/manifests/" + digest}: "200 " + digest + " {}",
		{http.MethodGet, "/v2/etcd/blobs/sha256:1"}:      "200  layer",
		{http.MethodGet, "/v2/etcd/manifests/v2"}:        "404  the lab has no such image\n",
		{http.MethodPut, "/v2/etcd/manifests/v1"}:        "405  Method Not Allowed\n",
	} {
		answer := httptest.NewRecorder()
		registry.ServeHTTP(answer, httptest.NewRequestWithContext(t.Context(), request[0], request[1], nil))
		if got := fmt.Sprint(answer.Code, " ", answer.Header().Get("Docker-Content-Digest"), " ", answer.Body); got != want {
			t.Errorf("%v: got %q, want %q", request, got, want)
		}
	}
}

func TestOnlyLackingCapabilitiesAreDropped(t *testing.T) {
	for given, want := range map[string]string{
		`{"process":{"args":["CAP_B"],"capabilities":{"bounding":["CAP_A","CAP_B"]},"rlimits":[{"hard":18446744073709551615}]}}`: `{"process":{"args":["CAP_B"],"capabilities":{"bounding":["CAP_A"]},"rlimits":[{"hard":18446744073709551615}]}}`,
		`{"capabilities":{"effective":["CAP_B","CAP_C"]}}`:                                                                       `{"capabilities":{"effective":["CAP_C"]}}`,
		`{"args":["sh"]}`: `{"args":["sh"]}`,
	} {
		file := filepath.Join(t.TempDir(), "config.json")
		if err := os.WriteFile(file, []byte(given), 0o600); err != nil {
			t.Fatal(err)
		}
		if err := dropCapabilities(file, []string{"CAP_B"}); err != nil {
			t.Fatal(err)
		}
		if got, _ := os.ReadFile(file); string(got) != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// Outside namespaces of its own, Run would change the host's mounts and end its processes.
func TestRunRefusesUnlessItIsProcessOne(t *testing.T) {
	if os.Getpid() == 1 {
		t.Skip("not run: this test is process 1")
	}
	// The argument is no JSON either, so that a broken guard still does no harm.
	if err := Run([]string{""}); err == nil || err.Error() != "seatrial starts this program in namespaces of its own; use `seatrial run`" {
		t.Errorf("got %v", err)
	}
}
