package cluster

import (
	"fmt"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/sample"
)

// expected lists the probes that should be running.
func (m *Monitor) expected(s *snapshot.Snapshot) []source {
	// kubeadm labels a member's pod so.
	members := map[string]bool{}
	for _, pod := range s.Workload().List("Pod") {
		if pod.GetNamespace() == "kube-system" && pod.GetLabels()["component"] == "etcd" {
			members[typed[corev1.Pod](pod).Spec.NodeName] = true
		}
	}
	sources := []source{{probe: sample.API}}
	for _, object := range s.Workload().List("Node") {
		node := object.GetName()
		sources = append(sources, source{sample.Heartbeat, node}, source{sample.NewConnections, node}, source{sample.HeldConnection, node})
		if _, sampled := m.samples.last(source{sample.Etcd, node}); sampled || members[node] {
			sources = append(sources, source{sample.Etcd, node})
		}
	}
	return sources
}

// unready says what keeps an operation from beginning.
func (m *Monitor) unready() (lacks []string) {
	s := m.cluster.Snapshot()
	if trouble := s.WorkloadError(); trouble != "" {
		return []string{trouble}
	}
	if up := typed[appsv1.Deployment](s.Workload().Get("Deployment", m.namespace, workloadName)).Status.AvailableReplicas; up < workloadReplicas {
		lacks = append(lacks, fmt.Sprintf("the workload has %d of %d replicas", up, workloadReplicas))
	}
	for _, from := range m.expected(s) {
		if span, sampled := m.samples.last(from); !sampled {
			lacks = append(lacks, from.String()+" has given no sample")
		} else if span.Error != "" {
			lacks = append(lacks, from.String()+" fails: "+span.Error)
		}
	}
	if len(lacks) == 0 {
		return nil
	}
	m.unread.Range(func(node, err any) bool {
		lacks = append(lacks, fmt.Sprintf("%s cannot be read: %v", node, err))
		return true
	})
	seen := facts.Of(s)
	for _, object := range s.Workload().List("Pod") {
		if object.GetNamespace() != m.namespace {
			continue
		}
		if trouble := seen.PodTrouble(typed[corev1.Pod](object)); trouble != "" {
			lacks = append(lacks, fmt.Sprintf("pod %s %s", object.GetName(), trouble))
		}
	}
	return lacks
}

// uncovered lists the probes whose samples do not reach a time.
func (m *Monitor) uncovered(end time.Time) (lacks []string) {
	for _, from := range m.expected(m.cluster.Snapshot()) {
		if span, _ := m.samples.last(from); span.To.Before(end) {
			lacks = append(lacks, from.String()+" has not been read to the end")
		}
	}
	return lacks
}
