package facts

import (
	"net"
	"regexp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
)

// CutOff is a CNI that dials the API's Service, which nothing serves.
type CutOff struct {
	Workload *Workload
	// Address may be empty, and so may Said, the line in which a pod says so.
	Address, Said string
	Since         time.Time
}

var dialFailure = regexp.MustCompile(`i/o timeout|connection refused|no route to host|network is unreachable|deadline exceeded|Client\.Timeout`)

// CutOff returns nil unless a pod of the CNI has started, does not work, and has no kube-proxy to reach the API by.
func (v *Network) CutOff() *CutOff {
	if !v.Sees("Node", "Pod") || v.HasProxy() {
		return nil
	}
	// Other distributions run the proxy inside their own program, so there only a pod's words count.
	off, _ := v.ProxyOff()
	_, kubeadm := v.kubeadmSettings()
	worked := slices.ContainsFunc(v.Nodes, func(n *corev1.Node) bool {
		c := NodeCondition(n, corev1.NodeNetworkUnavailable)
		return c.Status == "False" && c.Reason != "RouteCreated"
	})
	var dialler *Workload
	if (off != nil || kubeadm != nil && v.Sees("DaemonSet")) && !worked {
		dialler = v.ServiceDialler()
	}
	address := v.apiAddress()
	for _, w := range v.CNIs {
		silent := w.CNI != nil && w.CNI.ReportsUp && !worked
		if !callsAPI(w) || !silent && slices.ContainsFunc(w.Pods, func(pod *corev1.Pod) bool { return v.PodTrouble(pod) == "" }) {
			continue
		}
		for _, pod := range w.Pods {
			since, said := v.dialling(pod, address)
			if !since.IsZero() && (said != "" || w == dialler) {
				return &CutOff{w, address, said, since}
			}
		}
	}
	return nil
}

// dialling returns since when a pod has had the chance to reach the API, or zero, and the line in which it failed to.
func (v *Network) dialling(pod *corev1.Pod, address string) (since time.Time, said string) {
	lines := v.LogLines(pod, 20)
	for _, c := range Containers(pod) {
		if c.RestartCount > 0 || c.State.Terminated != nil && c.State.Terminated.ExitCode != 0 {
			since = Latest(since, pod.CreationTimestamp.Time)
		} else if c.State.Running != nil {
			since = Latest(since, c.State.Running.StartedAt.Time)
		}
		if last := c.LastTerminationState.Terminated; last != nil {
			lines = append(lines, strings.Split(last.Message, "\n")...)
		}
	}
	for _, line := range lines {
		if address != "" && strings.Contains(line, net.JoinHostPort(address, "443")) && dialFailure.MatchString(line) {
			said = line
		}
	}
	if n := v.Node(pod.Spec.NodeName); n != nil && !since.IsZero() {
		since = Latest(since, NodeCondition(n, corev1.NodeReady).Since)
	}
	return since, said
}
