package cluster

import (
	"cmp"
	"context"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	utilnet "k8s.io/utils/net"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/network"
	"github.com/seatrial/seatrial/internal/kube/imagepull"
)

const (
	probeProgram = "seatrial-probe"
	// startLimit is how long a probe pod may take to get its network and start.
	startLimit = 90 * time.Second
)

func probeName(index int) string { return fmt.Sprint("probe-", index) }

// create makes one pod and Service per Node, in a namespace of their own.
func (p *probes) create(ctx context.Context) error {
	api, options := p.client.CoreV1(), metav1.CreateOptions{}
	// If this request were interrupted, the namespace might exist under a name that nobody knows.
	naming, cancel := context.WithTimeout(context.WithoutCancel(ctx), requestTimeout)
	defer cancel()
	namespace, err := api.Namespaces().Create(naming, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{GenerateName: "seatrial-probe-"}}, options)
	if err != nil {
		return err
	}
	p.namespace = namespace.Name
	if p.evidence.NoBalancer.Status == "" {
		if err := p.createBalancer(ctx); err != nil {
			return err
		}
	}
	// A pod is refused until its account exists, and the default one comes a moment after the namespace.
	if _, err := api.ServiceAccounts(p.namespace).Create(ctx, &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Name: "probe"}}, options); err != nil {
		return err
	}
	for i, node := range p.nodes {
		end, err := p.createService(ctx, node, probeName(i), corev1.IPv4Protocol)
		if err == nil && p.dualStack {
			end.IPv6 = new(network.Endpoint)
			*end.IPv6, err = p.createService(ctx, node, probeName(i), corev1.IPv6Protocol)
		}
		if err == nil {
			err = p.createPod(ctx, end)
		}
		if err != nil {
			return err
		}
	}
	if len(p.endpoints) > 1 || p.evidence.NoPolicy.Status != "" {
		return nil
	}
	second := network.Endpoint{Node: p.endpoints[0].Node}
	if p.dualStack {
		second.IPv6 = &network.Endpoint{Node: second.Node}
	}
	return p.createPod(ctx, second)
}

// createService makes a pod's Service. The family counts only for dual stack, where each has its own Service, and so its own name.
func (p *probes) createService(ctx context.Context, node *corev1.Node, pod string, family corev1.IPFamily) (network.Endpoint, error) {
	service := &corev1.Service{
		ObjectMeta: metav1.ObjectMeta{Name: pod},
		Spec: corev1.ServiceSpec{
			Type: corev1.ServiceTypeNodePort, Selector: map[string]string{network.PodLabel: pod},
			Ports: []corev1.ServicePort{{Name: "tcp", Port: network.Port}, {Name: "udp", Port: network.Port, Protocol: corev1.ProtocolUDP}},
		},
	}
	if p.dualStack {
		service.Name, service.Spec.IPFamilies = pod+"-"+strings.ToLower(string(family)), []corev1.IPFamily{family}
	}
	service, err := p.client.CoreV1().Services(p.namespace).Create(ctx, service, metav1.CreateOptions{})
	if err != nil {
		return network.Endpoint{}, err
	}
	// The short name is completed by the pod's first search domain, whatever the cluster's domain is.
	end := network.Endpoint{
		Node: node.Name, NodeIP: nodeIP(node, service.Spec.ClusterIP), ServiceIP: service.Spec.ClusterIP, ServiceName: service.Name,
		TCPPort: service.Spec.Ports[0].NodePort, UDPPort: service.Spec.Ports[1].NodePort,
	}
	return end.Within(p.seen.Intent().Provider.Network.NodePorts, facts.IsControlPlane(node)), nil
}

func (p *probes) createPod(ctx context.Context, end network.Endpoint) error {
	name := probeName(len(p.endpoints))
	p.endpoints = append(p.endpoints, end)
	meta := metav1.ObjectMeta{Name: name, Labels: map[string]string{network.PodLabel: name, balancerName: "backend"}}
	_, err := p.client.CoreV1().Pods(p.namespace).Create(ctx, &corev1.Pod{ObjectMeta: meta, Spec: p.spec(end.Node)}, metav1.CreateOptions{})
	return err
}

// nodeIP is where a Node serves the NodePorts of a Service, or empty.
func nodeIP(node *corev1.Node, serviceIP string) string {
	service, _ := netip.ParseAddr(serviceIP) // the API server has assigned it
	for _, kind := range []corev1.NodeAddressType{corev1.NodeInternalIP, corev1.NodeExternalIP} {
		for _, address := range node.Status.Addresses {
			if ip, err := netip.ParseAddr(address.Address); err == nil && address.Type == kind && ip.Is4() == service.Is4() {
				return ip.String()
			}
		}
	}
	return ""
}

// spec meets the restricted Pod Security standard.
func (p *probes) spec(node string) corev1.PodSpec {
	addresses := fmt.Sprint(":", network.Port)
	for _, port := range network.PolicyPorts() {
		addresses += fmt.Sprint(",:", port)
	}
	return corev1.PodSpec{
		NodeName: node, ServiceAccountName: "probe", AutomountServiceAccountToken: new(false),
		// With its Service's name, the pod would find that name in /etc/hosts and never ask DNS.
		Hostname:                      "probe",
		TerminationGracePeriodSeconds: new(int64(1)),
		Tolerations:                   []corev1.Toleration{{Operator: corev1.TolerationOpExists}},
		Containers: []corev1.Container{{
			Name: "probe", Image: p.image, Command: []string{probeProgram, "serve", addresses, node},
			SecurityContext: &corev1.SecurityContext{
				RunAsNonRoot: new(true), RunAsUser: new(int64(65534)), AllowPrivilegeEscalation: new(false),
				Capabilities:   &corev1.Capabilities{Drop: []corev1.Capability{"ALL"}},
				SeccompProfile: &corev1.SeccompProfile{Type: corev1.SeccompProfileTypeRuntimeDefault},
			},
		}},
	}
}

// awaitPods fills in each pod's address, or why it got no network. A pod that does not start for any other
// reason says nothing about the network, so that is an error.
func (p *probes) awaitPods(ctx context.Context) error {
	var unrelated error
	limit := time.Now().Add(startLimit)
	err := p.cluster.wait(ctx, func(m moment) (bool, time.Time) {
		unrelated = m.workload.Err
		for i := range p.endpoints {
			end, pod := &p.endpoints[i], typed[corev1.Pod](m.Workload().Get("Pod", p.namespace, probeName(i)))
			end.PodIP, end.Trouble = pod.Status.PodIP, ""
			if pod.Status.Phase == corev1.PodRunning && end.PodIP != "" {
				if p.dualStack {
					end.PodIP, end.IPv6.PodIP = podIP(pod, utilnet.IsIPv4String), podIP(pod, utilnet.IsIPv6String)
				}
				continue
			}
			var reason, message string
			if events := warnings(m.Snapshot, "Pod", p.namespace, probeName(i)); len(events) > 0 {
				reason, message = events[0].Reason, events[0].Message
			}
			end.Trouble = cmp.Or(message, "it is "+cmp.Or(string(pod.Status.Phase), "absent"))
			if end.PodIP == "" && (reason == "FailedCreatePodSandBox" || reason == "NetworkNotReady") {
				continue
			}
			unrelated = fmt.Errorf("the probe pod on %s did not start: %s", end.Node, end.Trouble)
			for _, status := range pod.Status.ContainerStatuses {
				if waiting := status.State.Waiting; waiting != nil && imagepull.Hopeless(pod, waiting) {
					unrelated = fmt.Errorf("the probe's image cannot be pulled on %s: %s", end.Node, waiting.Message)
					return true, limit
				}
			}
		}
		return !p.troubled() || time.Now().After(limit), limit
	})
	return cmp.Or(err, unrelated)
}

func podIP(pod *corev1.Pod, ofFamily func(string) bool) string {
	for _, address := range pod.Status.PodIPs {
		if ofFamily(address.IP) {
			return address.IP
		}
	}
	return ""
}

func (p *probes) troubled() bool {
	return slices.ContainsFunc(p.endpoints, func(e network.Endpoint) bool { return e.Trouble != "" })
}

// typed returns an empty object for one that is absent.
func typed[T any](object *unstructured.Unstructured) *T {
	out := new(T)
	if object != nil {
		_ = runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, out) // the API server has validated it
	}
	return out
}

// warnings lists the warning Events about an object, the newest first. An Event's name ends with its time.
func warnings(s *snapshot.Snapshot, kind, namespace, name string) []*corev1.Event {
	var events []*corev1.Event
	for _, object := range slices.Backward(s.Workload().List("Event")) {
		if object.GetNamespace() != namespace {
			continue
		}
		if event := typed[corev1.Event](object); event.Type == corev1.EventTypeWarning && event.InvolvedObject.Kind == kind && event.InvolvedObject.Name == name {
			events = append(events, event)
		}
	}
	return events
}
