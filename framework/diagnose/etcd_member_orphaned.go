package diagnose

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

var orphanedMember = regexp.MustCompile(`(?i)etcd members? ([^\n;:]+?) (?:does not have|do not have|without) (?:an? )?(?:corresponding )?machine`)

var etcdMemberOrphaned = rule{"etcd-member-orphaned", about{
	evidence: "The control plane reports an etcd member or learner that has no Machine, and that no joining or leaving Machine accounts for",
	grace:    "60 s without progress; a stall while a control-plane Machine joins or leaves",
	fix:      "Remove the member with `etcdctl member remove`, unless it is a Node's under another name",
}, func(v *facts.View) []finding {
	cp := v.ControlPlane()
	for _, c := range facts.AllConditions(cp) {
		match := orphanedMember.FindStringSubmatch(c.Message)
		if match == nil || c.True() || !strings.HasPrefix(c.Type, "Etcd") {
			continue
		}
		member := match[1]
		f := finding{
			Cause: Cause{
				Objects:      []string{facts.RefOf(cp)},
				Message:      fmt.Sprintf("The etcd member %s has no Machine: %s says %s", member, facts.Title(cp), c),
				Fix:          "Look at `etcdctl member list` in a healthy etcd pod. If the member runs on a Node, have etcd take that Node's name. Else remove it with `etcdctl member remove ID`",
				Consequences: []string{"No control-plane Machine can join, so a rollout or scale-up cannot finish"},
			},
			// Every rollout shows this for a moment, in a condition that has been False since its drain began.
			since: facts.Latest(c.Since, lastProgress(v)), grace: time.Minute,
			breaks: []check.Check{check.EtcdHealthy}, blocks: []check.Check{check.ClusterAvailable, check.MachinesRunning, check.NodesReady, check.ProviderIDsMatch, check.VersionSkew},
		}
		for _, m := range v.Machines {
			if !m.ControlPlane || !m.Deleting && m.NodeName != "" {
				continue
			}
			// A member is added before its Node registers, and has no name until it starts.
			nameless := strings.Contains(member, "not yet assigned") && !c.Since.Before(m.GetCreationTimestamp().Time)
			if member == m.GetName() || member == m.NodeName || !m.Deleting && (nameless || v.Node(member) != nil) {
				return nil
			}
			f.needsStall = true
		}
		return []finding{f}
	}
	return nil
}}
