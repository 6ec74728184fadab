//go:build linux

// Command seatrial-lab is the sealed lab's first process, and under another name its container runtime.
package main

import (
	"log"
	"os"

	"github.com/seatrial/seatrial/internal/agents/labinit"
)

func main() {
	if os.Args[0] == labinit.RuntimePath {
		log.Fatal(labinit.Runtime(os.Args[1:]))
	}
	if err := labinit.Run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}
