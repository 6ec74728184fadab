package ccm

import (
	"context"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	cloudprovider "k8s.io/cloud-provider"

	"github.com/seatrial/seatrial/internal/agents/instances"
)

type balancers struct{ api instances.Client }

func (balancers) GetLoadBalancerName(_ context.Context, _ string, service *corev1.Service) string {
	return nameOf(service)
}

// nameOf differs between two Services that have the same name in turn.
func nameOf(service *corev1.Service) string { return string(service.UID) }

func (b balancers) GetLoadBalancer(ctx context.Context, _ string, service *corev1.Service) (*corev1.LoadBalancerStatus, bool, error) {
	balancer, err := b.api.Balancer(ctx, nameOf(service))
	if errors.Is(err, instances.ErrNotFound) {
		return nil, false, nil
	}
	return statusOf(balancer, service), err == nil, err
}

func (b balancers) EnsureLoadBalancer(ctx context.Context, _ string, service *corev1.Service, nodes []*corev1.Node) (*corev1.LoadBalancerStatus, error) {
	if len(service.Spec.LoadBalancerSourceRanges) > 0 || service.Annotations[corev1.AnnotationLoadBalancerSourceRangesKey] != "" {
		return nil, errors.New("this cloud's load balancers cannot restrict their sources")
	}
	wanted := instances.Balancer{IPFamilies: familiesOf(service)}
	for _, port := range service.Spec.Ports {
		if port.Protocol != corev1.ProtocolTCP || port.NodePort == 0 {
			return nil, fmt.Errorf("port %d/%s: this cloud's load balancers forward only TCP, and only to a NodePort", port.Port, port.Protocol)
		}
		wanted.Listeners = append(wanted.Listeners, instances.Listener{Port: port.Port, BackendPort: port.NodePort})
	}
	for _, node := range nodes {
		wanted.Backends = append(wanted.Backends, node.Name)
	}
	balancer, err := b.api.PutBalancer(ctx, nameOf(service), wanted)
	if err != nil {
		return nil, err
	}
	if len(balancer.Addresses) == 0 {
		return nil, fmt.Errorf("the load balancer %s is not running", balancer.Name)
	}
	return statusOf(balancer, service), nil
}

// UpdateLoadBalancer makes nothing: the controller calls it from another goroutine, even while the Service is being deleted.
func (b balancers) UpdateLoadBalancer(ctx context.Context, cluster string, service *corev1.Service, nodes []*corev1.Node) error {
	if _, err := b.api.Balancer(ctx, nameOf(service)); err != nil {
		return fmt.Errorf("the load balancer %s: %w", nameOf(service), err)
	}
	_, err := b.EnsureLoadBalancer(ctx, cluster, service, nodes)
	return err
}

func (b balancers) EnsureLoadBalancerDeleted(ctx context.Context, _ string, service *corev1.Service) error {
	return b.api.DeleteBalancer(ctx, nameOf(service))
}

func familiesOf(service *corev1.Service) (families []string) {
	for _, family := range service.Spec.IPFamilies {
		families = append(families, string(family))
	}
	return families
}

// statusOf gives the mode Proxy, or kube-proxy would take pods' traffic around the balancer.
func statusOf(balancer instances.Instance, service *corev1.Service) *corev1.LoadBalancerStatus {
	status, mode := &corev1.LoadBalancerStatus{}, corev1.LoadBalancerIPModeProxy
	for _, address := range balancer.In(familiesOf(service)...) {
		status.Ingress = append(status.Ingress, corev1.LoadBalancerIngress{IP: address, IPMode: &mode})
	}
	return status
}

func (c cloud) LoadBalancer() (cloudprovider.LoadBalancer, bool) { return balancers{c.api}, true }
