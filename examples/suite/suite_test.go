// Package suite_test runs Seatrial's suites and a check of its own on a cluster that exists.
package suite_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/onsi/ginkgo/v2"
	"github.com/onsi/gomega"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/suites"
)

// TestCluster takes the variables that `seatrial shell` sets.
func TestCluster(t *testing.T) {
	if testing.Short() {
		t.Skip("not run: -short leaves out the tests that need a cluster")
	}
	for _, name := range []string{"MANAGEMENT_KUBECONFIG", "SEATRIAL_CLUSTER", "SEATRIAL_PROBE_IMAGE"} {
		if os.Getenv(name) == "" {
			t.Fatalf("%s is not set: set it, or run this in `seatrial shell`", name)
		}
	}
	gomega.RegisterFailHandler(ginkgo.Fail)
	ginkgo.RunSpecs(t, "My provider")
}

var _ = ginkgo.Describe("a workload cluster", ginkgo.Ordered, ginkgo.ContinueOnFailure, func() {
	existing := &suites.Existing{Timeout: 10 * time.Minute}

	ginkgo.BeforeAll(func() {
		management, err := clientcmd.BuildConfigFromFlags("", os.Getenv("MANAGEMENT_KUBECONFIG"))
		gomega.Expect(err).NotTo(gomega.HaveOccurred())
		namespace, name, ok := strings.Cut(os.Getenv("SEATRIAL_CLUSTER"), "/")
		gomega.Expect(ok).To(gomega.BeTrue(), "SEATRIAL_CLUSTER must be NAMESPACE/NAME")

		existing.Cluster = cluster.Options{Management: management, Namespace: namespace, Name: name}
		existing.Probes = cluster.ProbeOptions{Image: os.Getenv("SEATRIAL_PROBE_IMAGE"), AwaitRemoval: true}
	})

	suites.BringUp(existing)
	suites.Checks(existing, runsContainerd)
	suites.Network(existing)
})
