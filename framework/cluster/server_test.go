package cluster_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"sync"
	"testing"

	"k8s.io/client-go/rest"
)

// server is a stand-in for an API server that holds Clusters, Secrets and Nodes, and nothing of any other kind.
type server struct {
	*httptest.Server
	mu      sync.Mutex
	objects map[string][]string
	version int
	// streams has the open watch of each resource.
	streams   map[string]chan string
	opened    *sync.Cond
	down      bool
	forbidden string
	writes    int
}

func newServer(t *testing.T) *server {
	s := &server{objects: map[string][]string{}, streams: map[string]chan string{}, version: 1}
	s.opened = sync.NewCond(&s.mu)
	s.Server = httptest.NewServer(s)
	t.Cleanup(s.Close)
	return s
}

func (s *server) config() *rest.Config { return &rest.Config{Host: s.URL} }

func (s *server) change(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
}

// add stores an object, and sends event to the resource's watch once one is open.
func (s *server) add(resource, object, event string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for s.streams[resource] == nil {
		s.opened.Wait()
	}
	s.version++
	s.objects[resource] = append(s.objects[resource], object)
	s.streams[resource] <- event
}

func added(object string) string { return `{"type":"ADDED","object":` + object + `}` }

const expired = `{"type":"ERROR","object":{"kind":"Status","apiVersion":"v1","status":"Failure","reason":"Expired","code":410}}`

var discovery = map[string]string{
	"/readyz": "ok",
	"/api":    `{"versions":[]}`,
	"/apis":   `{"groups":[{"name":"cluster.x-k8s.io","versions":[{"groupVersion":"cluster.x-k8s.io/v1beta2","version":"v1beta2"}]}]}`,
	"/apis/cluster.x-k8s.io/v1beta2": `{"groupVersion":"cluster.x-k8s.io/v1beta2",
		"resources":[{"name":"clusters","kind":"Cluster","namespaced":true,"verbs":["list","watch"]}]}`,
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	resource := path.Base(r.URL.Path)
	s.mu.Lock()
	if r.Method != http.MethodGet {
		s.writes++
	}
	var stream chan string
	switch {
	case s.down:
		http.Error(w, "restarting", http.StatusServiceUnavailable)
	case resource == s.forbidden:
		http.Error(w, "forbidden", http.StatusForbidden)
	case discovery[r.URL.Path] != "":
		fmt.Fprint(w, discovery[r.URL.Path])
	case r.URL.Query().Get("watch") == "true":
		stream = make(chan string, 8)
		s.streams[resource] = stream
		s.opened.Broadcast()
	default:
		fmt.Fprintf(w, `{"kind":"List","apiVersion":"v1","metadata":{"resourceVersion":"%d"},"items":[%s]}`, s.version, strings.Join(s.objects[resource], ","))
	}
	s.mu.Unlock()
	for stream != nil {
		w.(http.Flusher).Flush()
		select {
		case event := <-stream:
			fmt.Fprintln(w, event)
		case <-r.Context().Done():
			return
		}
	}
}

func node(name, ready string) string {
	return fmt.Sprintf(`{"apiVersion":"v1","kind":"Node","metadata":{"name":%q,"resourceVersion":"2"},"status":{"conditions":[{"type":"Ready","status":%q}]}}`, name, ready)
}

// entries gives the types of a Journal's entries about one kind.
func entries(t *testing.T, journal, kind string) string {
	var types []string
	for line := range strings.Lines(journal) {
		var entry struct{ Type, Kind string }
		if err := json.Unmarshal([]byte(line), &entry); err != nil {
			t.Fatal(err)
		}
		if entry.Kind == kind {
			types = append(types, entry.Type)
		}
	}
	return strings.Join(types, " ")
}
