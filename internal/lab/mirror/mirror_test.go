package mirror

import (
	"archive/tar"
	"bytes"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	ociserver "github.com/google/go-containerregistry/pkg/registry"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/static"
	"github.com/google/go-containerregistry/pkg/v1/types"
	chart "helm.sh/helm/v4/pkg/chart/v2"

	"github.com/seatrial/seatrial/internal/kube/fetch"
	"github.com/seatrial/seatrial/internal/kube/limit"
	"github.com/seatrial/seatrial/internal/lab/engine"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func serve(t *testing.T) Mirror {
	server := httptest.NewTLSServer(ociserver.New(ociserver.Logger(log.New(io.Discard, "", 0))))
	t.Cleanup(server.Close)
	m := Mirror{URL: server.URL + "/team", CA: t.TempDir() + "/ca", Store: t.TempDir()}
	must(t, os.WriteFile(m.CA, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), 0o600))
	return m
}

// fakeDocker is an arm64 engine that has the image mine:1, and appends what it loads to a file.
func fakeDocker(t *testing.T) (engine.Docker, func() string) {
	path := t.TempDir() + "/docker"
	script := "#!/bin/sh\ncase $1 in version) echo arm64;; image) [ $6 = mine:1 ] && echo sha256:1;; load) cat >>$0.in;; *) echo \"$@\" >>$0.in;; esac\n"
	must(t, os.WriteFile(path, []byte(script), 0o700))
	return engine.Docker{Program: path}, func() string {
		text, _ := os.ReadFile(path + ".in")
		_ = os.Remove(path + ".in")
		return string(text)
	}
}

func TestAllSurvivesPushSaveAndLoad(t *testing.T) {
	ctx, first, second := t.Context(), serve(t), serve(t)
	server := httptest.NewServer(ociserver.New(ociserver.Logger(log.New(io.Discard, "", 0))))
	defer server.Close()
	var index v1.ImageIndex = empty.Index
	for _, arch := range []string{"amd64", "arm64"} {
		content, err := mutate.AppendLayers(empty.Image, static.NewLayer([]byte("layer-"+arch), types.OCIUncompressedLayer))
		must(t, err)
		index = mutate.AppendManifests(index, mutate.IndexAddendum{Add: content, Descriptor: v1.Descriptor{Platform: &v1.Platform{OS: "linux", Architecture: arch}}})
	}
	must(t, Mirror{URL: server.URL}.put(ctx, place{Repository: "cni/agent", Tag: "v1"}, index))
	digest, err := index.Digest()
	must(t, err)
	ref := server.Listener.Addr().String() + "/cni/agent:v1@" + digest.String()
	must(t, first.Push(ctx, Inventory{Images: []string{ref}}, t.Logf))
	server.Close()

	all := Inventory{Images: []string{ref}, Files: []string{"http://u:secret@127.0.0.1:1/latest/A__b.yaml?t=secret"}, Charts: []Chart{{server.URL, "cni", "1.0.0"}}}
	must(t, first.PutFile(ctx, all.Files[0], []byte("text")))
	must(t, first.PutChart(ctx, all.Charts[0], &chart.Chart{Metadata: &chart.Metadata{APIVersion: "v2", Name: "cni", Version: "1.0.0"}}))
	if _, err := second.Manifest(ctx, all.Files[0]); !fetch.IsUnavailable(err) || !strings.Contains(err.Error(), "images push") || strings.Contains(err.Error(), "secret") {
		t.Errorf("an absent file: %v", err)
	}
	path := t.TempDir() + "/all.tar"
	must(t, first.Save(ctx, all, "arm64", path, t.Logf))
	must(t, CheckSave(path))
	if text, _ := os.ReadFile(path); bytes.Contains(text, []byte("secret")) {
		t.Error("the archive holds a credential")
	}
	docker, got := fakeDocker(t)
	alone := Mirror{Store: t.TempDir()}
	must(t, second.PushArchive(ctx, path, t.Logf))
	for m, fill := range map[Mirror]func() error{
		second: func() error { return second.Pull(ctx, docker, ref) },
		alone:  func() error { return alone.Load(ctx, docker, path, t.Logf) },
	} {
		must(t, fill())
		if in := got(); !strings.Contains(in, "layer-arm64") || strings.Contains(in, "layer-amd64") || !strings.Contains(in, m.Name(ref)) || strings.Contains(in, "agent:v1") {
			t.Errorf("%q loaded %q", m.URL, strings.ReplaceAll(in, "\x00", ""))
		}
		text, err := m.Manifest(ctx, all.Files[0])
		must(t, err)
		found, err := m.Chart(ctx, server.URL+"/", "cni", "v1.0.0")
		must(t, err)
		if string(text) != "text" || found.Name() != "cni" || m.Loaded(ref) != (m == alone) {
			t.Errorf("%q gave %q and %s", m.URL, text, found.Name())
		}
	}
	must(t, second.Pull(ctx, docker, "mine:1"))
	must(t, alone.Pull(ctx, docker, "other:1"))
	if in := got(); in != "pull other:1\n" {
		t.Errorf("the engine got %q", in)
	}
}

func TestOnlyAFixedAddressIsAnsweredFromTheStore(t *testing.T) {
	var calls atomic.Int32
	origin := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, calls.Add(1)) }))
	defer origin.Close()
	m, seen := serve(t), ""
	for _, path := range []string{"/v1.2.3/a", "/v1.2.3/a", "/latest/a", "/latest/a"} {
		text, err := Mirror{Store: m.Store}.Manifest(t.Context(), origin.URL+path)
		must(t, err)
		seen += string(text)
	}
	if _, err := m.Manifest(t.Context(), origin.URL+"/v1.2.3/a"); seen != "1123" || !fetch.IsUnavailable(err) || calls.Load() != 3 {
		t.Errorf("read %s, and through an empty mirror: %v", seen, err)
	}
}

func TestAnArchiveStaysInItsFolder(t *testing.T) {
	for _, header := range []tar.Header{{Name: "../out"}, {Name: "index.json", Typeflag: tar.TypeSymlink, Linkname: "../out"}, {Name: "blobs/sha256/" + strings.Repeat("0", 64)}} {
		var text bytes.Buffer
		must(t, tar.NewWriter(&text).WriteHeader(&header))
		dir := t.TempDir()
		must(t, os.WriteFile(dir+"/a.tar", text.Bytes(), 0o600))
		_, _, err := unpack(dir+"/a.tar", dir+"/in")
		if out, _ := filepath.Glob(dir + "/out"); err == nil || !strings.Contains(err.Error(), header.Name) || len(out) > 0 {
			t.Errorf("%s: %v, %v", header.Name, err, out)
		}
	}
}

func TestNodesAskOnlyTheMirror(t *testing.T) {
	m := serve(t)
	files, err := m.NodeFiles("busybox", "Reg.example:5000/a/b")
	must(t, err)
	text, server := files[hostsDir+"/Reg.example:5000/hosts.toml"], strings.Replace(m.URL, "/team", "/v2/team/reg.example_5000", 1)
	if len(files) != 7 || !strings.HasPrefix(text, `server = "`+server+`"`) || !strings.Contains(text, `[host."`+server+`"]`) || strings.Count(text, caPath) != 2 {
		t.Errorf("got %v", files)
	}
	if i, _ := parseImage("busybox"); i.Repository+":"+i.Tag != "docker.io/library/busybox:latest" {
		t.Errorf("busybox is at %+v", i)
	}
	if err := (Mirror{URL: "https://u:secret@127.0.0.1"}).Validate(); err == nil || strings.Contains(err.Error(), "secret") {
		t.Errorf("a URL with a password: %v", err)
	}
}

func TestAFileThatIsTooLargeIsBadInput(t *testing.T) {
	large := make([]byte, limit.Source+1)
	origin := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(large) }))
	defer origin.Close()
	if _, err := (Mirror{}).Manifest(t.Context(), origin.URL); !errors.Is(err, limit.TooLarge(limit.Source)) || fetch.IsUnavailable(err) {
		t.Errorf("from its address: %v", err)
	}
	wrapped, err := wrap(large)
	must(t, err)
	if _, err := unwrap(wrapped); !errors.Is(err, limit.TooLarge(limit.Source)) {
		t.Errorf("from a mirror: %v", err)
	}
}
