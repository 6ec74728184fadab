package assertion

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/snapshot"
)

func nodes(zones ...string) *snapshot.Snapshot {
	in := snapshot.Input{Workload: snapshot.Collection{Kinds: []string{"Node", "Pod"}}}
	for i, zone := range zones {
		in.Workload.Objects = append(in.Workload.Objects, &unstructured.Unstructured{Object: map[string]any{
			"apiVersion": "v1", "kind": "Node", "metadata": map[string]any{"name": fmt.Sprint("n", i), "labels": map[string]any{"zone": zone}},
		}})
	}
	return snapshot.New(in)
}

func TestWhatAnAssertionSays(t *testing.T) {
	const north = "object.metadata.labels.zone == 'north'"
	for _, c := range []struct {
		snapshot.Assertion
		holds bool
		says  string
	}{
		{snapshot.Assertion{Workload: "Node", Assert: north}, false, `Node n1: ` + north + ` is false ("south" == "north")`},
		{snapshot.Assertion{Workload: "Node", Where: "object.metadata.name == 'n0'", Assert: north}, true, "holds for Node n0"},
		{snapshot.Assertion{Workload: "Node", Where: "false", Assert: "true"}, false, "has no Node where false"},
		{snapshot.Assertion{Workload: "Node", Where: "object.spec.absent", Assert: "true"}, false, "cannot be evaluated: no such key"},
		{snapshot.Assertion{Workload: "Node", Assert: "object.metadata.name"}, false, "it gives a string"},
		{snapshot.Assertion{Workload: "Pod", Assert: "true"}, false, "the workload cluster has no Pod"},
		{snapshot.Assertion{Assert: "workload.Pod.all(p, false)"}, false, "the workload cluster has no Pod"},
		{snapshot.Assertion{Workload: "Node", Assert: "workload.Pod.all(p, false)"}, false, "the workload cluster has no Pod"},
		{snapshot.Assertion{Assert: "workload.Node.filter(n, false).all(n, false)"}, false, "nothing"},
		{snapshot.Assertion{Assert: "workload.Node.all(n, workload.Pod.all(p, false))"}, true, "holds"},
		{snapshot.Assertion{Assert: "size(workload.Pod) == 0"}, true, "holds"},
		{snapshot.Assertion{Assert: "size(workload.Node) > 2"}, false, "(2 > 2)"},
	} {
		if got := Judge(nodes("north", "south"), c.Assertion); got.Holds != c.holds || !strings.Contains(got.Message, c.says) {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func TestMistakesThatNeedNoCluster(t *testing.T) {
	for text, want := range map[string]string{
		"true &&\nobjet.spec":         "2: undeclared reference to 'objet'",
		"size(workload.Node)":         "1: it gives a int",
		"has(object.spec)":            "1: it uses object",
		"size(workload['Node']) == 1": "1: workload needs a kind",
		"'a'.matches('(')":            "1: invalid matches argument",
		"size(":                       "1: Syntax error",
	} {
		if got := Examine(text, false); len(got) == 0 || !strings.HasPrefix(fmt.Sprintf("%d: %s", got[0].Line, got[0].Problem), want) {
			t.Errorf("%q: got %v, want %s", text, got, want)
		}
	}
}

func TestItHoldsExactlyWhenSomeAreChosenAndNoneOfThoseFails(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	a := snapshot.Assertion{Workload: "Node", Where: "object.metadata.labels.zone != 'none'", Assert: "object.metadata.labels.zone == 'north'"}
	for range 200 {
		var zones []string
		count := map[string]int{}
		for range random.IntN(5) {
			zone := []string{"north", "north", "south", "none"}[random.IntN(4)]
			zones, count[zone] = append(zones, zone), count[zone]+1
		}
		if got := Judge(nodes(zones...), a); got.Holds != (count["north"] > 0 && count["south"] == 0) || len(got.Objects) != count["south"] {
			t.Fatalf("%v: got %+v", zones, got)
		}
	}
}
