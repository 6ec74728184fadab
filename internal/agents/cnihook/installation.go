package cnihook

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilyaml "sigs.k8s.io/cluster-api/util/yaml"

	"github.com/seatrial/seatrial/internal/addon/deliver/pack"
)

var installationKind = schema.GroupKind{Group: "operator.tigera.io", Kind: "Installation"}

// installation returns the Cluster's Installation and its source: the user's ConfigMap, or else the hook's default.
func (c call) installation(ctx context.Context, of cni) (source *corev1.ConfigMap, parts []string, err error) {
	if ranges := c.cluster.Spec.ClusterNetwork.Pods.CIDRBlocks; len(ranges) > 1 {
		return nil, nil, &badRequest{
			problem: fmt.Sprintf("%s.strategy is %q, by which %s takes one pod range, and the Cluster has %d", cniField, resourceSet, of.provider, len(ranges)),
			fix:     "Set it to " + helmAddon,
		}
	}
	name := c.perInfrastructure(of.defaultInstallation)
	local, err := c.configMap(ctx, c.cluster.Namespace, name)
	if err != nil {
		return nil, nil, err
	}
	if local != nil && !isCopy(local) {
		if parts, err = c.withPodRange(local); err != nil {
			return nil, nil, &badRequest{
				problem: fmt.Sprintf("ConfigMap %s/%s overrides the default Installation of %s, and %v", local.Namespace, name, of.provider, err),
				fix:     "Correct it, or delete it to get the default", about: reference("ConfigMap", local),
			}
		}
		return local, parts, nil
	}
	if source, err = c.configMap(ctx, Namespace, name); err != nil {
		return nil, nil, err
	}
	if source == nil {
		return nil, nil, &badRequest{
			problem: fmt.Sprintf("%s.provider is %q, which has no default Installation for a %s", cniField, of.provider, c.cluster.Spec.InfrastructureRef.Kind),
			fix:     fmt.Sprintf("Put one in ConfigMap %s/%s", c.cluster.Namespace, name),
			about:   &corev1.ObjectReference{Kind: "ConfigMap", Namespace: c.cluster.Namespace, Name: name},
		}
	}
	if parts, err = c.withPodRange(source); err != nil {
		return nil, nil, fmt.Errorf("reading the default in ConfigMap %s/%s: %w", Namespace, name, err)
	}
	return source, parts, nil
}

func (c call) withPodRange(source *corev1.ConfigMap) ([]string, error) {
	var objects []*unstructured.Unstructured
	for _, key := range slices.Sorted(maps.Keys(source.Data)) {
		parsed, err := utilyaml.ToUnstructured([]byte(source.Data[key]))
		if err != nil {
			// The error quotes the document.
			return nil, fmt.Errorf("its key %s does not hold YAML objects", key)
		}
		for i := range parsed {
			objects = append(objects, &parsed[i])
		}
	}
	at := slices.IndexFunc(objects, func(o *unstructured.Unstructured) bool { return o.GroupVersionKind().GroupKind() == installationKind })
	if at < 0 {
		return nil, fmt.Errorf("it holds no %s", installationKind)
	}
	if err := setPool(objects[at], first(c.cluster.Spec.ClusterNetwork.Pods.CIDRBlocks)); err != nil {
		return nil, err
	}
	return pack.Objects(objects...)
}

// setPool gives the pod range, if there is one, to the first pool.
func setPool(installation *unstructured.Unstructured, cidr string) error {
	if cidr == "" {
		return nil
	}
	path := []string{"spec", "calicoNetwork", "ipPools"}
	pools, _, err := unstructured.NestedSlice(installation.Object, path...)
	if err != nil || slices.ContainsFunc(pools, func(pool any) bool { _, ok := pool.(map[string]any); return !ok }) {
		return errors.New("its spec.calicoNetwork.ipPools is not a list of pools")
	}
	if len(pools) == 0 {
		pools = []any{map[string]any{}}
	}
	pools[0].(map[string]any)["cidr"] = cidr
	return unstructured.SetNestedSlice(installation.Object, pools, path...)
}
