package cluster

import (
	"context"
	"maps"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/kubernetes"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
)

const (
	logInterval = 5 * time.Second
	logTimeout  = 2 * time.Second
	// A cloud takes its time over a console's output.
	bootLogTimeout = 30 * time.Second
	bootLogLines   = 200
)

// A logSource is one cluster's pods whose logs are wanted, as NAMESPACE/POD.
type logSource struct {
	client       kubernetes.Interface
	side         snapshot.Side
	pods         []string
	lines, bytes int64
}

// readLogs replaces the log tails with those of the workload's and the providers' pods, if they are old or force is set,
// and tells whether it did.
func (c *Cluster) readLogs(ctx context.Context, workload, providers []string, force bool) bool {
	c.mu.Lock()
	client, fresh := c.workload.client, time.Since(c.logsRead) < logInterval
	c.mu.Unlock()
	if client == nil {
		workload = nil
	}
	if len(workload)+len(providers) == 0 || fresh && !force {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, logTimeout)
	defer cancel()
	current, logs := c.Snapshot(), map[string]string{}
	var reading sync.WaitGroup
	var writing sync.Mutex
	// A provider's lines are long, and most are about other objects.
	for _, source := range []logSource{{client, current.Workload(), workload, 80, 64 << 10}, {c.providerClient, current.Providers(), providers, 200, 512 << 10}} {
		for _, pod := range source.pods {
			reading.Go(func() {
				if text := source.tail(ctx, pod); text != "" {
					writing.Lock()
					defer writing.Unlock()
					logs[pod] = text
				}
			})
		}
	}
	reading.Wait()

	c.mu.Lock()
	defer c.mu.Unlock()
	c.logs, c.logsRead = logs, time.Now()
	return true
}

// readBootLogs adds the ends of the boot logs that a cause would quote, and tells whether there were any.
func (c *Cluster) readBootLogs(ctx context.Context, s *snapshot.Snapshot) bool {
	if c.options.BootLog == nil {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, bootLogTimeout)
	defer cancel()
	logs := map[string]string{}
	for _, name := range diagnose.WantedBootLogs(s) {
		if text, err := c.options.BootLog(ctx, s.Management().Get("Machine", c.options.Namespace, name)); err == nil && text != "" {
			lines := strings.SplitAfter(snapshot.ReduceText(text), "\n")
			logs[snapshot.BootLogs+"/"+name] = strings.Join(lines[max(0, len(lines)-bootLogLines):], "")
		}
	}
	if len(logs) == 0 {
		return false
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	all := map[string]string{} // a Snapshot that is being made may be reading the old map
	maps.Copy(all, c.logs)
	maps.Copy(all, logs)
	c.logs = all
	return true
}

// tail joins the ends of a pod's containers' logs. A log that cannot be read is missing evidence, not an error.
func (s logSource) tail(ctx context.Context, pod string) string {
	namespace, name, _ := strings.Cut(pod, "/")
	var text strings.Builder
	for _, container := range containersToRead(typed[corev1.Pod](s.side.Get("Pod", namespace, name))) {
		options := &corev1.PodLogOptions{Container: container, TailLines: &s.lines, LimitBytes: &s.bytes}
		if log, err := s.client.CoreV1().Pods(namespace).GetLogs(name, options).DoRaw(ctx); err == nil {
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
