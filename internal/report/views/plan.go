package views

import (
	"errors"
	"fmt"
	"slices"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/report"
)

// Offer says which versions a Plan may use.
type Offer struct {
	// To are the versions to stop at. Without any, the newest that can be reached is the goal.
	To, Available []Release
	// Default stands in for Available when neither that nor the ClusterClass lists any.
	Default []string
}

// Plan is the way from a cluster's version to a newer one.
type Plan struct {
	Schema    string    `json:"schema"`
	Cluster   string    `json:"cluster,omitempty"`
	Current   Release   `json:"current"`
	Available []Release `json:"available"`
	Nodes     []Member  `json:"nodes"`
	Hops      []Hop     `json:"hops"`
	Blockers  []Blocker `json:"blockers"`
	Notes     []string  `json:"notes"`
}

// Hop brings the control plane, and then the Nodes in order, to one version.
// From and To are equal where Nodes only catch up with the control plane.
type Hop struct {
	From  Release  `json:"from"`
	To    Release  `json:"to"`
	Nodes []string `json:"nodes"`
}

// Blocker is a reason not to start.
type Blocker struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	Fix     string `json:"fix,omitempty"`
}

// PlanOf fails if the Snapshot is out of date, or does not show the control plane's version.
func PlanOf(s *snapshot.Snapshot, offer Offer) (Plan, error) {
	if s.WorkloadError() != "" {
		return Plan{}, nodesUnseen(s)
	}
	p := Plan{Schema: report.Schema, Cluster: clusterName(s), Nodes: members(s), Hops: []Hop{}, Blockers: []Blocker{}, Notes: []string{}}
	servers := serverReleases(s, p.Nodes)
	if len(servers) == 0 {
		return Plan{}, errors.New("nothing that was read shows the control plane's version: give the management cluster too")
	}
	p.Current = servers[0]
	allowed, stops := p.classReleases(s), ordered(offer.To)
	// An upgrade by hand that stopped half-way has to be finished.
	p.Available = append([]Release{}, ordered(allowed, offer.Available, stops, servers[1:])...)
	if len(allowed) > 0 {
		p.keepTo(allowed, stops)
	} else if len(offer.Available) == 0 {
		p.Available = append([]Release{}, ordered(p.Available, releases(offer.Default...))...)
	}
	if newest := servers[len(servers)-1]; len(stops) > 0 && (stops[0].compare(p.Current) < 0 || stops[len(stops)-1].compare(newest) < 0) {
		p.block("downgrade", fmt.Sprintf("%s is older than the control plane's %s", stops[0], newest), "Choose a newer version; Kubernetes supports no downgrade")
	}
	if len(p.Blockers) == 0 {
		p.addHops(p.route(stops, len(allowed)+len(offer.Available) == 0))
	}
	p.findBlockers(s)
	return p, nil
}

func (p *Plan) block(code, message, fix string) {
	p.Blockers = append(p.Blockers, Blocker{code, message, fix})
}

func (p *Plan) classReleases(s *snapshot.Snapshot) []Release {
	namespace, name := classOf(s.Cluster())
	class := s.Management().Get("ClusterClass", namespace, name)
	if name != "" && class == nil {
		p.Notes = append(p.Notes, fmt.Sprintf("ClusterClass %s/%s was not read, and may allow other versions", namespace, name))
	}
	var texts []string
	for _, item := range at[[]any](class, "spec", "kubernetesVersions") {
		texts = append(texts, fmt.Sprint(item))
	}
	return releases(texts...)
}

// keepTo follows Cluster API, which refuses a version that the ClusterClass does not list.
func (p *Plan) keepTo(allowed, stops []Release) {
	for _, r := range p.Available {
		switch message := fmt.Sprintf("%s is not in the ClusterClass's kubernetesVersions", r); {
		case slices.ContainsFunc(allowed, r.same):
		case slices.ContainsFunc(stops, r.same):
			p.block("version-not-in-class", message, "Add it there, or choose one that is listed")
		default:
			p.Notes = append(p.Notes, message)
		}
	}
	p.Available = allowed
}

// route returns the versions to pass through: the stops, and the newest patch of each minor between them.
// If the available versions are only a guess, a gap among them blocks nothing that was not asked for.
func (p *Plan) route(stops []Release, guessed bool) []Release {
	chosen := len(stops) > 0
	if !chosen {
		stops = p.Available[max(0, len(p.Available)-1):]
	}
	newest := map[int]Release{}
	for _, r := range p.Available {
		newest[r.minor()] = r
	}
	var route []Release
	reached := p.Current
	for _, stop := range stops {
		for stop.compare(reached) > 0 {
			next, exists := stop, true
			if stop.minor() > reached.minor()+1 {
				next, exists = newest[reached.minor()+1]
			}
			if exists {
				route, reached = append(route, next), next
				continue
			}
			gap := fmt.Sprintf("%s cannot be reached: a minor cannot be skipped, and no v1.%d is available", stop, reached.minor()+1)
			if patch, ok := newest[reached.minor()]; !chosen && ok && patch.compare(reached) > 0 {
				route = append(route, patch)
			}
			if chosen || len(route) == 0 && !guessed {
				p.block("minor-skipped", gap, "Name one with --available, or in the ClusterClass if that lists the versions")
				return nil
			}
			p.Notes = append(p.Notes, gap)
			return route
		}
	}
	return route
}

func (p *Plan) addHops(route []Release) {
	versions := map[string]Release{}
	for _, m := range p.Nodes {
		if r, err := ParseRelease(m.Version); err == nil {
			versions[m.Name] = r
		}
	}
	// kubeadm upgrades no control-plane Node by two minors, and a worker may be at the limit of the skew already.
	if len(route) == 0 || slices.ContainsFunc(p.Nodes, func(m Member) bool {
		r, known := versions[m.Name]
		return known && (facts.TooOld(r.minor(), route[0].minor()) || m.ControlPlane && route[0].minor()-r.minor() > 1)
	}) {
		route = slices.Insert(route, 0, p.Current)
	}
	if len(p.Blockers) > 0 {
		return
	}
	from := p.Current
	for _, to := range route {
		hop := Hop{From: from, To: to, Nodes: []string{}}
		for _, m := range p.Nodes {
			if r, known := versions[m.Name]; known && r.compare(to) < 0 || !known && !to.same(from) {
				hop.Nodes, versions[m.Name] = append(hop.Nodes, m.Name), to
			}
		}
		if len(hop.Nodes) > 0 || !to.same(from) {
			p.Hops = append(p.Hops, hop)
		}
		from = to
	}
}
