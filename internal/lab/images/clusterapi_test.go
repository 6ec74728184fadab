package images

import (
	"strings"
	"testing"
)

func TestProvidersAtAVersion(t *testing.T) {
	c := catalog(t)
	const previous, current = "v1.13.6 v1.13.6 v1.13.6 v1.13.7", "v1.14.2 v1.14.2 v1.14.2 v1.14.2"
	for version, want := range map[string]string{"v1.13": previous, "v1.13.6": previous, "v1.14": current, "v1.14.2": current, "v1.13.5": "", "v1.1": "", "": ""} {
		var tags []string
		for i, p := range c.ProvidersAt(version) {
			tags = append(tags, p.Image.Tag)
			now := c.Providers()[i]
			if image, release := p.Image.Step.Key() == now.Image.Step.Key(), p.Release.Key() == now.Release.Key(); image != (want == current) || release != (want == current) {
				t.Errorf("%s at %s shares the current image: %t, and release: %t", p.Label, version, image, release)
			}
		}
		if got := strings.Join(tags, " "); got != want {
			t.Errorf("%q gives %q, want %q", version, got, want)
		}
	}
}
