package cluster_test

import (
	"encoding/pem"
	"net"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"k8s.io/client-go/rest"

	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/snapshot"
)

// balancer drops new connections while it has no backend, and mutes the ones that it has.
type balancer struct {
	net.Listener
	// losses is odd while there is no backend.
	losses *atomic.Int32
}

func (b balancer) Accept() (net.Conn, error) {
	for {
		connection, err := b.Listener.Accept()
		if at := b.losses.Load(); err != nil || at%2 == 0 {
			return relayed{connection, func() bool { return b.losses.Load() != at }}, err
		}
		_ = connection.Close()
	}
}

type relayed struct {
	net.Conn
	lost func() bool
}

func (r relayed) Write(data []byte) (int, error) {
	if r.lost() {
		return len(data), nil
	}
	return r.Conn.Write(data)
}

func TestAServerThatVanishesBehindABalancerIsAGapUntilItIsBack(t *testing.T) {
	api, losses := newServer(t), new(atomic.Int32)
	front := httptest.NewUnstartedServer(api)
	front.Listener, front.EnableHTTP2 = balancer{front.Listener, losses}, true
	front.StartTLS()
	t.Cleanup(front.Close)
	authority := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: front.Certificate().Raw})
	ctx, observer := observe(t, cluster.Options{Workload: &rest.Config{Host: front.URL, TLSClientConfig: rest.TLSClientConfig{CAData: authority}}})
	api.add("nodes", node("a", "True"), added(node("a", "True")))
	for _, away := range []bool{false, true, false} {
		if err := observer.Until(ctx, func(s *snapshot.Snapshot) bool { return (s.WorkloadError() != "") == away }); err != nil {
			t.Fatalf("waiting for away = %t: %v", away, err)
		}
		losses.Add(1)
	}
}
