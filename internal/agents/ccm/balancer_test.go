package ccm

import (
	"maps"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/seatrial/seatrial/internal/agents/instances"
)

func service(protocol corev1.Protocol, port int32) *corev1.Service {
	return &corev1.Service{
		ObjectMeta: metav1.ObjectMeta{UID: "uid"},
		Spec:       corev1.ServiceSpec{Ports: []corev1.ServicePort{{Protocol: protocol, Port: port, NodePort: 30000 + port}}},
	}
}

func TestABalancerFollowsItsService(t *testing.T) {
	provider, docker := lab(t, "right")
	api, _ := provider.LoadBalancer()
	ctx, web := t.Context(), service(corev1.ProtocolTCP, 80)

	status, err := api.EnsureLoadBalancer(ctx, "", web, []*corev1.Node{node("up"), node("down"), node("gone"), node("foreign")})
	if err != nil || status.Ingress[0].IP != "192.0.2.100" || *status.Ingress[0].IPMode != corev1.LoadBalancerIPModeProxy {
		t.Fatalf("got %+v, %v", status, err)
	}
	made, _ := docker.get("ours-balancer-uid")
	if !made.running || !strings.HasSuffix(made.config, "bind :80\n  server backend-0 192.0.2.7:30080\n") ||
		!maps.Equal(made.Labels, map[string]string{instances.BalancerLabel: "ours"}) {
		t.Errorf("made %+v", made)
	}

	err = api.UpdateLoadBalancer(ctx, "", service(corev1.ProtocolTCP, 81), []*corev1.Node{node("second")})
	if changed, _ := docker.get("ours-balancer-uid"); err != nil || changed.reloads != 1 || !strings.HasSuffix(changed.config, "bind :81\n  server backend-0 192.0.2.8:30081\n") {
		t.Errorf("changed to %+v, %v", changed, err)
	}

	for range 2 {
		if err := api.EnsureLoadBalancerDeleted(ctx, "", web); err != nil {
			t.Error(err)
		}
	}
	if err := api.UpdateLoadBalancer(ctx, "", web, nil); err == nil {
		t.Error("a late update succeeded")
	}
	if _, exists, err := api.GetLoadBalancer(ctx, "", web); exists || err != nil {
		t.Errorf("after its deletion: %t, %v", exists, err)
	}
}

func TestWhatABalancerCannotDoIsRefused(t *testing.T) {
	provider, _ := lab(t, "right")
	api, _ := provider.LoadBalancer()
	restricted := service(corev1.ProtocolTCP, 80)
	restricted.Spec.LoadBalancerSourceRanges = []string{"192.0.2.0/24"}
	for want, refused := range map[string]*corev1.Service{"only TCP": service(corev1.ProtocolUDP, 53), "sources": restricted} {
		if _, err := api.EnsureLoadBalancer(t.Context(), "", refused, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTheAPIValidatesABalancer(t *testing.T) {
	provider, docker := lab(t, "right")
	ours := provider.(cloud).api
	absent, stranger := ours, ours
	absent.Cluster, stranger.Token = "absent", "wrong"
	web := []instances.Listener{{Port: 80, BackendPort: 30080}}
	for _, c := range []struct {
		client     instances.Client
		name, want string
		balancer   instances.Balancer
	}{
		{stranger, "b", "401", instances.Balancer{Listeners: web}},
		{absent, "b", "no machine", instances.Balancer{Listeners: web}},
		{ours, "a b", "names must match", instances.Balancer{Listeners: web}},
		{ours, "b", "listeners", instances.Balancer{}},
		{ours, "b", "twice", instances.Balancer{Listeners: append(web, web...)}},
		{ours, "b", "65535", instances.Balancer{Listeners: []instances.Listener{{Port: 70000, BackendPort: 1}}}},
		{ours, "b", "not a machine's name", instances.Balancer{Listeners: web, Backends: []string{"192.0.2.1:80"}}},
	} {
		if _, err := c.client.PutBalancer(t.Context(), c.name, c.balancer); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
		if _, made := docker.get(c.client.Cluster + "-balancer-" + c.name); made {
			t.Errorf("%s: it was made all the same", c.want)
		}
	}
	err := ours.DeleteBalancer(t.Context(), "machine")
	if _, remains := docker.get("ours-balancer-machine"); err != nil || !remains {
		t.Errorf("a machine was taken for a balancer: %v", err)
	}
}
