package facts

import (
	"path"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/recognition"
)

// SplitImage returns an image's name and its tag, without any digest.
func SplitImage(image string) (name, tag string) {
	name, _, _ = strings.Cut(image, "@")
	if i := strings.LastIndex(name, ":"); i > strings.LastIndex(name, "/") {
		return name[:i], name[i+1:]
	}
	return name, ""
}

func programNames(c corev1.Container) []string {
	image, _ := SplitImage(c.Image)
	names := []string{path.Base(image)}
	if len(c.Command) > 0 {
		names = append(names, path.Base(c.Command[0]))
	}
	return names
}

// controller is the workload's own kind and name, or for a pod, those of a controller that was not collected.
func (w *Workload) controller() (kind, name string) {
	if w.GetKind() == "Pod" {
		switch owner := metav1.GetControllerOfNoCopy(w.Object); {
		case owner == nil:
		case owner.Kind == "DaemonSet":
			return owner.Kind, owner.Name
		case owner.Kind == "ReplicaSet":
			return "Deployment", owner.Name[:max(0, strings.LastIndex(owner.Name, "-"))]
		}
	}
	return w.GetKind(), w.GetName()
}

// names are all that a workload's program goes by.
func (w *Workload) names() []string {
	var names []string
	// A static pod's name ends in its Node's, which says nothing of the program.
	if kind, name := w.controller(); kind != "Pod" {
		names = append(names, name)
	}
	for _, c := range w.Spec.Containers {
		names = append(names, programNames(c)...)
	}
	return names
}

func (w *Workload) isCCM() bool {
	known, names := recognition.Known(), w.names()
	provider, _ := w.Flag("cloud-provider")
	return (provider != "" && provider != "external" || slices.ContainsFunc(names, known.CCM.MatchString)) &&
		!slices.ContainsFunc(names, known.NotCCM.MatchString)
}

func (w *Workload) cniProfile() *recognition.CNI {
	names := w.names()
	for i, cni := range recognition.Known().CNIs {
		if slices.ContainsFunc(names, cni.Match.MatchString) {
			return &recognition.Known().CNIs[i]
		}
	}
	return nil
}

func (w *Workload) isCNI() bool {
	if slices.ContainsFunc(w.names(), recognition.Known().NotCNI.MatchString) {
		return false
	}
	kind, _ := w.controller()
	return w.cniProfile() != nil || kind == "DaemonSet" && slices.ContainsFunc(w.Spec.Volumes, func(volume corev1.Volume) bool {
		return volume.HostPath != nil && slices.Contains(strings.Split(volume.HostPath.Path, "/"), "cni")
	})
}

func (v *View) assignRoles() {
	v.CCMs, v.CNIs = v.inRole(snapshot.RoleCCM, (*Workload).isCCM), v.inRole(snapshot.RoleCNI, (*Workload).isCNI)
	for _, w := range v.CNIs {
		w.CNI = w.cniProfile()
	}
	v.System = slices.DeleteFunc(slices.Clone(v.Workloads), func(w *Workload) bool { return !w.isSystem() })
	provider := v.Intent().Provider
	for _, w := range v.Delivering.Present(snapshot.Addon{Workloads: provider.CCM}) {
		w.tie = provider.CCMVersion
	}
}

// inRole takes the Intent's word for which workloads have a role, and recognises them where it has none that exists.
func (v *View) inRole(role string, is func(*Workload) bool) []*Workload {
	var found []*Workload
	for _, addon := range v.Delivering.Addons(role) {
		found = append(found, v.Delivering.Present(addon)...)
	}
	// The manifest of a CNI's operator does not hold the agent that the operator makes.
	if len(found) > 0 && (role != snapshot.RoleCNI || slices.ContainsFunc(found, isDaemonSet)) {
		return found
	}
	for _, w := range v.Workloads {
		if is(w) && !slices.Contains(found, w) {
			found = append(found, w)
		}
	}
	// Manifests ship a DaemonSet for each system or architecture, and the spare ones want no pods.
	// A managed service ships them for features that are switched off, too.
	spare := func(w *Workload) bool { return w.GetKind() == "DaemonSet" && w.Wants() == 0 }
	if v.Managed() && !v.Delivering.Sent(role) || slices.ContainsFunc(found, func(w *Workload) bool { return w.GetKind() == "DaemonSet" && !spare(w) }) {
		found = slices.DeleteFunc(found, spare)
	}
	return found
}
