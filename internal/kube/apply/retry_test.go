package apply

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/internal/config"
)

const webhookCall = `failed calling webhook "default.cluster.cluster.x-k8s.io": failed to call webhook: Post "https://capi-webhook-service.capi-system.svc:443/mutate?timeout=10s": `

var (
	webhookTimeout = apierrors.NewInternalError(errors.New(webhookCall + "context deadline exceeded"))
	webhookDown    = apierrors.NewInternalError(errors.New(webhookCall + "dial tcp 10.96.0.7:443: connect: connection refused"))
)

// answering connects to a server that gives writes each of the answers in turn, and then takes them. With nil it hangs up.
func answering(t *testing.T, answers ...*apierrors.StatusError) (client.Client, *atomic.Int32) {
	var writes atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		if r.Method == http.MethodGet {
			_, _ = io.WriteString(w, map[string]string{
				"/api": `{"versions": ["v1"]}`, "/apis": `{}`,
				"/api/v1": `{"groupVersion": "v1", "resources": [{"name": "namespaces", "kind": "Namespace"}]}`,
			}[r.URL.Path])
			return
		}
		if body, _ := io.ReadAll(r.Body); !strings.Contains(string(body), "harbour") {
			t.Errorf("a request has the body %q", body)
		}
		switch n := int(writes.Add(1)); {
		case n > len(answers):
			_, _ = io.WriteString(w, `{"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "harbour"}}`)
		case answers[n-1] == nil:
			panic(http.ErrAbortHandler)
		default:
			status := answers[n-1].Status()
			status.APIVersion, status.Kind = "v1", "Status"
			w.WriteHeader(int(status.Code))
			_ = json.NewEncoder(w).Encode(status)
		}
	}))
	t.Cleanup(server.Close)
	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	text := "{current-context: a, contexts: [{name: a, context: {cluster: a}}], clusters: [{name: a, cluster: {server: '" + server.URL + "'}}]}"
	if err := os.WriteFile(kubeconfig, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	_, api, err := Connect(kubeconfig)
	if err != nil {
		t.Fatal(err)
	}
	return api, &writes
}

func applyNamespace(ctx context.Context, api client.Client) error {
	objects, err := config.ParseObjects("f.yaml", []byte("{apiVersion: v1, kind: Namespace, metadata: {name: harbour}}"))
	return errors.Join(err, Objects(ctx, api, "", objects))
}

func TestOnlyARequestWithNoAnswerIsRepeated(t *testing.T) {
	for name, c := range map[string]struct {
		answer   *apierrors.StatusError
		repeated bool
	}{
		"a webhook times out":      {webhookTimeout, true},
		"a webhook is not ready":   {webhookDown, true},
		"etcd times out":           {apierrors.NewInternalError(errors.New("etcdserver: request timed out")), true},
		"the API server times out": {apierrors.NewTimeoutError("slow", 0), true},
		"the connection is closed": {nil, true},
		"a webhook denies":         {apierrors.NewBadRequest(`admission webhook "a" denied the request: nodeDrainTimeout is negative`), false},
		"a certificate is wrong":   {apierrors.NewInternalError(errors.New(webhookCall + "x509: certificate signed by unknown authority")), false},
	} {
		api, writes := answering(t, c.answer)
		err := applyNamespace(t.Context(), api)
		if (err == nil) != c.repeated || (writes.Load() == 2) != c.repeated || TimedOut(err) {
			t.Errorf("%s: got %v after %d requests", name, err, writes.Load())
		}
	}
}

func TestAtTheStallTheLastAnswerIsGiven(t *testing.T) {
	for answer, timedOut := range map[*apierrors.StatusError]bool{webhookTimeout: true, webhookDown: false} {
		api, _ := answering(t, answer)
		if err := applyNamespace(WithStall(t.Context(), 0), api); !apierrors.IsInternalError(err) || TimedOut(err) != timedOut {
			t.Errorf("got %v", err)
		}
	}
}

func TestWhatATimedOutRequestMadeIsNotTakenForAnothers(t *testing.T) {
	api, _ := answering(t, apierrors.NewTimeoutError("slow", 0), apierrors.NewAlreadyExists(corev1.Resource("namespaces"), "harbour"))
	if err := api.Create(t.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "harbour"}}); apierrors.IsAlreadyExists(err) || !TimedOut(err) {
		t.Errorf("got %v", err)
	}
}
