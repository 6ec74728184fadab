package driver

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"

	"github.com/seatrial/seatrial/internal/kube/imagepull"
)

// PodLabel is on every pod of the pod driver.
const PodLabel = "seatrial.dev/driver"

// The kubelet keeps no more of a termination message.
const messageLimit = 4096

// Pod reaches a node through a privileged pod in kube-system.
type Pod struct {
	Client corev1client.CoreV1Interface
	// Image is the reboot agent's.
	Image string
}

// Run implements Driver.
func (p Pod) Run(ctx context.Context, node, script string) (output string, err error) {
	// A pod for a Node that does not exist would be accepted, and never start.
	if _, err := p.Client.Nodes().Get(ctx, node, metav1.GetOptions{}); err != nil {
		return "", fmt.Errorf("running a script on %s: %w", node, err)
	}
	pods := p.Client.Pods(metav1.NamespaceSystem)
	pod, err := pods.Create(ctx, p.pod(node, script), metav1.CreateOptions{})
	if err != nil {
		return "", fmt.Errorf("running a script on %s: %w", node, err)
	}
	defer func() {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 30*time.Second)
		defer cancel()
		if failure := pods.Delete(ctx, pod.Name, *metav1.NewDeleteOptions(0)); failure != nil && !apierrors.IsNotFound(failure) {
			err = errors.Join(err, fmt.Errorf("removing the pod %s: %w", pod.Name, failure))
		}
	}()
	ended, err := p.await(ctx, pod)
	switch {
	case err != nil:
		return "", fmt.Errorf("running a script on %s, in the pod %s: %w", node, pod.Name, err)
	case ended.ExitCode != 0:
		return "", fmt.Errorf("running a script on %s: %s: %s", node, ended.Reason, ended.Message)
	case len(ended.Message) < messageLimit:
		return ended.Message, nil
	}
	whole, err := pods.GetLogs(pod.Name, &corev1.PodLogOptions{}).DoRaw(ctx)
	if err != nil {
		return "", fmt.Errorf("reading the output of a script on %s: %w", node, err)
	}
	return strings.TrimSpace(string(whole)), nil
}

func (p Pod) pod(node, script string) *corev1.Pod {
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{GenerateName: "seatrial-driver-", Labels: map[string]string{PodLabel: "pod", "cluster.x-k8s.io/drain": "skip"}},
		Spec: corev1.PodSpec{
			NodeName: node, HostPID: true, HostNetwork: true, RestartPolicy: corev1.RestartPolicyNever,
			Tolerations:                  []corev1.Toleration{{Operator: corev1.TolerationOpExists}},
			AutomountServiceAccountToken: new(false),
			// The script may itself set off a drain. With no grace, the pod would be gone before its kubelet reported the result.
			TerminationGracePeriodSeconds: new(int64(1)),
			Containers: []corev1.Container{{
				Name: "script", Image: p.Image,
				// The kubelet expands $(NAME) in arguments, and turns $$ into $.
				Args:            []string{"run", strings.ReplaceAll(script, "$", "$$")},
				SecurityContext: &corev1.SecurityContext{Privileged: new(true)},
			}},
		},
	}
}

func (p Pod) await(ctx context.Context, pod *corev1.Pod) (ended *corev1.ContainerStateTerminated, err error) {
	removed := errors.New("it was removed before the script's result was known")
	exists := func(store cache.Store) (bool, error) {
		if len(store.ListKeys()) == 0 {
			return false, removed
		}
		return false, nil
	}
	source := cache.NewListWatchFromClient(p.Client.RESTClient(), "pods", pod.Namespace, fields.OneTermEqualSelector("metadata.name", pod.Name))
	// The first list must not come from a cache that has yet to see the pod.
	list := source.ListWithContextFunc
	source.ListWithContextFunc = func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		options.ResourceVersion = ""
		return list(ctx, options)
	}
	_, err = watchtools.UntilWithSync(ctx, source, &corev1.Pod{}, exists, func(event watch.Event) (bool, error) {
		seen := event.Object.(*corev1.Pod)
		status := seen.Status
		for _, container := range status.ContainerStatuses {
			if ended = container.State.Terminated; ended != nil {
				return true, nil
			}
			if waiting := container.State.Waiting; waiting != nil && (imagepull.Hopeless(seen, waiting) || waiting.Reason == "CreateContainerConfigError") {
				return false, fmt.Errorf("%s: %s", waiting.Reason, waiting.Message)
			}
		}
		switch {
		case status.Phase == corev1.PodFailed:
			return false, fmt.Errorf("%s: %s", status.Reason, status.Message)
		case event.Type == watch.Deleted:
			return false, removed
		}
		return false, nil
	})
	return ended, err
}
