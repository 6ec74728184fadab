package facts

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/internal/judge/recognition"
)

// Policy says whether a program that enforces NetworkPolicy is installed, and if not why that is thought.
// httpPolicy is nil unless that program has an L7 proxy. Every workload counts, since one CNI may be chained on another.
func (v *Network) Policy() (httpPolicy map[string]any, whyNot string) {
	whyNot = "no installed CNI is known to enforce NetworkPolicy"
	for _, enforcer := range recognition.Known().PolicyEnforcers {
		for _, w := range v.Workloads {
			if w.GetKind() == "Pod" || w.Wants() == 0 || !slices.ContainsFunc(w.names(), enforcer.Match.MatchString) {
				continue
			}
			if v.switchedOff(w, enforcer) {
				whyNot = "policy is switched off in " + enforcer.Name
				continue
			}
			_, limited := v.inForce(w, enforcer.L7Unless)
			if _, on := v.inForce(w, enforcer.L7Proxy); on && !limited {
				return enforcer.HTTPPolicy, ""
			}
			return nil, ""
		}
	}
	return nil, whyNot
}

func (v *Network) switchedOff(w *Workload, enforcer recognition.PolicyEnforcer) bool {
	if value, given := w.Flag(enforcer.Flag); enforcer.Flag != "" && given && value == "false" {
		return true
	}
	return slices.ContainsFunc(enforcer.Unless, func(setting recognition.Setting) bool {
		_, off := v.inForce(w, &setting)
		return off
	})
}

// NoBalancers says why no CCM would make a load balancer, and is empty if one would.
func (v *Network) NoBalancers() string {
	for _, w := range v.Workloads {
		if slices.ContainsFunc(w.names(), recognition.Known().OnlyBalancers.MatchString) {
			return ""
		}
	}
	why := "the cluster has no cloud controller manager"
	if v.Cloud.CCMOutOfSight() || len(v.CCMs) == 0 && v.Cloud.CCMLease(nil).Held {
		why = "the CCM runs outside the cluster, so whether it offers load balancers cannot be seen"
	}
	for _, w := range v.CCMs {
		image, _ := w.CCMImage()
		name, _ := SplitImage(image)
		switch {
		case recognition.Known().NoBalancers.MatchString(name):
			why = w.String() + " is not known to offer load balancers"
		case !w.runsServiceController():
			why = "the --controllers of " + w.String() + " leave out the service controller"
		default:
			return ""
		}
	}
	return why
}

// runsServiceController reads --controllers as k8s.io/controller-manager does: the first mention wins over a star.
func (w *Workload) runsServiceController() bool {
	list, given := w.Flag("controllers")
	controllers := strings.Split(list, ",")
	for _, controller := range controllers {
		if name, off := strings.CutPrefix(controller, "-"); name == "service" || name == "service-lb-controller" {
			return !off
		}
	}
	return !given || slices.Contains(controllers, "*")
}

// HasBackend reports whether any Node may be behind a load balancer. kubeadm excludes those of the control plane.
func (v *Network) HasBackend() bool {
	return slices.ContainsFunc(v.Nodes, func(n *corev1.Node) bool {
		_, excluded := n.Labels[corev1.LabelNodeExcludeBalancers]
		return !excluded
	})
}
