package ccm

import (
	"archive/tar"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	cloudprovider "k8s.io/cloud-provider"

	"github.com/seatrial/seatrial/internal/agents/instances"
)

type container struct {
	Labels          map[string]string
	address, config string
	running         bool
	reloads         int
}

// engine is a stand-in for Docker.
type engine struct {
	mu         sync.Mutex
	containers map[string]*container
}

func (e *engine) get(name string) (container, bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if c := e.containers[name]; c != nil {
		return *c, true
	}
	return container{}, false
}

func (e *engine) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	e.mu.Lock()
	defer e.mu.Unlock()
	name, action, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/containers/"), "/")
	switch c := e.containers[name]; {
	case name == "json" && strings.Contains(r.FormValue("filters"), "=ours"):
		fmt.Fprint(w, "[{}]")
	case name == "json":
		fmt.Fprint(w, "[]")
	case name == "create":
		c = &container{address: "192.0.2.100"}
		_ = json.NewDecoder(r.Body).Decode(c)
		e.containers[r.FormValue("name")] = c
	case c == nil:
		http.NotFound(w, r)
	case r.Method == http.MethodDelete:
		delete(e.containers, name)
	case action == "archive":
		archive := tar.NewReader(r.Body)
		_, _ = archive.Next()
		config, _ := io.ReadAll(archive)
		c.config = string(config)
	case action == "start":
		c.running = true
	case action == "kill":
		c.reloads++
	default:
		labels, _ := json.Marshal(c.Labels)
		fmt.Fprintf(w, `{"Name":"/%s","State":{"Running":%t},"Config":{"Labels":%s},"NetworkSettings":{"Networks":{"kind":{"IPAddress":%q}}}}`,
			name, c.running, labels, c.address)
	}
}

// lab puts the provider in front of the real instance API, and that in front of the stand-in.
func lab(t *testing.T, token string) (cloudprovider.Interface, *engine) {
	socket := filepath.Join(t.TempDir(), "s")
	listener, err := new(net.ListenConfig).Listen(t.Context(), "unix", socket)
	if err != nil {
		t.Fatal(err)
	}
	of := func(cluster string) map[string]string { return map[string]string{instances.ClusterLabel: cluster} }
	docker := &engine{containers: map[string]*container{
		"up":      {Labels: of("ours"), address: "192.0.2.7", running: true},
		"second":  {Labels: of("ours"), address: "192.0.2.8", running: true},
		"down":    {Labels: of("ours")},
		"foreign": {Labels: of("theirs"), address: "192.0.2.9", running: true},
		// A machine whose name is like a balancer's.
		"ours-balancer-machine": {Labels: of("ours")},
	}}
	server := httptest.NewUnstartedServer(docker)
	_ = server.Listener.Close()
	server.Listener = listener
	server.Start()
	t.Cleanup(server.Close)
	api := httptest.NewServer(instances.Handler(instances.Options{Socket: socket, Token: "right"}))
	t.Cleanup(api.Close)

	t.Setenv(instances.TokenVariable, token)
	provider, err := New(strings.NewReader("endpoint: " + api.URL + "\ncluster: ours\nproviderIDPrefix: docker:////\n"))
	if err != nil {
		t.Fatal(err)
	}
	return provider, docker
}
