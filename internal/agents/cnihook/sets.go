package cnihook

import (
	"context"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	addonsv1 "sigs.k8s.io/cluster-api/api/addons/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// sharedLabel marks the Clusters that a shared set serves. It cannot list their names: a set's selector is immutable.
const sharedLabel = "seatrial.dev/cni-operator"

func (c call) installSets(ctx context.Context, of cni, o offered) error {
	parts, err := c.offeredManifest(ctx, of, o)
	if err != nil {
		return err
	}
	if of.sharedSet == "" {
		return c.installOwnSet(ctx, of, parts)
	}
	source, installation, err := c.installation(ctx, of)
	if err != nil {
		return err
	}
	if source.Namespace != c.cluster.Namespace {
		if err := c.writeConfigMap(ctx, source.Name, source.Data); err != nil {
			return err
		}
	}
	if err := c.installSharedSet(ctx, of, parts); err != nil {
		return err
	}
	return c.installOwnSet(ctx, of, installation)
}

func (c call) installOwnSet(ctx context.Context, of cni, parts []string) error {
	name := of.set + "-" + c.cluster.Name
	return c.writeSet(ctx, name, map[string]string{clusterv1.ClusterNameLabel: c.cluster.Name}, parts, func(i int) string {
		if i == 0 {
			return name
		}
		// With the number at the end, this could be the name of another Cluster's first part.
		return fmt.Sprintf("%s-cni-part-%d-%s", strings.ToLower(of.provider), i, c.cluster.Name)
	})
}

func (c call) installSharedSet(ctx context.Context, of cni, parts []string) error {
	err := c.writeSet(ctx, of.sharedSet, map[string]string{sharedLabel: of.sharedSet}, parts, func(i int) string {
		return fmt.Sprintf("%s-%d", of.sharedSet, i)
	})
	if err != nil {
		return err
	}
	label := fmt.Appendf(nil, `{"metadata": {"uid": %q, "labels": {%q: %q}}}`, c.cluster.UID, sharedLabel, of.sharedSet)
	if err := c.api.Patch(ctx, c.cluster.DeepCopy(), client.RawPatch(types.MergePatchType, label)); err != nil {
		return fmt.Errorf("labelling the Cluster for the set %s: %w", of.sharedSet, err)
	}
	return nil
}

// writeSet writes the ConfigMaps first, because a set skips a source that it cannot find.
func (c call) writeSet(ctx context.Context, name string, selector map[string]string, parts []string, partName func(int) string) error {
	spec := addonsv1.ClusterResourceSetSpec{
		ClusterSelector: metav1.LabelSelector{MatchLabels: selector}, Strategy: string(addonsv1.ClusterResourceSetStrategyReconcile),
	}
	for i, part := range parts {
		if err := c.writeConfigMap(ctx, partName(i), map[string]string{manifestKey: part}); err != nil {
			return err
		}
		spec.Resources = append(spec.Resources, addonsv1.ResourceRef{Kind: "ConfigMap", Name: partName(i)})
	}
	set := &addonsv1.ClusterResourceSet{ObjectMeta: metav1.ObjectMeta{Namespace: c.cluster.Namespace, Name: name}}
	return write(ctx, c.api, set, func() error {
		set.Spec = spec
		return c.own(set)
	})
}
