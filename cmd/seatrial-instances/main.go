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
	token := os.Getenv(instances.TokenVariable)
	server := http.Server{ReadHeaderTimeout: 10 * time.Second}
	switch {
	case len(os.Args) == 2 && os.Args[1] == "proxy": // only a port-forward reaches a pod's loopback
		server.Addr, server.Handler = "127.0.0.1:"+instances.Port, instances.Proxy(token)
	case len(os.Args) == 3:
		options := instances.Options{Socket: "/var/run/docker.sock", Token: token, Network: os.Args[1], BalancerImage: os.Args[2]}
		server.Addr, server.Handler = ":"+instances.Port, instances.Handler(options)
	default:
		log.Fatal("usage: seatrial-instances NETWORK BALANCER-IMAGE\n       seatrial-instances proxy")
	}
	if token == "" {
		log.Fatalf("set %s to the token that clients must send", instances.TokenVariable)
	}
	log.Fatal(server.ListenAndServe())
}
