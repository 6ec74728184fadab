package supervisor

import (
	"context"
	"os/exec"
	"slices"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/judge/conformance"
	"github.com/seatrial/seatrial/internal/lab/images"
	"github.com/seatrial/seatrial/internal/run/cell"
)

func includeHarness(ctx context.Context, catalog *images.Catalog, plans []cell.Plan) error {
	if !slices.ContainsFunc(plans, cell.Plan.UsesHarnessImage) {
		return nil
	}
	return catalog.IncludeHarness(ctx)
}

// conformance lists what the sealed lab builds for a cell's conformance suite, or says why it cannot.
func (n *Needs) conformance(ctx context.Context, plan cell.Plan) (built []images.Image, lacking []string) {
	version := plan.Config.KubernetesVersion
	switch {
	case !plan.HasSuite(config.ConformanceSuite):
		return nil, nil
	case !images.HasConformance(version):
		return nil, []string{"the sealed lab cannot build the conformance tests of " + version}
	}
	built = n.catalog.Conformance(version)
	program, absent := exec.LookPath(conformance.Sonobuoy)
	// The cell has said itself if the command is absent.
	if !plan.UsesSonobuoy() || plan.Config.Conformance.SonobuoyImage != "" || absent != nil {
		return built, nil
	}
	image, err := n.catalog.Sonobuoy(ctx, program)
	if err != nil {
		return nil, []string{"no image can be made of the command sonobuoy: " + err.Error()}
	}
	n.sonobuoy = &image
	return append(built, image), nil
}
