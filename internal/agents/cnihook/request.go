package cnihook

import (
	"cmp"
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const (
	helmAddon   = "HelmAddon"
	resourceSet = "ClusterResourceSet"
	valuesKey   = "values.yaml"
)

// A request is a checked variable, with the objects that it names.
type request struct {
	cni               cni
	strategy          string
	kubeProxyDisabled bool
	values            *corev1.ConfigMap
	pullSecret        *corev1.Secret
	// unused are the fields that are set and have no effect. CAREN accepts them.
	unused []string
}

// request returns nil and no error if the Cluster asks for no CNI.
func (c call) request(ctx context.Context) (*request, error) {
	config, asked, err := readVariable(c.cluster)
	if asked == nil {
		return nil, err
	}
	r := &request{strategy: cmp.Or(asked.Strategy, helmAddon), kubeProxyDisabled: config.KubeProxy.Mode == "disabled"}
	if r.cni, err = c.choose(asked.Provider, r.strategy); err != nil {
		return nil, err
	}
	if ref := asked.Values.SourceRef; ref != nil {
		if r.values, err = c.customValues(ctx, ref.Kind, ref.Name); err != nil {
			return nil, err
		}
		if r.strategy == resourceSet {
			r.unused = append(r.unused, valuesField)
		}
	}
	switch credentials := asked.ImagePullCredentials; {
	case credentials == nil:
	case r.cni.pullSecret == "":
		r.unused = append(r.unused, secretField)
	default:
		if r.pullSecret, err = c.pullSecret(ctx, credentials.SecretRef.Name); err != nil {
			return nil, err
		}
	}
	return r, nil
}

func (c call) choose(provider, strategy string) (cni, error) {
	chosen, known := cniOf(provider)
	switch infrastructure := c.cluster.Spec.InfrastructureRef.Kind; {
	case !known:
		return cni{}, &badRequest{problem: fmt.Sprintf("%s.provider is %q", cniField, provider), fix: "Set it to one of " + providers()}
	case strategy != helmAddon && strategy != resourceSet:
		return cni{}, &badRequest{problem: fmt.Sprintf("%s.strategy is %q", cniField, strategy), fix: "Set it to " + helmAddon + " or " + resourceSet}
	case chosen.infrastructure != "" && chosen.infrastructure != infrastructure:
		return cni{}, &badRequest{
			problem: fmt.Sprintf("%s.provider is %q, which needs a %s, and the infrastructure is a %s", cniField, provider, chosen.infrastructure, infrastructure),
			fix:     "Choose another provider",
		}
	case strategy == resourceSet && chosen.set == "":
		return cni{}, &badRequest{problem: fmt.Sprintf("%s.strategy is %q, and %s comes only as a chart", cniField, strategy, provider), fix: "Set it to " + helmAddon}
	}
	return chosen, nil
}

func (c call) customValues(ctx context.Context, kind, name string) (*corev1.ConfigMap, error) {
	if kind != "ConfigMap" {
		return nil, &badRequest{problem: fmt.Sprintf("%s.kind is %q", valuesField, kind), fix: "Put the values in a ConfigMap, and set the kind to ConfigMap"}
	}
	values := &corev1.ConfigMap{}
	if err := c.follow(ctx, valuesField, kind, name, values); err != nil {
		return nil, err
	}
	if _, ok := values.Data[valuesKey]; !ok {
		return nil, &badRequest{
			problem: fmt.Sprintf("%s.name is %q, and that ConfigMap has no key %s", valuesField, name, valuesKey),
			fix:     "Put the chart's complete values under that key", about: reference(kind, values),
		}
	}
	return values, nil
}

func (c call) pullSecret(ctx context.Context, name string) (*corev1.Secret, error) {
	secret := &corev1.Secret{}
	if err := c.follow(ctx, secretField, "Secret", name, secret); err != nil {
		return nil, err
	}
	if secret.Type != corev1.SecretTypeDockerConfigJson {
		return nil, &badRequest{
			problem: fmt.Sprintf("%s.name is %q, and that Secret has the type %s", secretField, name, secret.Type),
			fix:     fmt.Sprintf("Make it again with the type %s", corev1.SecretTypeDockerConfigJson), about: reference("Secret", secret),
		}
	}
	return secret, nil
}

// follow reads the object that a field names in the Cluster's namespace.
func (c call) follow(ctx context.Context, field, kind, name string, into client.Object) error {
	if len(validation.IsDNS1123Subdomain(name)) > 0 {
		return &badRequest{problem: fmt.Sprintf("%s.name is %q", field, name), fix: fmt.Sprintf("Set it to the name of a %s in the Cluster's namespace", kind)}
	}
	key := client.ObjectKey{Namespace: c.cluster.Namespace, Name: name}
	err := c.api.Get(ctx, key, into)
	if apierrors.IsNotFound(err) {
		return &badRequest{
			problem: fmt.Sprintf("%s.name is %q, and the Cluster's namespace has no such %s", field, name, kind),
			fix:     fmt.Sprintf("Create %s %s, or correct the name", kind, key),
			about:   &corev1.ObjectReference{Kind: kind, Namespace: key.Namespace, Name: name},
		}
	}
	if err != nil {
		return fmt.Errorf("reading %s %s: %w", kind, key, err)
	}
	return nil
}
