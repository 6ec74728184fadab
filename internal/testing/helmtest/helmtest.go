// Package helmtest gives tests a small chart, and an OCI registry to fetch it from.
package helmtest

import (
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	ociserver "github.com/google/go-containerregistry/pkg/registry"
	"helm.sh/helm/v4/pkg/chart/loader/archive"
	chart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	"helm.sh/helm/v4/pkg/registry"
)

const (
	settings = `
apiVersion: v1
kind: ConfigMap
metadata: {name: {{ .Release.Name }}}
data: {greeting: {{ .Values.greeting | quote }}, version: {{ .Chart.Version | quote }}, fixed: chart}
`
	extra = `
apiVersion: v1
kind: ConfigMap
metadata: {name: {{ .Release.Name }}-extra}
`
)

// Chart returns the chart "buoy". It makes a ConfigMap with the release's name and the keys greeting (a value, "hello" by default),
// version and fixed. Its 1.x versions also make the ConfigMap RELEASE-extra.
func Chart(t *testing.T, version string, moreTemplates ...string) *chart.Chart {
	t.Helper()
	files := []*archive.BufferedFile{
		{Name: "Chart.yaml", Data: fmt.Appendf(nil, "{apiVersion: v2, name: buoy, version: %q}", version)},
		{Name: "values.yaml", Data: []byte("greeting: hello")},
	}
	templates := append([]string{settings}, moreTemplates...)
	if strings.HasPrefix(version, "1.") {
		templates = append(templates, extra)
	}
	for i, text := range templates {
		files = append(files, &archive.BufferedFile{Name: fmt.Sprintf("templates/%d.yaml", i), Data: []byte(text)})
	}
	loaded, err := loader.LoadFiles(files)
	Must(t, err)
	return loaded
}

// Registry serves charts over TLS on loopback, to those who log in. It returns their oci:// path and a Docker config.json that may read them.
func Registry(t *testing.T, charts ...*chart.Chart) (url string, ca, credentials []byte) {
	t.Helper()
	const user, password = "pilot", "open-sesame"
	open := ociserver.New(ociserver.Logger(log.New(io.Discard, "", 0)))
	server, ca := Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if u, p, _ := r.BasicAuth(); u != user || p != password {
			w.Header().Set("WWW-Authenticate", `Basic realm="charts"`)
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		open.ServeHTTP(w, r)
	}))
	host := server.Listener.Addr().String()
	client, err := registry.NewClient(registry.ClientOptHTTPClient(server.Client()), registry.ClientOptBasicAuth(user, password),
		registry.ClientOptCredentialsFile(filepath.Join(t.TempDir(), "none.json")))
	Must(t, err)
	for _, c := range charts {
		file, err := chartutil.Save(c, t.TempDir())
		Must(t, err)
		packaged, err := os.ReadFile(file)
		Must(t, err)
		_, err = client.Push(packaged, host+"/charts/"+c.Name()+":"+c.Metadata.Version)
		Must(t, err)
	}
	login := base64.StdEncoding.EncodeToString([]byte(user + ":" + password))
	return "oci://" + host + "/charts", ca, fmt.Appendf(nil, `{"auths": {%q: {"auth": %q}}}`, host, login)
}

// Serve serves over TLS on loopback for the rest of the test.
func Serve(t *testing.T, handler http.Handler) (server *httptest.Server, ca []byte) {
	server = httptest.NewUnstartedServer(handler)
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	t.Cleanup(server.Close)
	return server, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})
}

// Must ends the test at an error.
func Must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
