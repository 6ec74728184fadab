package helm

import (
	"context"
	"log/slog"
	"net/http"

	"helm.sh/helm/v4/pkg/action"
	"helm.sh/helm/v4/pkg/kube"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/discovery/cached/memory"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/restmapper"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
)

// connect gives Helm a cluster until ctx ends. Helm's log is dropped, because it repeats errors that may quote values.
func connect(ctx context.Context, config *rest.Config, namespace string) (*action.Configuration, error) {
	config = rest.CopyConfig(config)
	config.QPS, config.WarningHandler = -1, rest.NoWarnings{}
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { return bound{ctx, next} })
	direct, err := discovery.NewDiscoveryClientForConfig(config)
	if err != nil {
		return nil, err
	}
	cached := memory.NewMemCacheClient(direct)
	helm := action.NewConfiguration(action.ConfigurationSetLogger(slog.DiscardHandler))
	if err := helm.Init(cluster{config, namespace, cached, restmapper.NewDeferredDiscoveryRESTMapper(cached)}, namespace, "secret"); err != nil {
		return nil, err
	}
	helm.KubeClient.(*kube.Client).WaitContext = ctx //nolint:staticcheck // Helm 3's waiter takes its context from nowhere else
	return helm, nil
}

// cluster stands in for kubectl's flags, which read the user's kubeconfig and keep a cache on disk.
type cluster struct {
	config    *rest.Config
	namespace string
	discovery discovery.CachedDiscoveryInterface
	mapper    meta.RESTMapper
}

func (c cluster) ToRESTConfig() (*rest.Config, error) { return rest.CopyConfig(c.config), nil }

func (c cluster) ToDiscoveryClient() (discovery.CachedDiscoveryInterface, error) {
	return c.discovery, nil
}

func (c cluster) ToRESTMapper() (meta.RESTMapper, error) { return c.mapper, nil }

func (c cluster) ToRawKubeConfigLoader() clientcmd.ClientConfig {
	return clientcmd.NewDefaultClientConfig(clientcmdapi.Config{}, &clientcmd.ConfigOverrides{Context: clientcmdapi.Context{Namespace: c.namespace}})
}

// bound ends each request when ctx ends. Most of Helm's calls take no context, and those that do return while their work goes on.
type bound struct {
	ctx  context.Context
	next http.RoundTripper
}

func (b bound) RoundTrip(request *http.Request) (*http.Response, error) {
	if err := b.ctx.Err(); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancelCause(request.Context())
	context.AfterFunc(b.ctx, func() { cancel(b.ctx.Err()) })
	return b.next.RoundTrip(request.WithContext(ctx))
}
