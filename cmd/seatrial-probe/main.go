// Command seatrial-probe sends and answers the network suite's traffic.
package main

import (
	"context"
	"encoding/json"
	"log"
	"net/http"
	"os"
	"time"

	"github.com/seatrial/seatrial/internal/agents/probe"
)

func main() {
	switch args := os.Args[1:]; {
	case len(args) == 3 && args[0] == "serve":
		server := http.Server{Addr: args[1], Handler: probe.Handler(args[2]), ReadHeaderTimeout: 10 * time.Second}
		log.Fatal(server.ListenAndServe())
	case len(args) > 1 && args[0] == "dial":
		if err := json.NewEncoder(os.Stdout).Encode(probe.Dial(context.Background(), args[1:])); err != nil {
			log.Fatal(err)
		}
	default:
		log.Fatal("usage: seatrial-probe serve [HOST]:PORT IDENTITY | dial HOST:PORT...")
	}
}
