package config

import "regexp"

var (
	imageField   = regexp.MustCompile(`(?m)(?:^[\s-]*image: *|-image=)["']?([a-z0-9][-.\w:/@]+)["']?\s*$`)
	imageVariant = regexp.MustCompile(`(-amd64|-arm64)?(:[-.\w]+)?(@.*)?$`)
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

// imageFor finds the image of a local release that differs from ref at most in its tag, or in an architecture after its name.
func (r Release) imageFor(ref string) string {
	refs := []string{r.Image}
	if r.Image == "" && r.Local() {
		text, _ := ReadSource(r.Source()) // it is reported if the release is installed
		refs = ImagesIn(r.Replace(text))
	}
	for _, own := range refs {
		if imageVariant.ReplaceAllString(own, "") == imageVariant.ReplaceAllString(ref, "") {
			return own
		}
	}
	return ""
}
