package views

import (
	"cmp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/snapshot"
)

// Member is a Node, or its Machine where the Nodes were not collected.
type Member struct {
	Name         string `json:"name"`
	ControlPlane bool   `json:"controlPlane"`
	Version      string `json:"version"`
	created      time.Time
}

// members are in the order of an upgrade: the control plane first, and within each role the oldest first.
func members(s *snapshot.Snapshot) []Member {
	all, leads := []Member{}, map[string]bool{}
	for _, m := range machines(s) {
		name := cmp.Or(at[string](m, "status", "nodeRef", "name"), m.GetName())
		_, leads[name] = m.GetLabels()[clusterAPIGroup+"/control-plane"]
		if !s.Workload().Collected("Node") {
			running := cmp.Or(at[string](m, "status", "nodeInfo", "kubeletVersion"), at[string](m, "spec", "version"))
			all = append(all, Member{name, leads[name], running, m.GetCreationTimestamp().Time})
		}
	}
	for _, n := range nodes(s) {
		labelled := slices.ContainsFunc(roles(n), func(role string) bool { return role == "control-plane" || role == "master" })
		all = append(all, Member{n.Name, labelled || leads[n.Name], n.Status.NodeInfo.KubeletVersion, n.CreationTimestamp.Time})
	}
	rank := map[bool]int{true: 0, false: 1}
	slices.SortFunc(all, func(a, b Member) int {
		return cmp.Or(rank[a.ControlPlane]-rank[b.ControlPlane], a.created.Compare(b.created), cmp.Compare(a.Name, b.Name))
	})
	return all
}

func controlPlane(s *snapshot.Snapshot) *object {
	ref := func(field string) string { return at[string](s.Cluster(), "spec", "controlPlaneRef", field) }
	return s.Management().Get(ref("kind"), at[string](s.Cluster(), "metadata", "namespace"), ref("name"))
}

// serverReleases come from the best source that was seen: the API servers' images, the kubelets beside them, or the management objects.
func serverReleases(s *snapshot.Snapshot, all []Member) []Release {
	var images, kubelets []string
	for _, pod := range typed[corev1.Pod](s.Workload(), "", "Pod") {
		if pod.Namespace == "kube-system" && pod.Labels["component"] == "kube-apiserver" && len(pod.Spec.Containers) > 0 && s.Workload().Get("Node", "", pod.Spec.NodeName) != nil {
			image, _, _ := strings.Cut(pod.Spec.Containers[0].Image, "@")
			images = append(images, image[strings.LastIndex(image, ":")+1:])
		}
	}
	for _, m := range all {
		if m.ControlPlane {
			kubelets = append(kubelets, m.Version)
		}
	}
	for _, source := range [][]string{images, kubelets, {at[string](controlPlane(s), "status", "version")}, {askedVersion(s)}} {
		if found := releases(source...); len(found) > 0 {
			return found
		}
	}
	return nil
}

func askedVersion(s *snapshot.Snapshot) string {
	return cmp.Or(at[string](s.Cluster(), "spec", "topology", "version"), at[string](controlPlane(s), "spec", "version"))
}
