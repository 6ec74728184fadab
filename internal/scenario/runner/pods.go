package runner

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/version"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/tools/remotecommand"
	"k8s.io/streaming/pkg/httpstream"

	"github.com/seatrial/seatrial/internal/judge/conformance"
	"github.com/seatrial/seatrial/internal/kube/imagepull"
)

const registriesFile = "registries.yaml"

func serverVersion(ctx context.Context, client kubernetes.Interface) (string, error) {
	var info version.Info
	text, err := client.Discovery().RESTClient().Get().AbsPath("/version").DoRaw(ctx)
	if err == nil {
		err = json.Unmarshal(text, &info)
	}
	return info.GitVersion, err
}

// testFlags are for e2e.test itself.
func (s *session) testFlags() []string {
	if len(s.NonBlockingTaints) == 0 {
		return nil
	}
	return []string{"--non-blocking-taints=" + conformance.ControlPlaneTaint + "," + strings.Join(s.NonBlockingTaints, ",")}
}

// literal keeps the kubelet from expanding $(NAME) in a container's variable, and from turning $$ into $.
func literal(value string) string {
	return strings.NewReplacer("$$", "$$$$", "$(", "$$(").Replace(value)
}

// pod fails with an ended if the pod is gone or can never run.
func (s *session) pod(ctx context.Context, name string) (*corev1.Pod, error) {
	ctx, cancel := context.WithTimeout(ctx, requestLimit)
	defer cancel()
	pod, err := s.client.CoreV1().Pods(s.Namespace).Get(ctx, name, metav1.GetOptions{})
	switch {
	case apierrors.IsNotFound(err):
		return nil, ended{fmt.Errorf("the pod %s/%s was deleted", s.Namespace, name)}
	case err != nil:
		return nil, err
	case pod.Status.Phase == corev1.PodFailed:
		return nil, ended{fmt.Errorf("the pod %s/%s failed: %s", s.Namespace, name, strings.TrimSpace(pod.Status.Reason+" "+pod.Status.Message))}
	}
	for _, container := range pod.Status.ContainerStatuses {
		if waiting := container.State.Waiting; waiting != nil && imagepull.Hopeless(pod, waiting) {
			return nil, ended{fmt.Errorf("the pod %s/%s cannot start: %s", s.Namespace, name, waiting.Message)}
		}
	}
	return pod, nil
}

func state(pod *corev1.Pod, container string) corev1.ContainerState {
	for _, status := range pod.Status.ContainerStatuses {
		if status.Name == container {
			return status.State
		}
	}
	return corev1.ContainerState{}
}

func (s *session) execIn(ctx context.Context, pod, container string, out io.Writer, command []string) error {
	address := s.client.CoreV1().RESTClient().Post().Namespace(s.Namespace).Resource("pods").Name(pod).SubResource("exec").
		VersionedParams(&corev1.PodExecOptions{Container: container, Command: command, Stdout: true}, scheme.ParameterCodec).URL()
	first, err := remotecommand.NewWebSocketExecutor(s.RESTConfig, http.MethodGet, address.String())
	if err != nil {
		return err
	}
	second, err := remotecommand.NewSPDYExecutor(s.RESTConfig, http.MethodPost, address)
	if err != nil {
		return err
	}
	executor, err := remotecommand.NewFallbackExecutor(first, second, func(err error) bool { return httpstream.IsUpgradeFailure(err) || httpstream.IsHTTPSProxyError(err) })
	if err != nil {
		return err
	}
	return executor.StreamWithContext(ctx, remotecommand.StreamOptions{Stdout: out})
}

// list has the tests of the cluster's version print their own list of conformance specs.
func (s *session) list(ctx context.Context) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, removalLimit)
	defer cancel()
	pods := s.client.CoreV1().Pods(s.Namespace)
	pod, err := pods.Create(ctx, &corev1.Pod{ObjectMeta: metav1.ObjectMeta{GenerateName: "seatrial-list-"}, Spec: corev1.PodSpec{
		RestartPolicy: corev1.RestartPolicyNever, AutomountServiceAccountToken: new(false),
		Containers: []corev1.Container{{
			Name: "list", Image: s.Image, Command: []string{"/usr/local/bin/e2e.test", "--list-conformance-tests"},
			SecurityContext: &corev1.SecurityContext{
				RunAsUser: new(int64(65534)), RunAsNonRoot: new(true), AllowPrivilegeEscalation: new(false),
				Capabilities: &corev1.Capabilities{Drop: []corev1.Capability{"ALL"}}, SeccompProfile: &corev1.SeccompProfile{Type: corev1.SeccompProfileTypeRuntimeDefault},
			},
		}},
	}}, metav1.CreateOptions{})
	if err != nil {
		return "", err
	}
	if err := wait.PollUntilContextCancel(ctx, time.Second, false, func(ctx context.Context) (bool, error) {
		now, err := s.pod(ctx, pod.Name)
		return err == nil && now.Status.Phase == corev1.PodSucceeded, err
	}); err != nil {
		return "", err
	}
	text, err := pods.GetLogs(pod.Name, &corev1.PodLogOptions{}).DoRaw(ctx)
	// The program may log a line before it prints.
	_, list, found := strings.Cut(string(text), "- testname:")
	if err == nil && !found {
		err = errors.New("e2e.test printed none")
	}
	return "- testname:" + list, err
}

// inScratch gives work a folder that only this user can read, for what has not been reduced.
func inScratch(work func(dir string) error) error {
	dir, err := os.MkdirTemp("", "seatrial-conformance-")
	if err != nil {
		return ended{err}
	}
	return errors.Join(work(dir), os.RemoveAll(dir))
}
