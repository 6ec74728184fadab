package diagnose

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

var providerNotRunning = rule{"provider-not-running", about{
	evidence: "A provider that the cluster uses has no ready controller, or none at all, or a condition quotes a webhook's refusal. A warning while nothing waits for it",
	grace:    "20 s if it keeps crashing, cannot pull or is scaled to 0; 30 s for a webhook, or a stall if it times out; else 90 s, and a stall too if it only misses its readiness probe",
	fix:      "Fix what the controller's log or the refusal says, or install the provider",
}, func(v *facts.View) []finding {
	var found []finding
	for _, p := range providersOf(v) {
		if p.down() {
			found = append(found, providerDown(v, p))
		}
	}
	if len(found) == 0 {
		found = append(providerAbsent(v), webhookRefusal(v)...)
	}
	for i, f := range found {
		if f.breaks == nil {
			f.breaks, f.blocks, f.Consequences = []check.Check{check.ClusterAvailable, check.MachinesRunning}, check.All(), unpaired(v)
		}
		found[i] = orWarning(v, f)
	}
	return found
}}

func providerDown(v *facts.View, p *provider) finding {
	f := finding{Cause: Cause{Fix: "Fix what stops the controller: its credentials, its arguments or its image"}, grace: 90 * time.Second}
	why, pods := "has no pod", p.pods
	if i := slices.IndexFunc(p.deployments, noneReady); i >= 0 {
		d := p.deployments[i]
		f.Objects, f.since = []string{facts.RefOf(d)}, facts.Changed(d)
		pods = slices.DeleteFunc(slices.Clone(pods), func(pod *corev1.Pod) bool {
			return pod.Namespace != d.GetNamespace() || !strings.HasPrefix(pod.Name, d.GetName())
		})
		if c := facts.ConditionOf(d, "ReplicaFailure", "Available"); c.Type != "" {
			why = "says " + c.String()
		}
		if facts.Field[any](d.Object, "spec", "replicas") != nil && facts.Int(d, "spec", "replicas") == 0 {
			// Nothing records when it was scaled, and clusterctl does so for a moment when it upgrades a provider.
			why, pods, f.since, f.grace = "is scaled to 0", nil, facts.Latest(f.since, lastProgress(v)), 20*time.Second
			f.Fix = "Scale it up again"
		}
		why = facts.Title(d) + " " + why
	}
	if len(pods) > 0 {
		pod := pods[0]
		f.Objects = append(f.Objects, facts.Ref("Pod", pod.Namespace, pod.Name))
		f.since = facts.Latest(f.since, pod.CreationTimestamp.Time)
		why = fmt.Sprintf("Pod %s/%s %s", pod.Namespace, pod.Name, v.PodTrouble(pod))
		// A controller logs errors in the ordinary course of its work. Only one that has ended can have logged why.
		if f.needsStall = onlyUnready(pod); f.needsStall {
			why = fmt.Sprintf("Pod %s/%s runs, but does not pass its readiness probe", pod.Namespace, pod.Name)
			f.Fix = "See what the probe got with `kubectl describe pod`, and check that the controller has enough CPU"
		} else {
			f.upstream = itsOwn
		}
		if slices.ContainsFunc(facts.Containers(pod), func(c corev1.ContainerStatus) bool { return cannotPull(c) || crashLooping(c) }) {
			f.grace = 20 * time.Second
		} else {
			f.since = facts.Latest(f.since, facts.PodCondition(pod, corev1.PodReady).Since)
		}
	}
	f.Message = fmt.Sprintf("The provider %s is not running: %s", p.label, why)
	if strings.HasPrefix(p.label, "addon") {
		f.breaks, f.blocks = []check.Check{check.AddonsDelivered}, slices.Concat(behindCCM, behindCNI)
	}
	return f
}

// onlyUnready is true of a pod whose containers all run and have never ended, and are not all ready.
func onlyUnready(pod *corev1.Pod) bool {
	containers := pod.Status.ContainerStatuses
	return pod.DeletionTimestamp == nil && slices.ContainsFunc(containers, func(c corev1.ContainerStatus) bool { return !c.Ready }) &&
		!slices.ContainsFunc(containers, func(c corev1.ContainerStatus) bool { return c.State.Running == nil || c.RestartCount > 0 })
}

// crashLooping leaves out a controller that ran for long and then lost its Lease, as one does on a loaded host.
func crashLooping(c corev1.ContainerStatus) bool {
	run := c.State.Terminated
	if run == nil {
		run = c.LastTerminationState.Terminated
	}
	return !c.Ready && c.RestartCount >= 2 && (run == nil || run.StartedAt.Unix() <= 0 || run.FinishedAt.Sub(run.StartedAt.Time) < briefRun)
}

// providerAbsent needs an object that no controller has touched, since a provider can be installed without clusterctl's label.
func providerAbsent(v *facts.View) []finding {
	providers := providersOf(v)
	if v.Health.Paused() || !slices.ContainsFunc(providers, func(p *provider) bool { return p.label == coreProvider }) {
		return nil
	}
	for _, o := range providedObjects(v) {
		_, external := o.GetAnnotations()[facts.Group+"/managed-by"]
		touched := len(facts.Field[map[string]any](o.Object, "status")) > 0 || len(o.GetFinalizers()) > 0
		if external || touched || slices.ContainsFunc(providers, func(p *provider) bool { return slices.Contains(p.serves, o) }) {
			continue
		}
		return []finding{{
			Cause: Cause{
				Objects: []string{facts.RefOf(o)},
				Message: fmt.Sprintf("No controller has given %s a status, and no Deployment has a label %s that names its %s provider", facts.Title(o), providerLabel, providerType(o)),
				Fix:     "Install the provider of " + o.GetKind() + " with `clusterctl init`",
			},
			since: facts.Latest(o.GetCreationTimestamp().Time, lastProgress(v)), grace: 90 * time.Second,
			upstream: func(v *facts.View, _ []string) statements {
				var pods []string
				for _, pod := range strayControllers(v) {
					pods = append(pods, facts.RefOf(pod))
				}
				return itsOwn(v, pods)
			},
		}}
	}
	return nil
}

var (
	webhookError   = regexp.MustCompile(`failed calling webhook|admission webhook .* denied the request|conversion webhook for .* failed`)
	webhookTimeout = regexp.MustCompile(`context deadline exceeded|i/o timeout|TLS handshake timeout|Client\.Timeout exceeded`)
)

// webhookRefusal reads only the conditions about making objects. Others can quote a webhook of the workload cluster.
func webhookRefusal(v *facts.View) []finding {
	for _, o := range slices.Concat([]*facts.Object{v.Cluster(), v.ControlPlane()}, v.Future.WorkerGroups(), facts.Objects(v.Management(), facts.Group, "MachineSet")) {
		for _, c := range facts.AllConditions(o) {
			making := c.Type == "ScalingUp" || !c.True() && slices.Contains([]string{"TopologyReconciled", "MachinesCreated", "Resized", "InfrastructureReady"}, c.Type)
			if !making || !webhookError.MatchString(c.Message) {
				continue
			}
			f := finding{
				Cause: Cause{
					Objects: []string{facts.RefOf(o)}, Message: fmt.Sprintf("A provider's webhook does not admit what %s needs: %s", facts.Title(o), c),
					Fix: "Bring up the controller that serves the webhook, and check its Service and its certificate",
				},
				since: facts.Latest(c.Since, lastProgress(v)), grace: 30 * time.Second,
			}
			if webhookTimeout.MatchString(c.Message) {
				f.Message, f.grace = fmt.Sprintf("A provider's webhook does not answer in time for %s: %s", facts.Title(o), c), v.StallLimit()
			} else if strings.Contains(c.Message, "denied the request") {
				f.Fix = "Correct the field that the refusal names, in the template or the class"
			}
			return []finding{f}
		}
	}
	return nil
}
