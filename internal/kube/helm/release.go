package helm

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"helm.sh/helm/v4/pkg/action"
	chartcommon "helm.sh/helm/v4/pkg/chart/common"
	chart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/kube"
	"helm.sh/helm/v4/pkg/release/common"
	release "helm.sh/helm/v4/pkg/release/v1"
	"helm.sh/helm/v4/pkg/storage/driver"
	"k8s.io/client-go/rest"
)

const (
	defaultTimeout = 10 * time.Minute
	defaultHistory = 10
)

// Release is a chart with its values, under a name in a cluster.
type Release struct {
	Name, Namespace string
	// Chart loses the subcharts that Values disable, so it serves for one call.
	Chart  *chart.Chart
	Values map[string]any
	Options
}

// Options are Helm's flags of the same names.
type Options struct {
	Wait, WaitForJobs, Atomic, CleanupOnFail, Force                 bool
	SkipCRDs, DisableHooks, DisableOpenAPIValidation, TakeOwnership bool
	IncludeCRDs, KeepHistory                                        bool
	// KeepValues is the absence of Helm's --reset-values: an upgrade with no values at all then keeps the last revision's.
	// The two others count only beside it.
	KeepValues, ReuseValues, ResetThenReuseValues bool
	// RequireNamespace fails an install into a namespace that does not exist.
	RequireNamespace bool
	// Timeout bounds each hook and each wait. Zero means ten minutes.
	Timeout time.Duration
	// MaxHistory is how many revisions are kept. Zero means ten.
	MaxHistory int
}

// Outcome is a release's last revision. It is zero when there is none.
type Outcome struct {
	Revision int
	// Status is Helm's word, such as "deployed" or "failed".
	Status string
	// Changed is whether the call made this revision.
	Changed bool
}

// Ensure installs or upgrades a release, unless it is deployed with this chart's version and templates and these values.
// The Outcome holds beside an error too. A pending release is taken to be abandoned, so one caller at a time may work on a release.
func Ensure(ctx context.Context, config *rest.Config, want Release) (Outcome, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	helm, err := connect(ctx, config, want.Namespace)
	if err != nil {
		return Outcome{}, err
	}
	before, err := last(helm, want.Name)
	if err != nil {
		return Outcome{}, err
	}
	verb := "upgrading"
	switch {
	case before == nil || before.Info.Status == common.StatusUninstalled:
		verb, err = "installing", install(ctx, helm, want)
	case want.isDeployedAs(before):
		return outcome(before, before), nil
	default:
		err = upgrade(ctx, helm, want, before)
	}
	if err != nil {
		err = fmt.Errorf("%s release %s/%s: %w", verb, want.Namespace, want.Name, WithoutValues(err, want.Values))
	}
	after, readErr := last(helm, want.Name)
	// An install only logs that it could not record its success, and Helm's command then refuses the pending release.
	if err == nil && after != nil && after.Info.Status != common.StatusDeployed {
		err = fmt.Errorf("%s release %s/%s: its objects were applied, but it is recorded as %s", verb, want.Namespace, want.Name, after.Info.Status)
	}
	return outcome(before, after), cmp.Or(err, readErr)
}

// Uninstall removes a release, if there is one. Without Wait, it waits for hooks and not for the objects to be gone.
func Uninstall(ctx context.Context, config *rest.Config, namespace, name string, options Options) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	helm, err := connect(ctx, config, namespace)
	if err != nil {
		return err
	}
	// Helm's IgnoreNotFound takes any failure to read the release for its absence.
	current, err := last(helm, name)
	if current == nil || options.KeepHistory && current.Info.Status == common.StatusUninstalled {
		return err
	}
	run := action.NewUninstall(helm)
	run.WaitStrategy, run.WaitOptions, run.Timeout = options.waitStrategy(), []kube.WaitOption{kube.WithWaitContext(ctx)}, cmp.Or(options.Timeout, defaultTimeout)
	run.DeletionPropagation, run.DisableHooks, run.KeepHistory = "background", options.DisableHooks, options.KeepHistory
	if _, err := run.Run(name); err != nil {
		return fmt.Errorf("uninstalling release %s/%s: %w", namespace, name, WithoutValues(err, current.Config))
	}
	return nil
}

func last(helm *action.Configuration, name string) (*release.Release, error) {
	found, err := helm.Releases.Last(name)
	if errors.Is(err, driver.ErrReleaseNotFound) {
		return nil, nil
	}
	if err != nil {
		return nil, fmt.Errorf("reading release %s: %w", name, err)
	}
	return found.(*release.Release), nil
}

func outcome(before, after *release.Release) Outcome {
	if after == nil {
		return Outcome{}
	}
	return Outcome{Revision: after.Version, Status: after.Info.Status.String(), Changed: before == nil || before.Version != after.Version}
}

func (r Release) isDeployedAs(current *release.Release) bool {
	if current.Info.Status != common.StatusDeployed || current.Chart.Name() != r.Chart.Name() || current.Chart.Metadata.Version != r.Chart.Metadata.Version {
		return false
	}
	// A chart in files may be edited under the same version.
	same := func(a, b *chartcommon.File) bool { return a.Name == b.Name && bytes.Equal(a.Data, b.Data) }
	if !slices.EqualFunc(current.Chart.Templates, r.Chart.Templates, same) {
		return false
	}
	// Stored values have been through JSON, where every number is a float and an empty map is left out.
	stored, storedErr := json.Marshal(current.Config)
	wanted, wantedErr := json.Marshal(r.Values)
	return len(current.Config)+len(r.Values) == 0 || storedErr == nil && wantedErr == nil && bytes.Equal(stored, wanted)
}
