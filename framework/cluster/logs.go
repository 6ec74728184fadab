package cluster

import (
	"cmp"
	"context"
	"maps"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/kubernetes"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/logs"
)

const (
	logInterval = 5 * time.Second
	// A cloud takes its time over a console's output.
	bootLogTimeout = 30 * time.Second
)

// A depth is how much of each log is read.
type depth struct {
	podLines, controllerLines int64
	timeout                   time.Duration
}

// A controller that serves many clusters tries a failing object again only every 17 minutes, so the last word looks far back.
var whileWaiting, forTheVerdict = depth{200, 4_000, 2 * time.Second}, depth{1_000, 100_000, 20 * time.Second}

// readLogs replaces the pods' logs with those that are wanted now, if they are old or a verdict is to be given, and tells whether it did.
func (c *Cluster) readLogs(ctx context.Context, s *snapshot.Snapshot, final bool) bool {
	c.mu.Lock()
	client, earlier, fresh := c.workload.client, c.logs, time.Since(c.logsRead) < logInterval
	c.mu.Unlock()
	if fresh && !final {
		return false
	}
	how, workload, controllers := whileWaiting, diagnose.WantedLogs(s), diagnose.WantedProviderLogs(s)
	if final {
		how, controllers = forTheVerdict, diagnose.AllProviderLogs(s)
	}
	if client == nil {
		workload = nil
	}
	if len(workload)+len(controllers) == 0 {
		return false
	}
	read := map[string]string{}
	var reading sync.WaitGroup
	var writing sync.Mutex
	start := func(client kubernetes.Interface, key string, pod *facts.Object, lines int64, timeout time.Duration, scope logs.Scope) {
		reading.Go(func() {
			ctx, cancel := context.WithTimeout(ctx, timeout)
			defer cancel()
			text := podLog(ctx, client, typed[corev1.Pod](pod), lines, scope)
			// A stream that is cut off lacks its newest lines.
			if ctx.Err() != nil {
				text = cmp.Or(earlier[key], text)
			}
			if text != "" {
				writing.Lock()
				defer writing.Unlock()
				read[key] = text
			}
		})
	}
	for _, key := range workload {
		// A kubelet that is down must not hold up a verdict.
		namespace, name, _ := strings.Cut(key, "/")
		start(client, key, s.Workload().Get("Pod", namespace, name), how.podLines, whileWaiting.timeout, logs.Scope{})
	}
	ours := logs.ScopeOf(c.options.Name, s.Management().All())
	for _, key := range controllers {
		namespace, name, _ := strings.Cut(key, "/")
		if pod := s.Providers().Get("Pod", namespace, name); pod != nil {
			start(c.providerClient, key, pod, how.controllerLines, how.timeout, ours)
		} else {
			start(c.providerClient, key, s.Management().Get("Pod", namespace, name), how.podLines, how.timeout, logs.Scope{})
		}
	}
	reading.Wait()

	c.mu.Lock()
	defer c.mu.Unlock()
	c.logs, c.logsRead = read, time.Now()
	return true
}

// readBootLogs adds the boot logs that may say why a Machine is stuck, and tells whether there were any.
func (c *Cluster) readBootLogs(ctx context.Context, s *snapshot.Snapshot) bool {
	if c.options.BootLog == nil {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, bootLogTimeout)
	defer cancel()
	read := map[string]string{}
	for _, name := range diagnose.WantedBootLogs(s) {
		if text, err := c.options.BootLog(ctx, s.Management().Get("Machine", c.options.Namespace, name)); err == nil && text != "" {
			condensed, _ := logs.Condense(strings.NewReader(text), logs.Scope{}) // a string can be read
			read[snapshot.BootLogs+"/"+name] = snapshot.ReduceText(condensed.Text)
		}
	}
	if len(read) == 0 {
		return false
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	all := map[string]string{} // a Snapshot that is being made may be reading the old map
	maps.Copy(all, c.logs)
	maps.Copy(all, read)
	c.logs = all
	return true
}

// podLog joins the logs of a pod's containers. One that cannot be read is missing evidence, not an error.
func podLog(ctx context.Context, client kubernetes.Interface, pod *corev1.Pod, lines int64, scope logs.Scope) string {
	var text strings.Builder
	for _, options := range logsOf(pod) {
		options.TailLines = &lines
		if stream, err := client.CoreV1().Pods(pod.Namespace).GetLogs(pod.Name, &options).Stream(ctx); err == nil {
			condensed, _ := logs.Condense(stream, scope)
			text.WriteString(condensed.Text)
			_ = stream.Close()
		}
	}
	return snapshot.ReduceText(text.String())
}

// logsOf gives the init container that holds a pod up, or else its containers. One that runs again after a crash has the reason in its earlier log.
func logsOf(pod *corev1.Pod) (all []corev1.PodLogOptions) {
	for _, status := range pod.Status.InitContainerStatuses {
		if !status.Ready {
			return []corev1.PodLogOptions{{Container: status.Name}}
		}
	}
	for _, status := range pod.Status.ContainerStatuses {
		if last := status.LastTerminationState.Terminated; status.State.Running != nil && last != nil && last.ExitCode != 0 && status.RestartCount >= 2 {
			all = append(all, corev1.PodLogOptions{Container: status.Name, Previous: true})
		}
	}
	for _, container := range pod.Spec.Containers {
		all = append(all, corev1.PodLogOptions{Container: container.Name})
	}
	return all
}
