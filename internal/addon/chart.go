package addon

import (
	"fmt"
	"maps"
	"path"
	"strings"

	"helm.sh/helm/v4/pkg/chart/common"
	"helm.sh/helm/v4/pkg/chart/common/util"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"helm.sh/helm/v4/pkg/engine"
	release "helm.sh/helm/v4/pkg/release/v1/util"
)

// Render does what `helm template` does with the chart in dir, leaving out hooks. Later values win.
func (c Chart) Render(dir, kubernetesVersion string, layers ...map[string]any) ([]byte, error) {
	chart, err := loader.LoadDir(dir)
	if err != nil {
		return nil, fmt.Errorf("loading the chart %s: %w", c.Name, err)
	}
	values := map[string]any{}
	for _, layer := range layers {
		values = loader.MergeMaps(values, layer)
	}
	version, err := common.ParseKubeVersion(kubernetesVersion)
	if err != nil {
		return nil, err
	}
	capabilities := common.DefaultCapabilities.Copy()
	capabilities.KubeVersion = *version
	top, err := util.ToRenderValues(chart, values, common.ReleaseOptions{Name: c.Name, Namespace: c.Namespace, Revision: 1, IsInstall: true}, capabilities)
	if err != nil {
		return nil, fmt.Errorf("the values of the chart %s: %w", c.Name, err)
	}
	files, err := engine.Render(chart, top)
	if err != nil {
		return nil, fmt.Errorf("rendering the chart %s: %w", c.Name, err)
	}
	maps.DeleteFunc(files, func(name, _ string) bool { return path.Base(name) == "NOTES.txt" })
	_, manifests, err := release.SortManifests(files, nil, release.InstallOrder)
	if err != nil {
		return nil, fmt.Errorf("rendering the chart %s: %w", c.Name, err)
	}
	var all strings.Builder
	for _, manifest := range manifests {
		fmt.Fprintf(&all, "---\n%s\n", manifest.Content)
	}
	return []byte(all.String()), nil
}
