package facts

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/version"

	"github.com/seatrial/seatrial/internal/text/memoize"
)

// versionOf is nil for a text that is no version.
var versionOf = memoize.Func(func(text string) *version.Version {
	parsed, _ := version.ParseGeneric(text)
	return parsed
})

// Minor returns the minor of a version of Kubernetes 1.
func Minor(text string) (int, bool) {
	parsed := versionOf(text)
	if parsed == nil || parsed.Major() != 1 {
		return 0, false
	}
	return int(parsed.Minor()), true
}

// SameRelease ignores the suffixes that distributions add, such as +rke2r1.
func SameRelease(a, b string) bool {
	x, y := versionOf(a), versionOf(b)
	return x != nil && y != nil && x.EqualTo(y)
}

func minors(versions []string) []int {
	var out []int
	for _, text := range versions {
		if minor, ok := Minor(text); ok {
			out = append(out, minor)
		}
	}
	slices.Sort(out)
	return slices.Compact(out)
}

// IsControlPlane reports whether a Node has the control plane's label.
func IsControlPlane(n *corev1.Node) bool {
	_, ok := n.Labels[ControlPlaneLabel]
	return ok
}

// APIServers returns the API servers that run as pods on the cluster's own Nodes.
func (v *View) APIServers() []*corev1.Pod {
	var pods []*corev1.Pod
	for _, pod := range v.Pods {
		if pod.Namespace == "kube-system" && pod.Labels["component"] == "kube-apiserver" && len(pod.Spec.Containers) > 0 && v.Node(pod.Spec.NodeName) != nil {
			pods = append(pods, pod)
		}
	}
	return pods
}

// ServerMinors returns the API servers' minors in order, from the best source that was seen:
// their images, the kubelets beside them, or the control plane object.
func (v *View) ServerMinors() []int {
	var images, kubelets []string
	for _, pod := range v.APIServers() {
		_, tag := SplitImage(pod.Spec.Containers[0].Image)
		images = append(images, tag)
	}
	for _, n := range v.Nodes {
		if IsControlPlane(n) {
			kubelets = append(kubelets, n.Status.NodeInfo.KubeletVersion)
		}
	}
	cp := v.ControlPlane()
	for _, source := range [][]string{images, kubelets, {Str(cp, "status", "version"), Str(cp, "spec", "version")}} {
		if found := minors(source); len(found) > 0 {
			return found
		}
	}
	return nil
}

// TargetMinor is the minor that the control plane is meant to reach.
func (v *View) TargetMinor() (int, bool) {
	return Minor(cmp.Or(Str(v.Cluster(), "spec", "topology", "version"), Str(v.ControlPlane(), "spec", "version"), v.Intent().KubernetesVersion))
}

// TooOld tells whether the skew policy forbids a kubelet of one minor under an API server of another.
func TooOld(kubelet, server int) bool {
	return server-kubelet > 3 || kubelet < 25 && server-kubelet > 2
}

// Skew is one breach of Kubernetes' version skew policy.
type Skew struct {
	Object, Problem string
	Since           time.Time
}

// Skews compares the API servers with each other and with the workers, both running and asked for.
func (v *View) Skews() []Skew {
	servers := v.ServerMinors()
	if len(servers) == 0 {
		return nil
	}
	oldest, newest := servers[0], servers[len(servers)-1]
	var skews []Skew
	for _, n := range v.Nodes {
		minor, ok := Minor(n.Status.NodeInfo.KubeletVersion)
		problem := ""
		switch {
		case !ok:
		// A control-plane kubelet talks to the API server beside it, and is the first to be upgraded.
		case IsControlPlane(n) && minor-oldest > 1:
			problem = fmt.Sprintf("which skips a minor from the control plane's 1.%d", oldest)
		case !IsControlPlane(n) && minor > oldest:
			problem = fmt.Sprintf("newer than the control plane's 1.%d", oldest)
		case TooOld(minor, newest):
			problem = fmt.Sprintf("too old for the control plane's 1.%d", newest)
		}
		if problem != "" {
			skews = append(skews, Skew{Ref("Node", "", n.Name), fmt.Sprintf("Node %s runs kubelet %s, %s", n.Name, n.Status.NodeInfo.KubeletVersion, problem), n.CreationTimestamp.Time})
		}
	}
	// Cluster API's preflight check holds such workers back, so no Node ever shows the skew.
	cp := v.ControlPlane()
	target, known := Minor(Str(cp, "spec", "version"))
	for _, group := range slices.Concat(Objects(v.Management(), Group, "MachineDeployment"), v.Pools) {
		asked := Str(group, "spec", "template", "spec", "version")
		if minor, ok := Minor(asked); ok && known && minor > target {
			skews = append(skews, Skew{RefOf(group), fmt.Sprintf("%s asks for %s, newer than the control plane's %s", Title(group), asked, Str(cp, "spec", "version")), Changed(group)})
		}
	}
	return skews
}

// CCMVersion is how a CCM's image relates to Kubernetes' version.
type CCMVersion struct {
	Image string
	// Minor is the Kubernetes minor that the tag stands for, or 0 if it reads as none.
	Minor int
	// Tied and Untied say what the image's profile promises. An unknown image is neither.
	Tied, Untied bool
	// Matches says that an API server has that minor, or is about to.
	Matches bool
	// SameMinor says that its provider does not let it be one minor behind, as Kubernetes' skew policy does.
	SameMinor bool
}

// MayLag reports whether the CCM is one minor behind an API server, and is allowed to be.
func (c CCMVersion) MayLag(server int) bool { return c.Minor == server-1 && !c.SameMinor }

// CCMVersion reads a CCM's image tag. It leaves Matches unset.
func (w *Workload) CCMVersion() CCMVersion {
	image, profile := w.CCMImage()
	profile.Tie = cmp.Or(w.tie, profile.Tie)
	out := CCMVersion{Image: image, Untied: profile.Tie == "none", SameMinor: profile.SameMinor}
	out.Tied = profile.Tie != "" && !out.Untied
	_, tag := SplitImage(image)
	if parsed := versionOf(tag); parsed != nil && profile.Tie == "major" && parsed.Major() > 1 {
		out.Minor = int(parsed.Major())
	} else {
		out.Minor, _ = Minor(tag)
	}
	return out
}

// CCMVersionOf compares a CCM's image tag with the cluster.
func (v *View) CCMVersionOf(w *Workload) CCMVersion {
	out := w.CCMVersion()
	out.SameMinor = out.SameMinor || v.Intent().Provider.CCMSameMinor
	target, known := v.TargetMinor()
	// After an upgrade in place, Cluster API's objects name a version that the cluster has left.
	servers := v.ServerMinors()
	out.Matches = slices.Contains(servers, out.Minor) || known && target == out.Minor && (len(servers) == 0 || target > servers[0])
	return out
}
