package suites

import (
	"context"

	"github.com/onsi/ginkgo/v2"
	"github.com/onsi/gomega"
	"github.com/onsi/gomega/types"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/cluster-api/test/framework"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// sharedProxy is the management cluster as a shared spec has it. What the spec makes goes through the harness.
type sharedProxy struct {
	framework.ClusterProxy
	run *sharedRun
}

func (p sharedProxy) Create(_ context.Context, template []byte, _ ...framework.CreateOption) error {
	p.run.provision(template)
	return nil
}

func (p sharedProxy) CreateOrUpdate(ctx context.Context, template []byte, _ ...framework.CreateOrUpdateOption) error {
	return p.Create(ctx, template)
}

// GetWorkloadCluster takes the cell's way there, and leaves no kubeconfig in the temporary folder.
func (p sharedProxy) GetWorkloadCluster(ctx context.Context, _, name string, _ ...framework.Option) framework.ClusterProxy {
	gomega.Expect(p.run.actions.AwaitWorkload(ctx)).To(gomega.Succeed())
	_, kubeconfig := p.run.actions.Kubeconfigs()
	return newProxy(name, kubeconfig)
}

// CollectWorkloadClusterLogs does nothing, since the bundle has the machines' logs.
func (sharedProxy) CollectWorkloadClusterLogs(context.Context, string, string, string) {}

func (p sharedProxy) GetClient() client.Client {
	return recordingClient{p.ClusterProxy.GetClient(), p.run}
}

// recordingClient has each namespace on record before it exists.
type recordingClient struct {
	client.Client
	run *sharedRun
}

func (c recordingClient) Create(ctx context.Context, object client.Object, options ...client.CreateOption) error {
	if _, is := object.(*corev1.Namespace); is {
		return c.run.actions.CreateNamespace(ctx, object.GetName())
	}
	return c.Client.Create(ctx, object, options...)
}

// boundGomega gives a context to every wait. The shared specs give theirs none, and so would poll until their timeouts.
type boundGomega struct {
	types.Gomega
	ctx context.Context
}

func untilEnded(ctx context.Context) boundGomega {
	inner := gomega.NewGomega(ginkgo.Fail)
	inner.EnforceDefaultTimeoutsWhenUsingContexts()
	return boundGomega{inner, ctx}
}

// Inner is what Gomega asks of a wrapper that takes the place of its Default.
func (g boundGomega) Inner() gomega.Gomega { return g.Gomega }

func (g boundGomega) Eventually(actual any, intervals ...any) types.AsyncAssertion {
	return g.Gomega.Eventually(actual, intervals...).WithContext(g.ctx)
}

func (g boundGomega) Consistently(actual any, intervals ...any) types.AsyncAssertion {
	return g.Gomega.Consistently(actual, intervals...).WithContext(g.ctx)
}
