package labinit

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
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

func TestRunRefusesUnlessItIsProcessOne(t *testing.T) {
	if os.Getpid() == 1 {
		t.Skip("not run: this test is process 1")
	}
	// The argument is no JSON either, so that a broken guard still does no harm.
	if err := Run([]string{""}); err == nil || err.Error() != "seatrial starts this program in namespaces of its own; use `seatrial run`" {
		t.Errorf("got %v", err)
	}
}
