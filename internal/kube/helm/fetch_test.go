package helm

import (
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	repo "helm.sh/helm/v4/pkg/repo/v1"

	"github.com/seatrial/seatrial/internal/testing/helmtest"
)

var must = helmtest.Must

func repository(t *testing.T, versions ...string) Source {
	dir := t.TempDir()
	for _, version := range versions {
		_, err := chartutil.Save(helmtest.Chart(t, version), dir)
		must(t, err)
	}
	index, err := repo.IndexDirectory(dir, "")
	must(t, err)
	must(t, index.WriteFile(filepath.Join(dir, "index.yaml"), 0o600))
	server, ca := helmtest.Serve(t, http.StripPrefix("/charts", http.FileServer(http.Dir(dir))))
	return Source{Repository: server.URL + "/charts", Name: "buoy", CA: ca}
}

func TestFetch(t *testing.T) {
	oci := Source{Name: "buoy"}
	oci.Repository, oci.CA, oci.Credentials = helmtest.Registry(t, helmtest.Chart(t, "1.0.0"), helmtest.Chart(t, "v1.5.0"), helmtest.Chart(t, "2.0.0"))
	closed, _ := helmtest.Serve(t, http.NotFoundHandler())
	broken, _ := helmtest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) }))
	sources := map[string]Source{"https": repository(t, "1.0.0", "v1.5.0", "2.0.0"), "oci": oci}
	closed.Close()

	// The user's settings are not valid, so reading one fails, and writing one shows in the folder.
	home := t.TempDir()
	settings := filepath.Join(home, "settings")
	must(t, os.WriteFile(settings, []byte("{"), 0o600))
	t.Setenv("HELM_REGISTRY_CONFIG", settings)
	t.Setenv("HELM_REPOSITORY_CONFIG", settings)
	for _, name := range []string{"HOME", "HELM_CACHE_HOME", "HELM_DATA_HOME"} {
		t.Setenv(name, home)
	}
	t.Setenv("HELM_CONFIG_HOME", settings)

	for scheme, base := range sources {
		for name, tc := range map[string]struct {
			change  func(*Source)
			version string
			err     error
		}{
			"exact":          {func(s *Source) { s.Version = "1.0.0" }, "1.0.0", nil},
			"an added v":     {func(s *Source) { s.Version = "v1.0.0" }, "1.0.0", nil},
			"a dropped v":    {func(s *Source) { s.Version = "1.5.0" }, "v1.5.0", nil},
			"a range":        {func(s *Source) { s.Version = "~1.0" }, "1.0.0", nil},
			"latest":         {func(*Source) {}, "2.0.0", nil},
			"insecure":       {func(s *Source) { s.CA, s.Insecure = nil, true }, "2.0.0", nil},
			"absent version": {func(s *Source) { s.Version = "3.0.0" }, "", ErrNotFound},
			"absent chart":   {func(s *Source) { s.Name = "anchor" }, "", ErrNotFound},
			"absent path":    {func(s *Source) { s.Repository += "/none" }, "", ErrNotFound},
			"untrusted":      {func(s *Source) { s.CA = nil }, "", ErrUnreachable},
			"closed port":    {func(s *Source) { s.Repository = scheme + "://me:s3cret@" + closed.Listener.Addr().String() }, "", ErrUnreachable},
			"failing host":   {func(s *Source) { s.Repository = scheme + "://" + broken.Listener.Addr().String() }, "", ErrUnreachable},
		} {
			t.Run(scheme+" "+name, func(t *testing.T) {
				source := base
				tc.change(&source)
				got, err := Fetch(t.Context(), source)
				if !errors.Is(err, tc.err) || err != nil && strings.Contains(err.Error(), "s3cret") {
					t.Fatalf("got %v, want %v", err, tc.err)
				}
				if err == nil && got.Metadata.Version != tc.version {
					t.Errorf("got %s, want %s", got.Metadata.Version, tc.version)
				}
			})
		}
	}
	if entries, err := os.ReadDir(home); err != nil || len(entries) != 1 {
		t.Errorf("the user's home holds %v: %v", entries, err)
	}
}

func TestFetchDoesNotBorrowTheUsersLogin(t *testing.T) {
	url, ca, credentials := helmtest.Registry(t, helmtest.Chart(t, "1.0.0"))
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "config.json"), credentials, 0o600))
	t.Setenv("DOCKER_CONFIG", dir)
	if _, err := Fetch(t.Context(), Source{Repository: url, Name: "buoy", Version: "1.0.0", CA: ca}); !errors.Is(err, ErrRefused) {
		t.Errorf("got %v", err)
	}
}
