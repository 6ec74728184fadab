package management

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/internal/kube/apply"
	"github.com/seatrial/seatrial/internal/lab/cloud"
	"github.com/seatrial/seatrial/internal/lab/engine"
	"github.com/seatrial/seatrial/internal/lab/record"
	"github.com/seatrial/seatrial/internal/text/progress"
)

// clusterOf names a recorded cluster, in the version that the API server prefers.
func clusterOf(api client.Client, recorded record.Cluster) (*metav1.PartialObjectMetadata, error) {
	mapping, err := api.RESTMapper().RESTMapping(schema.GroupKind{Group: "cluster.x-k8s.io", Kind: "Cluster"})
	if err != nil {
		return nil, err
	}
	cluster := &metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{Namespace: recorded.Namespace(), Name: recorded.Name}}
	cluster.SetGroupVersionKind(mapping.GroupVersionKind)
	return cluster, nil
}

// DeleteCluster asks Cluster API to delete a recorded cluster, and does not wait.
func DeleteCluster(ctx context.Context, api client.Client, recorded record.Cluster) error {
	cluster, err := clusterOf(api, recorded)
	if err != nil {
		return err
	}
	if err := api.Delete(ctx, cluster.DeepCopy()); err != nil {
		return client.IgnoreNotFound(err)
	}
	if err := releaseHeld(ctx, api, cluster.DeepCopy()); err != nil {
		return client.IgnoreNotFound(err)
	}
	// A move or a suite that was cut short leaves it paused, and a paused Cluster is never deleted.
	return client.IgnoreNotFound(api.Patch(ctx, cluster, client.RawPatch(types.MergePatchType, []byte(`{"spec":{"paused":null}}`))))
}

// Discard removes what remains of a recorded cluster without judging it: its namespaces, its containers,
// the management clusters that were made for it, and its record.
func Discard(ctx context.Context, records record.ClusterStore, cluster record.Cluster) error {
	for _, manager := range records.Managers(cluster) {
		if manager.Own != "" {
			continue
		}
		// The lab's management cluster goes with the lab. The user's would keep the namespace, with its credentials.
		if err := answers(ctx, manager.Kubeconfig); err != nil && manager.Existing {
			return fmt.Errorf("its management cluster does not answer: %w", err)
		} else if err != nil {
			continue
		}
		_, api, err := apply.Connect(manager.Kubeconfig)
		if err != nil {
			return err
		}
		for _, name := range slices.Compact(append([]string{cluster.Namespace()}, cluster.Namespaces...)) {
			if err := api.Delete(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}); client.IgnoreNotFound(err) != nil {
				return err
			}
		}
	}
	containers := cluster.OwnManagers()
	if cluster.Cloud == nil {
		containers = append(containers, cluster.Name)
	}
	if err := (engine.Docker{}).RemoveClusters(ctx, containers...); err != nil {
		return err
	}
	return records.Remove(cluster)
}

// Delete has a recorded cluster deleted by Cluster API, and failing that by other means. If it may still cost money, it stays on record.
func Delete(ctx context.Context, records record.ClusterStore, cluster record.Cluster, log *progress.Log) error {
	var err, undeleted error
	for _, manager := range records.Managers(cluster) {
		if err = errors.Join(err, deleteThrough(ctx, manager.Kubeconfig, cluster)); manager.Existing {
			undeleted = err
		}
	}
	if cluster.Cloud != nil {
		err = sweepCloud(ctx, cluster, err, log)
	} else if err != nil && ctx.Err() == nil {
		log.Printf("removing the containers of %s, which Cluster API did not: %v", cluster.Name, err)
		err = nil
	}
	// The user's management cluster would make the machines again.
	if err = cmp.Or(err, undeleted); err != nil {
		return err
	}
	return Discard(ctx, records, cluster)
}

func deleteThrough(ctx context.Context, kubeconfig string, recorded record.Cluster) error {
	if err := answers(ctx, kubeconfig); err != nil {
		return fmt.Errorf("its management cluster does not answer: %w", err)
	}
	limit := cmp.Or(recorded.DeletionLimit, 3*time.Minute)
	ctx, cancel := context.WithTimeoutCause(ctx, limit, fmt.Errorf("it was not deleted within %s", limit))
	defer cancel()
	_, api, err := apply.Connect(kubeconfig)
	if err != nil {
		return err
	}
	cluster, err := clusterOf(api, recorded)
	if err == nil {
		err = DeleteCluster(ctx, api, recorded)
	}
	if err != nil {
		return err
	}
	return until(ctx, func() error {
		if err := api.Get(ctx, client.ObjectKeyFromObject(cluster), cluster); err != nil {
			return client.IgnoreNotFound(err)
		}
		return fmt.Errorf("the Cluster still has the finalizer %s", strings.Join(cluster.Finalizers, ", "))
	})
}

// sweepCloud runs the profile's sweep command unless the deletion is known to have left nothing.
func sweepCloud(ctx context.Context, cluster record.Cluster, failed error, log *progress.Log) error {
	list, sweep := cloud.Command(cluster.Cloud.List), cloud.Command(cluster.Cloud.Sweep)
	left, listErr := list.List(ctx, cluster.Name)
	if failed = errors.Join(failed, listErr); failed == nil && len(left) == 0 {
		return nil
	}
	if sweep == nil {
		return errors.Join(failed, remaining(left), errors.New("the provider's profile has no sweep command"))
	}
	if err := log.Step("sweeping the cloud for "+cluster.Name, time.Minute, func() error { return sweep.Sweep(ctx, cluster.Name) }); err != nil {
		return errors.Join(failed, err)
	}
	left, err := list.List(ctx, cluster.Name)
	return errors.Join(err, remaining(left))
}

func remaining(resources []string) error {
	if len(resources) == 0 {
		return nil
	}
	return errors.New("the cloud still has " + strings.Join(resources, ", "))
}

// Sweep deletes the chosen ones among the clusters that are on record.
func Sweep(ctx context.Context, records record.ClusterStore, chosen func(record.Cluster) bool, log *progress.Log) error {
	clusters, err := records.All()
	for _, cluster := range slices.DeleteFunc(clusters, func(c record.Cluster) bool { return !chosen(c) }) {
		log.Printf("deleting the cluster %s, which is still on record", cluster.Name)
		if failed := Delete(ctx, records, cluster, log); failed != nil {
			err = errors.Join(err, fmt.Errorf("the cluster %s may still be running: %w", cluster.Name, failed))
		}
	}
	return err
}
