package diagnose

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

const (
	providerLabel = facts.Group + "/provider"
	coreProvider  = "cluster-api"
)

// behindWorker are the checks that wait for a worker. Every check waits for the control plane.
var behindWorker = []check.Check{check.ClusterAvailable, check.NodesReady, check.ProviderIDsMatch, check.Converged}

// A provider is the controller of some of a cluster's objects. Either its Deployments or its pods may not have been collected.
type provider struct {
	// label is clusterctl's: cluster-api, or a type and a name such as infrastructure-aws.
	label       string
	deployments []*facts.Object
	pods        []*corev1.Pod
	serves      []*facts.Object
}

// providersOf returns the providers that the cluster uses. A management cluster may have others, whose health is no matter.
func providersOf(v *facts.View) []*provider {
	var all []*provider
	labelled := func(label string) *provider {
		if i := slices.IndexFunc(all, func(p *provider) bool { return p.label == label }); i >= 0 {
			return all[i]
		}
		all = append(all, &provider{label: label})
		return all[len(all)-1]
	}
	for _, o := range v.Providers().List("Deployment") {
		p := labelled(o.GetLabels()[providerLabel])
		p.deployments = append(p.deployments, o)
	}
	for _, pod := range facts.List[corev1.Pod](v.Providers(), "", "Pod") {
		if !facts.Finished(pod) {
			p := labelled(pod.Labels[providerLabel])
			p.pods = append(p.pods, pod)
		}
	}
	if len(all) == 0 {
		return nil
	}
	for _, o := range providedObjects(v) {
		if p := serving(all, o); p != nil {
			p.serves = append(p.serves, o)
		}
	}
	return slices.DeleteFunc(all, func(p *provider) bool { return len(p.serves) == 0 })
}

// providedObjects returns the objects that a controller must work on for the cluster to come up.
func providedObjects(v *facts.View) []*facts.Object {
	objects := []*facts.Object{v.Cluster(), v.ControlPlane()}
	for _, i := range infrastructure(v) {
		objects = append(objects, i.Object)
	}
	for _, m := range v.Machines {
		objects = append(objects, m.Object, v.Follow(m.Object, "spec", "bootstrap", "configRef"))
	}
	for _, pool := range v.Pools {
		objects = append(objects, v.Follow(pool, "spec", "template", "spec", "bootstrap", "configRef"))
	}
	objects = append(objects, facts.Objects(v.Management(), "ipam."+facts.Group, "IPAddressClaim")...)
	for _, d := range v.Deliveries {
		objects = append(objects, d.By)
	}
	return slices.DeleteFunc(objects, func(o *facts.Object) bool { return o == nil })
}

// providerType is the start of the label of an object's provider.
func providerType(o *facts.Object) string {
	switch group, _, _ := strings.Cut(o.GroupVersionKind().Group, "."); {
	case group == "cluster", o.GetKind() == "ClusterResourceSet":
		return coreProvider
	case group == "controlplane":
		return "control-plane"
	case group == "addons":
		return "addon"
	default:
		return group
	}
}

// kindPrefixes has the providers whose kinds do not start with their names.
var kindPrefixes = map[string]string{"docker": "dev", "hetzner": "hcloud"}

// serving goes by the provider's name in the kind, or else takes the only provider of the type.
func serving(all []*provider, o *facts.Object) *provider {
	kind := strings.ToLower(o.GetKind())
	var ofType []*provider
	for _, p := range all {
		name, typed := strings.CutPrefix(p.label, providerType(o))
		if typed {
			ofType = append(ofType, p)
		} else {
			// An infrastructure provider also serves its cloud's managed control plane.
			name = strings.TrimPrefix(p.label, "infrastructure")
		}
		name = strings.ReplaceAll(name, "-", "")
		if other := kindPrefixes[name]; name != "" && providerType(o) != coreProvider && (strings.HasPrefix(kind, name) || other != "" && strings.HasPrefix(kind, other)) {
			return p
		}
	}
	if len(ofType) == 1 {
		return ofType[0]
	}
	return nil
}

func (p *provider) down() bool {
	if len(p.deployments) > 0 {
		return slices.ContainsFunc(p.deployments, noneReady)
	}
	return !slices.ContainsFunc(p.pods, func(pod *corev1.Pod) bool { return facts.PodCondition(pod, corev1.PodReady).True() })
}

func noneReady(deployment *facts.Object) bool {
	return facts.Int(deployment, "status", "readyReplicas") == 0
}
