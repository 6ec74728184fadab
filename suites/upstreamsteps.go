package suites

import (
	"context"
	"strings"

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
	// The Helm addon controller makes no such promise for its own kinds.
	ofCluster := func(o unstructured.Unstructured) bool {
		return clusterctl.FilterClusterObjectsWithNameFilter(name)(o) && !strings.HasPrefix(o.GetKind(), "Helm")
	}
	graph, err := clusterctl.GetOwnerGraph(r.ctx, namespace, proxy.GetKubeconfigPath(), ofCluster)
	r.Must(err)
	var objects []*unstructured.Unstructured
	for _, node := range graph {
		object := &unstructured.Unstructured{}
		object.SetGroupVersionKind(node.Object.GroupVersionKind())
		r.Must(proxy.GetClient().Get(r.ctx, client.ObjectKey{Namespace: node.Object.Namespace, Name: node.Object.Name}, object))
		objects = append(objects, object)
	}
	topology := facts.Field[map[string]any](r.Snapshot().Cluster().Object, "spec", "topology") != nil

	owners := upstream.Owners(objects, topology, r.profile)
	framework.ValidateOwnerReferencesResilience(r.ctx, proxy, namespace, name, ofCluster, owners)
	framework.ValidateOwnerReferencesOnUpdate(r.ctx, proxy, namespace, name, ofCluster, owners)
	framework.ValidateFinalizersResilience(r.ctx, proxy, namespace, name, ofCluster, upstream.Finalizers(objects, topology, r.profile))
}

// attachVolumes gives each Node an attachment that no driver serves, for node-drain to wait for until its timeout.
func attachVolumes(ctx context.Context, management framework.ClusterProxy, cluster *clusterv1.Cluster) {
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
