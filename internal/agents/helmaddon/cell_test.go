package helmaddon

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/cluster-api/util/conditions"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/internal/agents/charts"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/kube/apply"
	"github.com/seatrial/seatrial/internal/testing/apitest"
	"github.com/seatrial/seatrial/internal/testing/helmtest"
)

// The tests have a network namespace of their own, so the port is free.
const probe = "127.0.0.1:8081"

var must = helmtest.Must

func TestMain(m *testing.M) { apitest.Main(m) }

// cell is one namespace with the Cluster "ketch", the versions 1.0.0 and 2.0.0 of a chart, and at most one chart proxy, "marks".
// Its release goes to the namespace of the same name in the workload cluster.
type cell struct {
	*testing.T
	api, workload client.Client
	kubeconfig    []byte
	repository    string
	ca            []byte
	namespace     string
}

// start runs the controller and the chart repository, each under its manifest's RBAC.
func start(t *testing.T) cell {
	management := apitest.Start(t, "cluster.x-k8s.io_clusters")
	workload := apitest.Start(t)
	scheme, err := newScheme()
	must(t, err)
	c := cell{T: t, kubeconfig: workload.Kubeconfig, namespace: "default"}
	c.api, err = client.New(management.Config, client.Options{Scheme: scheme})
	must(t, err)
	c.workload, err = client.New(workload.Config, client.Options{})
	must(t, err)

	server, ca := helmtest.Serve(t, charts.Handler(corev1client.NewForConfigOrDie(helmtest.Deploy(t, management.Config, "seatrial-charts"))))
	c.repository, c.ca = "oci://"+server.Listener.Addr().String(), ca
	own := helmtest.Deploy(t, management.Config, "seatrial-helm")
	for _, kind := range [][3]string{{"TinCluster", "tinclusters", "infrastructure"}, {"TinPlane", "tinplanes", "controlplane"}} {
		must(t, c.apply(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition,
			metadata: {name: %[2]s.%[3]s.cluster.x-k8s.io, labels: {cluster.x-k8s.io/v1beta2: v1}},
			spec: {group: %[3]s.cluster.x-k8s.io, scope: Namespaced, names: {kind: %[1]s, plural: %[2]s}, versions: [
				{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`,
			kind[0], kind[1], kind[2]))
	}
	c.await("the CRDs are served", func() bool {
		return c.api.List(t.Context(), &list[HelmChartProxy]{}) == nil && c.api.List(t.Context(), &list[HelmReleaseProxy]{}) == nil && c.provide() == nil
	})
	ended := make(chan error)
	go func() { ended <- Run(t.Context(), own, probe) }()
	t.Cleanup(func() { must(t, <-ended) })
	c.await("the controller is ready", func() bool {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, "http://"+probe+"/readyz", nil)
		must(t, err)
		answer, err := http.DefaultClient.Do(request)
		return err == nil && answer.Body.Close() == nil && answer.StatusCode == http.StatusOK
	})
	return c
}

func (c cell) open(t *testing.T, namespace string) cell {
	c.T, c.namespace = t, namespace
	must(t, c.apply(`{apiVersion: v1, kind: Namespace, metadata: {name: %s}}`, namespace))
	c.secret("ketch-kubeconfig", "value", c.kubeconfig)
	c.secret("ca", "ca.crt", c.ca)
	c.publish("1.0.0")
	c.publish("2.0.0")
	must(t, c.provide())
	must(t, c.apply(`{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: ketch, labels: {marks: wanted}}, spec: {
		controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: TinPlane, name: ketch},
		infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: TinCluster, name: ketch}}}`))
	c.initialise(metav1.ConditionTrue)
	return c
}

func (c cell) provide() error {
	return c.apply(`{apiVersion: infrastructure.cluster.x-k8s.io/v1, kind: TinCluster, metadata: {name: ketch}, spec: {sea: baltic}}
---
{apiVersion: controlplane.cluster.x-k8s.io/v1, kind: TinPlane, metadata: {name: ketch}, spec: {replicas: 3}}`)
}

func (c cell) apply(format string, args ...any) error {
	objects, err := config.ParseObjects("test", fmt.Appendf(nil, format, args...))
	must(c.T, err)
	return apply.Objects(c.Context(), c.api, c.namespace, objects)
}

func (c cell) meta(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: c.namespace, Name: name}
}

func (c cell) cluster() *clusterv1.Cluster { return &clusterv1.Cluster{ObjectMeta: c.meta("ketch")} }
func (c cell) proxy() *HelmChartProxy      { return &HelmChartProxy{ObjectMeta: c.meta("marks")} }

func (c cell) secret(name, key string, value []byte) {
	must(c.T, c.api.Create(c.Context(), &corev1.Secret{ObjectMeta: c.meta(name), Data: map[string][]byte{key: value}}))
}

func (c cell) publish(version string, templates ...string) {
	secret, err := charts.Secret(c.namespace, helmtest.Chart(c.T, version, templates...))
	must(c.T, err)
	must(c.T, c.api.Create(c.Context(), secret))
}

func (c cell) initialise(status metav1.ConditionStatus) {
	cluster := c.cluster()
	conditions.Set(cluster, metav1.Condition{Type: clusterv1.ClusterControlPlaneInitializedCondition, Status: status, Reason: "Test"})
	must(c.T, c.api.Status().Patch(c.Context(), cluster, client.MergeFrom(c.cluster())))
}

// create makes the chart proxy. fields is YAML that replaces fields of a working spec.
func (c cell) create(fields string) error {
	var spec, given map[string]any
	must(c.T, yaml.Unmarshal(fmt.Appendf(nil, `{clusterSelector: {matchLabels: {marks: wanted}}, chartName: buoy, version: 1.0.0,
		repoURL: "%s/%[2]s", releaseName: buoy, namespace: %[2]s, tlsConfig: {caSecret: {name: ca}}}`, c.repository, c.namespace), &spec))
	must(c.T, yaml.Unmarshal([]byte("{"+fields+"}"), &given))
	maps.Copy(spec, given)
	return apply.Objects(c.Context(), c.api, c.namespace, []*unstructured.Unstructured{{Object: map[string]any{
		"apiVersion": groupVersion.String(), "kind": "HelmChartProxy", "metadata": map[string]any{"name": "marks"}, "spec": spec,
	}}})
}

func (c cell) patch(api client.Client, object client.Object, fields string) error {
	patch, err := yaml.YAMLToJSON([]byte("{" + fields + "}"))
	must(c.T, err)
	return api.Patch(c.Context(), object, client.RawPatch(types.MergePatchType, patch))
}

func (c cell) install(fields string) {
	c.Helper()
	must(c.T, c.create(fields))
	c.awaitReady()
}

func (c cell) change(fields string) {
	c.Helper()
	must(c.T, c.patch(c.api, c.proxy(), "spec: {"+fields+"}"))
	c.awaitReady()
}

func (c cell) await(what string, holds func() bool) {
	c.Helper()
	err := wait.PollUntilContextTimeout(c.Context(), 50*time.Millisecond, 45*time.Second, true, func(context.Context) (bool, error) { return holds(), nil })
	if err != nil {
		c.Fatalf("waiting until %s: %v\nchart proxy: %+v\nrelease proxies: %+v", what, err, c.chart(), c.releases())
	}
}

func (c cell) awaitReady() {
	c.Helper()
	c.await("the chart proxy is Ready", func() bool {
		chart := c.chart()
		return chart.Status.ObservedGeneration == chart.Generation && conditions.IsTrue(chart, ready)
	})
}

// awaitReason returns the message of the first condition, of either kind of proxy, to give the reason.
func (c cell) awaitReason(condition, reason string) (message string) {
	c.Helper()
	c.await(condition+" is "+reason, func() bool {
		var p proxy = c.chart()
		if releases := c.releases(); condition != specsUpToDate && len(releases) > 0 {
			p = &releases[0]
		}
		message = conditions.GetMessage(p, condition)
		return conditions.GetReason(p, condition) == reason && conditions.IsFalse(c.chart(), ready)
	})
	return message
}

// chart is nil once the chart proxy is gone.
func (c cell) chart() *HelmChartProxy {
	chart := c.proxy()
	if err := c.api.Get(c.Context(), client.ObjectKeyFromObject(chart), chart); err != nil {
		must(c.T, client.IgnoreNotFound(err))
		return nil
	}
	return chart
}

func (c cell) releases() []HelmReleaseProxy {
	var all list[HelmReleaseProxy]
	must(c.T, c.api.List(c.Context(), &all, client.InNamespace(c.namespace)))
	return all.Items
}

func (c cell) remove() {
	c.Helper()
	must(c.T, c.api.Delete(c.Context(), c.proxy()))
	c.await("the chart proxy is gone", func() bool { return c.chart() == nil })
	if left := c.releases(); len(left) > 0 {
		c.Errorf("left: %+v", left)
	}
}

// installed describes the workload namespace: each ConfigMap's data, and the number of Helm's records.
func (c cell) installed() string {
	var objects corev1.ConfigMapList
	var records corev1.SecretList
	must(c.T, c.workload.List(c.Context(), &objects, client.InNamespace(c.namespace)))
	must(c.T, c.workload.List(c.Context(), &records, client.InNamespace(c.namespace)))
	text := ""
	for _, object := range objects.Items {
		if object.Data == nil {
			text += "extra, "
		} else {
			text += fmt.Sprintf("%s %s by %s, ", object.Data["version"], object.Data["greeting"], object.Data["fixed"])
		}
	}
	return fmt.Sprintf("%s%d revisions", text, len(records.Items))
}

func (c cell) expect(want string) {
	c.Helper()
	if got := c.installed(); got != want {
		c.Fatalf("the workload cluster has %q, want %q", got, want)
	}
}
