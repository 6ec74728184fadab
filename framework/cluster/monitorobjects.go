package cluster

import (
	"context"
	"fmt"
	"net"
	"path"
	"strconv"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

const (
	monitorLabel     = "app.kubernetes.io/name"
	monitorName      = "seatrial-monitor"
	workloadName     = "seatrial-workload"
	workloadReplicas = 2
	workloadPort     = 8080
	workloadLinger   = 10 * time.Second

	historyRoot = "/var/lib/seatrial-monitor"
	// /run is a tmpfs on machines and container nodes alike.
	volatileRoot = "/run/seatrial-monitor"
	// kubeadm serves a member's health here, with no authentication.
	etcdHealth = "http://localhost:2381/health"
)

func (m *Monitor) historyDir() string  { return path.Join(historyRoot, m.namespace) }
func (m *Monitor) volatileDir() string { return path.Join(volatileRoot, m.namespace) }

func (m *Monitor) create(ctx context.Context, image string) error {
	client, options := m.workload.client, metav1.CreateOptions{}
	// If this request were interrupted, the namespace might exist under a name that nobody knows.
	naming, cancel := context.WithTimeout(context.WithoutCancel(ctx), requestTimeout)
	defer cancel()
	namespace, err := client.CoreV1().Namespaces().Create(naming, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{
		GenerateName: monitorName + "-", Labels: map[string]string{"pod-security.kubernetes.io/enforce": "privileged"},
	}}, options)
	if err != nil {
		return err
	}
	m.namespace = namespace.Name
	// A pod is refused until its account exists, and the default one comes a moment after the namespace.
	if _, err := client.CoreV1().ServiceAccounts(m.namespace).Create(ctx, &corev1.ServiceAccount{ObjectMeta: named(monitorName)}, options); err != nil {
		return err
	}
	service, err := client.CoreV1().Services(m.namespace).Create(ctx, &corev1.Service{
		ObjectMeta: named(workloadName),
		Spec:       corev1.ServiceSpec{Selector: named(workloadName).Labels, Ports: []corev1.ServicePort{{Port: workloadPort}}},
	}, options)
	if err != nil {
		return err
	}
	if _, err := client.PolicyV1().PodDisruptionBudgets(m.namespace).Create(ctx, &policyv1.PodDisruptionBudget{
		ObjectMeta: named(workloadName),
		Spec:       policyv1.PodDisruptionBudgetSpec{Selector: selecting(workloadName), MinAvailable: new(intstr.FromInt32(workloadReplicas - 1))},
	}, options); err != nil {
		return err
	}
	if _, err := client.AppsV1().Deployments(m.namespace).Create(ctx, workloadDeployment(image), options); err != nil {
		return err
	}
	_, err = client.AppsV1().DaemonSets(m.namespace).Create(ctx, m.daemonSet(image, service.Spec.ClusterIP), options)
	return err
}

func named(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Name: name, Labels: map[string]string{monitorLabel: name}}
}

func selecting(name string) *metav1.LabelSelector {
	return &metav1.LabelSelector{MatchLabels: named(name).Labels}
}

func monitorTemplate(name, image string, user int64, args ...string) corev1.PodTemplateSpec {
	return corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: named(name).Labels}, Spec: corev1.PodSpec{
		ServiceAccountName: monitorName, AutomountServiceAccountToken: new(false),
		Containers: []corev1.Container{{
			Name: name, Image: image, ImagePullPolicy: corev1.PullIfNotPresent, Command: append([]string{probeProgram}, args...),
			// With no request, a busy Node would starve the pod, and that would look like an outage.
			Resources: corev1.ResourceRequirements{Requests: corev1.ResourceList{
				corev1.ResourceCPU: resource.MustParse("100m"), corev1.ResourceMemory: resource.MustParse("16Mi"),
			}},
			SecurityContext: &corev1.SecurityContext{
				RunAsUser: &user, AllowPrivilegeEscalation: new(false), Capabilities: &corev1.Capabilities{Drop: []corev1.Capability{"ALL"}},
			},
		}},
	}}
}

func workloadDeployment(image string) *appsv1.Deployment {
	template := monitorTemplate(workloadName, image, 65534, "workload", fmt.Sprint(":", workloadPort), workloadLinger.String())
	pod := &template.Spec
	pod.TerminationGracePeriodSeconds = new(int64(2 * workloadLinger / time.Second))
	// The only worker can be drained only if its replicas can go to the control plane.
	pod.Tolerations = []corev1.Toleration{{Key: "node-role.kubernetes.io/control-plane", Operator: corev1.TolerationOpExists, Effect: corev1.TaintEffectNoSchedule}}
	// The scheduler stretches this score over its whole range, so it outweighs free resources. A soft spread constraint's need not.
	pod.Affinity = &corev1.Affinity{PodAntiAffinity: &corev1.PodAntiAffinity{
		PreferredDuringSchedulingIgnoredDuringExecution: []corev1.WeightedPodAffinityTerm{{
			Weight: 100, PodAffinityTerm: corev1.PodAffinityTerm{LabelSelector: selecting(workloadName), TopologyKey: corev1.LabelHostname},
		}},
	}}
	pod.Containers[0].ReadinessProbe = &corev1.Probe{
		ProbeHandler:  corev1.ProbeHandler{TCPSocket: &corev1.TCPSocketAction{Port: intstr.FromInt32(workloadPort)}},
		PeriodSeconds: 2, TimeoutSeconds: 2,
	}
	return &appsv1.Deployment{
		ObjectMeta: named(workloadName),
		Spec:       appsv1.DeploymentSpec{Replicas: new(int32(workloadReplicas)), Selector: selecting(workloadName), Template: template},
	}
}

func (m *Monitor) daemonSet(image, serviceIP string) *appsv1.DaemonSet {
	// The kubelet makes a hostPath for root alone to write.
	template := monitorTemplate(monitorName, image, 0, "monitor", m.historyDir(), m.volatileDir(), net.JoinHostPort(serviceIP, strconv.Itoa(workloadPort)), etcdHealth)
	pod, container := &template.Spec, &template.Spec.Containers[0]
	pod.HostNetwork, pod.PriorityClassName, pod.TerminationGracePeriodSeconds = true, "system-node-critical", new(int64(2))
	pod.Tolerations = []corev1.Toleration{{Operator: corev1.TolerationOpExists}}
	// SELinux lets no other type of container write to the host.
	container.SecurityContext.SELinuxOptions = &corev1.SELinuxOptions{Type: "spc_t"}
	for i, root := range []string{historyRoot, volatileRoot} {
		name := fmt.Sprint("host-", i)
		pod.Volumes = append(pod.Volumes, corev1.Volume{Name: name, VolumeSource: corev1.VolumeSource{
			HostPath: &corev1.HostPathVolumeSource{Path: root, Type: new(corev1.HostPathDirectoryOrCreate)},
		}})
		container.VolumeMounts = append(container.VolumeMounts, corev1.VolumeMount{Name: name, MountPath: root})
	}
	return &appsv1.DaemonSet{ObjectMeta: named(monitorName), Spec: appsv1.DaemonSetSpec{Selector: selecting(monitorName), Template: template}}
}
