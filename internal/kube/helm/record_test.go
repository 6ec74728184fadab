package helm

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	chart "helm.sh/helm/v4/pkg/chart/v2"
	"k8s.io/client-go/rest"
)

func TestAnInstallThatIsNotRecordedFails(t *testing.T) {
	var record atomic.Value
	record.Store("")
	// The server takes the release's first record, and no change to it.
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		switch {
		case r.Method == http.MethodPut:
			http.Error(w, "restarting", http.StatusServiceUnavailable)
		case r.Method == http.MethodPost:
			body, _ := io.ReadAll(r.Body)
			record.Store(string(body))
			fmt.Fprint(w, record.Load())
		case strings.HasSuffix(r.URL.Path, "/secrets"):
			fmt.Fprintf(w, `{"apiVersion":"v1","kind":"SecretList","items":[%s]}`, record.Load())
		case r.URL.Path == "/version":
			fmt.Fprint(w, `{"major":"1","minor":"34","gitVersion":"v1.34.3"}`)
		default:
			fmt.Fprint(w, "{}")
		}
	}))
	t.Cleanup(server.Close)
	got, err := Ensure(t.Context(), &rest.Config{Host: server.URL, ContentConfig: rest.ContentConfig{ContentType: "application/json"}}, Release{
		Name: "buoy", Namespace: "n", Chart: &chart.Chart{Metadata: &chart.Metadata{APIVersion: "v2", Name: "buoy", Version: "1.0.0"}},
		Options: Options{RequireNamespace: true, DisableOpenAPIValidation: true},
	})
	if err == nil || !strings.Contains(err.Error(), "recorded as pending-install") || got != (Outcome{1, "pending-install", true}) {
		t.Errorf("got %+v and %v", got, err)
	}
}
