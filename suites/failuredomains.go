package suites

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/seatrial/seatrial/internal/scenario/domains"
)

const failureDomains = "failure-domains"

var failureDomainsSuite = Suite{
	Name:   failureDomains,
	Checks: []Check{{failureDomains, "Machines are spread over the failure domains that the infrastructure cluster offers, and each Node's zone is its Machine's."}},
	Specs: func(cell *Cell) {
		It("spreads the Machines as the infrastructure offers, and labels each Node with its zone", Proves(failureDomains), func() {
			zone := cell.actions.Config().Setup.Provider.Profile.Zone
			Expect(cell.judge(failureDomains, domains.Judge(cell.live.Last.Snapshot, zone))).To(Pass())
		})
	},
}
