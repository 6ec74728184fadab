package instances

import (
	"context"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"sync"
)

// The container labels that hold a cluster's name.
const (
	// ClusterLabel is kind's and CAPD's, which take whatever has it for one of their nodes.
	ClusterLabel = "io.x-k8s.kind.cluster"
	// BalancerLabel is on the balancers of Services.
	BalancerLabel = "dev.seatrial.balancer.cluster"
)

const maxRequest = 1 << 20

var (
	errInvalid = errors.New("invalid request")
	validName  = regexp.MustCompile(`^[a-zA-Z0-9][a-zA-Z0-9_.-]{0,252}$`)
)

// Options is what the API runs on.
type Options struct {
	// Socket is the Docker engine's.
	Socket, Token string
	// Balancers run on Network from BalancerImage, which has HAProxy and is in the engine already.
	Network, BalancerImage string
}

type server struct {
	Options
	engine engine
	// changing is held while a balancer is made, changed or removed, each of which takes several calls.
	changing sync.Mutex
}

// Handler serves the API, and CONNECT to the addresses of its own networks.
func Handler(options Options) http.Handler {
	s := &server{Options: options, engine: engineAt(options.Socket)}
	mux := http.NewServeMux()
	mux.Handle("GET /v1/clusters/{cluster}/instances/{name}", s.route(s.machine))
	mux.Handle("GET /v1/clusters/{cluster}/balancers/{name}", s.route(s.balancer))
	mux.Handle("DELETE /v1/clusters/{cluster}/balancers/{name}", s.route(s.deleteBalancer))
	mux.HandleFunc("PUT /v1/clusters/{cluster}/balancers/{name}", func(w http.ResponseWriter, r *http.Request) {
		s.route(func(ctx context.Context, cluster, name string) (Instance, error) {
			decoder := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxRequest))
			decoder.DisallowUnknownFields()
			var wanted Balancer
			if err := decoder.Decode(&wanted); err != nil {
				return Instance{}, fmt.Errorf("%w: %w", errInvalid, err)
			}
			return s.putBalancer(ctx, cluster, name, wanted)
		})(w, r)
	})
	return tunnel{token: options.Token, subnets: ownSubnets, api: mux}
}

func (s *server) route(answer func(ctx context.Context, cluster, name string) (Instance, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), []byte("Bearer "+s.Token)) != 1 {
			http.Error(w, "the token is wrong", http.StatusUnauthorized)
			return
		}
		cluster, name := r.PathValue("cluster"), r.PathValue("name")
		if !validName.MatchString(cluster) || !validName.MatchString(name) {
			http.Error(w, "names must match "+validName.String(), http.StatusBadRequest)
			return
		}
		switch instance, err := answer(r.Context(), cluster, name); {
		case errors.Is(err, errInvalid):
			http.Error(w, err.Error(), http.StatusBadRequest)
		case errors.Is(err, ErrNotFound):
			http.Error(w, err.Error(), http.StatusNotFound)
		case err != nil:
			http.Error(w, err.Error(), http.StatusBadGateway)
		default:
			_ = json.NewEncoder(w).Encode(instance) // a client that has left needs no answer
		}
	}
}

func (s *server) machine(ctx context.Context, cluster, name string) (Instance, error) {
	return s.engine.inspect(ctx, name, ClusterLabel, cluster)
}
