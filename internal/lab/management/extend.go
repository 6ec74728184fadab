package management

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/kube/apply"
	"github.com/seatrial/seatrial/internal/kube/imagepull"
	"github.com/seatrial/seatrial/internal/lab/cache"
)

const (
	roleLabel, extensionLabel = "seatrial.dev/role", "seatrial.dev/extension"
	// sourceLabel tells apart two extensions of one name, such as two components files.
	sourceLabel     = "seatrial.dev/source"
	extensionConfig = "ExtensionConfig"
)

var errCrashing = errors.New("keeps crashing")

// Extension is a controller or a hook that only some cells need.
type Extension struct {
	Name, Role string
	Objects    []*unstructured.Unstructured
}

// Extend installs extensions, each in place of any other of its role, and waits until they serve.
func Extend(ctx context.Context, api client.Client, extensions ...Extension) error {
	ctx, cancel := limited(ctx)
	defer cancel()
	var programs, registrations []*unstructured.Unstructured
	for _, e := range extensions {
		source := cache.Hash(e.Objects)
		if err := retireOthers(ctx, api, e.Role, source); err != nil {
			return err
		}
		for _, object := range e.Objects {
			object = object.DeepCopy()
			object.SetLabels(labels.Merge(object.GetLabels(), labels.Set{roleLabel: e.Role, sourceLabel: source}))
			if object.GetKind() == "Deployment" { // so that its log is collected
				if err := unstructured.SetNestedField(object.Object, e.Name, "spec", "template", "metadata", "labels", extensionLabel); err != nil {
					return err
				}
			}
			if object.GetKind() == extensionConfig {
				registrations = append(registrations, object)
			} else {
				programs = append(programs, object)
			}
		}
	}
	// Cluster API backs off from a hook that does not answer, so it hears of one only when that runs.
	for _, objects := range [][]*unstructured.Unstructured{programs, registrations} {
		if err := apply.Objects(ctx, api, "", objects); err != nil {
			return err
		}
		for _, object := range objects {
			if err := awaitServing(ctx, api, object); err != nil {
				return fmt.Errorf("%s %s: %w", object.GetKind(), object.GetName(), err)
			}
		}
	}
	return nil
}

// retireOthers stops what acts for another extension of the role. Its kinds and their objects stay, for this one to serve.
func retireOthers(ctx context.Context, api client.Client, role, source string) error {
	others, err := labels.Parse(fmt.Sprintf("%s=%s,%s!=%s", roleLabel, role, sourceLabel, source))
	if err != nil || role == "" {
		return err
	}
	for _, kind := range []schema.GroupVersionKind{
		{Group: "runtime.cluster.x-k8s.io", Version: "v1beta2", Kind: extensionConfig},
		{Group: "admissionregistration.k8s.io", Version: "v1", Kind: "MutatingWebhookConfiguration"},
		{Group: "admissionregistration.k8s.io", Version: "v1", Kind: "ValidatingWebhookConfiguration"},
		appsv1.SchemeGroupVersion.WithKind("Deployment"),
	} {
		var list unstructured.UnstructuredList
		list.SetGroupVersionKind(kind)
		if err := api.List(ctx, &list, client.MatchingLabelsSelector{Selector: others}); err != nil && !meta.IsNoMatchError(err) {
			return err
		}
		for _, item := range list.Items {
			if err := api.Delete(ctx, &item); client.IgnoreNotFound(err) != nil {
				return err
			}
		}
	}
	return nil
}

// awaitServing waits for the kinds of object that take time, and for no other.
func awaitServing(ctx context.Context, api client.Client, object *unstructured.Unstructured) (hopeless error) {
	condition := map[string]string{apply.Definition: "Established", extensionConfig: "Discovered", "Deployment": "Available"}[object.GetKind()]
	if condition == "" {
		return nil
	}
	err := until(ctx, func() error {
		if err := api.Get(ctx, client.ObjectKeyFromObject(object), object); err != nil {
			return err
		}
		if object.GetKind() == "Deployment" {
			if hopeless = podsHopeless(ctx, api, object); hopeless != nil {
				return nil
			}
			if !rolledOut(object) {
				return errors.New("it has not rolled out")
			}
		}
		conditions, _, _ := unstructured.NestedSlice(object.Object, "status", "conditions")
		for _, item := range conditions {
			if c, _ := item.(map[string]any); c["type"] == condition && c["status"] == "True" {
				return nil
			}
		}
		return fmt.Errorf("it is not %s: %v", condition, conditions)
	})
	return errors.Join(hopeless, err)
}

func rolledOut(deployment *unstructured.Unstructured) bool {
	status := func(field string) int64 {
		value, _, _ := unstructured.NestedInt64(deployment.Object, "status", field)
		return value
	}
	return status("observedGeneration") >= deployment.GetGeneration() && status("updatedReplicas") == status("replicas") && status("unavailableReplicas") == 0
}

// podsHopeless reports a pod of a Deployment that keeps crashing, has no image, or has fitted no Node for a stall.
func podsHopeless(ctx context.Context, api client.Client, deployment *unstructured.Unstructured) error {
	selector, _, _ := unstructured.NestedStringMap(deployment.Object, "spec", "selector", "matchLabels")
	var pods corev1.PodList
	if api.List(ctx, &pods, client.InNamespace(deployment.GetNamespace()), client.MatchingLabels(selector)) != nil || len(selector) == 0 {
		return nil
	}
	for _, pod := range pods.Items {
		if err := podHopeless(&pod, apply.Stall(ctx)); err != nil && pod.DeletionTimestamp == nil {
			return fmt.Errorf("its pod %s %w", pod.Name, err)
		}
	}
	return nil
}

func podHopeless(pod *corev1.Pod, stall time.Duration) error {
	for _, c := range pod.Status.Conditions {
		if c.Reason == corev1.PodReasonUnschedulable && time.Since(c.LastTransitionTime.Time) > stall {
			return fmt.Errorf("has fitted no Node for %s: %s", stall, c.Message)
		}
	}
	for _, c := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		switch w, last := c.State.Waiting, c.LastTerminationState.Terminated; {
		case w == nil:
		case imagepull.Hopeless(pod, w):
			return fmt.Errorf("is in %s: %s", w.Reason, w.Message)
		case w.Reason == "CrashLoopBackOff" && c.RestartCount > 2 && last != nil:
			return fmt.Errorf("%w, last with status %d: %s", errCrashing, last.ExitCode, command.Tail(last.Message, 5))
		}
	}
	return nil
}
