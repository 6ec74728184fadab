package cluster

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/tools/remotecommand"
)

// collect gives each Node a reader as its pod appears, and flushes the samples, until ctx ends.
// A Node that is deleted takes its last unread samples with it.
func (m *Monitor) collect(ctx context.Context) {
	followed := map[string]bool{}
	eachInterval(ctx, func() {
		pods := m.monitorPods()
		m.pods.Store(&pods)
		for node := range pods {
			if !followed[node] {
				followed[node] = true
				m.running.Go(func() { m.follow(ctx, node) })
			}
		}
		m.samples.flush()
	})
}

func (m *Monitor) follow(ctx context.Context, node string) {
	history := newNodeHistory(node, m.samples)
	defer history.hangUp()
	eachInterval(ctx, func() {
		pod := (*m.pods.Load())[node]
		if pod == "" && history.line == nil {
			return
		}
		if err := history.read(ctx, m.program(pod, "recount", m.historyDir())); err != nil {
			m.unread.Store(node, err)
		} else {
			m.unread.Delete(node)
		}
	})
}

func eachInterval(ctx context.Context, do func()) {
	for tick := time.Tick(sampleInterval); ctx.Err() == nil; {
		do()
		select {
		case <-tick:
		case <-ctx.Done():
		}
	}
}

// monitorPods names the running pod of each Node, as last seen.
func (m *Monitor) monitorPods() map[string]string {
	pods := map[string]string{}
	for _, object := range m.workload.side.State().Objects {
		if object.GetKind() != "Pod" || object.GetNamespace() != m.namespace || object.GetLabels()[monitorLabel] != monitorName {
			continue
		}
		if pod := typed[corev1.Pod](object); pod.Status.Phase == corev1.PodRunning {
			pods[pod.Spec.NodeName] = pod.Name
		}
	}
	return pods
}

// program runs to its end, with an input that may be nil.
type program func(ctx context.Context, in io.Reader, out io.Writer) error

// program is seatrial-probe in a pod. It is reached through the kubelet, whose port is the only one that every cloud opens to the API server.
func (m *Monitor) program(pod string, args ...string) program {
	return func(ctx context.Context, in io.Reader, out io.Writer) error {
		options := &corev1.PodExecOptions{Container: monitorName, Command: append([]string{probeProgram}, args...), Stdin: in != nil, Stdout: true, Stderr: true}
		request := m.workload.client.CoreV1().RESTClient().Post().Namespace(m.namespace).Resource("pods").Name(pod).SubResource("exec").
			VersionedParams(options, scheme.ParameterCodec)
		executor, err := remotecommand.NewSPDYExecutor(m.workload.config, http.MethodPost, request.URL())
		if err != nil {
			return err
		}
		var complaint bytes.Buffer
		err = executor.StreamWithContext(ctx, remotecommand.StreamOptions{Stdin: in, Stdout: out, Stderr: &complaint})
		// After ctx has ended, the stream may still be writing.
		if err != nil && ctx.Err() == nil && complaint.Len() > 0 {
			return fmt.Errorf("%w: %s", err, bytes.TrimSpace(complaint.Bytes()))
		}
		return err
	}
}
