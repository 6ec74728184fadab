package supervisor

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	clusterctlconfig "sigs.k8s.io/cluster-api/cmd/clusterctl/client/config"
	"sigs.k8s.io/cluster-api/cmd/clusterctl/client/yamlprocessor"

	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/kube/fetch"
	"github.com/seatrial/seatrial/internal/lab"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/lab/providers"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/run/cell"
	"github.com/seatrial/seatrial/internal/text/progress"
)

// ErrInput marks a mistake of the user's that shows only once a run has begun.
var ErrInput = errors.New("the run cannot start")

// imageSource is where a run's images, charts and providers come from: the sealed lab's builds, or what is published.
type imageSource interface {
	// complete adds to a planned cell what only it knows.
	complete(spec cell.Plan) cell.Plan
	// Lacking says why a cell cannot run, and is empty if it can.
	Lacking(cellName string) string
	// pullMachines gives the engine the published images that it runs itself.
	pullMachines(ctx context.Context, plans []cell.Plan, log *progress.Log) error
	// Build makes what is not in the cache.
	Build(ctx context.Context, log *progress.Log) error
	// open starts a lab, or joins the one that was kept.
	open(ctx context.Context, keep bool, log *progress.Log) (lab.Lab, error)
	// loadImages gives the lab its images, and describes its management cluster and the release before the candidate.
	loadImages(ctx context.Context, spec management.Spec, log *progress.Log) (management.Spec, []providers.Provider, error)
	components(cellName string) ([]report.Component, error)
}

// shortfall turns what cannot be had into the reason why a cell is not run. Any other error is the user's.
func shortfall(err error) (lacking []string, input error) {
	switch {
	case err == nil:
		return nil, nil
	case fetch.IsUnavailable(err):
		return []string{err.Error()}, nil
	}
	return nil, fmt.Errorf("%w: %w", ErrInput, err)
}

// setting gives a variable that chooses something for the whole run.
func setting(plan cell.Plan, variable, usual string) string {
	value, _ := config.EnvOptions(plan.Vars).Lookup(plan.Config.Variables).Get(variable)
	return cmp.Or(value, usual)
}

func certManager(ctx context.Context, plan cell.Plan, remote fetch.Remote) ([]byte, error) {
	const usual = "https://github.com/cert-manager/cert-manager/releases/download/" + clusterctlconfig.CertManagerDefaultVersion + "/cert-manager.yaml"
	return addon.Downloads{Folder: plan.Config.Setup.Downloads, Remote: remote}.Manifest(ctx, setting(plan, "CERT_MANAGER_URL", usual))
}

// providerVariables gives the values of the variables that the components use.
func providerVariables(plan cell.Plan, set []providers.Provider) (map[string]string, error) {
	file := map[string]string{}
	if slices.ContainsFunc(set, func(p providers.Provider) bool { return p.Built }) {
		// The limiter holds each object's reconciles a second apart, which a lab with one cluster does not need.
		file["EXP_RECONCILER_RATE_LIMITING"] = "false"
	}
	maps.Copy(file, providers.Variables(plan.Config))
	vars, values := config.EnvOptions(plan.Vars).Lookup(file), map[string]string{}
	var errs []error
	for _, p := range set {
		_, err := config.Expand("the components of "+p.Label(), p.Components, vars)
		errs = append(errs, err)
		names, _ := yamlprocessor.NewSimpleProcessor().GetVariables(p.Components) // Expand has reported it
		for _, name := range names {
			if value, ok := vars.Get(name); ok {
				values[name] = value
			}
		}
	}
	_, err := shortfall(errors.Join(errs...))
	return values, err
}

// wantsEngine tells whether a provider makes containers.
func wantsEngine(set []providers.Provider) bool {
	return slices.ContainsFunc(set, func(p providers.Provider) bool { return bytes.Contains(p.Components, []byte("/var/run/docker.sock")) })
}

func sorted(lists ...[]string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(lists...))))
}
