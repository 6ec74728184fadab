package suggest_test

import (
	"testing"

	"github.com/seatrial/seatrial/internal/text/suggest"
)

func TestNearestAndClose(t *testing.T) {
	cnis := []string{"cilium", "flannel"}
	for _, tt := range []struct {
		got            string
		valid          []string
		nearest, close string
	}{
		{"cilum", cnis, "cilium", "cilium"},
		{"FLANNEL", cnis, "flannel", "flannel"},
		{"falnnel", cnis, "flannel", "flannel"},
		{"calico", cnis, "cilium", ""},
		{"", cnis, "cilium", ""},
		{"cin", []string{"name", "cni"}, "cni", "cni"},
		{"A", []string{"B", "C"}, "B", ""},
		{"cilium", nil, "", ""},
	} {
		if got := suggest.Nearest(tt.got, tt.valid); got != tt.nearest {
			t.Errorf("Nearest(%q) = %q, want %q", tt.got, got, tt.nearest)
		}
		if got, ok := suggest.Close(tt.got, tt.valid); got != tt.close || ok != (tt.close != "") {
			t.Errorf("Close(%q) = %q, %t, want %q", tt.got, got, ok, tt.close)
		}
	}
}

func TestUnknown(t *testing.T) {
	for want, got := range map[string]string{
		`unknown CNI "cilum": did you mean "cilium"? (valid: cilium, flannel)`: suggest.Unknown("CNI", "cilum", []string{"cilium", "flannel"}),
		`unknown suite "a\nb": there are none to choose from`:                  suggest.Unknown("suite", "a\nb", nil),
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
