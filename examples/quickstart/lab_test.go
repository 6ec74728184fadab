package quickstart_test

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strconv"

	"github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/cluster-api/test/e2e"
	"sigs.k8s.io/cluster-api/test/framework"
	"sigs.k8s.io/cluster-api/test/framework/clusterctl"
	"sigs.k8s.io/yaml"
)

// labInput is the set-up that a provider's suite has already. This one is for a kept sealed lab, and uses nothing of Seatrial's API.
func labInput(ctx context.Context) e2e.QuickStartSpecInput {
	// LoadE2EConfig would ask for the core providers, which the lab has installed.
	text, err := os.ReadFile("testdata/e2e.yaml")
	gomega.Expect(err).NotTo(gomega.HaveOccurred())
	config := &clusterctl.E2EConfig{}
	gomega.Expect(yaml.UnmarshalStrict(text, config)).To(gomega.Succeed())
	config.Defaults()

	artifacts, err := filepath.Abs(cmp.Or(os.Getenv("ARTIFACTS"), "_artifacts"))
	gomega.Expect(err).NotTo(gomega.HaveOccurred())
	scheme := runtime.NewScheme()
	framework.TryAddDefaultSchemes(scheme)
	management := framework.NewClusterProxy("management", os.Getenv("MANAGEMENT_KUBECONFIG"), scheme)

	provider := config.Providers[0].Name + ":" + config.Providers[0].Versions[0].Name
	return e2e.QuickStartSpecInput{
		E2EConfig:              config,
		ClusterctlConfigPath:   clusterctl.CreateRepository(ctx, clusterctl.CreateRepositoryInput{E2EConfig: config, RepositoryFolder: filepath.Join(artifacts, "repository")}),
		BootstrapClusterProxy:  management,
		ArtifactFolder:         artifacts,
		InfrastructureProvider: &provider,
		ControlPlaneWaiters:    clusterctl.ControlPlaneWaiters{WaitForControlPlaneInitialized: installCNI(config)},
	}
}

// installCNI waits for the control plane, because the lab's Flannel needs its address.
func installCNI(config *clusterctl.E2EConfig) clusterctl.Waiter {
	return func(ctx context.Context, input clusterctl.ApplyCustomClusterTemplateAndWaitInput, result *clusterctl.ApplyCustomClusterTemplateAndWaitResult) {
		management := input.ClusterProxy.GetClient()
		result.ControlPlane = framework.DiscoveryAndWaitForControlPlaneInitialized(ctx,
			framework.DiscoveryAndWaitForControlPlaneInitializedInput{Lister: management, Cluster: result.Cluster}, input.WaitForControlPlaneIntervals...)
		endpoint := framework.GetClusterByName(ctx,
			framework.GetClusterByNameInput{Getter: management, Namespace: input.Namespace, Name: input.ClusterName}).Spec.ControlPlaneEndpoint

		text, err := os.ReadFile(config.MustGetVariable(e2e.CNIPath))
		gomega.Expect(err).NotTo(gomega.HaveOccurred())
		manifest := os.Expand(string(text), func(name string) string {
			switch name {
			case "CONTROL_PLANE_HOST":
				return endpoint.Host
			case "CONTROL_PLANE_PORT":
				return strconv.Itoa(int(endpoint.Port))
			}
			return config.MustGetVariable(name)
		})
		workload := input.ClusterProxy.GetWorkloadCluster(ctx, input.Namespace, input.ClusterName)
		defer workload.Dispose(ctx)
		gomega.Eventually(func() error { return workload.CreateOrUpdate(ctx, []byte(manifest)) }, input.WaitForControlPlaneIntervals...).Should(gomega.Succeed())
	}
}
