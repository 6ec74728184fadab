// Command seatrial-probe sends and answers the network suite's traffic.
package main

import (
	"context"
	"encoding/json"
	"log"
	"os"
	"strings"

	"github.com/seatrial/seatrial/internal/agents/probe"
)

func main() {
	switch args := os.Args[1:]; {
	case len(args) == 3 && args[0] == "serve":
		log.Fatal(probe.Serve(context.Background(), args[2], strings.Split(args[1], ",")))
	case len(args) > 1 && args[0] == "send":
		if err := json.NewEncoder(os.Stdout).Encode(probe.Dial(context.Background(), args[1:])); err != nil {
			log.Fatal(err)
		}
	default:
		log.Fatal("usage: seatrial-probe serve [HOST]:PORT[,...] IDENTITY | send {http|udp}://HOST:PORT[/PATH][?size=BYTES]...")
	}
}
