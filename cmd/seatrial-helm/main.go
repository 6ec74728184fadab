// Command seatrial-helm is the Helm addon controller: it serves HelmChartProxy and HelmReleaseProxy in a management cluster.
package main

import (
	"log"

	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"
	controllerlog "sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager/signals"

	"github.com/seatrial/seatrial/internal/agents/helmaddon"
)

func main() {
	controllerlog.SetLogger(klog.Background())
	config, err := rest.InClusterConfig()
	if err != nil {
		log.Fatal(err)
	}
	config.QPS = -1
	if err := helmaddon.Run(signals.SetupSignalHandler(), config, ":8081"); err != nil {
		log.Fatal(err)
	}
}
