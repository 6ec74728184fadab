package main

import (
	"testing"

	"github.com/seatrial/seatrial/e2e"
	"github.com/seatrial/seatrial/suites"
)

func TestE2E(t *testing.T) {
	e2e.Test(t, e2e.Options{Config: "trial.yaml", Suites: []suites.Suite{machineImage}})
}
