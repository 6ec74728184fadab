package instances

import (
	"context"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"net/url"
)

// ClusterLabel is the container label in which kind and CAPD put the cluster's name.
const ClusterLabel = "io.x-k8s.kind.cluster"

// Handler serves the API from the Docker engine at socket.
func Handler(socket, token string) http.Handler {
	engine := &http.Client{Transport: &http.Transport{DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "unix", socket)
	}}}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /v1/clusters/{cluster}/instances/{name}", func(w http.ResponseWriter, r *http.Request) {
		if subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), []byte("Bearer "+token)) != 1 {
			http.Error(w, "the token is wrong", http.StatusUnauthorized)
			return
		}
		instance, err := inspect(r.Context(), engine, r.PathValue("cluster"), r.PathValue("name"))
		switch {
		case errors.Is(err, ErrNotFound):
			http.Error(w, err.Error(), http.StatusNotFound)
		case err != nil:
			http.Error(w, err.Error(), http.StatusBadGateway)
		default:
			_ = json.NewEncoder(w).Encode(instance) // a client that has left needs no answer
		}
	})
	return mux
}

func inspect(ctx context.Context, engine *http.Client, cluster, name string) (Instance, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://engine/containers/"+url.PathEscape(name)+"/json", nil)
	if err != nil {
		return Instance{}, err
	}
	var container struct {
		Name            string
		State           struct{ Running bool }
		Config          struct{ Labels map[string]string }
		NetworkSettings struct {
			Networks map[string]struct{ IPAddress string }
		}
	}
	if err := fetch(engine, request, &container); err != nil {
		return Instance{}, err
	}
	// The engine also finds a container by a prefix of its ID.
	if container.Name != "/"+name || container.Config.Labels[ClusterLabel] != cluster {
		return Instance{}, ErrNotFound
	}
	instance := Instance{Name: name, Running: container.State.Running}
	for _, network := range container.NetworkSettings.Networks {
		if network.IPAddress != "" {
			instance.Addresses = append(instance.Addresses, network.IPAddress)
		}
	}
	return instance, nil
}
