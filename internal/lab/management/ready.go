package management

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// ProviderLabel is the label that clusterctl puts on all that it installs.
const ProviderLabel = "cluster.x-k8s.io/provider"

// until repeats a request until the API server can serve it. No object says when a webhook or a new kind is
// reachable from the API server, so only a request can tell.
func until(ctx context.Context, try func() error) error {
	for {
		err := try()
		if err == nil {
			return nil
		}
		select {
		case <-time.After(250 * time.Millisecond):
		case <-ctx.Done():
			return errors.Join(context.Cause(ctx), err)
		}
	}
}

// dryRun asks to create an empty object. It fails only if the request could not be judged.
func dryRun(ctx context.Context, api client.Client, resource schema.GroupVersionResource) error {
	kind, err := api.RESTMapper().KindFor(resource)
	if err != nil {
		return err
	}
	object := &unstructured.Unstructured{Object: map[string]any{"spec": map[string]any{}}}
	object.SetGroupVersionKind(kind)
	object.SetNamespace("default")
	object.SetName("seatrial-dry-run")
	err = api.Create(ctx, object, client.DryRunAll)
	if err == nil || apierrors.IsInvalid(err) || strings.Contains(err.Error(), "denied the request") {
		return nil
	}
	return err
}

// awaitIssuerKinds keeps clusterctl from finding the kinds unserved, and fetching cert-manager.
func awaitIssuerKinds(ctx context.Context, api client.Client) error {
	return until(ctx, func() error {
		version := schema.GroupVersion{Group: "cert-manager.io", Version: "v1"}
		return errors.Join(dryRun(ctx, api, version.WithResource("issuers")), dryRun(ctx, api, version.WithResource("certificates")))
	})
}

// awaitProviders returns when each provider's controller runs, and the API server reaches its webhook.
func awaitProviders(ctx context.Context, api client.Client) error {
	var deployments unstructured.UnstructuredList
	deployments.SetGroupVersionKind(appsv1.SchemeGroupVersion.WithKind("Deployment"))
	if err := api.List(ctx, &deployments, client.HasLabels{ProviderLabel}); err != nil {
		return err
	}
	for _, deployment := range deployments.Items {
		err := awaitServing(ctx, api, &deployment)
		if errors.Is(err, errCrashing) {
			err = fmt.Errorf("%w: %w", cmp.Or(systemTrouble(ctx, api), ErrRefused), err)
		}
		if err != nil {
			return fmt.Errorf("the Deployment %s/%s: %w", deployment.GetNamespace(), deployment.GetName(), err)
		}
	}
	var list admissionv1.MutatingWebhookConfigurationList
	if err := api.List(ctx, &list, client.HasLabels{ProviderLabel}); err != nil {
		return err
	}
	for _, configuration := range list.Items {
		// Mutating webhooks are asked before an object is validated, so an empty one gets to them.
		if resource, ok := firstResource(api, configuration); ok {
			if err := until(ctx, func() error { return dryRun(ctx, api, resource) }); err != nil {
				return fmt.Errorf("%s: %w", configuration.Labels[ProviderLabel], err)
			}
		}
	}
	return nil
}

// systemTrouble reports a pod of Kubernetes itself that is not ready. No controller can be expected to run without those.
func systemTrouble(ctx context.Context, api client.Client) error {
	var pods corev1.PodList
	if err := api.List(ctx, &pods, client.InNamespace("kube-system")); err != nil {
		return err
	}
	var unready []string
	for _, pod := range pods.Items {
		if !slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool { return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue }) {
			unready = append(unready, pod.Name)
		}
	}
	if len(unready) > 0 {
		return errors.New("the management cluster's own pods are not ready: " + strings.Join(unready, ", "))
	}
	return nil
}

// firstResource finds a kind that is served, and that a webhook is asked about.
func firstResource(api client.Client, configuration admissionv1.MutatingWebhookConfiguration) (resource schema.GroupVersionResource, ok bool) {
	for _, webhook := range configuration.Webhooks {
		for _, rule := range webhook.Rules {
			resource = schema.GroupVersionResource{Group: rule.APIGroups[0], Version: rule.APIVersions[0], Resource: rule.Resources[0]}
			if _, err := api.RESTMapper().KindFor(resource); err == nil {
				return resource, true
			}
		}
	}
	return resource, false
}
