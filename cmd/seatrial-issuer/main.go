// Command seatrial-issuer stands in for cert-manager in the sealed lab's management cluster.
package main

import (
	"context"
	"log"

	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"

	"github.com/seatrial/seatrial/internal/agents/issuer"
)

func main() {
	config, err := rest.InClusterConfig()
	if err != nil {
		log.Fatal(err)
	}
	config.QPS = -1
	log.Fatal(issuer.Run(context.Background(), dynamic.NewForConfigOrDie(config)))
}
