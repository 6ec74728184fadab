package management

import (
	"cmp"
	"context"
	"errors"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
)

// ControllerLogs returns what each provider's controller and each extension has logged since a time, by its name.
func ControllerLogs(ctx context.Context, restConfig *rest.Config, since time.Time) (map[string]string, error) {
	client, err := kubernetes.NewForConfig(restConfig)
	if err != nil {
		return nil, err
	}
	pods, err := client.CoreV1().Pods("").List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, err
	}
	logs := map[string]string{}
	var errs []error
	for _, pod := range pods.Items {
		name := cmp.Or(pod.Labels[extensionLabel], pod.Labels[ProviderLabel])
		if name == "" {
			continue
		}
		options := &corev1.PodLogOptions{Container: pod.Spec.Containers[0].Name, SinceTime: &metav1.Time{Time: since}}
		log, err := client.CoreV1().Pods(pod.Namespace).GetLogs(pod.Name, options).DoRaw(ctx)
		logs[name] += string(log)
		errs = append(errs, err)
	}
	return logs, errors.Join(errs...)
}
