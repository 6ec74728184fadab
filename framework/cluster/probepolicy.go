package cluster

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/dynamic"

	"github.com/seatrial/seatrial/internal/judge/network"
)

func (p *probes) tryPolicy(ctx context.Context) (before, after []network.Dial, err error) {
	plan := func(applied bool) planner {
		return func(from network.Endpoint, all []network.Endpoint) []network.Dial {
			return network.PlanPolicy(from, all, p.httpPolicy != nil, applied)
		}
	}
	before, err = p.converge(ctx, p.endpoints, plan(false))
	if err != nil || len(network.Failed(before)) > 0 {
		return before, nil, err
	}
	if err := p.applyPolicy(ctx); err != nil {
		return nil, nil, fmt.Errorf("creating the probes' policy: %w", err)
	}
	after, err = p.converge(ctx, p.endpoints, plan(true))
	return before, after, err
}

func (p *probes) applyPolicy(ctx context.Context) error {
	_, err := p.client.NetworkingV1().NetworkPolicies(p.namespace).Create(ctx, network.Policy(), metav1.CreateOptions{})
	if err != nil || p.httpPolicy == nil {
		return err
	}
	client, err := dynamic.NewForConfig(p.config)
	if err != nil {
		return err
	}
	policy := &unstructured.Unstructured{Object: p.httpPolicy}
	resource, _ := meta.UnsafeGuessKindToResource(policy.GroupVersionKind())
	_, err = client.Resource(resource).Namespace(p.namespace).Create(ctx, policy, metav1.CreateOptions{})
	return err
}
