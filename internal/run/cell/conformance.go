package cell

import (
	"context"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/judge/conformance"
	"github.com/seatrial/seatrial/internal/run/replay"
	"github.com/seatrial/seatrial/internal/scenario/runner"
)

// UsesSonobuoy tells whether the cell needs that command.
func (p Plan) UsesSonobuoy() bool {
	return p.HasSuite(config.ConformanceSuite) && p.Config.Conformance.Runner == conformance.Sonobuoy
}

// UsesHarnessImage tells whether Seatrial itself runs in the cell's cluster.
func (p Plan) UsesHarnessImage() bool {
	return p.UsesSonobuoy() && slices.Contains(p.Config.Conformance.Plugins, conformance.OwnPlugin)
}

// addConformance adds the images of the runner. The tests' own are the lab's to know, or the nodes' to pull.
func (needs *Needs) addConformance(p Plan) {
	tests, busybox := p.conformanceImages()
	wanted := []string{tests, busybox}
	if p.UsesSonobuoy() {
		wanted[1] = p.Config.Conformance.SonobuoyImage
		if _, err := exec.LookPath(conformance.Sonobuoy); err != nil {
			needs.Lacking = append(needs.Lacking, "the command sonobuoy is not on the PATH")
		}
	}
	if p.UsesHarnessImage() {
		wanted = append(wanted, p.Own(p.Environment.Agents.Harness))
	}
	needs.Workload = append(needs.Workload, slices.DeleteFunc(wanted, func(ref string) bool { return ref == "" })...)
}

// RunConformance implements scenario.Actions.
func (r *Run) RunConformance(ctx context.Context) (none diagnose.Judgement, err error) {
	request := r.job.conformanceRequest()
	request.Kubeconfig, request.Printf = r.job.Store.Kubeconfig(r.job.Cluster.Name), r.Printf
	request.Dir = filepath.Join(r.job.Bundle, replay.ConformanceFolder)
	if request.RepoList != "" {
		if request.Registries, err = config.ReadText(request.RepoList); err != nil {
			return none, err
		}
	}
	if request.RESTConfig, err = r.observer.Workload(ctx); err != nil {
		return none, err
	}
	results, err := runner.Run(ctx, request)
	if err != nil {
		return none, err
	}
	outcome := results.Judge()
	r.tally = outcome.Tally
	return outcome.Judgement, nil
}
