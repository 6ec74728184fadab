package cli

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
)

func TestViewsOfRecordings(t *testing.T) {
	const shared = "../../../shared/recordings"
	for _, tc := range []struct {
		command, dir, says string
		status             int
	}{
		{"status", recordings + "/healthy", "docker:////", 0},
		{"status -o wide", recordings + "/cni-missing", "NotReady", 0},
		{"plan --to v1.34.3", recordings + "/healthy", "up to date", 0},
		{"plan --available v1.36.1 --available v1.35.2", recordings + "/healthy", "Hop 2: v1.35.2 -> v1.36.1", 0},
		{"plan --to v1.35.0", recordings + "/ccm-missing", "Blocked  ccm-missing", 1},
		{"plan --to 1.35", recordings + "/healthy", "write it in full", 2},
		{"graph", recordings + "/healthy", "─ Node ", 0},
		{"graph -o mermaid", recordings + "/healthy", "-.->", 0},
		{"graph -o dot", recordings + "/healthy", "style=dashed", 0},
		{"graph --workload", recordings + "/healthy/workload.yaml", "give the management cluster", 3},
		{"status --management", recordings + "/healthy/management.yaml", "not collected", 3},
		{"status --kubeconfig k", recordings + "/healthy", "choose one", 2},
		{"plan --to v1.35.0", shared + "/healthy", "Hop 1", 0},
		{"plan --to v1.35.0", shared + "/drain-blocked", "Blocked  drain-blocked", 1},
		{"graph", shared + "/resource-set-source-missing", "✗ missing", 0},
	} {
		t.Run(tc.command+" "+path.Base(tc.dir), func(t *testing.T) {
			if _, err := os.Stat(shared); err != nil && strings.HasPrefix(tc.dir, shared) {
				t.Skipf("the prototype's recordings are not beside this checkout: %v", err)
			}
			status, stdout, stderr := seatrial(t, append(strings.Fields(tc.command), tc.dir)...)
			if status != tc.status || !strings.Contains(stdout+stderr, tc.says) {
				t.Errorf("want status %d and %q, got %d and\n%s%s", tc.status, tc.says, status, stdout, stderr)
			}
		})
	}
}

func TestViewsAsJSON(t *testing.T) {
	for _, command := range []string{"status", "plan", "graph"} {
		_, stdout, stderr := seatrial(t, command, "-o", "json", recordings+"/healthy")
		var got struct{ Schema string }
		if err := json.Unmarshal([]byte(stdout), &got); err != nil || got.Schema != "seatrial/v1" || strings.Contains(stdout, "null") {
			t.Errorf("%s: %v in\n%s%s", command, err, stdout, stderr)
		}
	}
}

func TestThePluginsHelpHasKubectlsName(t *testing.T) {
	args := os.Args
	t.Cleanup(func() { os.Args = args })
	os.Args = []string{"/bin/kubectl-seatrial"}
	if _, stdout, _ := seatrial(t, "status", "--help"); !strings.Contains(stdout, "kubectl seatrial status [DIR]") {
		t.Error(stdout)
	}
}

// serve is an API server that has the given items of each resource, and fails the test on any write.
// It returns its kubeconfig.
func serve(t *testing.T, clusterAPI bool, items map[string]string) string {
	fixed := map[string]string{"/readyz": "ok", "/api": `{"versions":[]}`, "/apis": `{"groups":[]}`}
	if clusterAPI {
		fixed["/apis"] = `{"groups":[{"name":"cluster.x-k8s.io","versions":[{"groupVersion":"cluster.x-k8s.io/v1beta2","version":"v1beta2"}]}]}`
		fixed["/apis/cluster.x-k8s.io/v1beta2"] = `{"groupVersion":"cluster.x-k8s.io/v1beta2","resources":[{"name":"clusters","kind":"Cluster","namespaced":true,"verbs":["list","watch"]}]}`
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		switch item := items[path.Base(r.URL.Path)]; {
		case r.Method != http.MethodGet:
			t.Errorf("a view wrote: %s %s", r.Method, r.URL)
		case fixed[r.URL.Path] != "":
			fmt.Fprint(w, fixed[r.URL.Path])
		case strings.HasSuffix(r.URL.Path, "-kubeconfig"):
			fmt.Fprint(w, item)
		case r.URL.Query().Get("watch") == "true":
			w.(http.Flusher).Flush()
			<-r.Context().Done()
		case strings.Contains(r.Header.Get("Accept"), "PartialObjectMetadataList"):
			fmt.Fprintf(w, `{"kind":"PartialObjectMetadataList","apiVersion":"meta.k8s.io/v1","items":[%s]}`, item)
		default:
			fmt.Fprintf(w, `{"kind":"List","apiVersion":"v1","metadata":{"resourceVersion":"1"},"items":[%s]}`, item)
		}
	}))
	t.Cleanup(server.Close)
	return fmt.Sprintf("{current-context: c, contexts: [{name: c, context: {cluster: c}}], clusters: [{name: c, cluster: {server: %q}}]}", server.URL)
}

func TestStatusFollowsKubectlsContext(t *testing.T) {
	node := func(name string) string {
		return `{"apiVersion":"v1","kind":"Node","metadata":{"name":"` + name + `"}}`
	}
	workload := serve(t, false, map[string]string{"nodes": node("deck0")})
	encoded, err := json.Marshal([]byte(workload))
	if err != nil {
		t.Fatal(err)
	}
	for name, tc := range map[string]struct{ kubeconfig, node string }{
		"a workload cluster": {workload, "deck0"},
		"a management cluster": {serve(t, true, map[string]string{
			"nodes":            node("own0"),
			"clusters":         `{"apiVersion":"cluster.x-k8s.io/v1beta2","kind":"Cluster","metadata":{"namespace":"ns","name":"ketch"}}`,
			"ketch-kubeconfig": `{"apiVersion":"v1","kind":"Secret","data":{"value":` + string(encoded) + `}}`,
		}), "deck0"},
		"one that manages nothing": {serve(t, true, map[string]string{"nodes": node("own0")}), "own0"},
	} {
		file := filepath.Join(t.TempDir(), "kubeconfig")
		if err := os.WriteFile(file, []byte(tc.kubeconfig), 0o600); err != nil {
			t.Fatal(err)
		}
		t.Setenv("KUBECONFIG", file)
		if status, stdout, stderr := seatrial(t, "status"); status != 0 || !strings.Contains(stdout, "\n"+tc.node+" ") {
			t.Errorf("%s: status %d and\n%s%s", name, status, stdout, stderr)
		}
	}
}
