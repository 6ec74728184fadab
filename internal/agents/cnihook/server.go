// Package cnihook is a Cluster API runtime extension that installs the CNI which a Cluster asks for
// in its topology variable clusterConfig.addons.cni. It follows the contract of CAREN,
// Nutanix's Cluster API Runtime Extensions.
package cnihook

import (
	"context"
	"errors"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	addonsv1 "sigs.k8s.io/cluster-api/api/addons/v1beta2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	runtimecatalog "sigs.k8s.io/cluster-api/api/runtime/catalog"
	runtimehooksv1 "sigs.k8s.io/cluster-api/api/runtime/hooks/v1alpha1"
	"sigs.k8s.io/cluster-api/exp/runtime/server"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
)

// Namespace is where the hook runs, and where it reads offers and defaults.
const Namespace = "seatrial-system"

// Listener says where the hook serves HTTPS. CertDir holds tls.crt and tls.key.
type Listener struct {
	Host    string
	Port    int
	CertDir string
}

// Serve answers Cluster API until ctx ends.
func Serve(ctx context.Context, management *rest.Config, at Listener) error {
	scheme, catalog := runtime.NewScheme(), runtimecatalog.New()
	err := errors.Join(corev1.AddToScheme(scheme), clusterv1.AddToScheme(scheme), addonsv1.AddToScheme(scheme), runtimehooksv1.AddToCatalog(catalog))
	if err != nil {
		return err
	}
	api, err := client.New(management, client.Options{Scheme: scheme})
	if err != nil {
		return err
	}
	extension, err := server.New(server.Options{Catalog: catalog, Host: at.Host, Port: at.Port, CertDir: at.CertDir})
	if err != nil {
		return err
	}
	err = extension.AddExtensionHandler(server.ExtensionHandler{
		Hook: runtimehooksv1.AfterControlPlaneInitialized, Name: "cni", HandlerFunc: hook{api}.afterControlPlaneInitialized,
		TimeoutSeconds: new(int32(30)), // the most that Cluster API allows
	})
	if err != nil {
		return err
	}
	extension.Register("/readyz", healthz.CheckHandler{Checker: healthz.Ping})
	return extension.Start(ctx)
}
