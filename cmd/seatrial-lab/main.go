//go:build linux

// Command seatrial-lab is the sealed lab's first process.
package main

import (
	"log"
	"os"

	"github.com/seatrial/seatrial/internal/agents/labinit"
)

func main() {
	if err := labinit.Run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}
