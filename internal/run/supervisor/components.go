package supervisor

import (
	"path"
	"slices"
	"strings"

	"github.com/google/go-containerregistry/pkg/name"

	"github.com/seatrial/seatrial/internal/lab/images"
	"github.com/seatrial/seatrial/internal/lab/providers"
	"github.com/seatrial/seatrial/internal/report"
)

func distinct(all []images.Image) []images.Image {
	all = slices.SortedFunc(slices.Values(all), func(a, b images.Image) int { return strings.Compare(a.Ref(), b.Ref()) })
	return slices.CompactFunc(all, func(a, b images.Image) bool { return a.Ref() == b.Ref() })
}

func componentsOf(built []images.Image, others []report.Component) ([]report.Component, error) {
	var components []report.Component
	for _, image := range distinct(built) {
		component, err := Component(image)
		if err != nil {
			return nil, err
		}
		components = append(components, component)
	}
	return append(components, others...), nil
}

// Component describes an image for a report. One that is not built has no digest.
func Component(image images.Image) (component report.Component, err error) {
	component = report.Component{Name: image.Name, Version: image.Tag, Image: image.Ref(), Note: image.Note}
	if image.Step.Done() {
		component.Digest, err = image.Digest()
	}
	return component, err
}

func providerComponent(p providers.Provider) report.Component {
	return report.Component{Name: p.Label(), Version: p.Version, Image: p.Controller()}
}

// imageComponent describes an image that Seatrial did not build.
func imageComponent(ref string) report.Component {
	parsed, err := name.ParseReference(ref)
	if err != nil {
		return report.Component{Name: ref, Image: ref}
	}
	return report.Component{Name: path.Base(parsed.Context().RepositoryStr()), Version: parsed.Identifier(), Image: ref}
}
