package suites

import (
	"context"

	. "github.com/onsi/ginkgo/v2"
)

// faultsSuite follows network in a cell whose fault is put into a healthy cluster. No config names it.
var faultsSuite = Suite{Name: "faults", InEveryCell: true, ignoresFocus: true, Specs: func(cell *Cell) {
	It("notices what is put into the cluster", func(ctx context.Context) {
		cell.Must(cell.actions.InjectFaults(ctx))
	})
}}
