package network

import (
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

func TestASampleHasEveryRoleAndZone(t *testing.T) {
	var all []*corev1.Node
	for i := range 5000 {
		n := &corev1.Node{}
		n.Name, n.Labels = fmt.Sprintf("n%04d", i), map[string]string{corev1.LabelTopologyZone: fmt.Sprint(i / 2000)}
		all = append(all, n)
	}
	all[1234].Labels[facts.ControlPlaneLabel] = ""
	names := facts.Names(Sample(all))
	for _, want := range []string{"n0000", "n1234", "n2000", "n4000"} {
		if len(names) != MostNodes || !strings.Contains(strings.Join(names, " "), want) {
			t.Errorf("%s is not among %v", want, names)
		}
	}
	if got := Sample(all[:MostNodes]); len(got) != MostNodes {
		t.Errorf("of %d Nodes, %d are probed", MostNodes, len(got))
	}
}

func TestASampleSaysSo(t *testing.T) {
	for of, want := range map[int]bool{0: false, 900: true} {
		got := Evidence{Dials: answered(endpoints(3)), SampleOf: of}.Judge().Checks[0].Message
		if strings.HasSuffix(got, "this is a sample, of 3 of the 900 Nodes") != want {
			t.Errorf("got %q", got)
		}
	}
}
