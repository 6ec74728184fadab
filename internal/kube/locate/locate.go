// Package locate finds the live cluster that a user's flags mean.
package locate

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/internal/text/suggest"
)

// ErrUnreachable marks an error that is not the user's input's fault.
var ErrUnreachable = errors.New("the management cluster cannot be read")

var (
	errNotServed = errors.New("does not serve Cluster API")
	errNoCluster = errors.New("the management cluster has no Cluster")
)

// Request holds the flags. Each may be empty.
type Request struct{ Kubeconfig, Context, Cluster, WorkloadKubeconfig string }

// Cluster returns the ways to both clusters, and the Cluster's name.
func Cluster(ctx context.Context, request Request) (options cluster.Options, err error) {
	if request.WorkloadKubeconfig != "" {
		if options.Workload, err = Load(request.WorkloadKubeconfig); err != nil {
			return options, fmt.Errorf("--workload-kubeconfig: %w", err)
		}
		if request.Kubeconfig == "" && request.Context == "" && request.Cluster == "" {
			return options, nil
		}
	}
	if options.Management, err = LoadContext(request.Kubeconfig, request.Context); err != nil {
		return options, fmt.Errorf("--kubeconfig: %w", err)
	}
	namespace, _, qualified := strings.Cut(request.Cluster, "/")
	if request.Cluster != "" && !qualified {
		namespace = ""
	}
	names, err := list(ctx, options.Management, namespace)
	if errors.Is(err, errNotServed) && request.Kubeconfig == "" {
		err = fmt.Errorf("--kubeconfig is absent or empty, so kubectl's was used. %w", err)
	}
	if err != nil {
		return options, err
	}
	name, err := choose(request.Cluster, names)
	options.Namespace, options.Name, _ = strings.Cut(name, "/")
	return options, err
}

// ClusterOrSelf is Cluster, but takes a cluster that manages none for the workload cluster, as kubectl's context may be either.
func ClusterOrSelf(ctx context.Context, request Request) (cluster.Options, error) {
	options, err := Cluster(ctx, request)
	if request.Cluster == "" && request.WorkloadKubeconfig == "" && (errors.Is(err, errNotServed) || errors.Is(err, errNoCluster)) {
		return cluster.Options{Workload: options.Management}, nil
	}
	return options, err
}

// Load reads a kubeconfig file, or kubectl's own if path is empty.
func Load(path string) (*rest.Config, error) { return LoadContext(path, "") }

// LoadContext is Load for another context than the current one.
func LoadContext(path, context string) (*rest.Config, error) {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath = path
	restConfig, err := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, &clientcmd.ConfigOverrides{CurrentContext: context}).ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		return nil, errors.New("no cluster is configured: give a kubeconfig file that has a current context")
	}
	return restConfig, err
}

// list gives each Cluster as NAMESPACE/NAME, in whichever API version is served.
func list(ctx context.Context, restConfig *rest.Config, namespace string) ([]string, error) {
	restConfig = rest.CopyConfig(restConfig)
	restConfig.Timeout = 10 * time.Second
	api, err := client.New(restConfig, client.Options{})
	if err != nil {
		return nil, fmt.Errorf("--kubeconfig: %w", err)
	}
	var clusters metav1.PartialObjectMetadataList
	mapping, err := api.RESTMapper().RESTMapping(schema.GroupKind{Group: "cluster.x-k8s.io", Kind: "Cluster"})
	if meta.IsNoMatchError(err) {
		return nil, fmt.Errorf("%s %w: give the management cluster as --kubeconfig, or a workload cluster alone as --workload-kubeconfig", restConfig.Host, errNotServed)
	}
	if err == nil {
		clusters.SetGroupVersionKind(mapping.GroupVersionKind)
		err = api.List(ctx, &clusters, client.InNamespace(namespace))
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnreachable, err)
	}
	var names []string
	for _, found := range clusters.Items {
		names = append(names, found.Namespace+"/"+found.Name)
	}
	return names, nil
}

// choose takes NAMESPACE/NAME, a NAME that only one Cluster has, or nothing if there is only one.
func choose(wanted string, names []string) (string, error) {
	matches := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return wanted != "" && name != wanted && !strings.HasSuffix(name, "/"+wanted)
	})
	switch {
	case len(matches) == 1:
		return matches[0], nil
	case len(matches) > 1:
		return "", fmt.Errorf("there are %d Clusters: choose one with --cluster, from %s", len(matches), strings.Join(matches, ", "))
	case len(names) > 0:
		return "", errors.New("--cluster: " + suggest.Unknown("Cluster", wanted, names))
	case wanted != "":
		return "", fmt.Errorf("--cluster: there is no Cluster %q, nor any other in that namespace: leave out --cluster to look in every namespace", wanted)
	}
	return "", errNoCluster
}
