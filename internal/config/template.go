package config

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// ReleasePrefix starts the name of a file that is published with the provider's release.
const ReleasePrefix = "{release}/"

const defaultFlavor = "default"

var (
	flavorName  = regexp.MustCompile(`^[A-Za-z0-9][-.\w]*$`)
	releaseFile = regexp.MustCompile(`^\{release\}/[A-Za-z0-9][-.\w]*$`)
)

// IsRemote tells whether a cell's template or resource has to be fetched.
func IsRemote(file string) bool { return IsURL(file) || strings.HasPrefix(file, ReleasePrefix) }

// flavorTemplate follows clusterctl's names.
func flavorTemplate(flavor string) string {
	if flavor == defaultFlavor {
		return ReleasePrefix + "cluster-template.yaml"
	}
	return ReleasePrefix + "cluster-template-" + flavor + ".yaml"
}

// TemplateName returns the template's catalog name, its flavor, or its file's name without the extension.
func (c Cell) TemplateName() string {
	if c.Flavor != "" {
		return c.Flavor
	}
	if !filepath.IsAbs(c.Template) && !IsRemote(c.Template) {
		return c.Template
	}
	if c.Template == flavorTemplate(defaultFlavor) {
		return defaultFlavor
	}
	base := filepath.Base(strings.TrimPrefix(PublicAddress(c.Template), ReleasePrefix+"cluster-template-"))
	if stem := strings.TrimSuffix(base, filepath.Ext(base)); stem != "" {
		return stem
	}
	return base
}

// template reads the keys template and flavor, of which the later layer's wins.
func (r *trialReader) template(f fields, to *string) {
	if n := f.values["flavor"]; n != nil {
		if f.values["template"] != nil {
			r.fail(n, "both template and flavor are given", "keep one")
		}
		*to = flavorTemplate(r.matching(n, "flavor", flavorName, "write the NAME of the release's cluster-template-NAME.yaml, or default"))
	}
	s, ok := r.scalar(f.values["template"], "template")
	if !ok {
		return
	}
	set := names{what: "template", valid: r.options.Catalog.Templates}
	bundled := slices.Contains(set.valid, s.text)
	switch {
	case !bundled && (strings.ContainsAny(s.text, "./") || exists(r.absolute(s.text))):
		*to = r.cellFile(s, "template")
	case r.setup.Provider.foreign():
		problem := fmt.Sprintf("template cannot be %s: no such file", s)
		if bundled {
			problem = fmt.Sprintf("the bundled template %s is only for the provider %s", s, DockerProvider)
		}
		r.fail(s.node, problem, "give a template's path or address, or write flavor: NAME for one of the provider's release")
	case r.among(s, set):
		*to = s.text
	}
}

// cellFile reads a path, an address, or a file of the provider's release.
func (r *trialReader) cellFile(s scalar, what string) string {
	switch {
	case IsURL(s.text):
		return r.address(s, what)
	case Kustomization(r.absolute(s.text)) != "":
		return r.absolute(s.text)
	case !IsRemote(s.text):
		return r.existingFile(s, what)
	case !releaseFile.MatchString(s.text):
		r.fail(s.node, fmt.Sprintf("%s cannot be %s", what, s), "write one file's name after "+ReleasePrefix)
	}
	return s.text
}
