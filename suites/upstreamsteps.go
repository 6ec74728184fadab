package suites

import (
	"context"
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	clusterctl "sigs.k8s.io/cluster-api/cmd/clusterctl/client/cluster"
	"sigs.k8s.io/cluster-api/test/framework"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/scenario/upstream"
)

// validateOwnersAndFinalizers runs the framework's validations, which quick-start leaves to its caller.
func (r *sharedRun) validateOwnersAndFinalizers(proxy framework.ClusterProxy, namespace, name string) {
	graph, err := clusterctl.GetOwnerGraph(r.ctx, namespace, proxy.GetKubeconfigPath(), clusterctl.FilterClusterObjectsWithNameFilter(name))
	r.Must(err)
	api, settled := proxy.GetClient(), r.Snapshot()
	var objects []*unstructured.Unstructured
	for _, node := range graph {
		if upstream.Restores(settled, node.Object, node.Owners, r.profile) {
			object := &unstructured.Unstructured{}
			object.SetGroupVersionKind(node.Object.GroupVersionKind())
			r.Must(api.Get(r.ctx, client.ObjectKey{Namespace: namespace, Name: node.Object.Name}, object))
			objects = append(objects, object)
		}
	}
	chosen := func(o unstructured.Unstructured) bool {
		return slices.ContainsFunc(objects, func(known *unstructured.Unstructured) bool { return known.GetUID() == o.GetUID() })
	}
	// A cluster that is deleted while it lacks its finalizers leaves its machines running.
	validated := false
	defer func() {
		if !validated {
			r.live.Fault(upstream.PutBack(context.WithoutCancel(r.ctx), api, objects))
		}
	}()

	topology := facts.Field[map[string]any](settled.Cluster().Object, "spec", "topology") != nil
	owners := upstream.Owners(objects, topology, r.profile)
	framework.ValidateOwnerReferencesResilience(r.ctx, proxy, namespace, name, chosen, owners)
	framework.ValidateOwnerReferencesOnUpdate(r.ctx, proxy, namespace, name, chosen, owners)
	framework.ValidateFinalizersResilience(r.ctx, proxy, namespace, name, chosen, upstream.Finalizers(objects, topology, r.profile))
	validated = true
}

// prepareDrain gives each Node an attachment that no driver serves, for node-drain to wait for until its timeout.
// It also has the cluster's own pods evicted before the spec's, which the spec looks for in a message that names only three.
func prepareDrain(ctx context.Context, management framework.ClusterProxy, cluster *clusterv1.Cluster) {
	others := metav1.LabelSelectorRequirement{
		Key: corev1.LabelMetadataName, Operator: metav1.LabelSelectorOpNotIn, Values: []string{"evictable-workload", "unevictable-workload"},
	}
	Expect(management.GetClient().Create(ctx, &clusterv1.MachineDrainRule{
		ObjectMeta: metav1.ObjectMeta{Namespace: cluster.Namespace, Name: "other-pods-first"},
		Spec: clusterv1.MachineDrainRuleSpec{
			Drain: clusterv1.MachineDrainRuleDrainConfig{Behavior: clusterv1.MachineDrainRuleDrainBehaviorDrain, Order: new(int32(-10))},
			Pods:  []clusterv1.MachineDrainRulePodSelector{{NamespaceSelector: &metav1.LabelSelector{MatchExpressions: []metav1.LabelSelectorRequirement{others}}}},
		},
	})).To(Succeed())

	By("attaching a volume to each Node")
	api := management.GetWorkloadCluster(ctx, cluster.Namespace, cluster.Name).GetClient()
	var nodes corev1.NodeList
	Expect(api.List(ctx, &nodes)).To(Succeed())
	for _, node := range nodes.Items {
		attachment := &storagev1.VolumeAttachment{
			ObjectMeta: metav1.ObjectMeta{Name: node.Name, Finalizers: []string{config.SharedFinalizers + "block"}},
			Spec: storagev1.VolumeAttachmentSpec{
				Attacher: "nobody.seatrial.dev", NodeName: node.Name, Source: storagev1.VolumeAttachmentSource{PersistentVolumeName: new("held")},
			},
		}
		Expect(api.Create(ctx, attachment)).To(Succeed())
		attachment.Status.Attached = true
		Expect(api.Status().Update(ctx, attachment)).To(Succeed())
	}
}
