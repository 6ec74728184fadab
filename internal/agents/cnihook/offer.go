package cnihook

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/internal/addon/deliver/pack"
)

const manifestKey = "manifests"

// Offer is what the hook may install for one provider. A management cluster has one offer per provider at a time.
type Offer struct {
	// Provider is Cilium, Calico or Flow.
	Provider string
	// Chart serves the strategy HelmAddon.
	Chart Chart
	// Values is the template of the default values. If it is empty, the hook's own default holds.
	Values string
	// Manifest serves the strategy ClusterResourceSet: Cilium rendered, or the Tigera operator. It is delivered as it is.
	Manifest []*unstructured.Unstructured
}

// Chart locates a Helm chart. The Secret, if one is named, holds the repository's certificate authority.
type Chart struct {
	Repository, Name, Version       string
	CASecretNamespace, CASecretName string
}

// offered is an Offer as it is stored: one ConfigMap of these fields, and one for each part of the manifest.
type offered struct {
	chart                 Chart
	values, parts, digest string
}

func (o *offered) fields() map[string]*string {
	return map[string]*string{
		"repository": &o.chart.Repository, "chart": &o.chart.Name, "version": &o.chart.Version,
		"caSecretNamespace": &o.chart.CASecretNamespace, "caSecretName": &o.chart.CASecretName,
		valuesKey: &o.values, "parts": &o.parts, "digest": &o.digest,
	}
}

func (c cni) offerName() string { return strings.ToLower(c.provider) + "-cni-offer" }

func (c cni) offerPartName(i int) string { return fmt.Sprintf("%s-%d", c.offerName(), i) }

func digest(content any) string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q", content)))
}

// Objects returns the ConfigMaps that give the offer to the hook, to be applied in order. They replace an earlier offer.
func (o Offer) Objects() ([]*unstructured.Unstructured, error) {
	offeredFor, known := cniOf(o.Provider)
	if !known {
		return nil, fmt.Errorf("the CNI hook has no provider %q, only %s", o.Provider, providers())
	}
	parts, err := pack.Objects(o.Manifest...)
	if err != nil {
		return nil, fmt.Errorf("offering %s: %w", o.Provider, err)
	}
	var objects []*unstructured.Unstructured
	add := func(name string, data map[string]any) {
		objects = append(objects, &unstructured.Unstructured{Object: map[string]any{
			"apiVersion": "v1", "kind": "ConfigMap", "metadata": map[string]any{"namespace": Namespace, "name": name}, "data": data,
		}})
	}
	for i, part := range parts {
		add(offeredFor.offerPartName(i), map[string]any{manifestKey: part})
	}
	stored, data := offered{o.Chart, o.Values, strconv.Itoa(len(parts)), digest(parts)}, map[string]any{}
	for key, field := range stored.fields() {
		data[key] = *field
	}
	add(offeredFor.offerName(), data)
	return objects, nil
}

func (c call) offer(ctx context.Context, of cni) (offered, error) {
	var o offered
	stored, err := c.configMap(ctx, Namespace, of.offerName())
	if err != nil {
		return o, err
	}
	if stored == nil {
		return o, fmt.Errorf("the hook has no offer of %s: ConfigMap %s/%s does not exist", of.provider, Namespace, of.offerName())
	}
	for key, field := range o.fields() {
		*field = stored.Data[key]
	}
	return o, nil
}

func (c call) offeredManifest(ctx context.Context, of cni, o offered) ([]string, error) {
	count, err := strconv.Atoi(o.parts)
	if err != nil || count < 1 {
		return nil, fmt.Errorf("the hook's offer of %s has no manifest, which %s needs", of.provider, resourceSet)
	}
	var parts []string
	for i := range count {
		part, err := c.configMap(ctx, Namespace, of.offerPartName(i))
		if err != nil {
			return nil, err
		}
		if part == nil {
			break
		}
		parts = append(parts, part.Data[manifestKey])
	}
	if digest(parts) != o.digest {
		return nil, fmt.Errorf("the hook's offer of %s is only partly applied: its manifest does not match the digest in ConfigMap %s/%s", of.provider, Namespace, of.offerName())
	}
	return parts, nil
}

// configMap returns nil and no error if there is none.
func (c call) configMap(ctx context.Context, namespace, name string) (*corev1.ConfigMap, error) {
	found := &corev1.ConfigMap{}
	switch err := c.api.Get(ctx, client.ObjectKey{Namespace: namespace, Name: name}, found); {
	case apierrors.IsNotFound(err):
		return nil, nil
	case err != nil:
		return nil, fmt.Errorf("reading ConfigMap %s/%s: %w", namespace, name, err)
	}
	return found, nil
}
