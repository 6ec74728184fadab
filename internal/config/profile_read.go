package config

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
	"go.yaml.in/yaml/v3"

	"github.com/seatrial/seatrial/framework/snapshot"
)

const (
	profileKind   = "Addon"
	sourceExample = "manifest: FILE, chart: {repository: URL, name: NAME}, chart: {path: FOLDER} or configMap: FILE"
)

var (
	sourceKeys  = []string{"chart", "manifest", "configMap"}
	contentKeys = names{what: "lab key", valid: slices.Concat(sourceKeys, []string{"values", "valuesFile"})}
	// A version inherits these from the profile.
	inheritedKeys  = slices.Concat(contentKeys.valid, []string{"containerValues", "lab", "dependencies", "workloads", "images"})
	addonVersionOf = names{what: "versions key", valid: slices.Concat([]string{"name"}, inheritedKeys)}
	profileKeys    = names{what: "profile key", valid: slices.Concat([]string{
		"apiVersion", "kind", "name", "role", "namespace", "release", "hookProvider", "optOutAnnotation", "updates", "providers", "require", "versions",
	}, inheritedKeys)}
	updatesKeys    = names{what: "updates key", valid: []string{"harmless", "disruptive", "pending", "note"}}
	chartKeys      = names{what: "chart key", valid: []string{"repository", "name", "path"}}
	dependencyKeys = names{what: "dependency key", valid: []string{"name", "version"}}
	workloadKeys   = names{what: "workload key", valid: []string{"kind", "namespace", "name", "optional"}}
	workloadKinds  = names{what: "workload kind", valid: []string{"DaemonSet", "Deployment", "StatefulSet"}}
	roles          = names{what: "role", valid: []string{snapshot.RoleCNI, snapshot.RoleCCM, RoleRebootAgent, RoleHook, RoleHelmController, RoleChartRepository}}
)

// LoadProfile reads the profile at path.
func LoadProfile(path string) (Profile, error) {
	text, err := ReadText(path)
	if err != nil {
		return Profile{}, err
	}
	return ParseProfile(path, text, nil)
}

// ParseProfile reads a profile from text. The files that it names are in files or, if that is nil, beside name.
func ParseProfile(name string, text []byte, files fs.FS) (Profile, error) {
	root, err := document(name, text, profileKind)
	if err != nil {
		return Profile{}, err
	}
	r := profileReader{
		reader:  &reader{file: name, dir: filepath.Dir(name), literal: true, flattened: map[*yaml.Node]*[]entry{}},
		Profile: Profile{File: name, Files: files},
	}
	r.read(root)
	if len(r.errs) > 0 {
		return Profile{}, r.errs.ordered()
	}
	return r.Profile, nil
}

type profileReader struct {
	*reader
	Profile
}

func (r *profileReader) read(root *yaml.Node) {
	f := r.fields(root, "the profile", "keys and values, starting with apiVersion: "+apiVersion, profileKeys)
	r.need(root, f, "apiVersion", apiVersion, "kind", profileKind, "name", "my-addon")
	r.choice(f.values["apiVersion"], names{what: "apiVersion", valid: []string{apiVersion}}, new(string))
	r.choice(f.values["kind"], names{what: "kind", valid: []string{profileKind}}, new(string))
	r.choice(f.values["role"], roles, &r.Role)
	r.Name = r.addonLabel(f.values["name"])
	r.Namespace = cmp.Or(r.label(f.values["namespace"], "namespace"), "kube-system")
	r.Release = cmp.Or(r.label(f.values["release"], "release"), r.Name)
	r.HookProvider = r.text(f.values["hookProvider"], "hookProvider")
	r.OptOutAnnotation = r.text(f.values["optOutAnnotation"], "optOutAnnotation")
	if n := f.values["updates"]; n != nil {
		u := r.fields(n, "updates", "{harmless: SCRIPT, disruptive: SCRIPT, pending: SCRIPT}", updatesKeys)
		r.need(n, u, "harmless", "SCRIPT", "disruptive", "SCRIPT", "pending", "SCRIPT")
		text := func(key string) string { return r.text(u.values[key], key) }
		r.Updates = Updates{text("harmless"), text("disruptive"), text("pending"), text("note")}
	}
	providers, _ := r.list(f.values["providers"], "providers", "[nutanix]")
	for _, item := range providers {
		r.Providers = append(r.Providers, r.text(item, "a provider"))
	}
	r.Require = r.probes(f.values["require"], "require", nil)

	shared := r.inherit(Version{}, f)
	items, _ := r.list(f.values["versions"], "versions", "[v1.0.0]")
	for _, item := range items {
		r.Versions = append(r.Versions, r.version(item, shared))
	}
	if len(items) == 0 {
		r.Versions = []Version{shared}
	}
	if len(r.errs) == 0 && slices.ContainsFunc(r.Versions, func(v Version) bool { return v.Source.IsZero() }) {
		r.fail(root, "the addon has no source", "give it, or each of its versions, "+sourceExample)
	}
	if slices.ContainsFunc(r.Versions, func(v Version) bool {
		return v.Source.Manifest != "" && v.Lab.Source.IsZero() && (v.ValuesFile != "" || v.Values != nil)
	}) {
		r.fail(cmp.Or(f.values["values"], f.values["valuesFile"], root), "a manifest takes no values", "use variables in it, or make it a configMap of templates")
	}
}

func (r *profileReader) version(item *yaml.Node, v Version) Version {
	name := item
	if resolve(item).Kind == yaml.MappingNode {
		f := r.fields(item, "a version", "{name: v1.0.0}", addonVersionOf)
		r.need(item, f, "name", "v1.0.0")
		v, name = r.inherit(v, f), f.values["name"]
	}
	s, ok := r.scalar(name, "a version")
	if _, err := semver.StrictNewVersion(strings.TrimPrefix(s.text, "v")); ok && err != nil {
		r.fail(name, fmt.Sprintf("a version cannot be %s", s), "write three numbers, such as v1.0.0")
	} else if ok && slices.Contains(r.VersionNames(), s.text) {
		r.fail(name, fmt.Sprintf("version %s is listed twice", s), "keep one")
	}
	v.Name = s.text
	return v
}

// inherit returns v with the keys of f in place of its own.
func (r *profileReader) inherit(v Version, f fields) Version {
	v.Content = r.content(v.Content, f)
	v.Lab = r.content(v.Lab, r.fields(f.values["lab"], "lab", "{valuesFile: lab.yaml}", contentKeys))
	if n := f.values["containerValues"]; n != nil {
		v.ContainerValues = r.values(n)
	}
	if items, ok := r.list(f.values["images"], "images", "[example.com/agent:v1.0.0]"); ok {
		v.Images = nil
		for _, item := range items {
			v.Images = append(v.Images, r.image(item))
		}
	}
	if items, ok := r.list(f.values["dependencies"], "dependencies", "[other-addon]"); ok {
		v.Dependencies = nil
		for _, item := range items {
			v.Dependencies = append(v.Dependencies, r.dependency(item))
		}
	}
	if items, ok := r.list(f.values["workloads"], "workloads", "[{kind: DaemonSet, name: agent}]"); ok {
		v.Workloads = nil
		for _, item := range items {
			v.Workloads = append(v.Workloads, r.workload(item))
		}
	}
	return v
}

func (r *profileReader) content(c Content, f fields) Content {
	given := slices.DeleteFunc(slices.Clone(sourceKeys), func(key string) bool { return f.values[key] == nil })
	switch {
	case len(given) > 1:
		r.fail(f.values[given[1]], "both "+given[0]+" and "+given[1]+" are given", "keep one source")
	case f.values["chart"] != nil:
		c.Source = r.chart(f.values["chart"])
	case f.values["manifest"] != nil:
		if c.Source = (Source{Manifest: r.text(f.values["manifest"], "manifest")}); !IsURL(c.Source.Manifest) {
			r.sibling(f.values["manifest"], "manifest")
		}
	case f.values["configMap"] != nil:
		c.Source = r.configMap(f.values["configMap"])
	}
	if f.values["valuesFile"] != nil {
		c.ValuesFile = r.sibling(f.values["valuesFile"], "valuesFile")
	}
	if f.values["values"] != nil {
		c.Values = r.values(f.values["values"])
	}
	return c
}

func (r *profileReader) chart(n *yaml.Node) Source {
	f := r.fields(n, "chart", "{repository: URL, name: NAME} or {path: FOLDER}", chartKeys)
	if f.values["path"] == nil {
		r.need(n, f, "repository", "https://charts.example.com", "name", "my-chart")
		s, ok := r.scalar(f.values["repository"], "repository")
		if ok && !IsURL(s.text) && !strings.HasPrefix(s.text, "oci://") {
			r.fail(s.node, "repository is not a URL", "start it with https:// or oci://")
		}
		return Source{Repository: s.text, Chart: r.label(f.values["name"], "name")}
	}
	if len(f.values) > 1 {
		r.fail(n, "a chart with a path has no repository or name", "keep the path, or the other two")
	}
	s, ok := r.scalar(f.values["path"], "path")
	if _, err := os.Stat(r.Path(s.text)); ok && r.Files == nil && err != nil {
		r.fail(s.node, fmt.Sprintf("path cannot be %s: %s", s, reason(err)), "name the chart's folder or archive, relative to the profile")
	}
	return Source{ChartPath: s.text}
}

func (r *profileReader) configMap(n *yaml.Node) Source {
	if resolve(n).Kind != yaml.MappingNode {
		return Source{ConfigMap: r.sibling(n, "configMap")}
	}
	const example = "{data: {agent.yaml: TEMPLATE}}"
	f := r.fields(n, "configMap", example, names{what: "configMap key", valid: []string{"data"}})
	entries, ok := r.entries(f.values["data"], "data", example)
	if ok && len(entries) == 0 && len(f.meant) == 0 {
		r.fail(n, "the ConfigMap has no templates", "write it as "+example)
	}
	templates := map[string]string{}
	for _, e := range entries {
		templates[e.key.Value] = r.text(e.value, "a template")
	}
	return Source{Templates: templates}
}

// sibling reads the path of a file, which must exist.
func (r *profileReader) sibling(n *yaml.Node, what string) string {
	s, ok := r.scalar(n, what)
	if ok && r.Files == nil {
		r.existingFile(s, what)
	}
	return s.text
}

func (r *profileReader) dependency(item *yaml.Node) Dependency {
	if resolve(item).Kind != yaml.MappingNode {
		return Dependency{Name: r.text(item, "a dependency"), Line: item.Line}
	}
	f := r.fields(item, "a dependency", "{name: other-addon, version: ^1.2}", dependencyKeys)
	r.need(item, f, "name", "other-addon")
	return Dependency{Name: r.text(f.values["name"], "name"), Version: r.versionRange(f.values["version"]), Line: item.Line}
}

func (r *reader) workload(item *yaml.Node) snapshot.Workload {
	f := r.fields(item, "a workload", "{kind: DaemonSet, name: agent}", workloadKeys)
	r.need(item, f, "kind", "DaemonSet", "name", "agent")
	w := snapshot.Workload{Name: r.text(f.values["name"], "name"), Namespace: r.label(f.values["namespace"], "namespace")}
	r.choice(f.values["kind"], workloadKinds, &w.Kind)
	r.boolean(f.values["optional"], "optional", &w.Optional)
	return w
}
