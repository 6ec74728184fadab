package apitest

import (
	"net"
	"testing"

	"k8s.io/client-go/discovery"
)

func TestMain(m *testing.M) { Main(m) }

func TestTheServerServesClusterAPIAndHasNoWayOut(t *testing.T) {
	server := Start(t, "cluster.x-k8s.io_clusters")
	if _, err := discovery.NewDiscoveryClientForConfigOrDie(server.Config).ServerResourcesForGroupVersion("cluster.x-k8s.io/v1beta2"); err != nil {
		t.Error(err)
	}
	addresses, err := net.InterfaceAddrs()
	if err != nil {
		t.Fatal(err)
	}
	for _, address := range addresses {
		if !address.(*net.IPNet).IP.IsLoopback() {
			t.Errorf("the tests have the address %s", address)
		}
	}
}
