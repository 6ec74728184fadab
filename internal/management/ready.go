package management

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"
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

// awaitWebhooks returns when the API server reaches each provider's webhook. Mutating webhooks are asked
// before an object is validated, so an empty one gets to them.
func awaitWebhooks(ctx context.Context, api client.Client, providers int) error {
	return until(ctx, func() error {
		var list admissionv1.MutatingWebhookConfigurationList
		if err := api.List(ctx, &list, client.HasLabels{ProviderLabel}); err != nil {
			return err
		}
		if len(list.Items) < providers {
			return fmt.Errorf("%d of %d providers have webhooks", len(list.Items), providers)
		}
		for _, configuration := range list.Items {
			rule := configuration.Webhooks[0].Rules[0]
			if err := dryRun(ctx, api, schema.GroupVersionResource{Group: rule.APIGroups[0], Version: rule.APIVersions[0], Resource: rule.Resources[0]}); err != nil {
				return fmt.Errorf("%s: %w", configuration.Labels[ProviderLabel], err)
			}
		}
		return nil
	})
}
