package volume

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/kube/imagepull"
	"github.com/seatrial/seatrial/internal/scenario/operation"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

// runPod runs the probe program's write or read to its end, and deletes its pod, which frees the volume.
func (c *Claim) runPod(ctx context.Context, verb string, nodes []string) (f results.Finding) {
	made := c.pod(verb, nodes)
	if f.Err = c.Live.Workload.Create(ctx, made); f.Err != nil {
		return f
	}
	var pod *corev1.Pod
	var unpulled error
	s, unmet, err := c.await(ctx, func(s *snapshot.Snapshot) string {
		pod, c.Volume = find[corev1.Pod](s, "Pod", namespace, verb), find[corev1.PersistentVolumeClaim](s, "PersistentVolumeClaim", namespace, claimName).Spec.VolumeName
		for _, status := range pod.Status.ContainerStatuses {
			if waiting := status.State.Waiting; waiting != nil && imagepull.Hopeless(pod, waiting) {
				unpulled = errors.New("the probe's image cannot be pulled: " + waiting.Message)
				return ""
			}
		}
		switch {
		case s.Workload().Get("PersistentVolume", "", c.Volume) == nil:
			return "The claim is not bound"
		case pod.Status.Phase != corev1.PodSucceeded && pod.Status.Phase != corev1.PodFailed:
			return fmt.Sprintf("The pod that is to %s volume %s has not run", verb, c.Volume)
		}
		return ""
	})
	objects := []string{facts.Ref("PersistentVolumeClaim", namespace, claimName), facts.Ref("Pod", namespace, verb)}
	switch f.Err = cmp.Or(err, unpulled); {
	case f.Err != nil:
	case unmet != "":
		f.Add(Rule.Code, objects, Rule.Fix, "%s after %s, with the storage class %s%s", unmet, c.Live.StallLimit(), c.Class, c.events(s))
	case pod.Status.Phase == corev1.PodFailed:
		said := pod.Status.Message
		if statuses := pod.Status.ContainerStatuses; len(statuses) > 0 && statuses[0].State.Terminated != nil {
			said = statuses[0].State.Terminated.Message
		}
		f.Add(Rule.Code, objects, "Make the storage class keep its volumes on a disk that outlasts a reboot, and let a pod's fsGroup write to them",
			"A pod on %s cannot %s volume %s, of the storage class %s: %s", pod.Spec.NodeName, verb, c.Volume, c.Class, facts.Brief(strings.TrimSpace(said)))
	default:
		c.Node, f.Err = pod.Spec.NodeName, c.Live.Workload.Delete(ctx, made)
	}
	return f
}

// pod meets the restricted Pod Security standard. The scheduler places it, since a class may bind only then.
func (c *Claim) pod(verb string, nodes []string) *corev1.Pod {
	pod := &corev1.Pod{ObjectMeta: named(verb), Spec: corev1.PodSpec{
		RestartPolicy: corev1.RestartPolicyNever, ServiceAccountName: claimName, AutomountServiceAccountToken: new(false),
		SecurityContext: &corev1.PodSecurityContext{
			RunAsNonRoot: new(true), RunAsUser: new(int64(nobody)), FSGroup: new(int64(nobody)),
			SeccompProfile: &corev1.SeccompProfile{Type: corev1.SeccompProfileTypeRuntimeDefault},
		},
		Volumes: []corev1.Volume{{Name: claimName, VolumeSource: corev1.VolumeSource{PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: claimName}}}},
		Containers: []corev1.Container{{
			Name: verb, Image: c.Live.ProbeImage, Command: []string{"seatrial-probe", verb, folder + "/proof", c.content},
			VolumeMounts: []corev1.VolumeMount{{Name: claimName, MountPath: folder}}, TerminationMessagePolicy: corev1.TerminationMessageFallbackToLogsOnError,
			SecurityContext: &corev1.SecurityContext{AllowPrivilegeEscalation: new(false), Capabilities: &corev1.Capabilities{Drop: []corev1.Capability{"ALL"}}},
		}},
	}}
	if len(nodes) > 0 {
		selector := &corev1.NodeSelector{}
		for _, node := range nodes { // a field's requirement takes one value
			is := corev1.NodeSelectorRequirement{Key: metav1.ObjectNameField, Operator: corev1.NodeSelectorOpIn, Values: []string{node}}
			selector.NodeSelectorTerms = append(selector.NodeSelectorTerms, corev1.NodeSelectorTerm{MatchFields: []corev1.NodeSelectorRequirement{is}})
		}
		pod.Spec.Affinity = &corev1.Affinity{NodeAffinity: &corev1.NodeAffinity{RequiredDuringSchedulingIgnoredDuringExecution: selector}}
	}
	return pod
}

var errStalled = errors.New("stalled")

// await returns what is still unmet after a stall. If the cluster then has a cause, that is the failure.
func (c *Claim) await(ctx context.Context, condition operation.Condition) (last *snapshot.Snapshot, unmet string, err error) {
	bounded, cancel := context.WithTimeoutCause(ctx, c.Live.StallLimit(), errStalled)
	defer cancel()
	watched := check.Check{ID: "volumes-watched", Workload: []string{"PersistentVolume", "PersistentVolumeClaim"}, Judge: func(*snapshot.Snapshot) check.Result {
		return check.Result{Status: check.Pass}
	}}
	c.Live.Progress()
	if _, err := c.Live.Observer.Await(ctx, watched); err != nil {
		return nil, "", err
	}
	err = c.Live.Observer.Until(bounded, func(s *snapshot.Snapshot) bool {
		last, unmet = s, condition(s)
		return unmet == "" && s.WorkloadError() == ""
	})
	if !errors.Is(err, errStalled) {
		return last, "", err
	}
	if seen, err := c.Live.Await(ctx); err != nil || len(seen.Causes) > 0 || unmet == "" {
		return last, "", cmp.Or(err, operation.ErrFailed)
	}
	return last, unmet, nil
}

// events quotes the newest warning about the claim, its volume or its pods, or else the newest Event.
func (c *Claim) events(s *snapshot.Snapshot) string {
	about := slices.DeleteFunc(slices.Clone(facts.List[corev1.Event](s.Workload(), "", "Event")), func(e *corev1.Event) bool {
		return e.InvolvedObject.Namespace != namespace && (c.Volume == "" || e.InvolvedObject.Name != c.Volume)
	})
	if len(about) == 0 {
		return ""
	}
	best := slices.MaxFunc(about, func(a, b *corev1.Event) int {
		return cmp.Or(strings.Compare(a.Type, b.Type), a.CreationTimestamp.Compare(b.CreationTimestamp.Time)) // Warning comes after Normal
	})
	return fmt.Sprintf(". An Event of %s %s says %s: %s", best.InvolvedObject.Kind, best.InvolvedObject.Name, best.Reason, facts.Brief(best.Message))
}

// find returns an empty object for one that is absent.
func find[T any](s *snapshot.Snapshot, kind, namespace, name string) *T {
	typed := new(T)
	if object := s.Workload().Get(kind, namespace, name); object != nil {
		_ = runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, typed) // the API server has validated it
	}
	return typed
}
