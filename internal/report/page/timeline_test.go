package page

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/seatrial/seatrial/framework/snapshot"
)

// intervals are those of one look in the lane whose name has an ending.
func intervals(t *testing.T, tl *timeline, ending string, l *look) (found []string) {
	t.Helper()
	for _, g := range tl.Groups {
		for _, lane := range g.Lanes {
			if !strings.HasSuffix(lane.Name, ending) {
				continue
			}
			for _, b := range lane.Bars {
				if b.Look == l {
					open := map[bool]string{true: "+"}[b.Open]
					found = append(found, strings.TrimSpace(fmt.Sprintf("%s-%s%s %s", b.From.Format("04:05.0"), b.To.Format("04:05.0"), open, b.Note)))
				}
			}
			return found
		}
	}
	t.Fatalf("no lane's name ends in %q", ending)
	return nil
}

type expectation struct {
	lane string
	look *look
	want []string
}

func expect(t *testing.T, tl *timeline, all []expectation) {
	t.Helper()
	for _, e := range all {
		if got := intervals(t, tl, e.lane, e.look); !slices.Equal(got, e.want) {
			t.Errorf("%s, %s:\n got %q\nwant %q", e.lane, e.look.Word, got, e.want)
		}
	}
}

// The times are the Journals' own, in minutes and seconds. A plus marks an end that was not seen.
func TestTimelinesOfRecordings(t *testing.T) {
	for name, all := range map[string][]expectation{
		"node-left-cordoned": {
			{"Operations", operation, []string{"35:23.2-36:05.6 reboot of every Node"}},
			{"Gaps in observation", unobserved, []string{"35:43.0-35:50.1 the watch of Nodes or Pods was down", "36:12.8-36:12.8+ the watch of Nodes or Pods was down"}},
			{"cp-5p9k2", cordoned, []string{"35:27.1-36:12.8+"}},
			{"cp-5p9k2", draining, []string{"35:27.3-35:38.0 4 pods"}},
			{"cp-5p9k2", rebooting, []string{"35:39.6-35:51.6"}},
			{"vsc6z", cordoned, nil},
			{"vsc6z", rebooting, nil},
			{"API", answering, []string{"35:19.2-35:39.8", "35:55.0-36:08.0"}},
			{"etcd", unobserved, []string{"35:39.2-35:51.6 no sample"}},
			{"new connections", outage, nil},
		},
		"reboot-without-drain": {
			{"cp-xsb4x", notReady, []string{"49:25.4-49:30.0"}},
			{"cp-xsb4x", ready, []string{"49:30.0-50:17.3+", "50:22.8-50:34.1+"}},
			{"cp-xsb4x", tainted, []string{"49:25.4-49:34.8 node.cloudprovider.kubernetes.io/uninitialized", "49:25.4-49:30.1 node.kubernetes.io/not-ready"}},
			{"cp-xsb4x", draining, nil},
			{"cp-xsb4x", rebooting, []string{"50:14.0-50:24.9"}},
			{"held connection", outage, []string{"50:17.3-50:17.5 from reboot-skn4k-md-dsbjn-94dcw: 10.143.191.68:8080 closed the connection with no answer"}},
		},
		"reboot-concurrent": {
			{"cp-ktxx7", rebooting, []string{"48:50.2-48:50.2 a new boot ID was seen at this time, and no heartbeats show how long the Node was down"}},
			{"2krk7", cordoned, []string{"48:32.6-48:51.7+"}},
			{"2krk7", draining, []string{"48:33.2-48:51.7+ 1 pod"}},
			{"API", unobserved, []string{"48:37.2-48:51.7 no sample"}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			e, _ := readBundle(recorded(t, name))
			if e.Timeline == nil {
				t.Fatal(e.Lacks)
			}
			expect(t, e.Timeline, all)
		})
	}
}

// story is a Journal, for what the recordings leave out. Each line is a second, a type, a watch and its fields.
func story(t *testing.T, intent snapshot.Intent, lines ...string) *record {
	t.Helper()
	r := newRecord(snapshot.New(snapshot.Input{Intent: &intent}))
	must(t, r.add([]byte(`{"time":"2026-01-01T00:00:00Z","type":"began","format":"seatrial/v1"}`)))
	for _, line := range lines {
		part := strings.SplitN(line, " ", 4)
		side, kind, _ := strings.Cut(part[2], "/")
		must(t, r.add(fmt.Appendf(nil, `{"time":"2026-01-01T00:00:%sZ","type":%q,"side":%q,"kind":%q,%s}`, part[0], part[1], side, kind, part[3])))
	}
	return r
}

func TestMachinesComeAndGo(t *testing.T) {
	r := story(t, snapshot.Intent{},
		`01 changed management/Machine "object":{"metadata":{"name":"m1"}}`,
		`02 changed management/Machine "object":{"metadata":{"name":"stuck"}}`,
		`10 listed workload/Node "objects":[{"metadata":{"name":"n1"}}]`,
		`11 changed management/Machine "object":{"metadata":{"name":"m1"},"status":{"nodeRef":{"name":"n1"}}}`,
		`12 changed workload/Node "object":{"metadata":{"name":"n1","annotations":{"seatrial.dev/update-in-progress":"1"}},"spec":{"unschedulable":true}}`,
		`13 changed workload/Pod "object":{"metadata":{"name":"p","deletionTimestamp":"2026-01-01T00:00:43Z"},"spec":{"nodeName":"n1"}}`,
		`14 changed workload/Pod "object":{"metadata":{"name":"d","deletionTimestamp":"2026-01-01T00:00:44Z","ownerReferences":[{"kind":"DaemonSet"}]},"spec":{"nodeName":"n1"}}`,
		`15 deleted workload/Pod "object":{"metadata":{"name":"p"},"spec":{"nodeName":"n1"}}`,
		`16 changed workload/Node "object":{"metadata":{"name":"n1"}}`,
		`20 changed management/Machine "object":{"metadata":{"name":"m1","deletionTimestamp":"2026-01-01T00:00:20Z"}}`,
		`25 listed workload/Node "objects":[]`,
		`30 deleted management/Machine "object":{"metadata":{"name":"m1"}}`,
	)
	expect(t, timelineOf(r, nil), []expectation{
		{"n1", provisioning, []string{"00:01.0-00:10.0 Machine m1"}},
		{"n1", notReady, []string{"00:10.0-00:25.0"}},
		{"n1", cordoned, []string{"00:12.0-00:16.0"}},
		{"n1", updating, []string{"00:12.0-00:16.0"}},
		{"n1", draining, []string{"00:13.0-00:15.0 1 pod"}},
		{"n1", deleting, []string{"00:20.0-00:30.0 Machine m1"}},
		{"stuck", provisioning, []string{"00:02.0-00:30.0+ Machine stuck"}},
	})
}

func TestAnAddonFollowsItsPods(t *testing.T) {
	pod := func(name, isReady string) string {
		return fmt.Sprintf(`{"metadata":{"namespace":"net","name":%q,"labels":{"pod-template-hash":"1"},"ownerReferences":[{"kind":"ReplicaSet","name":"agent-1"}]},`+
			`"status":{"conditions":[{"type":"Ready","status":%q}]}}`, name, isReady)
	}
	intent := snapshot.Intent{Addons: []snapshot.Addon{{Name: "cni", Workloads: []snapshot.Workload{{Kind: "Deployment", Namespace: "net", Name: "agent"}}}, {Name: "absent"}}}
	r := story(t, intent,
		`01 listed workload/Pod "objects":[]`,
		`02 changed workload/Pod "object":`+pod("a", "False"),
		`05 listed workload/Pod "objects":[`+pod("a", "True")+","+pod("b", "False")+"]",
		`07 changed workload/Pod "object":`+pod("b", "True"),
		`09 gap-began workload/Pod "error":"EOF"`,
		`12 gap-ended workload/Pod "error":""`,
		`20 listed workload/Pod "objects":[]`,
		`30 changed workload/Event "object":{}`,
	)
	expect(t, timelineOf(r, nil), []expectation{
		{"cni", notReady, []string{"00:02.0-00:05.0", "00:20.0-00:30.0+"}},
		{"cni", partlyReady, []string{"00:05.0-00:07.0"}},
		{"cni", ready, []string{"00:07.0-00:09.0+", "00:12.0-00:20.0"}},
		{"absent", ready, nil},
	})
}

func TestAHugeClusterKeepsTheBlamedNode(t *testing.T) {
	var lines []string
	for i := range 500 {
		lines = append(lines, fmt.Sprintf(`01 changed workload/Node "object":{"metadata":{"name":"n%03d"}}`, i))
	}
	nodes := timelineOf(story(t, snapshot.Intent{}, lines...), []string{"n499"}).Groups[0]
	if len(nodes.Lanes) != maxNodeLanes || nodes.Cut != 500-maxNodeLanes || nodes.Lanes[maxNodeLanes-1].Name != "n499" {
		t.Errorf("%d lanes, %d cut, and the last is %s", len(nodes.Lanes), nodes.Cut, nodes.Lanes[len(nodes.Lanes)-1].Name)
	}
}

func TestManyOutagesAreJoinedAndCounted(t *testing.T) {
	var spans []span
	for i := range 100 {
		from := time.Unix(int64(i+i/50*1000), 0)
		spans = append(spans, span{state: state{outage, "refused"}, From: from, To: from.Add(100 * time.Millisecond)})
	}
	got := bounded(spans)
	if len(got) != 2 || got[0].Note != "50 intervals shown as one, 5.0 s in all; refused" || !got[1].To.Equal(spans[99].To) {
		t.Errorf("got %+v", got)
	}
}

func TestBarsLieWhereTheirTimesAre(t *testing.T) {
	tl := timelineOf(story(t, snapshot.Intent{},
		`10 changed workload/Node "object":{"metadata":{"name":"n"}}`,
		`20 changed workload/Node "object":{"metadata":{"name":"n"},"spec":{"unschedulable":true}}`,
		`40 deleted workload/Node "object":{"metadata":{"name":"n"}}`,
	), nil)
	bars := tl.Groups[0].Lanes[0].Bars
	if got := fmt.Sprintf("%s %s, %s %s, %v", bars[0].X, bars[0].Width, bars[1].X, bars[1].Width, tl.Ticks[2]); got != "25.00% 75.00%, 50.00% 50.00%, {25.00% 0:10}" {
		t.Error(got)
	}
	if bars[0].Y == bars[1].Y {
		t.Error("the cordon covers the Node's readiness")
	}
}
