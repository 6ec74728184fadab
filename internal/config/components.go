package config

import "regexp"

var (
	imageField = regexp.MustCompile(`(?m)(?:^[\s-]*image: *|-image=)["']?([a-z0-9][-.\w:/@]+)["']?\s*$`)
	imageTag   = regexp.MustCompile(`(:[-.\w]+)?(@.*)?$`)
)

// ImagesIn names what a manifest runs.
func ImagesIn(manifest []byte) (refs []string) {
	for _, match := range imageField.FindAllSubmatch(manifest, -1) {
		refs = append(refs, string(match[1]))
	}
	return refs
}

// Replace returns components with the release's replacements made.
func (r Release) Replace(components []byte) []byte {
	for _, replacement := range r.Replacements {
		components = regexp.MustCompile(replacement.Old).ReplaceAll(components, []byte(replacement.New)) // it was compiled when it was read
	}
	return components
}

// repositories names the local images of a release, without their tags.
func (r Release) repositories() (names []string) {
	var refs []string
	if r.Image != "" {
		refs = []string{r.Image}
	} else if r.Local() {
		text, _ := ReadSource(r.Source()) // it is reported if the release is installed
		refs = ImagesIn(r.Replace(text))
	}
	for _, ref := range refs {
		names = append(names, imageTag.ReplaceAllString(ref, ""))
	}
	return names
}
