package cluster

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/network"
	"github.com/seatrial/seatrial/internal/observe"
)

// ProbeIDs lists the checks that need traffic, in the order in which ProbeWith gives them.
func ProbeIDs() []string {
	return append([]string{network.PodNetwork, network.ServiceNetwork, network.DNS}, OptionalProbeIDs()...)
}

// OptionalProbeIDs lists those of ProbeIDs that apply only to some clusters, and can be required or skipped.
func OptionalProbeIDs() []string { return []string{network.NetworkPolicy, network.LoadBalancer} }

// ProbeOptions says how to probe.
type ProbeOptions struct {
	// Image must have the program seatrial-probe, of this version.
	Image string
	// Require holds OptionalProbeIDs that must be proved even where they would be skipped.
	Require []string
	// Skip holds OptionalProbeIDs that are not tried even where they apply.
	Skip []string
	// DualStack sends all traffic over each IP family. Without it only the cluster's primary one is used.
	DualStack bool
	// AwaitRemoval waits until the probes' namespace has gone, which takes some seconds. A load balancer is always awaited.
	AwaitRemoval bool
}

func (o ProbeOptions) validate() error {
	for _, id := range slices.Concat(o.Require, o.Skip) {
		if !slices.Contains(OptionalProbeIDs(), id) {
			return fmt.Errorf("%q cannot be required or skipped: only %q can", id, OptionalProbeIDs())
		}
		if slices.Contains(o.Require, id) && slices.Contains(o.Skip, id) {
			return fmt.Errorf("%s is both required and skipped", id)
		}
	}
	return nil
}

// Probe is ProbeWith for pod-network, service-network and dns alone. It makes no policy and no load balancer.
func (c *Cluster) Probe(ctx context.Context, image string) (diagnose.Judgement, error) {
	j, err := c.ProbeWith(ctx, ProbeOptions{Image: image, Skip: OptionalProbeIDs()})
	j.Checks = slices.DeleteFunc(j.Checks, func(r check.Result) bool { return slices.Contains(OptionalProbeIDs(), r.ID) })
	return j, err
}

// ProbeWith puts a pod and a Service on every Node, or on a sample of 24, and judges each of ProbeIDs by real traffic. A check passes only on
// one round in which every request does what it should. ProbeWith removes what it made, even after ctx has ended.
// If only that fails, the error comes with the judgement.
func (c *Cluster) ProbeWith(ctx context.Context, options ProbeOptions) (_ diagnose.Judgement, err error) {
	if err := options.validate(); err != nil {
		return diagnose.Judgement{}, err
	}
	p := probes{cluster: c, image: options.Image, dualStack: options.DualStack}
	if p.connection, err = c.connected(ctx); err != nil {
		return diagnose.Judgement{}, err
	}
	if err := p.survey(ctx, options); err != nil {
		return diagnose.Judgement{}, err
	}
	defer func() { err = errors.Join(err, p.remove(ctx, options.AwaitRemoval)) }()
	if err := p.create(ctx); err != nil {
		return diagnose.Judgement{}, fmt.Errorf("creating the network probes: %w", err)
	}
	if err := p.awaitPods(ctx); err != nil {
		return diagnose.Judgement{}, err
	}
	return p.judge(ctx)
}

// probes is one call of ProbeWith.
type probes struct {
	connection
	cluster          *Cluster
	image, namespace string
	dualStack        bool
	// seen is the cluster as it was at the start.
	seen *facts.View
	// nodes are those of its Nodes that are probed.
	nodes []*corev1.Node
	// endpoints has a pod for each Node. If there is one Node and policy is tried, a second pod follows, with no Service.
	endpoints  []network.Endpoint
	evidence   network.Evidence
	httpPolicy map[string]any
	// balancerHeld says that the balancer's Service has outlasted one wait for its removal.
	balancerMade, balancerHeld bool
}

// judge tests the balancer beside the rest, since it is mostly a wait for the cloud.
func (p *probes) judge(ctx context.Context) (diagnose.Judgement, error) {
	group, ctx := errgroup.WithContext(ctx)
	patience, abandon := context.WithCancel(ctx)
	defer abandon()
	e := &p.evidence
	if e.NoBalancer.Status == "" {
		group.Go(func() (err error) {
			if err = p.tryBalancer(patience, &e.Balancer); err != nil && patience.Err() != nil && ctx.Err() == nil {
				e.NoBalancer, err = check.Result{ID: network.LoadBalancer, Status: check.Unproven, Message: "not awaited, since other traffic has failed"}, nil
			}
			return err
		})
	}
	group.Go(func() (err error) {
		ends := p.endpoints[:len(p.nodes)]
		if e.Dials, err = p.converge(ctx, ends, network.Plan); err != nil {
			return err
		}
		if e.NoPolicy.Status == "" && (p.troubled() || !network.PodsConnect(e.Dials)) {
			e.NoPolicy = check.Result{ID: network.NetworkPolicy, Status: check.Unproven, Message: "a denial would prove nothing, since pods do not reach each other"}
		} else if e.NoPolicy.Status == "" {
			e.Open, e.Closed, err = p.tryPolicy(ctx)
		}
		if len(network.Failed(e.Dials)) > 0 || network.JudgePolicy(e.Open, e.Closed).Status == check.Fail {
			abandon()
		}
		return err
	})
	if err := group.Wait(); err != nil {
		return diagnose.Judgement{}, err
	}
	p.cluster.journal.Append(observe.Entry{Type: observe.ProbesEnded, Evidence: e})
	return e.Judge(), nil
}
