// Package quickstart_test runs Cluster API's quick-start spec, and has Seatrial judge the cluster that it makes.
package quickstart_test

import (
	"context"
	"os"
	"testing"

	"github.com/onsi/ginkgo/v2"
	"github.com/onsi/gomega"
	"sigs.k8s.io/cluster-api/test/e2e"
	"sigs.k8s.io/cluster-api/test/framework"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/suites"
)

// TestQuickStart takes the variables that `seatrial shell` sets.
func TestQuickStart(t *testing.T) {
	if testing.Short() {
		t.Skip("not run: -short leaves out the tests that need a cluster")
	}
	for _, name := range []string{"MANAGEMENT_KUBECONFIG", "SEATRIAL_PROBE_IMAGE"} {
		if os.Getenv(name) == "" {
			t.Fatalf("%s is not set: set it, or run this in `seatrial shell`", name)
		}
	}
	log.SetLogger(ginkgo.GinkgoLogr)
	gomega.RegisterFailHandler(ginkgo.Fail)
	ginkgo.RunSpecs(t, "Quick start")
}

var _ = ginkgo.Describe("the quick start", func() {
	ctx := context.Background()

	e2e.QuickStartSpec(ctx, func() e2e.QuickStartSpecInput {
		input := labInput(ctx)
		input.PostMachinesProvisioned = func(management framework.ClusterProxy, namespace, name string) {
			ginkgo.By("Judging the cluster with Seatrial")
			gomega.Expect(suites.Verify(ctx, suites.Existing{
				Cluster: cluster.Options{
					Management: management.GetRESTConfig(), Namespace: namespace, Name: name,
					Intent: snapshot.Intent{NoCCM: true, ControlPlaneMachines: 1, WorkerMachines: 1},
				},
				Probes: cluster.ProbeOptions{Image: os.Getenv("SEATRIAL_PROBE_IMAGE")},
			})).To(gomega.Succeed())
		}
		return input
	})
})
