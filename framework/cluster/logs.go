package cluster

import (
	"context"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/kubernetes"

	"github.com/seatrial/seatrial/framework/snapshot"
)

const (
	logInterval = 5 * time.Second
	logTimeout  = 2 * time.Second
)

// readLogs replaces the log tails with those of pods, if they are old or force is set, and tells whether it did.
func (c *Cluster) readLogs(ctx context.Context, pods []string, force bool) bool {
	c.mu.Lock()
	client, fresh := c.workload.client, time.Since(c.logsRead) < logInterval
	c.mu.Unlock()
	if client == nil || len(pods) == 0 || fresh && !force {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, logTimeout)
	defer cancel()
	current := c.Snapshot()
	tails := make([]string, len(pods))
	var reading sync.WaitGroup
	for i, pod := range pods {
		reading.Go(func() { tails[i] = tail(ctx, client, current, pod) })
	}
	reading.Wait()

	logs := map[string]string{}
	for i, pod := range pods {
		if tails[i] != "" {
			logs[pod] = tails[i]
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.logs, c.logsRead = logs, time.Now()
	return true
}

// tail joins the ends of a pod's containers' logs. A log that cannot be read is missing evidence, not an error.
func tail(ctx context.Context, client kubernetes.Interface, current *snapshot.Snapshot, pod string) string {
	namespace, name, _ := strings.Cut(pod, "/")
	var text strings.Builder
	for _, container := range containersToRead(typed[corev1.Pod](current.Workload().Get("Pod", namespace, name))) {
		options := &corev1.PodLogOptions{Container: container, TailLines: new(int64(80)), LimitBytes: new(int64(64 << 10))}
		if log, err := client.CoreV1().Pods(namespace).GetLogs(name, options).DoRaw(ctx); err == nil {
			text.Write(log)
		}
	}
	return snapshot.ReduceText(text.String())
}

// containersToRead gives the init container that holds a pod up, or else its containers.
func containersToRead(pod *corev1.Pod) []string {
	for _, status := range pod.Status.InitContainerStatuses {
		if !status.Ready {
			return []string{status.Name}
		}
	}
	var names []string
	for _, container := range pod.Spec.Containers {
		names = append(names, container.Name)
	}
	return names
}
