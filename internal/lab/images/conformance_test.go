package images

import (
	"strings"
	"testing"

	"github.com/seatrial/seatrial/internal/judge/conformance"
)

func TestTheTestsAreSentToWhereTheAliasesAre(t *testing.T) {
	for line := range strings.SplitSeq(strings.TrimSpace(conformance.StandInRegistries), "\n") {
		if _, repository, _ := strings.Cut(line, ": "); repository != Registry+"/"+standIns {
			t.Errorf("%q does not name %s/%s", line, Registry, standIns)
		}
	}
}
