package helm

import (
	"cmp"
	"context"

	"helm.sh/helm/v4/pkg/action"
	"helm.sh/helm/v4/pkg/kube"
	"helm.sh/helm/v4/pkg/release/common"
	release "helm.sh/helm/v4/pkg/release/v1"
)

// Both actions merge on the client's side, as Helm 3 does. Helm 4's default, server-side apply,
// fails on a field that someone else has changed, and on charts that repeat a key in a list.

func install(ctx context.Context, helm *action.Configuration, want Release) error {
	helm.KubeClient = crdClient{helm.KubeClient.(*kube.Client)}
	run := action.NewInstall(helm)
	run.ReleaseName, run.Namespace, run.CreateNamespace = want.Name, want.Namespace, !want.RequireNamespace
	run.ServerSideApply, run.Replace = false, true
	run.WaitStrategy, run.WaitOptions = want.waitStrategy(), []kube.WaitOption{kube.WithWaitContext(ctx)}
	run.WaitForJobs, run.Timeout, run.RollbackOnFailure = want.WaitForJobs, cmp.Or(want.Timeout, defaultTimeout), want.Atomic
	run.SkipCRDs, run.DisableHooks, run.DisableOpenAPIValidation = want.SkipCRDs, want.DisableHooks, want.DisableOpenAPIValidation
	run.TakeOwnership, run.IncludeCRDs = want.TakeOwnership, want.IncludeCRDs
	_, err := run.Run(want.Chart, want.Values)
	return err
}

func upgrade(ctx context.Context, helm *action.Configuration, want Release, current *release.Release) error {
	// Helm upgrades from no other state, and has no lock that would expire with a killed process.
	if status := current.Info.Status; status != common.StatusDeployed && status != common.StatusFailed {
		current.SetStatus(common.StatusFailed, "Abandoned while "+status.String())
		if err := helm.Releases.Update(current); err != nil {
			return err
		}
	}
	run := action.NewUpgrade(helm)
	run.Namespace, run.MaxHistory = want.Namespace, cmp.Or(want.MaxHistory, defaultHistory)
	run.ServerSideApply = "false"
	run.ResetValues, run.ReuseValues, run.ResetThenReuseValues = !want.KeepValues, want.ReuseValues, want.ResetThenReuseValues
	run.WaitStrategy, run.WaitOptions = want.waitStrategy(), []kube.WaitOption{kube.WithWaitContext(ctx)}
	run.WaitForJobs, run.Timeout, run.RollbackOnFailure = want.WaitForJobs, cmp.Or(want.Timeout, defaultTimeout), want.Atomic
	run.CleanupOnFail, run.ForceReplace = want.CleanupOnFail, want.Force
	run.DisableHooks, run.DisableOpenAPIValidation = want.DisableHooks, want.DisableOpenAPIValidation
	run.TakeOwnership = want.TakeOwnership
	_, err := run.Run(want.Name, want.Chart, want.Values)
	return err
}

// waitStrategy waits as Helm 3 does. Helm 4 would also wait for the conditions of custom resources.
func (o Options) waitStrategy() kube.WaitStrategy {
	if o.Wait || o.Atomic {
		return kube.LegacyStrategy
	}
	return kube.HookOnlyStrategy
}
