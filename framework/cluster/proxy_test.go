package cluster

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"sync/atomic"
	"testing"

	"k8s.io/client-go/rest"

	"github.com/seatrial/seatrial/internal/judge/network"
)

func TestTheAPIAndABalancerAreReachedThroughAProxy(t *testing.T) {
	answer := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "node") })
	api, target := httptest.NewTLSServer(answer), httptest.NewServer(answer)
	defer api.Close()
	var tunnels atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Proxy-Authorization") != "Basic dTpw" {
			w.WriteHeader(http.StatusProxyAuthRequired)
			return
		}
		far, err := new(net.Dialer).DialContext(r.Context(), "tcp", r.Host)
		if err != nil {
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		tunnels.Add(1)
		near, _, _ := http.NewResponseController(w).Hijack()
		fmt.Fprint(near, "HTTP/1.1 200 OK\r\n\r\n")
		go func() { _, _ = io.Copy(far, near); _ = far.Close() }()
		_, _ = io.Copy(near, far)
		_ = near.Close()
	}))
	proxy := &url.URL{Scheme: "http", Host: server.Listener.Addr().String(), User: url.UserPassword("u", "p")}
	c, err := Observe(t.Context(), Options{Proxy: proxy, Workload: &rest.Config{Host: api.URL, TLSClientConfig: rest.TLSClientConfig{Insecure: true}}})
	if err != nil {
		t.Fatal(err)
	}
	if config, err := c.Workload(t.Context()); err != nil || config.Proxy == nil || tunnels.Load() == 0 {
		t.Errorf("the API was not reached through the proxy: %v", err)
	}
	_ = c.Close()

	dial := network.Balancer{Hosts: []string{"127.0.0.1"}}.PlanServed()[0]
	dial.Address = target.Listener.Addr().String()
	if err := fetch(t.Context(), proxy, &dial); err != nil || dial.Peer != dial.Address || dial.Identity != "node" {
		t.Errorf("a balancer that serves: %+v, %v", dial, err)
	}
	target.Close()
	dial.Answer = network.Answer{}
	if err := fetch(t.Context(), proxy, &dial); err == nil || errors.Is(err, errProxy) || dial.Peer != "" {
		t.Errorf("a balancer that has gone: %+v, %v", dial, err)
	}
	server.Close()
	if err := (&probes{cluster: c}).fromHarness(t.Context(), []network.Dial{dial}); !errors.Is(err, errProxy) {
		t.Errorf("a dead proxy: %v", err)
	}

	text, _ := withProxy([]byte("{current-context: a, contexts: [{name: a, context: {cluster: a}}], clusters: [{name: a, cluster: {server: '"+api.URL+"'}}]}"), proxy)
	if config, err := selfContained(text); err != nil || config.Proxy == nil {
		t.Errorf("the kubeconfig has no proxy: %v", err)
	}
}
