package config

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/mod/semver"
)

var (
	providerTypes = names{what: "provider type", valid: []string{
		CoreProvider, BootstrapProvider, ControlPlaneProvider, InfrastructureProvider, "IPAMProvider", "RuntimeExtensionProvider", "AddonProvider",
	}}
	sourceTypes = names{what: "source type", valid: []string{"url", "kustomize"}}

	// releaseMarker stands for the newest release of a minor, which the framework asks a Go proxy for.
	releaseMarker = regexp.MustCompile(`\{go://[^@{}]+@(?:latest-)?v?(\d+\.\d+)\}`)
)

type importedProvider struct {
	name, kind string
	// versions is oldest first.
	versions []importedVersion
}

type importedVersion struct {
	Release
	// fromSource says that it is a kustomize folder, whatever variables its path lacks.
	fromSource bool
	// files are those of the release, in the order in which they are listed.
	files []importedFile
	// source is what its components lack, metadata what its metadata.yaml does, and edits what its replacements do.
	source, metadata, edits gaps
}

type importedFile struct {
	// name is the file's in the release.
	name, path string
	lacks      gaps
}

func (v importedVersion) lacks() (g gaps) {
	g.add(v.source, v.metadata, v.edits)
	return g
}

// file returns the last of that name, which in the framework overwrites the others.
func (v importedVersion) file(name string) (importedFile, bool) {
	for _, f := range slices.Backward(v.files) {
		if f.name == name {
			return f, true
		}
	}
	return importedFile{}, false
}

// compare puts a source tree above a file of components. Among either, a minor's newest release
// is below the vX.Y.99 that stands for a build, and a version that is not known yet is above all.
func (v importedVersion) compare(other importedVersion) int {
	rank := func(v importedVersion) string {
		if strings.Count(v.Version, ".") == 1 {
			return v.Version + ".98"
		}
		return cmp.Or(v.Version, "v999999")
	}
	switch {
	case v.fromSource == other.fromSource:
		return semver.Compare(rank(v), rank(other))
	case v.fromSource:
		return 1
	}
	return -1
}

func (im *imported) readProvider(n *yaml.Node) importedProvider {
	const versionsExample = "[{name: v1.2.3, value: ../../../config/default}]"
	r := im.in
	f := r.lenient(n, "a provider", "{name: NAME, type: TYPE, versions: [...]}", "name", "type", "versions", "files")
	r.need(n, f, "name", DockerProvider, "type", InfrastructureProvider, "versions", versionsExample)
	p := importedProvider{name: r.label(f.values["name"], "a provider's name")}
	r.choice(f.values["type"], providerTypes, &p.kind)

	common := im.readFiles(f.values["files"])
	items, ok := r.list(f.values["versions"], "versions", versionsExample)
	if ok && len(items) == 0 {
		r.fail(n, "the provider has no versions", "write versions: "+versionsExample)
	}
	for _, item := range items {
		p.versions = append(p.versions, im.readVersion(item, Release{Name: p.name, Type: p.kind}, common))
	}
	slices.SortStableFunc(p.versions, importedVersion.compare)
	return p
}

func (im *imported) readVersion(n *yaml.Node, release Release, common []importedFile) importedVersion {
	r := im.in
	f := r.lenient(n, "a version", "{name: v1.2.3, value: PATH}", "name", "value", "type", "contract", "replacements", "files")
	r.need(n, f, "name", "v1.2.3", "value", "../../../config/default")
	v := importedVersion{Release: release, files: slices.Concat(common, im.readFiles(f.values["files"]))}
	kind := "kustomize"
	r.choice(f.values["type"], sourceTypes, &kind)
	v.fromSource = kind == "kustomize"
	named := &v.source
	if v.fromSource { // without a name it follows its metadata.yaml
		named = &gaps{}
	}
	if s, ok := im.value(f.values["name"], "a version's name", named); ok {
		v.Version = "v" + strings.TrimPrefix(releaseMarker.ReplaceAllString(s.text, "$1"), "v")
		if !releaseVersion.MatchString(v.Version) {
			r.fail(s.node, fmt.Sprintf("a version cannot be %s", s), `write v1.2.3, or "{go://MODULE@v1.2}" for that minor's newest`)
		}
	}

	s, ok := im.value(f.values["value"], "a version's value", &v.source)
	switch {
	case !ok:
	case kind == "url" && IsURL(s.text):
		v.URL = r.address(scalar{s.node, releaseMarker.ReplaceAllLiteralString(s.text, "{version}")}, "a version's value")
	case kind == "url":
		v.Manifest = im.path(s, &v.source)
	case IsURL(s.text):
		im.lack(&v.source, s.node, "a remote kustomization is not fetched; name a local folder, or a components file with type: url")
	default:
		v.Kustomize = im.path(s, &v.source)
	}

	if file, listed := v.file("metadata.yaml"); listed {
		v.Metadata, v.metadata = file.path, file.lacks
	} else if v.Local() {
		if v.Metadata = nearestMetadata(v.Source()); v.Metadata == "" && exists(v.Source()) {
			im.lack(&v.metadata, n, "the version has no metadata.yaml among its files")
		}
	}
	v.Replacements = im.readReplacements(f.values["replacements"], &v.edits)
	return v
}

func (im *imported) readFiles(n *yaml.Node) []importedFile {
	const example = "{sourcePath: ../data/cluster-template.yaml}"
	r := im.in
	var files []importedFile
	items, _ := r.list(n, "files", "["+example+"]")
	for _, item := range items {
		f := r.lenient(item, "a file", example, "sourcePath", "targetName")
		r.need(item, f, "sourcePath", "../data/cluster-template.yaml")
		var file importedFile
		if s, ok := im.value(f.values["sourcePath"], "sourcePath", &file.lacks); ok {
			file.name = filepath.Base(s.text)
			// Providers generate cluster-template-NAME.yaml from the folder of that name.
			if folder := im.in.absolute(strings.TrimSuffix(s.text, ".yaml")); !exists(im.in.absolute(s.text)) && Kustomization(folder) != "" {
				s.text = folder
			}
			file.path = im.path(s, &file.lacks)
		} else if s.node != nil {
			file.name = filepath.Base(resolve(s.node).Value)
		}
		target, _ := im.value(f.values["targetName"], "targetName", &file.lacks)
		file.name = cmp.Or(target.text, file.name)
		files = append(files, file)
	}
	return files
}

func (im *imported) readReplacements(n *yaml.Node, g *gaps) []Replacement {
	const example = "{old: --v=0, new: --v=2}"
	r := im.in
	var replacements []Replacement
	items, _ := r.list(n, "replacements", "["+example+"]")
	for _, item := range items {
		f := r.lenient(item, "a replacement", example, "old", "new")
		r.need(item, f, "old", "PATTERN")
		old := r.text(f.values["old"], "old")
		pattern, err := regexp.Compile(old)
		if err != nil {
			r.fail(f.values["old"], "old is not a regular expression", `write it in Go's syntax, with \ before a literal ( or [`)
			continue
		}
		// In the new text, ${1} is a group of the pattern and not a variable.
		groups := map[string]string{}
		for i, name := range pattern.SubexpNames() {
			groups[name], groups[strconv.Itoa(i)] = "${"+name+"}", "${"+strconv.Itoa(i)+"}"
		}
		s, _ := im.valueWith(r.vars.With(groups), f.values["new"], "new", g)
		replacements = append(replacements, Replacement{Old: old, New: s.text})
	}
	return replacements
}
