package management

import (
	"context"
	"fmt"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lab/providers"
)

// applyManifests installs the releases that clusterctl cannot, in order, and waits until each serves.
// They come before the providers, because a controller exits if a kind that it watches is not defined.
func (s Spec) applyManifests(ctx context.Context, api client.Client) error {
	for _, p := range s.Providers {
		if p.Type != config.PlainManifest {
			continue
		}
		if err := s.applyManifest(ctx, api, p); err != nil {
			return fmt.Errorf("the manifest %s: %w", p.Name, err)
		}
	}
	return nil
}

func (s Spec) applyManifest(ctx context.Context, api client.Client, p providers.Provider) error {
	text, err := s.manifestOf(p)
	if err == nil {
		text, err = config.Expand(p.Name, text, config.Variables{}.With(s.Variables))
	}
	if err != nil {
		return err
	}
	objects, err := config.ParseObjects(p.Name, text)
	if err != nil {
		return err
	}
	return Extend(ctx, api, Extension{Name: p.Name, Objects: objects})
}
