package suites

import (
	"context"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/seatrial/seatrial/internal/config"
)

// Each command is a check, and so is each test case that it reports.
var commandsSuite = Suite{Name: config.CommandsSuite, Specs: func(cell *Cell) {
	for _, command := range cell.actions.Config().Commands {
		It(command.Name, func(ctx context.Context) {
			By("running the command " + command.Name)
			outcome, err := cell.actions.RunCommand(ctx, command)
			cell.Must(err)
			for _, result := range outcome.Checks {
				cell.live.Require(result.ID)
			}
			Expect(cell.live.Conclude(outcome)).To(Pass())
		})
	}
}}
