package management

import (
	"context"
	"fmt"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/discovery"
	clusterctlv1 "sigs.k8s.io/cluster-api/cmd/clusterctl/api/v1alpha3"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/internal/kube/apply"
	"github.com/seatrial/seatrial/internal/lab/record"
	"github.com/seatrial/seatrial/internal/report"
)

// answers is nil if a kubeconfig's API server is ready.
func answers(ctx context.Context, kubeconfig string) error {
	ctx, cancel := context.WithTimeout(ctx, 20*time.Second)
	defer cancel()
	restConfig, _, err := apply.Connect(kubeconfig)
	if err != nil {
		return err
	}
	api, err := discovery.NewDiscoveryClientForConfig(restConfig)
	if err != nil {
		return err
	}
	return api.RESTClient().Get().AbsPath("/readyz").Do(ctx).Error()
}

func (s Spec) examineExisting(ctx context.Context) error {
	if err := answers(ctx, s.Kubeconfig); err != nil {
		return fmt.Errorf("the management cluster of --kubeconfig does not answer: %w", err)
	}
	_, api, err := apply.Connect(s.Kubeconfig)
	if err == nil {
		_, err = clusterOf(api, record.Cluster{})
	}
	if err != nil {
		return fmt.Errorf("the cluster of --kubeconfig does not run Cluster API; run `clusterctl init` there: %w", err)
	}
	return nil
}

// Installed describes the providers that a cluster runs. One that clusterctl did not install has no version.
func Installed(ctx context.Context, api client.Client) (components []report.Component, err error) {
	var deployments appsv1.DeploymentList
	if err := api.List(ctx, &deployments, client.HasLabels{ProviderLabel}); err != nil {
		return nil, err
	}
	var inventory unstructured.UnstructuredList
	inventory.SetGroupVersionKind(clusterctlv1.GroupVersion.WithKind("Provider"))
	versions := map[string]string{}
	if api.List(ctx, &inventory) == nil {
		for _, item := range inventory.Items {
			versions[item.GetName()], _, _ = unstructured.NestedString(item.Object, "version")
		}
	}
	for _, d := range deployments.Items {
		name := d.Labels[ProviderLabel]
		components = append(components, report.Component{
			Name: name, Version: versions[name], Image: d.Spec.Template.Spec.Containers[0].Image, Note: "as found in the existing management cluster",
		})
	}
	return components, nil
}
