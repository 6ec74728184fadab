package ccm

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	cloudprovider "k8s.io/cloud-provider"
)

func connect(t *testing.T, token string) cloudprovider.InstancesV2 {
	provider, _ := lab(t, token)
	machines, _ := provider.InstancesV2()
	return machines
}

func node(name string) *corev1.Node { return &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: name}} }

func TestMetadata(t *testing.T) {
	machines := connect(t, "right")
	metadata, err := machines.InstanceMetadata(t.Context(), node("up"))
	if err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(metadata.ProviderID, metadata.NodeAddresses); got != "docker:////up[{InternalIP 192.0.2.7} {Hostname up}]" {
		t.Errorf("got %s", got)
	}
	if _, err := machines.InstanceMetadata(t.Context(), node("foreign")); !errors.Is(err, cloudprovider.InstanceNotFound) {
		t.Errorf("another cluster's machine gave %v", err)
	}
}

func TestAMachineThatIsDownLeavesItsNodesAddresses(t *testing.T) {
	if metadata, err := connect(t, "right").InstanceMetadata(t.Context(), node("down")); err == nil || errors.Is(err, cloudprovider.InstanceNotFound) {
		t.Errorf("got %+v and %v", metadata, err)
	}
}

func TestLifecycle(t *testing.T) {
	machines := connect(t, "right")
	for name, want := range map[string][2]bool{"up": {true, false}, "down": {true, true}, "gone": {false, false}, "foreign": {false, false}} {
		exists, err := machines.InstanceExists(t.Context(), node(name))
		shutDown, _ := machines.InstanceShutdown(t.Context(), node(name))
		if got := [2]bool{exists, shutDown}; err != nil || got != want {
			t.Errorf("%s: exists and shut down are %v (%v), want %v", name, got, err, want)
		}
	}
}

// The lifecycle controller deletes a Node whose instance does not exist.
func TestARefusalIsNotAMissingInstance(t *testing.T) {
	if _, err := connect(t, "wrong").InstanceExists(t.Context(), node("up")); err == nil || !strings.Contains(err.Error(), "401") {
		t.Errorf("got %v", err)
	}
}
