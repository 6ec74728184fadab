package instances

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net"
	"net/http"
	"slices"
)

const (
	configFile   = "/usr/local/etc/haproxy/haproxy.cfg"
	maxListeners = 100
)

func containerOf(cluster, balancer string) string { return cluster + "-balancer-" + balancer }

func (s *server) balancer(ctx context.Context, cluster, name string) (Instance, error) {
	return s.engine.inspect(ctx, containerOf(cluster, name), BalancerLabel, cluster)
}

func (s *server) deleteBalancer(ctx context.Context, cluster, name string) (Instance, error) {
	s.changing.Lock()
	defer s.changing.Unlock()
	found, err := s.balancer(ctx, cluster, name)
	if err != nil {
		return Instance{}, err
	}
	return Instance{Name: found.Name}, s.engine.call(ctx, http.MethodDelete, found.Name+"?force=true&v=true", nil, nil)
}

func (s *server) putBalancer(ctx context.Context, cluster, name string, wanted Balancer) (Instance, error) {
	if err := wanted.validate(); err != nil {
		return Instance{}, fmt.Errorf("%w: %w", errInvalid, err)
	}
	addresses, err := s.addresses(ctx, cluster, wanted)
	if err != nil {
		return Instance{}, err
	}
	s.changing.Lock()
	defer s.changing.Unlock()
	container := containerOf(cluster, name)
	found, err := s.balancer(ctx, cluster, name)
	if errors.Is(err, ErrNotFound) {
		err = s.create(ctx, cluster, container)
	}
	if err != nil {
		return Instance{}, err
	}
	if err := s.engine.write(ctx, container, configFile, haproxyConfig(wanted, addresses)); err != nil {
		return Instance{}, err
	}
	action := "/start"
	if found.Running {
		action = "/kill?signal=SIGUSR2" // HAProxy reloads, and lets open connections finish
	}
	if err := s.engine.call(ctx, http.MethodPost, container+action, nil, nil); err != nil {
		return Instance{}, err
	}
	return s.balancer(ctx, cluster, name)
}

func (b Balancer) validate() error {
	if len(b.Listeners) == 0 || len(b.Listeners) > maxListeners {
		return fmt.Errorf("a balancer needs from 1 to %d listeners", maxListeners)
	}
	taken := map[int32]bool{}
	for _, l := range b.Listeners {
		if min(l.Port, l.BackendPort) < 1 || max(l.Port, l.BackendPort) > math.MaxUint16 {
			return fmt.Errorf("the ports %d and %d must both be from 1 to %d", l.Port, l.BackendPort, math.MaxUint16)
		}
		if taken[l.Port] {
			return fmt.Errorf("port %d is given twice", l.Port)
		}
		taken[l.Port] = true
	}
	for _, backend := range b.Backends {
		if !validName.MatchString(backend) {
			return fmt.Errorf("the backend %q is not a machine's name", backend)
		}
	}
	return nil
}

// addresses leaves out a machine that the cluster does not have, since a Node outlives its machine for a while.
func (s *server) addresses(ctx context.Context, cluster string, wanted Balancer) ([]string, error) {
	var addresses []string
	for _, name := range wanted.Backends {
		machine, err := s.machine(ctx, cluster, name)
		if err != nil && !errors.Is(err, ErrNotFound) {
			return nil, err
		}
		addresses = append(addresses, machine.In(wanted.IPFamilies...)...)
	}
	return addresses, nil
}

func (s *server) create(ctx context.Context, cluster, container string) error {
	// Nothing would ever remove the balancer of a cluster that does not exist.
	if exists, err := s.engine.hasMachines(ctx, cluster); err != nil {
		return err
	} else if !exists {
		return fmt.Errorf("%w: the cluster %s has no machine", errInvalid, cluster)
	}
	body, err := json.Marshal(map[string]any{
		"Image": s.BalancerImage, "Entrypoint": []string{"haproxy", "-W", "-db", "-f", configFile},
		"Labels":     map[string]string{BalancerLabel: cluster},
		"HostConfig": map[string]any{"NetworkMode": s.Network, "CapDrop": []string{"ALL"}, "CapAdd": []string{"NET_BIND_SERVICE"}},
	})
	if err != nil {
		return err
	}
	if err := s.engine.call(ctx, http.MethodPost, "create?name="+container, body, nil); !errors.Is(err, ErrNotFound) {
		return err
	}
	return fmt.Errorf("the engine does not have the image %s", s.BalancerImage)
}

// haproxyConfig checks a backend that is down often, because a new NodePort is down until its Node has programmed it.
// Without maxconn, HAProxy sizes itself by the hard limit on open files.
func haproxyConfig(wanted Balancer, addresses []string) []byte {
	config := []byte(`global
  maxconn 256
defaults
  mode tcp
  timeout connect 2s
  timeout client 1h
  timeout server 1h
  default-server check inter 2s downinter 200ms rise 1
`)
	for _, l := range wanted.Listeners {
		config = fmt.Appendf(config, "listen port-%d\n  bind :%[1]d\n", l.Port)
		if slices.Contains(wanted.IPFamilies, "IPv6") {
			config = fmt.Appendf(config, "  bind :::%d v6only\n", l.Port)
		}
		for i, address := range addresses {
			config = fmt.Appendf(config, "  server backend-%d %s\n", i, net.JoinHostPort(address, fmt.Sprint(l.BackendPort)))
		}
	}
	return config
}
