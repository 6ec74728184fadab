package labinit

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
)

// Registry serves the pull side of the OCI distribution API from blobs/DIGEST and tags/[GROUP/]NAME/TAG.
func Registry(files fs.FS) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /v2/{$}", func(http.ResponseWriter, *http.Request) {})
	blob := func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/octet-stream")
		http.ServeFileFS(w, r, files, "blobs/"+r.PathValue("digest"))
	}
	manifest := func(w http.ResponseWriter, r *http.Request) {
		file := path.Join("tags", r.PathValue("group"), r.PathValue("name"), r.PathValue("reference"))
		if strings.HasPrefix(r.PathValue("reference"), "sha256:") {
			file = "blobs/" + r.PathValue("reference")
		}
		manifest, err := fs.ReadFile(files, file)
		if err != nil {
			http.Error(w, "the lab has no such image", http.StatusNotFound)
			return
		}
		w.Header().Set("Content-Type", "application/vnd.oci.image.manifest.v1+json")
		w.Header().Set("Content-Length", strconv.Itoa(len(manifest)))
		w.Header().Set("Docker-Content-Digest", fmt.Sprintf("sha256:%x", sha256.Sum256(manifest)))
		_, _ = w.Write(manifest) // a client that has left needs no answer
	}
	for _, repository := range []string{"{name}", "{group}/{name}"} {
		mux.HandleFunc("GET /v2/"+repository+"/blobs/{digest}", blob)
		mux.HandleFunc("GET /v2/"+repository+"/manifests/{reference}", manifest)
	}
	return mux
}
