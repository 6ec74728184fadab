package snapshot_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/seatrial/seatrial/framework/snapshot"
)

func TestNowComesFromAllTheEvidence(t *testing.T) {
	const cluster = `{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: a, namespace: b, creationTimestamp: "2030-01-02T03:00:00Z"}}`
	node := func(name, status, renewed string) string {
		return fmt.Sprintf(`---
{apiVersion: v1, kind: Node, metadata: {name: %[1]s}, status: {conditions: [{type: Ready, status: %[2]q}]}}
---
{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {name: %[1]s, namespace: kube-node-lease}, spec: {holderIdentity: %[1]s, renewTime: "2030-01-02T%[3]s:00.000000Z"}}
`, name, status, renewed)
	}
	const log = "I0102 05:00:00.000000 1 a.go:1] \"Reconciling\"\n"
	for name, tc := range map[string]struct {
		files tree
		want  string
	}{
		"the last change":          {tree{}, "03:00"},
		"a controller's log":       {tree{"logs/tools/manager.log": log}, "05:00"},
		"a log with no folder":     {tree{"manager.log": "I0102 05:00:00.000000 1 a.go:1] \"Reconciling\" Cluster=\"b/a\"\n"}, "05:00"},
		"a Lease, and a later log": {tree{"workload.yaml": node("helm", "True", "04:00"), "logs/tools/manager.log": log}, "04:00"},
		"a fast Node":              {tree{"workload.yaml": node("helm", "True", "04:00") + node("deck", "True", "09:00")}, "04:00"},
		"a dead Node":              {tree{"workload.yaml": node("helm", "True", "04:00") + node("deck", "Unknown", "03:10")}, "04:00"},
	} {
		tc.files["management.yaml"] = cluster
		s, err := snapshot.Load(snapshot.Files{Dir: folder(t, tc.files)})
		if err != nil {
			t.Fatal(name, err)
		}
		if s.Now().Format("15:04") != tc.want {
			t.Errorf("%s: want %s, got %v", name, tc.want, s.Now())
		}
		stated := time.Date(2031, 1, 1, 0, 0, 0, 0, time.UTC)
		if s, err = snapshot.Load(snapshot.Files{Dir: folder(t, tc.files), Now: stated}); err != nil || !s.Now().Equal(stated) {
			t.Errorf("%s: the stated time is not used: %v", name, err)
		}
	}
}
