package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/network"
	"github.com/seatrial/seatrial/internal/observe"
)

const (
	balancerName = "balancer"
	// dialTimeout leaves room for one lost SYN.
	dialTimeout = 2 * time.Second
)

func (p *probes) createBalancer(ctx context.Context) error {
	p.balancerMade = true // a request that is interrupted may still arrive
	service := &corev1.Service{
		ObjectMeta: metav1.ObjectMeta{Name: balancerName, Annotations: p.seen.Intent().Provider.Network.BalancerAnnotations},
		Spec: corev1.ServiceSpec{
			Type: corev1.ServiceTypeLoadBalancer, Selector: map[string]string{balancerName: "backend"}, Ports: []corev1.ServicePort{{Port: network.Port}},
		},
	}
	if p.dualStack {
		service.Spec.IPFamilyPolicy = new(corev1.IPFamilyPolicyRequireDualStack)
	}
	_, err := p.client.CoreV1().Services(p.namespace).Create(ctx, service, metav1.CreateOptions{})
	return err
}

func (p *probes) tryBalancer(ctx context.Context, b *network.Balancer) error {
	*b = network.Balancer{Namespace: p.namespace, Name: balancerName, Nodes: facts.Names(p.nodes), Limit: p.seen.StallLimit(), DualStack: p.dualStack}
	if err := p.followBalancer(ctx, b); err != nil {
		return err
	}
	for _, event := range warnings(p.cluster.Snapshot(), "Service", p.namespace, balancerName) {
		if text := facts.Brief(event.Reason + ": " + event.Message); !slices.Contains(b.Warnings, text) {
			b.Warnings = append(b.Warnings, text)
		}
	}
	return nil
}

// followBalancer stops at the first step that fails. Each may take a stall: a cloud publishes
// an address minutes before its health checks pass or its name resolves.
func (p *probes) followBalancer(ctx context.Context, b *network.Balancer) error {
	if err := p.awaitAddress(ctx, b); err != nil || b.Lacks() != "" {
		return err
	}
	err := repeat(ctx, b.Limit, func() (int, error) {
		b.Served = b.PlanServed()
		err := p.fromHarness(ctx, b.Served)
		return len(b.Unserved()), err
	})
	if err != nil || len(b.Unserved()) > 0 {
		return err
	}
	if err := p.removeBalancer(ctx); errors.Is(err, errRemains) {
		p.balancerHeld = true
		return nil
	} else if err != nil {
		return err
	}
	b.Gone = true
	return repeat(ctx, b.Limit, func() (int, error) {
		b.Ended = b.PlanEnded()
		err := p.fromHarness(ctx, b.Ended)
		return len(network.Failed(b.Ended)), err
	})
}

func (p *probes) awaitAddress(ctx context.Context, b *network.Balancer) error {
	var blind error
	limit := time.Now().Add(b.Limit)
	err := p.cluster.wait(ctx, func(m moment) (bool, time.Time) {
		if blind = m.workload.Err; blind == nil && !m.Workload().Collected("Service") {
			blind = errors.New("the balancer cannot be followed without the right to watch Services")
			return true, limit
		}
		b.Hosts = hosts(m.Snapshot, p.namespace)
		return b.Lacks() == "" || time.Now().After(limit), limit
	})
	if b.Lacks() == "" {
		return err
	}
	return cmp.Or(err, blind)
}

func hosts(s *snapshot.Snapshot, namespace string) []string {
	var all []string
	for _, ingress := range typed[corev1.Service](s.Workload().Get("Service", namespace, balancerName)).Status.LoadBalancer.Ingress {
		if host := cmp.Or(ingress.IP, ingress.Hostname); host != "" {
			all = append(all, host)
		}
	}
	return all
}

// fromHarness makes the requests from this process. From a pod, kube-proxy or Cilium would take them around the balancer.
func (p *probes) fromHarness(ctx context.Context, dials []network.Dial) error {
	var dialling errgroup.Group
	for i := range dials {
		dialling.Go(func() error {
			if err := fetch(ctx, p.cluster.options.Proxy, &dials[i]); errors.Is(err, errProxy) {
				return err
			} else if err != nil {
				dials[i].Error = snapshot.ReduceText(err.Error())
			}
			return nil
		})
	}
	failed := dialling.Wait()
	if err := cmp.Or(context.Cause(ctx), failed); err != nil {
		return err
	}
	p.cluster.journal.Append(observe.Entry{Type: observe.Probed, Dials: dials})
	return nil
}

// fetch ignores the environment's HTTP proxy, which may accept a connection whether or not the balancer does.
func fetch(ctx context.Context, proxy *url.URL, dial *network.Dial) error {
	connection, peer, err := dialThrough(ctx, proxy, dial.Address)
	if err != nil {
		return err
	}
	defer func() { _ = connection.Close() }()
	dial.Peer = peer

	ctx, cancel := context.WithTimeout(ctx, dialTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, dial.Target(), nil)
	if err != nil {
		return err
	}
	transport := http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) { return connection, nil }}
	response, err := transport.RoundTrip(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		dial.Status = response.StatusCode
		return fmt.Errorf("%s answered with status %d", dial.Peer, response.StatusCode)
	}
	identity, err := io.ReadAll(io.LimitReader(response.Body, 256))
	dial.Identity = snapshot.ReduceText(strings.TrimSpace(string(identity)))
	return err
}
