package cluster

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/seatrial/seatrial/framework/internal/network"
	"github.com/seatrial/seatrial/framework/snapshot"
)

const (
	probeProgram = "seatrial-probe"
	// startLimit is how long a probe pod may take to get its network and start.
	startLimit = 90 * time.Second
)

// probePods is one pod and Service per Node, in a namespace of their own.
type probePods struct {
	connection
	image, namespace string
	endpoints        []network.Endpoint
}

func probeName(index int) string { return fmt.Sprint("probe-", index) }

func (p *probePods) create(ctx context.Context, current *snapshot.Snapshot) error {
	api, options := p.client.CoreV1(), metav1.CreateOptions{}
	namespace, err := api.Namespaces().Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{GenerateName: "seatrial-probe-"}}, options)
	if err != nil {
		return err
	}
	p.namespace = namespace.Name
	// A pod is refused until its account exists, and the default one comes a moment after the namespace.
	if _, err := api.ServiceAccounts(p.namespace).Create(ctx, &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Name: "probe"}}, options); err != nil {
		return err
	}
	for i, node := range current.Workload().List("Node") {
		meta := metav1.ObjectMeta{Name: probeName(i), Labels: map[string]string{"probe": probeName(i)}}
		service, err := api.Services(p.namespace).Create(ctx, &corev1.Service{
			ObjectMeta: meta,
			Spec:       corev1.ServiceSpec{Selector: meta.Labels, Ports: []corev1.ServicePort{{Port: network.Port}}},
		}, options)
		if err != nil {
			return err
		}
		if _, err := api.Pods(p.namespace).Create(ctx, &corev1.Pod{ObjectMeta: meta, Spec: p.spec(node.GetName())}, options); err != nil {
			return err
		}
		// The short name is completed by the pod's first search domain, whatever the cluster's domain is.
		p.endpoints = append(p.endpoints, network.Endpoint{Node: node.GetName(), ServiceIP: service.Spec.ClusterIP, ServiceName: service.Name})
	}
	return nil
}

// spec meets the restricted Pod Security standard.
func (p *probePods) spec(node string) corev1.PodSpec {
	return corev1.PodSpec{
		NodeName: node, ServiceAccountName: "probe", AutomountServiceAccountToken: new(false),
		// With its Service's name, the pod would find that name in /etc/hosts and never ask DNS.
		Hostname:                      "probe",
		TerminationGracePeriodSeconds: new(int64(1)),
		Tolerations:                   []corev1.Toleration{{Operator: corev1.TolerationOpExists}},
		Containers: []corev1.Container{{
			Name: "probe", Image: p.image, Command: []string{probeProgram, "serve", fmt.Sprint(":", network.Port), node},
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
func (c *Cluster) awaitPods(ctx context.Context, p *probePods) error {
	var unrelated error
	limit := time.Now().Add(startLimit)
	err := c.wait(ctx, func(m moment) (bool, time.Time) {
		unrelated = m.workload.Err
		for i := range p.endpoints {
			end, pod := &p.endpoints[i], typedPod(m.Snapshot, p.namespace, probeName(i))
			end.PodIP, end.Trouble = pod.Status.PodIP, ""
			if pod.Status.Phase == corev1.PodRunning && end.PodIP != "" {
				continue
			}
			reason, message := lastWarning(m.Snapshot, pod)
			end.Trouble = cmp.Or(message, "it is "+cmp.Or(string(pod.Status.Phase), "absent"))
			if end.PodIP == "" && (reason == "FailedCreatePodSandBox" || reason == "NetworkNotReady") {
				continue
			}
			unrelated = fmt.Errorf("the probe pod on %s did not start: %s", end.Node, end.Trouble)
			for _, status := range pod.Status.ContainerStatuses {
				if waiting := status.State.Waiting; waiting != nil && (waiting.Reason == "ImagePullBackOff" || waiting.Reason == "InvalidImageName") {
					unrelated = fmt.Errorf("the probe's image cannot be pulled on %s: %s", end.Node, waiting.Message)
					return true, limit
				}
			}
		}
		return !p.troubled() || time.Now().After(limit), limit
	})
	return cmp.Or(err, unrelated)
}

func (p *probePods) troubled() bool {
	return slices.ContainsFunc(p.endpoints, func(e network.Endpoint) bool { return e.Trouble != "" })
}

func (p *probePods) remove(ctx context.Context) error {
	if p.namespace == "" {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), requestTimeout)
	defer cancel()
	if err := p.client.CoreV1().Namespaces().Delete(ctx, p.namespace, metav1.DeleteOptions{}); err != nil {
		return fmt.Errorf("removing the namespace %s: %w", p.namespace, err)
	}
	return nil
}

// typedPod returns an empty pod for one that is absent.
func typedPod(s *snapshot.Snapshot, namespace, name string) *corev1.Pod {
	var pod corev1.Pod
	if object := s.Workload().Get("Pod", namespace, name); object != nil {
		_ = runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &pod) // the API server has validated it
	}
	return &pod
}

// lastWarning reads the newest warning Event about a pod. An Event's name ends with its time.
func lastWarning(s *snapshot.Snapshot, pod *corev1.Pod) (reason, message string) {
	for _, event := range slices.Backward(s.Workload().List("Event")) {
		uid, _, _ := unstructured.NestedString(event.Object, "involvedObject", "uid")
		if uid != "" && uid == string(pod.UID) && event.Object["type"] == corev1.EventTypeWarning {
			return fmt.Sprint(event.Object["reason"]), fmt.Sprint(event.Object["message"])
		}
	}
	return "", ""
}
