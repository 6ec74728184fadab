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
	if token == "" {
		log.Fatalf("set %s to the token that clients must send", instances.TokenVariable)
	}
	server := http.Server{Addr: ":" + instances.Port, Handler: instances.Handler("/var/run/docker.sock", token), ReadHeaderTimeout: 10 * time.Second}
	log.Fatal(server.ListenAndServe())
}
