package snapshot_test

import (
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/snapshot"
)

func TestNoDocumentIsLostAtASeparator(t *testing.T) {
	const a, b = "apiVersion: v1\nkind: Node\nmetadata: {name: a}\n", "{apiVersion: v1, kind: Node, metadata: {name: b}}\n"
	for _, text := range []string{
		a + "---\n" + b,
		a + "--- # a comment\n" + b + "---",
		a + "--- " + b,
		a + "...\n---\n" + b,
		strings.ReplaceAll(a+"---\n"+b, "\n", "\r"),
	} {
		s, err := snapshot.Load(snapshot.Files{Workload: "-", Stdin: strings.NewReader(text)})
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		if nodes := s.Workload().List("Node"); len(nodes) != 2 {
			t.Errorf("%q holds %d Nodes, want 2", text, len(nodes))
		}
	}
}
