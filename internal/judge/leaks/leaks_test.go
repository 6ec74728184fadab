package leaks

import (
	"fmt"
	"slices"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/snapshot"
)

type objects = []*unstructured.Unstructured

func object(kind, name, owner string) *unstructured.Unstructured {
	o := &unstructured.Unstructured{Object: map[string]any{"apiVersion": "cluster.x-k8s.io/v1beta2", "kind": kind}}
	o.SetNamespace("n")
	o.SetName(name)
	o.SetUID(types.UID(name))
	if owner != "" {
		o.SetOwnerReferences([]metav1.OwnerReference{{UID: types.UID(owner)}})
	}
	return o
}

func held(o *unstructured.Unstructured) *unstructured.Unstructured {
	o = o.DeepCopy()
	o.SetDeletionTimestamp(new(metav1.Now()))
	o.SetFinalizers([]string{"example.test/" + o.GetName()})
	return o
}

func labelled(name string) *unstructured.Unstructured {
	o := object("Secret", name, "")
	o.SetLabels(map[string]string{"cluster.x-k8s.io/cluster-name": "c"})
	return o
}

func belonging(earlier objects, now ...*unstructured.Unstructured) []string {
	s := snapshot.New(snapshot.Input{Namespace: "n", Name: "c", Management: snapshot.Collection{Objects: now}})
	return slices.Sorted(slices.Values(Inventory{Objects: Belonging(s, "c", objects{labelled("applied")}, earlier)}.names()))
}

var cluster, machine, server = object("Cluster", "c", ""), object("Machine", "m", "c"), object("AcmeMachine", "s", "m")

func TestWhatBelongsToACluster(t *testing.T) {
	set := object("ClusterResourceSet", "set", "")
	if got := belonging(nil, server, set, machine, cluster); !slices.Equal(got, []string{"AcmeMachine/n/s", "Cluster/n/c", "Machine/n/m"}) {
		t.Errorf("before the deletion: %v", got)
	}
	if got := belonging(nil, labelled("applied"), labelled("ownerless")); !slices.Equal(got, []string{"Secret/n/ownerless"}) {
		t.Errorf("by label: %v", got)
	}
	once, continuous := labelled("once"), labelled("continuous")
	for strategy, release := range map[string]*unstructured.Unstructured{"InstallOnce": once, "Continuous": continuous} {
		release.SetKind("HelmReleaseProxy")
		release.Object["spec"] = map[string]any{"reconcileStrategy": strategy}
	}
	if got := belonging(nil, once, continuous); !slices.Equal(got, []string{"HelmReleaseProxy/n/continuous"}) {
		t.Errorf("of CAAPH's: %v", got)
	}
	// Its owners are gone, and it has lost its reference to them.
	if got := belonging(objects{cluster, machine, server}, object("AcmeMachine", "s", ""), set); !slices.Equal(got, []string{"AcmeMachine/n/s"}) {
		t.Errorf("after it: %v", got)
	}
	// A provider owns its credentials while it needs them. Those of the template it may give back, and its own it may not.
	earlier := objects{cluster, object("Secret", "applied", "c"), object("Secret", "made", "c")}
	if got := belonging(earlier, object("Secret", "applied", ""), object("Secret", "made", "")); !slices.Equal(got, []string{"Secret/n/made"}) {
		t.Errorf("given back: %v", got)
	}
	if got := belonging(earlier, earlier[1]); !slices.Equal(got, []string{"Secret/n/applied"}) {
		t.Errorf("still owned: %v", got)
	}
}

func TestEveryCodeHasALeak(t *testing.T) {
	shown := map[string]bool{}
	before := Inventory{Objects: objects{cluster, machine, server}, Containers: []string{"m"}, Volumes: []string{"v"}}
	for _, c := range []struct {
		before, after Inventory
		want          string
	}{
		{before, Inventory{}, "pass"},
		{Inventory{}, Inventory{}, "inconclusive"},
		{before, Inventory{Containers: []string{"m"}}, "fail resources-leaked [Container/m]"},
		{before, Inventory{Volumes: []string{"v"}}, "fail resources-leaked [Volume/v]"},
		{before, Inventory{Objects: objects{server}}, "fail resources-leaked [AcmeMachine/n/s]"},
		{before, Inventory{Objects: objects{held(cluster), held(machine), held(server)}, Containers: []string{"m"}}, "fail deletion-blocked [AcmeMachine/n/s]"},
	} {
		j := Judge(c.before, c.after)
		got := string(j.Verdict)
		for _, cause := range j.Causes {
			got += fmt.Sprint(" ", cause.Code, " ", cause.Objects)
			shown[cause.Code] = j.Checks[0].ID == ID && j.Checks[0].Status == check.Fail
		}
		if got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
	for _, rule := range Rules {
		if !shown[rule.Code] {
			t.Errorf("no fault fails %s with %s", ID, rule.Code)
		}
	}
}
