package addon

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
	"helm.sh/helm/v4/pkg/chart/common"
	"helm.sh/helm/v4/pkg/chart/common/util"
	"helm.sh/helm/v4/pkg/chart/loader/archive"
	chart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	"helm.sh/helm/v4/pkg/engine"
	release "helm.sh/helm/v4/pkg/release/v1/util"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/kube/apply"
	"github.com/seatrial/seatrial/internal/kube/manifest"
)

// load gives the chart of any source but a manifest.
func (i Instance) load(ctx context.Context, s Setting) (*chart.Chart, error) {
	source := i.Source(s.Lab)
	switch {
	case source.Repository != "":
		return s.Remote.Chart(ctx, source.Repository, source.Chart, i.Version.Name)
	case source.ChartPath != "":
		loaded, err := loader.Load(i.Profile.Path(source.ChartPath))
		if err != nil {
			return nil, config.Errors{{File: i.Profile.Path(source.ChartPath), Problem: "is not a chart: " + err.Error(), Fix: "name the folder that has Chart.yaml, or its archive"}}
		}
		return loaded, nil
	case source.ConfigMap != "":
		var err error
		if source.Templates, err = i.readConfigMap(source.ConfigMap); err != nil {
			return nil, err
		}
	}
	files := map[string]string{}
	for name, text := range source.Templates {
		files["templates/"+name] = text
	}
	return i.chartOf(files)
}

func (i Instance) readConfigMap(file string) (map[string]string, error) {
	text, err := i.Profile.Read(file)
	if err != nil {
		return nil, err
	}
	objects, err := config.ParseObjects(i.Profile.Path(file), text)
	if err != nil {
		return nil, err
	}
	if len(objects) == 1 && objects[0].GetKind() == "ConfigMap" {
		if templates, _, err := unstructured.NestedStringMap(objects[0].Object, "data"); err == nil && len(templates) > 0 {
			return templates, nil
		}
	}
	return nil, config.Errors{{File: i.Profile.Path(file), Problem: "is not one ConfigMap of templates", Fix: "give it one Helm template under each key of data"}}
}

// Wrap makes a chart of a manifest. The objects are a file and not a template, so that their text stays as it is.
func (i Instance) Wrap(objects []*unstructured.Unstructured) (*chart.Chart, error) {
	files := map[string]string{"templates/objects.yaml": `{{ .Files.Get "objects.yaml" }}`}
	for _, object := range objects {
		text, err := manifest.Encode([]*unstructured.Unstructured{object})
		if err != nil {
			return nil, err
		}
		// Helm can install a custom resource only if its definition is in crds.
		if object.GetKind() == apply.Definition {
			files["crds/definitions.yaml"] += string(text)
		} else {
			files["objects.yaml"] += string(text)
		}
	}
	// A Helm addon controller acts on a new version, and a manifest changes with its variables.
	i.Version.Name = fmt.Sprintf("%s+%.8x", cmp.Or(i.Version.Name, "0.0.0"), sha256.Sum256(fmt.Append(nil, files)))
	return i.chartOf(files)
}

func (i Instance) chartOf(files map[string]string) (*chart.Chart, error) {
	version := &semver.Version{}
	if parsed, err := semver.NewVersion(i.Version.Name); err == nil {
		version = parsed
	}
	files["Chart.yaml"] = fmt.Sprintf("{apiVersion: v2, name: %q, version: %q}", i.Name(), version)
	var buffered []*archive.BufferedFile
	for _, name := range slices.Sorted(maps.Keys(files)) {
		buffered = append(buffered, &archive.BufferedFile{Name: name, Data: []byte(files[name])})
	}
	return loader.LoadFiles(buffered)
}

func reload(c *chart.Chart) (*chart.Chart, error) {
	var buffered []*archive.BufferedFile
	for _, file := range c.Raw {
		buffered = append(buffered, &archive.BufferedFile{Name: file.Name, Data: file.Data})
	}
	return loader.LoadFiles(buffered)
}

// template does what `helm template --include-crds` does, leaving out hooks.
func (r *Rendered) template(c *chart.Chart, kubernetesVersion string) ([]byte, error) {
	capabilities := common.DefaultCapabilities.Copy()
	version, err := common.ParseKubeVersion(cmp.Or(kubernetesVersion, capabilities.KubeVersion.Version))
	if err != nil {
		return nil, err
	}
	capabilities.KubeVersion = *version
	if err := chartutil.ProcessDependencies(c, r.Values); err != nil {
		return nil, fmt.Errorf("the subcharts of the chart %s: %w", c.Name(), err)
	}
	options := common.ReleaseOptions{Name: r.Profile.Release, Namespace: r.Profile.Namespace, Revision: 1, IsInstall: true}
	top, err := util.ToRenderValues(c, r.Values, options, capabilities)
	if err != nil {
		return nil, fmt.Errorf("the values of the chart %s: %w", c.Name(), err)
	}
	files, err := engine.Render(c, top)
	if err != nil {
		return nil, fmt.Errorf("rendering the chart %s: %w", c.Name(), err)
	}
	maps.DeleteFunc(files, func(name, _ string) bool { return path.Base(name) == "NOTES.txt" })
	_, manifests, err := release.SortManifests(files, nil, release.InstallOrder)
	if err != nil {
		return nil, fmt.Errorf("rendering the chart %s: %w", c.Name(), err)
	}
	var all strings.Builder
	for _, definition := range c.CRDObjects() {
		fmt.Fprintf(&all, "---\n%s\n", definition.File.Data)
	}
	for _, manifest := range manifests {
		fmt.Fprintf(&all, "---\n%s\n", manifest.Content)
	}
	return []byte(all.String()), nil
}
