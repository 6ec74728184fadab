package facts

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/internal/kube/redact"
)

// carried returns the objects in the sources of the sets that select the Cluster.
func (v *Network) carried() []*Object {
	var all []*Object
	for _, d := range v.Deliveries {
		if d.Source != nil {
			objects, _ := redact.Manifests(d.Source)
			all = append(all, objects...)
		}
	}
	return all
}

// plannedCNIs are the CNI's workloads, or while there are none, those that resource sets will bring.
func (v *Network) plannedCNIs() []*Workload {
	if len(v.CNIs) > 0 {
		return v.CNIs
	}
	var planned []*Workload
	for _, o := range v.carried() {
		if w := workloadOf(o); w != nil && w.isCNI() {
			w.CNI = w.cniProfile()
			planned = append(planned, w)
		}
	}
	return planned
}

// HasProxy reports whether kube-proxy is among the workloads, or is being delivered.
func (v *Network) HasProxy() bool {
	named := func(name string) bool { return strings.Contains(name, "kube-proxy") }
	is := func(w *Workload) bool { return w != nil && slices.ContainsFunc(w.names(), named) }
	return slices.ContainsFunc(v.Workloads, is) || slices.ContainsFunc(v.Deliveries, func(d *Delivery) bool { return d.Kind == "chart" && named(d.Name) }) ||
		slices.ContainsFunc(v.carried(), func(o *Object) bool { return is(workloadOf(o)) })
}

// ProxyOff returns the object and the field that leave kube-proxy out, or nil.
func (v *Network) ProxyOff() (*Object, []string) {
	if plane := v.ControlPlane(); plane != nil {
		for _, setting := range []struct{ path, off string }{
			{"spec.kubeadmConfigSpec.initConfiguration.skipPhases", "addon/kube-proxy"},
			{"spec.kubeadmConfigSpec.initConfiguration.skipPhases", "addon"},
			{"spec.serverConfig.disableComponents.kubernetesComponents", "kubeProxy"},
		} {
			if path := strings.Split(setting.path, "."); slices.Contains(Items[string](plane.Object, path...), setting.off) {
				return plane, path
			}
		}
		if path := []string{"spec", "kubeProxy", "disable"}; Field[bool](plane.Object, path...) {
			return plane, path
		}
	}
	if settings, in := v.kubeadmSettings(); Field[bool](settings, "proxy", "disabled") {
		return in, []string{"proxy", "disabled"}
	}
	return nil, nil
}

// configMap finds one in the cluster, or on its way there.
func (v *Network) configMap(namespace, name string) *Object {
	for _, o := range slices.Concat(v.Workload().List("ConfigMap"), v.carried()) {
		if o.GetKind() == "ConfigMap" && o.GetName() == name && (namespace == "" || o.GetNamespace() == namespace) {
			return o
		}
	}
	return nil
}

// HasConfigMap reports whether a ConfigMap of this name is in the cluster, or on its way there.
func (v *Network) HasConfigMap(name string) bool { return v.configMap("", name) != nil }

const hostVariable = "KUBERNETES_SERVICE_HOST"

var otherWayToAPI = regexp.MustCompile(`kubeconfig|kube-api-url|k8s-api-server`)

// dialsService reports whether a workload is known to have no way to the API but its Service.
func (v *Network) dialsService(w *Workload) bool {
	if w.CNI == nil || !slices.Contains([]string{"Flannel", "Cilium", "Calico"}, w.CNI.Name) || !callsAPI(w) {
		return false
	}
	if config := v.configMap(w.GetNamespace(), "cilium-config"); config != nil {
		for key, value := range Field[map[string]any](config.Object, "data") {
			if otherWayToAPI.MatchString(key) && value != "" {
				return false
			}
		}
	}
	for _, c := range w.Spec.Containers {
		if otherWayToAPI.MatchString(fmt.Sprint(c.Command, c.Args)) || slices.ContainsFunc(c.Env, func(e corev1.EnvVar) bool {
			return e.Name == hostVariable && (e.ValueFrom != nil || e.Value != "" && e.Value != v.apiAddress())
		}) {
			return false
		}
		for _, from := range c.EnvFrom {
			if from.ConfigMapRef == nil {
				return false
			}
			config, optional := v.configMap(w.GetNamespace(), from.ConfigMapRef.Name), from.ConfigMapRef.Optional
			if Str(config, "data", hostVariable) != "" || config == nil && (optional == nil || !*optional || len(v.Nodes) > 0 && !v.Sees("ConfigMap")) {
				return false
			}
		}
	}
	return true
}

// callsAPI leaves out the parts of a CNI that run on the network that it makes, or that talk only to its agent.
func callsAPI(w *Workload) bool {
	return (w.GetKind() == "DaemonSet" || w.Spec.HostNetwork) && !strings.Contains(w.GetName(), "envoy")
}

// ServiceDialler returns a workload of the CNI, installed or planned, that has no way to the API but its Service, or nil.
func (v *Network) ServiceDialler() *Workload {
	cnis := v.plannedCNIs()
	// The agent decides, where there is one: it may replace kube-proxy for the other parts.
	agents := slices.DeleteFunc(slices.Clone(cnis), func(w *Workload) bool { return !isDaemonSet(w) || !callsAPI(w) })
	if len(agents) > 0 {
		cnis = agents
	}
	if len(cnis) == 0 || slices.ContainsFunc(agents, func(w *Workload) bool { return !v.dialsService(w) }) {
		return nil
	}
	if i := slices.IndexFunc(cnis, v.dialsService); i >= 0 {
		return cnis[i]
	}
	return nil
}
