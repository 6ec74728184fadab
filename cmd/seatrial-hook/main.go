// Command seatrial-hook is the runtime extension that installs the CNI which a Cluster's topology asks for.
package main

import (
	"log"

	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"
	controllerlog "sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager/signals"

	"github.com/seatrial/seatrial/internal/agents/cnihook"
)

func main() {
	controllerlog.SetLogger(klog.Background())
	config, err := rest.InClusterConfig()
	if err != nil {
		log.Fatal(err)
	}
	config.QPS = -1
	if err := cnihook.Serve(signals.SetupSignalHandler(), config, cnihook.Listener{Port: 9443, CertDir: "/certs"}); err != nil {
		log.Fatal(err)
	}
}
