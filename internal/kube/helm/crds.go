package helm

import (
	"slices"
	"time"

	"helm.sh/helm/v4/pkg/kube"
	"k8s.io/cli-runtime/pkg/resource"
)

// crdClient waits for a chart's crds folder to be established, as Helm 3 does.
// Helm 4 does so only when it also waits for pods, and otherwise races the chart's own custom resources against their CRDs.
type crdClient struct{ *kube.Client }

func (c crdClient) GetWaiterWithOptions(strategy kube.WaitStrategy, options ...kube.WaitOption) (kube.Waiter, error) {
	asked, err := c.Client.GetWaiterWithOptions(strategy, options...)
	if err != nil {
		return nil, err
	}
	full, err := c.Client.GetWaiterWithOptions(kube.StatusWatcherStrategy, options...)
	return crdWaiter{asked, full}, err
}

type crdWaiter struct {
	kube.Waiter
	full kube.Waiter
}

func (w crdWaiter) Wait(resources kube.ResourceList, timeout time.Duration) error {
	other := func(r *resource.Info) bool { return r.Mapping.GroupVersionKind.Kind != "CustomResourceDefinition" }
	if len(resources) == 0 || slices.ContainsFunc(resources, other) {
		return w.Waiter.Wait(resources, timeout)
	}
	return w.full.Wait(resources, timeout)
}
