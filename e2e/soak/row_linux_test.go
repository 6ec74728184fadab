package soak_test

import (
	"fmt"
	"runtime"
	"testing"
)

// contend keeps every core busy until the test ends.
func contend(t *testing.T) {
	ctx := t.Context()
	for range runtime.NumCPU() {
		go func() {
			for ctx.Err() == nil { //nolint:revive // it is there to spin
			}
		}()
	}
}

func TestInARow(t *testing.T) {
	const runs, contendedEvery = 20, 4
	for i := 1; i <= runs; i++ {
		name := fmt.Sprintf("%02d", i)
		if i%contendedEvery == 0 {
			name += "-contended"
		}
		if !t.Run(name, func(t *testing.T) {
			r := prepare(t)
			if i%contendedEvery == 0 {
				contend(t)
			}
			r.start(smoke).mustPass()
		}) {
			return
		}
	}
}
