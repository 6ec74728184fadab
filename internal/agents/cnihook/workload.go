package cnihook

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/cluster-api/util/kubeconfig"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// prepareWorkload makes the namespaces that the chart expects to find, and copies the pull Secret into them.
func (c call) prepareWorkload(ctx context.Context, r *request) error {
	if len(r.cni.pullNamespaces) == 0 {
		return nil
	}
	workload, err := c.connect(ctx)
	if err != nil {
		return err
	}
	for _, namespace := range r.cni.pullNamespaces {
		if err := workload.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace}}); client.IgnoreAlreadyExists(err) != nil {
			return fmt.Errorf("in the workload cluster, creating the namespace %s: %w", namespace, err)
		}
		if r.pullSecret == nil {
			continue
		}
		secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: r.cni.pullSecret}}
		err := write(ctx, workload, secret, func() error {
			secret.Type, secret.Data = r.pullSecret.Type, r.pullSecret.Data
			return nil
		})
		if err != nil {
			return fmt.Errorf("in the workload cluster, %w", err)
		}
	}
	return nil
}

func (c call) connect(ctx context.Context) (client.Client, error) {
	text, err := kubeconfig.FromSecret(ctx, c.api, client.ObjectKeyFromObject(c.cluster))
	if err != nil {
		return nil, fmt.Errorf("reading the workload cluster's kubeconfig: %w", err)
	}
	config, err := clientcmd.RESTConfigFromKubeConfig(text)
	if err != nil {
		// The error may quote the file.
		return nil, fmt.Errorf("the Secret %s-kubeconfig does not hold a usable kubeconfig", c.cluster.Name)
	}
	// A silent workload cluster is then reported before Cluster API gives up on the call.
	config.Timeout, config.QPS = 10*time.Second, -1
	return client.New(config, client.Options{Scheme: c.api.Scheme()})
}
