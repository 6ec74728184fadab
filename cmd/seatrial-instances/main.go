// Command seatrial-instances serves the lab's cloud API.
package main

import (
	"log"
	"net/http"
	"os"
	"time"

	"github.com/seatrial/seatrial/internal/agents/instances"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: seatrial-instances NETWORK BALANCER-IMAGE")
	}
	options := instances.Options{Socket: "/var/run/docker.sock", Token: os.Getenv(instances.TokenVariable), Network: os.Args[1], BalancerImage: os.Args[2]}
	if options.Token == "" {
		log.Fatalf("set %s to the token that clients must send", instances.TokenVariable)
	}
	server := http.Server{Addr: ":" + instances.Port, Handler: instances.Handler(options), ReadHeaderTimeout: 10 * time.Second}
	log.Fatal(server.ListenAndServe())
}
