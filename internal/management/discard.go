package management

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/internal/engine"
	"github.com/seatrial/seatrial/internal/record"
)

func clusterOf(name string) *metav1.PartialObjectMetadata {
	cluster := &metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{Namespace: name, Name: name}}
	cluster.SetGroupVersionKind(clusterv1.GroupVersion.WithKind(clusterv1.ClusterKind))
	return cluster
}

// DeleteCluster asks Cluster API to delete a recorded cluster, and does not wait.
func DeleteCluster(ctx context.Context, api client.Client, name string) error {
	return client.IgnoreNotFound(api.Delete(ctx, clusterOf(name)))
}

// Discard removes what remains of a recorded cluster without judging it: its namespace, containers and record.
func Discard(ctx context.Context, api client.Client, book record.Book, name string) error {
	if err := api.Delete(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}); client.IgnoreNotFound(err) != nil {
		return err
	}
	containers, err := engine.Docker{}.Containers(ctx, name)
	if err != nil {
		return err
	}
	if err := (engine.Docker{}).Remove(ctx, containers...); err != nil {
		return err
	}
	return book.Remove(name)
}

// Sweep deletes every recorded cluster that was not kept, and returns their names.
// In a kept lab, a run that was interrupted or killed leaves such clusters.
func Sweep(ctx context.Context, api client.Client, book record.Book) ([]string, error) {
	clusters, err := book.All()
	if err != nil {
		return nil, err
	}
	var swept []string
	for _, recorded := range clusters {
		if recorded.Kept {
			continue
		}
		if err := DeleteCluster(ctx, api, recorded.Name); err != nil {
			return swept, err
		}
		if err := until(ctx, func() error { return requireGone(ctx, api, recorded.Name) }); err != nil {
			return swept, err
		}
		if err := Discard(ctx, api, book, recorded.Name); err != nil {
			return swept, err
		}
		swept = append(swept, recorded.Name)
	}
	return swept, nil
}

func requireGone(ctx context.Context, api client.Client, name string) error {
	cluster := clusterOf(name)
	if err := api.Get(ctx, client.ObjectKeyFromObject(cluster), cluster); err != nil {
		return client.IgnoreNotFound(err)
	}
	return fmt.Errorf("the Cluster %s is still being deleted", name)
}
