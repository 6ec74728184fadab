package charts

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"log"
	"net/http"
	"strings"

	"helm.sh/helm/v4/pkg/chart/v2/loader"
	repo "helm.sh/helm/v4/pkg/repo/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"sigs.k8s.io/yaml"
)

// Handler serves /NAMESPACE/index.yaml and the archives that it lists.
// It keeps no cache, so a chart can be fetched as soon as its Secret exists.
func Handler(api corev1client.SecretsGetter) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /readyz", func(http.ResponseWriter, *http.Request) {})
	mux.HandleFunc("GET /{namespace}/{file}", func(w http.ResponseWriter, r *http.Request) {
		namespace, file := r.PathValue("namespace"), r.PathValue("file")
		if len(validation.IsDNS1123Label(namespace)) > 0 {
			http.NotFound(w, r)
			return
		}
		secrets, err := api.Secrets(namespace).List(r.Context(), metav1.ListOptions{FieldSelector: "type=" + SecretType})
		var body []byte
		if err == nil {
			body, err = content(secrets.Items, file)
		}
		switch {
		case err != nil:
			log.Printf("serving %q: %v", r.URL.Path, err)
			http.Error(w, "the charts cannot be read", http.StatusServiceUnavailable)
		case body == nil:
			http.NotFound(w, r)
		default:
			_, _ = w.Write(body) // only the client can have failed
		}
	})
	return mux
}

func content(secrets []corev1.Secret, file string) ([]byte, error) {
	if file == "index.yaml" {
		return yaml.Marshal(index(secrets))
	}
	name, isArchive := strings.CutSuffix(file, ".tgz")
	for _, secret := range secrets {
		if isArchive && secret.Name == name {
			return secret.Data[archiveKey], nil
		}
	}
	return nil, nil
}

func index(secrets []corev1.Secret) *repo.IndexFile {
	index := repo.NewIndexFile()
	for _, secret := range secrets {
		archive := secret.Data[archiveKey]
		chart, err := loader.LoadArchive(bytes.NewReader(archive))
		if err == nil {
			err = index.MustAdd(chart.Metadata, secret.Name+".tgz", "", fmt.Sprintf("%x", sha256.Sum256(archive)))
		}
		if err != nil {
			// The error may quote the chart's values.
			log.Printf("Secret %s/%s has no valid chart under %s, and is left out of the index", secret.Namespace, secret.Name, archiveKey)
		}
	}
	index.SortEntries()
	return index
}
