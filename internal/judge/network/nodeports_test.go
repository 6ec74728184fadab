package network

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/snapshot"
)

func TestClosedNodePortsAreNotDialledAndAreSaidToBeUntried(t *testing.T) {
	for _, tc := range []struct {
		open    snapshot.NodePorts
		dialled int
		untried string
	}{
		{snapshot.NodePorts{}, 18, ""},
		{snapshot.NodePorts{Protocols: []string{"UDP", "TCP"}, Nodes: "all"}, 18, ""},
		{snapshot.NodePorts{Protocols: []string{"TCP"}}, 9, "NodePort UDP on any Node"},
		{snapshot.NodePorts{Nodes: "workers"}, 12, "NodePort TCP on n0, and NodePort UDP on n0"},
		{snapshot.NodePorts{Nodes: "none"}, 0, "NodePort TCP on any Node, and NodePort UDP on any Node"},
	} {
		all := endpoints(3)
		for i := range all {
			all[i] = all[i].Within(tc.open, i == 0)
		}
		live := Evidence{Dials: answered(all)}
		result := live.Judge().Checks[1]
		_, untried, _ := strings.Cut(result.Message, "leaves them out: ")
		if result.Status != check.Pass || untried != tc.untried || len(nodePorts.of(live.Dials)) != tc.dialled {
			t.Errorf("%+v: %d dials gave %+v", tc.open, len(nodePorts.of(live.Dials)), result)
		}

		var saved Evidence
		if text, err := json.Marshal(live); err != nil || json.Unmarshal(text, &saved) != nil || !reflect.DeepEqual(saved.Judge(), live.Judge()) {
			t.Errorf("%+v is replayed as %+v (%v)", tc.open, saved.Judge(), err)
		}
	}
}
