package addons

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/addon/deliver"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// Each function of this file that returns text says what is not as it should be, and returns nothing if all is.

const (
	witnessName = "witness"
	proxyLabel  = "helmreleaseproxy.addons.cluster.x-k8s.io/helmchartproxy-name"
)

var workloadKinds = []string{"Deployment", "ReplicaSet", "Pod", "ConfigMap", "ClusterRole"}

func notUp(s *snapshot.Snapshot, c *copyOf) string {
	if result := check.AddonUp(deliver.Intent(c.latest())).Run(s); result.Status != check.Pass {
		return result.Message
	}
	return ""
}

// notServing compares the copy's objects, and the command of each of its pods, with a version and a message.
func notServing(s *snapshot.Snapshot, c *copyOf, version, message string) string {
	switch has := setting(s, c, "message"); {
	case has != message:
		return fmt.Sprintf("ConfigMap %s/%s has the message %q, not %q", c.namespace(), echo, has, message)
	case marker(s, c, version) == nil:
		return fmt.Sprintf("ConfigMap %s/%s-%s does not exist", c.namespace(), echo, version)
	case s.Workload().Get("ClusterRole", "", c.namespace()) == nil:
		return fmt.Sprintf("ClusterRole %s does not exist", c.namespace())
	}
	want := message + " from " + version
	for _, pod := range pods(s, c, echo) {
		if !slices.Contains(pod.Spec.Containers[0].Command, want) {
			return fmt.Sprintf("Pod %s/%s does not say %q", pod.Namespace, pod.Name, want)
		}
	}
	return notUp(s, c)
}

func setting(s *snapshot.Snapshot, c *copyOf, key string) string {
	return facts.Str(s.Workload().Get("ConfigMap", c.namespace(), echo), "data", key)
}

// marker is the ConfigMap that only one version has.
func marker(s *snapshot.Snapshot, c *copyOf, version string) *unstructured.Unstructured {
	return s.Workload().Get("ConfigMap", c.namespace(), echo+"-"+version)
}

func pods(s *snapshot.Snapshot, c *copyOf, app string) []*corev1.Pod {
	return slices.DeleteFunc(slices.Clone(facts.Of(s).Pods), func(pod *corev1.Pod) bool { return pod.Namespace != c.namespace() || pod.Labels["app"] != app })
}

func aheadOfItsDependency(s *snapshot.Snapshot, l *lane) string {
	made := s.Workload().Get("Deployment", l.reconciled.namespace(), echo).GetCreationTimestamp()
	for _, pod := range pods(s, l.base, l.base.instance.Profile.Name) {
		for _, c := range pod.Status.Conditions {
			if c.Type == corev1.PodReady && made.Before(&c.LastTransitionTime) {
				return fmt.Sprintf("Deployment %s/%s was made %s before its dependency was Ready", pod.Namespace, echo, c.LastTransitionTime.Sub(made.Time))
			}
		}
	}
	return ""
}

// unnoticed is empty once the controller of the copy that was deployed once has been through its latest change.
func unnoticed(s *snapshot.Snapshot, l *lane) string {
	switch name := deliver.Name(l.once.latest()); l.strategy {
	case config.ClusterResourceSet:
		if s.Workload().Get("ConfigMap", l.once.namespace(), witnessName) == nil {
			return fmt.Sprintf("ClusterResourceSet %s has not applied the source that was added to it", name)
		}
	case config.HelmAddon:
		var proxy *unstructured.Unstructured
		if s.Cluster() != nil {
			proxy = s.Management().Get(deliver.ProxyKind, s.Cluster().GetNamespace(), name)
		}
		if proxy == nil || !strings.Contains(fmt.Sprint(proxy.Object["spec"]), late) {
			return fmt.Sprintf("HelmChartProxy %s does not have the new values", name)
		}
		for _, object := range append(releases(s, name), proxy) {
			if seen, _, _ := unstructured.NestedInt64(object.Object, "status", "observedGeneration"); seen < object.GetGeneration() {
				return fmt.Sprintf("%s %s has not been seen by its controller", object.GetKind(), object.GetName())
			}
		}
	}
	return ""
}

func releases(s *snapshot.Snapshot, proxy string) []*unstructured.Unstructured {
	return slices.DeleteFunc(slices.Clone(s.Management().List("HelmReleaseProxy")), func(o *unstructured.Unstructured) bool { return o.GetLabels()[proxyLabel] != proxy })
}

// stillAsked names what is left of the reconciled copy and its dependency in the management cluster.
func stillAsked(s *snapshot.Snapshot, l *lane) string {
	for _, c := range []*copyOf{l.base, l.reconciled} {
		name := deliver.Name(c.latest())
		for _, object := range s.Management().All() {
			bindings, _, _ := unstructured.NestedSlice(object.Object, "spec", "bindings")
			bound := slices.ContainsFunc(bindings, func(item any) bool {
				binding, _ := item.(map[string]any)
				return binding["clusterResourceSetName"] == name
			})
			owner, _, _ := strings.Cut(object.GetName(), ".")
			if object.GetKind() != "Event" && (owner == name || object.GetLabels()[proxyLabel] == name || bound) {
				return fmt.Sprintf("%s %s is left in the management cluster, with %s", object.GetKind(), object.GetName(), c.instance.Name())
			}
		}
	}
	return ""
}

// stillThere names what is left of them in the workload cluster.
func stillThere(s *snapshot.Snapshot, l *lane) string {
	namespace := l.reconciled.namespace()
	for _, kind := range workloadKinds {
		for _, object := range s.Workload().List(kind) {
			if object.GetNamespace() == namespace && object.GetName() != "kube-root-ca.crt" || object.GetName() == namespace {
				return fmt.Sprintf("%s %s is left", kind, strings.TrimPrefix(object.GetNamespace()+"/"+object.GetName(), "/"))
			}
		}
	}
	return ""
}
