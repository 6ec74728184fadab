package synthetic_test

import (
	"fmt"
	"testing"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/testing/synthetic"
)

func grown(t testing.TB, nodes int) string {
	dir := t.TempDir()
	if err := synthetic.Cluster("../../../data/recordings/healthy", dir, nodes); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestAGrownClusterIsWholeAndHealthy(t *testing.T) {
	const nodes = 30
	s, err := snapshot.Load(snapshot.Files{Dir: grown(t, nodes)})
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprint(len(s.Management().List("Machine")), len(s.Workload().List("Node")), len(s.Workload().List("Pod")))
	if want := fmt.Sprint(nodes, nodes, nodes*synthetic.PodsPerNode); got != want {
		t.Errorf("Machines, Nodes and pods: got %s, want %s", got, want)
	}
	if j := diagnose.Judge(s); j.Verdict != diagnose.Pass || len(j.Warnings) > 0 {
		t.Errorf("got %+v", j)
	}
}

// BenchmarkJudge is for profiles. `make bench` has the figures.
func BenchmarkJudge(b *testing.B) {
	for _, nodes := range []int{500, 5000} {
		b.Run(fmt.Sprint(nodes), func(b *testing.B) {
			dir := grown(b, nodes)
			for b.Loop() {
				s, err := snapshot.Load(snapshot.Files{Dir: dir})
				if err != nil || diagnose.Judge(s).Verdict != diagnose.Pass {
					b.Fatal("it does not pass:", err)
				}
			}
		})
	}
}
