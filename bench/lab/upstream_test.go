package lab_test

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/onsi/ginkgo/v2"
	"github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/tools/clientcmd"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/test/framework"
	"sigs.k8s.io/cluster-api/test/framework/clusterctl"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/addon/deliver"
	"github.com/seatrial/seatrial/internal/kube/manifest"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/run/cell"
	"github.com/seatrial/seatrial/internal/text/progress"
)

// The intervals of Cluster API's own e2e config for CAPD.
var short, long = []any{"5m", "10s"}, []any{"10m", "10s"}

// withUpstream brings a cell's cluster up with Cluster API's test framework.
func withUpstream(ctx context.Context, spec cell.Job, log *progress.Log) error {
	result, name := spec.Report, spec.Cluster.Name
	rendered, err := cell.Render(ctx, spec.Plan)
	if err != nil {
		return err
	}
	template := ""
	for _, object := range rendered.Template {
		if object.SetNamespace(name); spec.Environment.Untuned {
			untune(object)
		}
		document, err := manifest.Encode([]*unstructured.Unstructured{object})
		if template += string(document); err != nil {
			return err
		}
	}
	if err := spec.Store.Add(spec.Cluster); err != nil {
		return err
	}

	var applied time.Time
	sending, stop := context.WithCancel(ctx)
	sent := make(chan error, 1)
	failed := inSpec(spec.Management, func(proxy framework.ClusterProxy) {
		namespace := framework.CreateNamespace(ctx, framework.CreateNamespaceInput{Creator: proxy.GetClient(), Name: name})
		go func(api client.Client) { sent <- sendCNI(sending, api, name, rendered) }(proxy.GetClient())
		applied = time.Now()
		var made clusterctl.ApplyCustomClusterTemplateAndWaitResult
		clusterctl.ApplyCustomClusterTemplateAndWait(ctx, clusterctl.ApplyCustomClusterTemplateAndWaitInput{
			ClusterProxy: proxy, CustomTemplateYAML: []byte(template), ClusterName: name, Namespace: name,
			WaitForClusterIntervals: short, WaitForControlPlaneIntervals: long, WaitForMachineDeployments: short, WaitForMachinePools: short,
		}, &made)
		framework.WaitForNodesReady(ctx, framework.WaitForNodesReadyInput{
			Lister: proxy.GetWorkloadCluster(ctx, name, name).GetClient(), KubernetesVersion: spec.Config.KubernetesVersion,
			Count: spec.Config.ControlPlaneMachineCount + spec.Config.WorkerMachineCount, WaitForNodesReady: long,
		})
		if sideOf(spec.Config.Name) == whole {
			framework.DumpSpecResourcesAndCleanup(ctx, "baseline", proxy, clusterctlConfig(spec.Management), spec.Management.LabDir, namespace, stop, made.Cluster,
				func(_, _ string) []any { return short }, false)
		}
	})
	result.Verdict, result.VerdictSeconds = diagnose.Pass, time.Since(applied).Seconds()
	if failed != nil {
		result.Verdict, result.Causes = diagnose.Fail, []diagnose.Cause{{Code: "unknown", Message: failed.Error()}}
	}
	if stop(); !applied.IsZero() {
		if err := <-sent; err != nil {
			result.Verdict, result.Reason = diagnose.Inconclusive, "sending the CNI: "+err.Error()
		}
	}
	log.Printf("%s: %s after %.0fs", spec.Config.Name, result.Verdict, result.VerdictSeconds)
	return errors.Join(cell.WriteResult(spec.Bundle, result), management.Delete(context.WithoutCancel(ctx), spec.Store, spec.Cluster, log))
}

// inSpec runs the framework's helpers, which work only in a Ginkgo spec. A process can call it once.
func inSpec(of management.Spec, steps func(framework.ClusterProxy)) (failed error) {
	gomega.RegisterFailHandler(ginkgo.Fail)
	ginkgo.It("runs the baseline", func() {
		scheme := runtime.NewScheme()
		framework.TryAddDefaultSchemes(scheme)
		steps(framework.NewClusterProxy("management", of.Kubeconfig, scheme))
	})
	ginkgo.ReportAfterEach(func(ran ginkgo.SpecReport) {
		if ran.Failed() {
			failed = errors.New(ran.FailureMessage())
		}
	})
	ginkgo.RunSpecs(unattended{}, "Baseline")
	return failed
}

type unattended struct{}

func (unattended) Fail() {}

// untune takes out what only Seatrial's users get: the fence, an etcd that does not sync, and CoreDNS's quick readiness probe.
func untune(object *unstructured.Unstructured) {
	for _, path := range [][]string{
		{"clusterConfiguration", "etcd", "local", "extraArgs"}, {"initConfiguration", "skipPhases"}, {"initConfiguration", "patches"}, {"postKubeadmCommands"}, {"files"},
	} {
		unstructured.RemoveNestedField(object.Object, append([]string{"spec", "kubeadmConfigSpec"}, path...)...)
	}
}

// sendCNI applies it as soon as the workload API answers, as Seatrial does. The framework's own way would wait for one more interval.
func sendCNI(ctx context.Context, manager client.Client, name string, rendered cell.Rendered) error {
	var workload client.Client
	var cluster clusterv1.Cluster
	err := wait.PollUntilContextCancel(ctx, 500*time.Millisecond, true, func(ctx context.Context) (bool, error) {
		var secret corev1.Secret
		if errors.Join(manager.Get(ctx, client.ObjectKey{Namespace: name, Name: name + "-kubeconfig"}, &secret), manager.Get(ctx, client.ObjectKey{Namespace: name, Name: name}, &cluster)) != nil {
			return false, nil
		}
		config, err := clientcmd.RESTConfigFromKubeConfig(secret.Data["value"])
		if err != nil {
			return false, err
		}
		config.QPS, config.Timeout = -1, 10*time.Second
		workload, err = client.New(config, client.Options{})
		return err == nil && workload.Get(ctx, client.ObjectKey{Name: "kube-system"}, &corev1.Namespace{}) == nil, err
	})
	if err != nil {
		return err
	}
	cni, err := rendered.CNI(ctx, cluster.Spec.ControlPlaneEndpoint.Host, fmt.Sprint(cluster.Spec.ControlPlaneEndpoint.Port))
	if err != nil {
		return err
	}
	return deliver.Apply(ctx, workload, cni, nil)
}
