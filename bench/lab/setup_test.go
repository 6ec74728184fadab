package lab_test

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"

	"sigs.k8s.io/cluster-api/test/framework"
	"sigs.k8s.io/cluster-api/test/framework/clusterctl"

	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/text/progress"
)

// setUpWithUpstream installs the providers with Cluster API's framework. The kind cluster, cert-manager's stand-in and the instance API
// are made as for Seatrial, because the framework's own way needs the published images.
func setUpWithUpstream(ctx context.Context, spec management.Spec, log *progress.Log) error {
	if _, err := spec.Start(ctx, log); err != nil {
		return err
	}
	if err := writeRepository(spec); err != nil {
		return err
	}
	err := inSpec(spec, func(proxy framework.ClusterProxy) {
		clusterctl.InitManagementClusterAndWatchControllerLogs(ctx, clusterctl.InitManagementClusterAndWatchControllerLogsInput{
			ClusterProxy: proxy, ClusterctlConfigPath: clusterctlConfig(spec), InfrastructureProviders: []string{"docker"}, LogFolder: filepath.Join(spec.LabDir, "baseline"),
		}, short...)
	})
	log.Printf("the framework has installed the providers")
	spec.Unused = true // so that only the instance API is left to do
	return errors.Join(err, management.SetUp(ctx, spec, log))
}

func clusterctlConfig(spec management.Spec) string {
	return filepath.Join(spec.LabDir, "clusterctl.yaml")
}

func writeRepository(spec management.Spec) error {
	settings := map[string]any{"overridesFolder": filepath.Join(spec.LabDir, "no-overrides")}
	for name, value := range spec.Variables {
		settings[name] = value
	}
	var list []map[string]string
	for _, p := range spec.Providers {
		dir := filepath.Join(spec.LabDir, "repository", p.Label(), p.Version)
		components := filepath.Join(dir, "components.yaml")
		manifest, err := p.Manifest()
		err = errors.Join(err, os.MkdirAll(dir, 0o700), os.WriteFile(components, manifest, 0o600), os.WriteFile(filepath.Join(dir, "metadata.yaml"), p.Metadata, 0o600))
		if err != nil {
			return err
		}
		list = append(list, map[string]string{"name": p.Name, "type": p.Type, "url": components})
	}
	settings["providers"] = list
	text, err := json.Marshal(settings)
	return errors.Join(err, os.WriteFile(clusterctlConfig(spec), text, 0o600))
}
