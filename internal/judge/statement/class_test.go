package statement

import "testing"

func TestWhatAControllerSaysOfItsNetworkAndOfOtherCells(t *testing.T) {
	for text, want := range map[string]Class{
		"cluster is not reachable: dial tcp [fd00::4]:6443: connect: network is unreachable":                    Reason,
		"cluster is not reachable: dial tcp 192.0.2.4:6443: connect: no route to host":                          Symptom,
		`Could not retrieve rest mapping: no matches for kind "Cluster" in version "cluster.x-k8s.io/v1alpha1"`: Noise,
	} {
		if got := classify(text, true); got != want {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}
