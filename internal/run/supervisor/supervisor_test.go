package supervisor

import (
	"io"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/text/progress"
)

// needsOf uses the real cache for the charts, which are large to fetch.
func needsOf(t *testing.T, request Request) *Needs {
	specs, err := Plan(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	root, err := cache.Dir()
	if err != nil {
		t.Fatal(err)
	}
	needs, err := NeedsOf(t.Context(), cache.Cache{Root: root}, specs, progress.New(io.Discard, time.Now()))
	if err != nil {
		t.Fatal(err)
	}
	return needs
}

func TestACellNeedsOnlyItsOwnImagesOrSaysWhatItLacks(t *testing.T) {
	needs := needsOf(t, Request{Config: "../../../config/cnis.yaml"})
	for name, want := range map[string]string{
		"no-cloud-provider": "flannel",
		"flannel-helm":      "addon-agents flannel",
		"cilium-chaining":   "cilium-operator cilium flannel",
		"cilium-values":     "addon-agents cilium-operator cilium",
	} {
		var got []string
		for _, image := range distinct(needs.cells[name].images) {
			if strings.HasPrefix(image.Name, "cilium") || image.Name == "flannel" || image.Name == "addon-agents" {
				got = append(got, image.Name)
			}
		}
		if strings.Join(got, " ") != want || needs.Lacking(name) != "" {
			t.Errorf("%s needs %v and lacks %q, want %s", name, got, needs.Lacking(name), want)
		}
	}
	lacking := map[string]string{
		"cilium-envoy": "/cilium-envoy:", "cilium-eni": "only with the provider aws", "calico": "calico.yaml", "calico-operator": "chart tigera-operator",
		"calico-hook": "chart tigera-operator", "flow": "only with the provider nutanix", "caren-and-caaph": "runtime-extensions-components.yaml",
	}
	for name, reason := range needs.lacking {
		if want, expected := lacking[name]; !expected || !strings.Contains(strings.Join(reason, "; "), want) {
			t.Errorf("%s lacks %q, want %q", name, reason, want)
		}
	}
	if len(needs.lacking) != len(lacking) {
		t.Errorf("%d cells cannot run, want %d", len(needs.lacking), len(lacking))
	}
	if goals := needsOf(t, Request{Config: "../../../config/cnis.yaml", Select: "cell:flow"}).goals(); len(goals) > 0 {
		t.Errorf("%d steps would be built for a cell that cannot run", len(goals))
	}
}

func TestASecondClaimIsRefusedUntilTheFirstEnds(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	unlock, err := Lock(dir, "")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := Lock(dir+"/.", ""); err == nil || !strings.HasPrefix(err.Error(), "another run is using") {
		t.Errorf("got %v", err)
	}
	unlock()
	if unlock, err = Lock(dir, ""); err != nil {
		t.Fatal(err)
	}
	unlock()
}
