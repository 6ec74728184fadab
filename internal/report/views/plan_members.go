package views

import (
	"cmp"
	"slices"
	"time"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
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
		name := cmp.Or(facts.Str(m, "status", "nodeRef", "name"), m.GetName())
		_, leads[name] = m.GetLabels()[facts.Group+"/control-plane"]
		if !s.Workload().Collected("Node") {
			running := cmp.Or(facts.Str(m, "status", "nodeInfo", "kubeletVersion"), facts.Str(m, "spec", "version"))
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

// serverReleases come from the best source that was seen: the API servers' images, the kubelets beside them, or the management objects.
func serverReleases(s *snapshot.Snapshot, all []Member) []Release {
	var images, kubelets []string
	for _, pod := range facts.Of(s).APIServers() {
		_, tag := facts.SplitImage(pod.Spec.Containers[0].Image)
		images = append(images, tag)
	}
	for _, m := range all {
		if m.ControlPlane {
			kubelets = append(kubelets, m.Version)
		}
	}
	for _, source := range [][]string{images, kubelets, {facts.Str(facts.Of(s).ControlPlane(), "status", "version")}, {askedVersion(s)}} {
		if found := releases(source...); len(found) > 0 {
			return found
		}
	}
	return nil
}

func askedVersion(s *snapshot.Snapshot) string {
	return cmp.Or(facts.Str(s.Cluster(), "spec", "topology", "version"), facts.Str(facts.Of(s).ControlPlane(), "spec", "version"))
}
