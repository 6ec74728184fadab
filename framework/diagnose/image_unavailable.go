package diagnose

import (
	"fmt"
	"regexp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// refusedPull matches answers that a retry will not change, unlike a timeout or a rate limit.
var refusedPull = regexp.MustCompile(`(?i)not found|manifest unknown|denied|unauthorized|forbidden|no such host|network is unreachable|no match for platform|not present with pull policy|invalid reference`)

// absentImage matches a registry's answer that it has no such image, which no credential that comes later will change.
var absentImage = regexp.MustCompile(`(?i): not found|code = NotFound|manifest unknown|name unknown|no such image|image not known`)

var imageUnavailable = rule{"image-unavailable", about{
	evidence: "A pod of the CCM, the CNI, an addon, DNS or the control plane cannot pull, or a provider's log says that it cannot pull a machine's image. A warning for other pods",
	grace:    "20 s for a name that the registry lacks, 60 s for another refusal, 150 s for other errors; final for an invalid name",
	fix:      "Correct the image's name, publish it, or give the pod a pull Secret",
}, func(v *facts.View) []finding {
	found := machineImageFailures(v)
	if !v.Sees() {
		return found
	}
	byImage := map[string]int{}
	for _, w := range v.Workloads {
		for _, pod := range w.Pods {
			i := slices.IndexFunc(facts.Containers(pod), cannotPull)
			if i < 0 || pod.DeletionTimestamp != nil {
				continue
			}
			c := facts.Containers(pod)[i]
			if at, seen := byImage[c.Image]; seen {
				found[at].Objects = append(found[at].Objects, facts.Ref("Pod", pod.Namespace, pod.Name))
				continue
			}
			f := pullFailure(v, pod, c)
			f.breaks, f.blocks, f.Consequences = dependants(v, w, pod)
			// No check is about anyone else's pods.
			if f.warning = len(f.breaks) == 0; f.warning && !v.Held(f.since, f.grace) {
				continue
			}
			byImage[c.Image], found = len(found), append(found, f)
		}
	}
	return found
}}

func cannotPull(c corev1.ContainerStatus) bool {
	return c.State.Waiting != nil && slices.Contains([]string{"ErrImagePull", "ImagePullBackOff", "ErrImageNeverPull", "InvalidImageName"}, c.State.Waiting.Reason)
}

func pullFailure(v *facts.View, pod *corev1.Pod, c corev1.ContainerStatus) finding {
	waiting := c.State.Waiting
	f := finding{
		Cause: Cause{
			Objects: []string{facts.Ref("Pod", pod.Namespace, pod.Name)},
			Message: fmt.Sprintf("Pod %s/%s cannot get the image %s (%s): %s", pod.Namespace, pod.Name, c.Image, waiting.Reason, facts.Brief(waiting.Message)),
			Fix:     "Correct the image's name and tag, or make it available to the Nodes: preload it, mirror it, or add a pull Secret",
		},
		since: facts.Latest(pod.CreationTimestamp.Time, facts.PodCondition(pod, corev1.PodScheduled).Since), grace: time.Minute,
	}
	_, event := v.LastWarning(pod)
	if waiting.Reason == "InvalidImageName" {
		f.grace = 0
	} else if absentImage.MatchString(waiting.Message + event) {
		f.grace = 20 * time.Second
	} else if !refusedPull.MatchString(waiting.Message + event) {
		// The kubelet's back-off allows four more tries in this time.
		f.since, f.grace = facts.Latest(f.since, v.Health.PulledUntil(pod, c.Name)), 150*time.Second
	}
	return f
}

// dependants returns the checks that cannot hold without a pod, those behind them, and what follows.
func dependants(v *facts.View, w *facts.Workload, pod *corev1.Pod) (breaks, blocks []check.Check, consequences []string) {
	switch {
	case slices.Contains(v.CCMs, w):
		return []check.Check{check.CCMReady}, behindCCM, withoutCCM(v)
	case slices.Contains(v.CNIs, w):
		return []check.Check{check.CNIReady}, behindCNI, withoutCNI(v)
	case isFoundation(pod):
		return []check.Check{check.ClusterAvailable, check.CCMReady, check.CNIReady, check.SystemWorkloads}, slices.Concat(behindCCM, behindCNI), unavailable(v)
	case slices.Contains(v.System, w):
		return []check.Check{check.SystemWorkloads}, nil, nil
	}
	for _, addon := range v.Intent().Addons {
		for _, named := range addon.Workloads {
			if v.Find(named.Kind, named.Namespace, named.Name) == w {
				return []check.Check{check.AddonsDelivered}, nil, nil
			}
		}
	}
	return nil, nil, nil
}
