package cnihook

import (
	"context"
	"errors"
	"fmt"
	"maps"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
)

// digestAnnotation is the digest of a ConfigMap's data as the hook wrote it.
const digestAnnotation = "seatrial.dev/written"

// write creates or updates an object, and leaves it alone if change makes no difference.
func write(ctx context.Context, api client.Client, object client.Object, change func() error) error {
	kind, err := api.GroupVersionKindFor(object)
	if err != nil {
		return err
	}
	// The calls for a namespace's Clusters and the resource set controller all write the shared objects.
	lostRace := func(err error) bool { return apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) }
	// The last error is kept here, because client-go's retry turns a request's timeout into nil.
	_ = retry.OnError(retry.DefaultRetry, lostRace, func() error {
		_, err = controllerutil.CreateOrUpdate(ctx, api, object, func() error {
			if object.GetDeletionTimestamp() != nil {
				return errors.New("an earlier one is still being deleted")
			}
			return change()
		})
		return err
	})
	if err != nil {
		return fmt.Errorf("writing %s %s: %w", kind.Kind, client.ObjectKeyFromObject(object), err)
	}
	return nil
}

// own adds the Cluster to an object's owners. A shared object is collected only with the last of them.
func (c call) own(object client.Object) error {
	return controllerutil.SetOwnerReference(c.cluster, object, c.api.Scheme())
}

// isCopy tells what the hook wrote from a ConfigMap that a user made or has edited.
func isCopy(configMap *corev1.ConfigMap) bool {
	return configMap.Annotations[digestAnnotation] == digest(configMap.Data)
}

// writeConfigMap writes into the Cluster's namespace, unless a user's ConfigMap has the name.
func (c call) writeConfigMap(ctx context.Context, name string, data map[string]string) error {
	configMap := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: c.cluster.Namespace, Name: name}}
	return write(ctx, c.api, configMap, func() error {
		if configMap.ResourceVersion != "" && !isCopy(configMap) {
			return nil
		}
		configMap.Data = maps.Clone(data)
		metav1.SetMetaDataAnnotation(&configMap.ObjectMeta, digestAnnotation, digest(data))
		return c.own(configMap)
	})
}
