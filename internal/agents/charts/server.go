package charts

import (
	"encoding/json"
	"log"
	"net/http"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
)

// Handler serves the part of the OCI distribution API that Helm pulls with. Each chart is the repository NAMESPACE/CHART.
// It keeps no cache, so a chart can be fetched as soon as its Secret exists.
func Handler(api corev1client.SecretsGetter) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /readyz", func(http.ResponseWriter, *http.Request) {})
	mux.HandleFunc("GET /v2/{$}", func(http.ResponseWriter, *http.Request) {})
	mux.HandleFunc("GET /v2/{namespace}/{chart}/{kind}/{reference}", func(w http.ResponseWriter, r *http.Request) {
		namespace, chart := r.PathValue("namespace"), r.PathValue("chart")
		if len(validation.IsDNS1123Label(namespace)) > 0 {
			http.NotFound(w, r)
			return
		}
		secrets, err := api.Secrets(namespace).List(r.Context(), metav1.ListOptions{FieldSelector: "type=" + SecretType})
		if err != nil {
			log.Printf("serving %q: %v", r.URL.Path, err)
			http.Error(w, "the charts cannot be read", http.StatusServiceUnavailable)
			return
		}
		found, ok := find(namespace+"/"+chart, versions(secrets.Items, chart), r.PathValue("kind"), r.PathValue("reference"))
		if !ok {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", found.MediaType)
		w.Header().Set("Content-Length", strconv.Itoa(found.Size))
		w.Header().Set("Docker-Content-Digest", found.Digest)
		_, _ = w.Write(found.data) // only the client can have failed
	})
	return mux
}

func versions(secrets []corev1.Secret, chart string) []artifact {
	var found []artifact
	for _, secret := range secrets {
		a, err := newArtifact(secret.Data[archiveKey])
		if err != nil {
			// The error may quote the chart's values.
			log.Printf("Secret %s/%s has no valid chart under %s, and is not served", secret.Namespace, secret.Name, archiveKey)
		} else if a.name == chart {
			found = append(found, a)
		}
	}
	return found
}

func find(repository string, versions []artifact, kind, reference string) (blob, bool) {
	var tags []string
	for _, a := range versions {
		switch {
		case kind == "manifests" && (reference == a.tag || reference == a.manifest.Digest):
			return a.manifest, true
		case kind == "blobs" && reference == a.config.Digest:
			return a.config, true
		case kind == "blobs" && reference == a.archive.Digest:
			return a.archive, true
		}
		tags = append(tags, a.tag)
	}
	if kind != "tags" || reference != "list" || len(tags) == 0 {
		return blob{}, false
	}
	slices.Sort(tags)
	text, err := json.Marshal(map[string]any{"name": repository, "tags": tags})
	return newBlob("application/json", text), err == nil
}
