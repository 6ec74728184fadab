package installcni

import (
	"cmp"
	"context"
	"net/url"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"
)

// describe gives the cluster's Kubernetes version, and the variables that its kubeadm config tells.
// The kubeconfig's own address is not used: it may be a tunnel that no Node can reach.
func describe(ctx context.Context, restConfig *rest.Config) (version string, facts map[string]string, err error) {
	restConfig = rest.CopyConfig(restConfig)
	restConfig.Timeout = 10 * time.Second
	api, err := kubernetes.NewForConfig(restConfig)
	if err != nil {
		return "", nil, err
	}
	info, err := api.Discovery().ServerVersion()
	if err != nil {
		return "", nil, err
	}
	// With no address, a CNI uses the API's Service.
	facts = map[string]string{"CONTROL_PLANE_HOST": "", "CONTROL_PLANE_PORT": ""}
	stored, err := api.CoreV1().ConfigMaps(metav1.NamespaceSystem).Get(ctx, "kubeadm-config", metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return info.GitVersion, facts, nil
	}
	if err != nil {
		return "", nil, err
	}
	var kubeadm struct {
		ControlPlaneEndpoint string
		Networking           struct{ PodSubnet, ServiceSubnet string }
	}
	if err := yaml.Unmarshal([]byte(stored.Data["ClusterConfiguration"]), &kubeadm); err != nil {
		return "", nil, err
	}
	if address := (url.URL{Host: kubeadm.ControlPlaneEndpoint}); address.Host != "" {
		facts["CONTROL_PLANE_HOST"], facts["CONTROL_PLANE_PORT"] = address.Hostname(), cmp.Or(address.Port(), "6443")
	}
	for name, ranges := range map[string]string{"POD_CIDR": kubeadm.Networking.PodSubnet, "SERVICE_CIDR": kubeadm.Networking.ServiceSubnet} {
		if first, _, _ := strings.Cut(ranges, ","); first != "" {
			facts[name] = first
		}
	}
	return info.GitVersion, facts, nil
}

// inContainers tells whether the Nodes are made of kindest/node. One that has no provider ID yet shows it by the images that it came with.
func inContainers(ctx context.Context, api client.Client) (bool, error) {
	var nodes corev1.NodeList
	err := api.List(ctx, &nodes, client.Limit(1))
	return slices.ContainsFunc(nodes.Items, func(node corev1.Node) bool {
		scheme, _, _ := strings.Cut(node.Spec.ProviderID, ":")
		return scheme == "docker" || scheme == "kind" || slices.ContainsFunc(node.Status.Images, func(image corev1.ContainerImage) bool {
			return strings.Contains(strings.Join(image.Names, " "), "kindest/kindnetd")
		})
	}), err
}
