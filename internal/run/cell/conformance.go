package cell

import (
	"cmp"
	"context"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/judge/conformance"
	"github.com/seatrial/seatrial/internal/lab/images"
	"github.com/seatrial/seatrial/internal/run/replay"
	"github.com/seatrial/seatrial/internal/scenario/runner"
)

// UsesSonobuoy tells whether the cell needs that command.
func (s Spec) UsesSonobuoy() bool {
	return s.HasSuite(config.ConformanceSuite) && s.Config.Conformance.Runner == conformance.Sonobuoy
}

// UsesHarnessImage tells whether Seatrial itself runs in the cell's cluster.
func (s Spec) UsesHarnessImage() bool {
	return s.UsesSonobuoy() && slices.Contains(s.Config.Conformance.Plugins, conformance.OwnPlugin)
}

// addConformance adds the images of the runner. The tests' own are the lab's to know, or the nodes' to pull.
func (needs *Needs) addConformance(s Spec) {
	settings := s.Config.Conformance
	wanted := []string{settings.Image, settings.BusyboxImage}
	if s.Site.Published {
		wanted = []string{cmp.Or(settings.Image, conformance.PublishedImage(s.Config.KubernetesVersion)), cmp.Or(settings.BusyboxImage, conformance.PublishedBusybox)}
	}
	if s.UsesSonobuoy() {
		wanted[1] = settings.SonobuoyImage
		if _, err := exec.LookPath(conformance.Sonobuoy); err != nil {
			needs.Lacking = append(needs.Lacking, "the command sonobuoy is not on the PATH")
		}
	}
	if s.UsesHarnessImage() {
		wanted = append(wanted, s.Own(s.Agents.Harness))
	}
	needs.Workload = append(needs.Workload, slices.DeleteFunc(wanted, func(ref string) bool { return ref == "" })...)
}

// RunConformance implements scenario.Actions.
func (r *Run) RunConformance(ctx context.Context) (none diagnose.Judgement, err error) {
	s := r.spec
	request := runner.Request{
		Settings: s.Config.Conformance, Kubeconfig: s.Book.Kubeconfig(s.Cluster.Name), PluginImage: s.Own(s.Agents.Harness),
		Dir: filepath.Join(s.Bundle, replay.ConformanceFolder), Printf: r.Printf,
	}
	if !s.Site.Published {
		request.Image, request.BusyboxImage = cmp.Or(request.Image, s.Cluster.ConformanceImage), cmp.Or(request.BusyboxImage, images.BusyboxRef())
		request.SonobuoyImage, request.Registries = cmp.Or(request.SonobuoyImage, s.Site.Sonobuoy), []byte(conformance.StandInRegistries)
	}
	if request.RepoList != "" {
		if request.Registries, err = config.ReadText(request.RepoList); err != nil {
			return none, err
		}
	}
	if request.Way, err = r.observer.Workload(ctx); err != nil {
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
