package views

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// seen takes an object per string. Those outside Cluster API's groups are the workload cluster's.
func seen(t *testing.T, documents ...string) *snapshot.Snapshot {
	t.Helper()
	var in snapshot.Input
	for _, document := range documents {
		o := &object{}
		if err := yaml.Unmarshal([]byte("{"+document+"}"), o); err != nil {
			t.Fatal(err, document)
		}
		side := &in.Workload
		if strings.Contains(o.GetAPIVersion(), facts.Group) {
			side = &in.Management
		}
		side.Objects, side.Kinds = append(side.Objects, o), append(side.Kinds, o.GetKind())
	}
	return snapshot.New(in)
}

func node(name, kubelet, metadata string) string {
	return fmt.Sprintf(`apiVersion: v1, kind: Node, metadata: {name: %q, %s},
		status: {nodeInfo: {kubeletVersion: %s}, conditions: [{type: Ready, status: "True"}, {type: DiskPressure, status: "False"}]}`, name, metadata, kubelet)
}

func leader(name, kubelet string) string {
	return node(name, kubelet, `labels: {node-role.kubernetes.io/control-plane: ""}`)
}

func managed(kind, name, metadata, rest string) string {
	return fmt.Sprintf(`apiVersion: cluster.x-k8s.io/v1beta1, kind: %s, metadata: {name: %q, namespace: ns, %s}, %s`, kind, name, metadata, rest)
}

func ready(spec string) string {
	return managed("Cluster", "c", "", `spec: {`+spec+`}, status: {conditions: [{type: Ready, status: "True"}]}`)
}

func written(t *testing.T, write func(io.Writer) error) string {
	t.Helper()
	var out strings.Builder
	if err := write(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestStatusReadsEachAgentsAnnotations(t *testing.T) {
	for annotations, want := range map[string]string{
		``: "||||",
		`caasp.suse.com/has-updates: "yes", caasp.suse.com/has-disruptive-updates: "no", caasp.suse.com/caasp-release-version: "4.5"`:                                        "yes|no|4.5||",
		`seatrial.dev/has-updates: "no", seatrial.dev/has-disruptive-updates: "yes", seatrial.dev/release: r, seatrial.dev/reboot-needed: "yes", seatrial.dev/last-check: t`: "no|yes|r|yes|t",
		`weave.works/kured-reboot-in-progress: t, weave.works/kured-most-recent-reboot-needed: t`:                                                                            "|||yes|",
		`weave.works/kured-most-recent-reboot-needed: t`: "|||no|",
	} {
		status, err := StatusOf(seen(t, node("a", "v1.34.3", "annotations: {"+annotations+"}")))
		if err != nil {
			t.Fatal(err)
		}
		n := status.Nodes[0]
		if got := strings.Join([]string{n.HasUpdates, n.HasDisruptiveUpdates, n.Release, n.RebootNeeded, n.LastCheck}, "|"); got != want || n.Status != "Ready" {
			t.Errorf("%s: got %s and %s, want %s", annotations, n.Status, got, want)
		}
	}
}

func TestStatusTellsAbsentFromNotCollected(t *testing.T) {
	plain := node("a", "v1.34.3", "")
	for want, documents := range map[string][]string{
		"<unknown>": {plain},
		"noted":     {node("a", "v1.34.3", "annotations: {cluster.x-k8s.io/machine: noted}")},
		"<none>":    {plain, managed("Machine", "m", "", "")},
		"paired":    {plain, managed("Machine", "paired", "", "status: {nodeRef: {name: a}}")},
	} {
		status, err := StatusOf(seen(t, documents...))
		if got := written(t, func(w io.Writer) error { return status.WriteTable(w, false) }); err != nil || !strings.HasSuffix(got, " "+want+"\n") {
			t.Errorf("want the Machine %s, got %v and\n%s", want, err, got)
		}
	}
	if _, err := StatusOf(seen(t, ready(""))); err == nil {
		t.Error("Nodes that were not collected are shown as none")
	}
}

func TestPlan(t *testing.T) {
	at133 := func(more ...string) []string { return append(more, leader("cp", "v1.33.4"), node("a", "v1.33.4", "")) }
	class := managed("ClusterClass", "k", "", "spec: {kubernetesVersions: [v1.33.4, v1.34.1]}")
	budget := func(desired int) string {
		return fmt.Sprintf(`apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: b, namespace: shop}, status: {expectedPods: 2, desiredHealthy: %d}`, desired)
	}
	for _, tc := range []struct {
		name, to, available, want string
		documents                 []string
	}{
		{"by default", "", "", "v1.34.3[cp a]", at133()},
		{"each minor's newest patch", "", "v1.35.0 v1.34.10 v1.34.9 v1.33.9", "v1.34.10[cp a] v1.35.0[cp a]", at133()},
		{"chosen stops", "v1.35.0 v1.34.1", "v1.36.0 v1.34.9", "v1.34.1[cp a] v1.35.0[cp a]", at133()},
		{"a patch", "1.33.5", "", "v1.33.5[cp a]", at133()},
		{"up to date", "v1.33.4+k3s1", "", "", at133()},
		{"as far as it goes", "", "v1.33.9 v1.36.0", "v1.33.9[cp a]", at133()},
		{"a gap", "v1.36.0", "", "!minor-skipped", at133()},
		{"only a gap", "", "v1.36.0", "!minor-skipped", at133()},
		{"a downgrade", "v1.33.1", "", "!downgrade", at133()},
		{"a worker at the limit", "", "", "v1.33.4[old] v1.34.3[cp a old]", at133(node("old", "v1.30.0", ""))},
		{"a worker within the limit", "", "", "v1.34.3[cp a old]", at133(node("old", "v1.31.0", ""))},
		{"only workers are behind", "v1.33.4", "", "v1.33.4[old]", at133(node("old", "v1.32.0", ""))},
		{"half-way by hand", "", "v1.33.4", "v1.34.1[cp a]", at133(leader("cp2", "v1.34.1"))},
		{"a worker is ahead", "", "", "v1.34.3[cp a] !version-skew", at133(node("new", "v1.34.3", ""))},
		{"v1beta1's class", "", "v1.35.0", "v1.34.1[cp a]", at133(class, ready("topology: {class: k}"))},
		{"v1beta2's class", "v1.34.3", "", "!version-not-in-class", at133(class, ready("topology: {classRef: {name: k}}"))},
		{"paused", "", "", "v1.34.3[cp a] !paused", at133(ready("paused: true"))},
		{"under way", "", "", "v1.34.3[cp a] !upgrade-in-progress", at133(ready("topology: {version: v1.34.3}"))},
		{"a Node is down", "", "", "v1.34.3[cp a b] !nodes-ready", at133(strings.Replace(node("b", "v1.33.4", ""), "True", "Unknown", 1))},
		{"a budget with no room", "", "", "v1.34.3[cp a] !drain-blocked", at133(budget(2))},
		{"a budget with room", "", "", "v1.34.3[cp a]", at133(budget(1))},
		{"a drain with a timeout", "", "", "v1.34.3[cp a]", at133(budget(2), managed("Machine", "m", "", "spec: {nodeDrainTimeout: 5m}, status: {phase: Running}"))},
		{"Machines alone", "", "", "v1.34.3[m]", []string{
			managed("Machine", "m", `labels: {cluster.x-k8s.io/control-plane: ""}`, "spec: {version: v1.33.4}, status: {phase: Running}"),
		}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			p, err := PlanOf(seen(t, tc.documents...), Offer{releases(strings.Fields(tc.to)...), releases(strings.Fields(tc.available)...), []string{"v1.34.3"}})
			var got []string
			for _, hop := range p.Hops {
				got = append(got, fmt.Sprintf("%s%v", hop.To, hop.Nodes))
			}
			for _, b := range p.Blockers {
				got = append(got, "!"+b.Code)
			}
			if err != nil || strings.Join(got, " ") != tc.want {
				t.Errorf("got %v and %v, want %s\n%+v", got, err, tc.want, p.Blockers)
			}
		})
	}
}

func TestGraphFollowsOwnersAndReferences(t *testing.T) {
	g, err := GraphOf(seen(t,
		ready("infrastructureRef: {kind: TinCluster, name: c}, controlPlaneRef: {kind: TinPlane, name: gone}"),
		managed("TinPlane", "stranger", "", ""),
		managed("MachineSet", "s", "ownerReferences: [{kind: Cluster, name: c}, {kind: Machine, name: m}]", ""),
		managed("Machine", "m", "ownerReferences: [{kind: Cluster, name: c}, {kind: MachineSet, name: s, controller: true}]",
			`spec: {infrastructureRef: {kind: TinMachine, name: m}}, status: {nodeRef: {name: a},
			conditions: [{type: Ready, status: "True"}], v1beta2: {conditions: [{type: Ready, status: "False", reason: Sick}]}}`),
		managed("TinMachine", "m", "", "status: {ready: true}"),
		node("a", "v1.34.3", ""), node("stray", "v1.34.3", "")))
	if err != nil {
		t.Fatal(err)
	}
	const want = `Cluster c  ✓ Ready
├─ TinPlane gone  ✗ missing
├─ TinCluster c  ? not-collected
├─ → Machine m
└─ MachineSet s
   └─ Machine m  ✗ Ready=False: Sick
      ├─ TinMachine m  ✓ ready
      ├─ Node a  ✓ Ready
      └─ → MachineSet s

Nodes that no collected Machine refers to:
Node stray  ✓ Ready
`
	if got := written(t, g.WriteTree); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestAClustersTextStaysText(t *testing.T) {
	const hostile = "x\x1b[2J\u202e\t\"]\nend; click n0 <b>`&lt;#35;%%{}\\"
	quoted := strconv.Quote(hostile)
	s := seen(t, leader(hostile, "v1.33.4"), node("a", "v1.33.4", "annotations: {seatrial.dev/release: "+quoted+"}"),
		managed("Cluster", "c", "", `status: {conditions: [{type: Ready, status: "False", message: `+quoted+`}]}`))
	status, statusErr := StatusOf(s)
	plan, planErr := PlanOf(s, Offer{Default: []string{"v1.34.3"}})
	g, graphErr := GraphOf(s)
	if statusErr != nil || planErr != nil || graphErr != nil {
		t.Fatal(statusErr, planErr, graphErr)
	}
	for name, format := range map[string]struct {
		write func(io.Writer) error
		line  string
	}{
		"table":   {func(w io.Writer) error { return status.WriteTable(w, true) }, `^(NAME|a|x)`},
		"plan":    {plan.WriteText, `^($|[ A-Z])`},
		"tree":    {g.WriteTree, `^($|[A-Z])`},
		"mermaid": {g.WriteMermaid, `^(flowchart LR|  style n\d fill:#\w+,color:black|  n\d\["([\pL\d .,/✓✗-]|#\d+;|<br>)*"\])$`},
		"dot":     {g.WriteDOT, `^(digraph .*|  rankdir.*|  node .*|}|  n\d \[label="([^"\\&]|\\[\\"n]|&amp;)*", fillcolor="#\w+"\];)$`},
	} {
		got := written(t, format.write)
		lines := strings.Split(strings.TrimSuffix(got, "\n"), "\n")
		odd := func(line string) bool { return !regexp.MustCompile(format.line).MatchString(line) }
		if !strings.Contains(got, "click n0") || strings.ContainsAny(got, "\x1b\u202e\t") || slices.ContainsFunc(lines, odd) {
			t.Errorf("%s:\n%s", name, got)
		}
	}
}
