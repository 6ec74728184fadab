package cell

import (
	"strings"
	"testing"

	"github.com/seatrial/seatrial/internal/lab/host"
	"github.com/seatrial/seatrial/internal/lab/mirror"
)

const unnamedCNI = "cni: {installedBy: Template}"

func TestTheBundledTemplatesRunPublishedImagesThroughAMirror(t *testing.T) {
	for template, machineTemplates := range map[string]int{"classic": 1, "topology": 2} {
		spec := specOf(t, unnamedCNI+", template: "+template)
		spec.Environment = Environment{Lab: host.Name, Mirror: mirror.Mirror{URL: "mirror.test", Offline: true}, Preload: []string{"agents:1"}}
		text, _ := rendered(t, spec)
		for part, times := range map[string]int{"kindest/node:v1.34.3": 1, "- agents:1": machineTemplates, "certs.d/docker.io/hosts.toml": 2, "null": 0, "dns:": 0, "imageRepository:": 1} {
			if got := strings.Count(text, part); got != times {
				t.Errorf("%s has %q %d times, want %d", template, part, got, times)
			}
		}
	}
}

func TestAnExistingManagementClusterGetsNothingOutsideTheCellsNamespace(t *testing.T) {
	for keys, want := range map[string]string{
		flannel: "",
		"cni: {name: flannel, strategy: HelmAddon}": "needs seatrial-charts",
		flannel + ", suites: [move]":                "a management cluster of its own",
	} {
		spec := specOf(t, keys)
		spec.Management.Existing = true
		needs, err := Examine(t.Context(), spec)
		if got := strings.Join(needs.Lacking, ""); err != nil || !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s lacks %q, %v", keys, got, err)
		}
	}
}

func TestAnUpgradeListsWhatNeitherNodeImageHoldsForTheOther(t *testing.T) {
	for keys, want := range map[string]string{
		flannel:                            "",
		flannel + ", upgradeFrom: v1.33.4": "registry.k8s.io/kube-proxy:v1.33.4 registry.k8s.io/kube-proxy:v1.34.3 registry.k8s.io/coredns/coredns:v1.12.0",
	} {
		spec := specOf(t, keys)
		spec.Environment.Lab = host.Name
		if got := strings.Join(spec.UpgradeImages(), " "); got != want {
			t.Errorf("%s: got %q", keys, got)
		}
	}
}
