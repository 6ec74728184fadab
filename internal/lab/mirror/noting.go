package mirror

import (
	"context"
	"slices"

	chart "helm.sh/helm/v4/pkg/chart/v2"
)

// Noting is a Mirror that adds what it is asked for to an Inventory. It serves one caller at a time.
type Noting struct {
	Mirror
	Asked *Inventory
}

// Chart implements fetch.Remote.
func (n Noting) Chart(ctx context.Context, repository, name, version string) (*chart.Chart, error) {
	if c := (Chart{repository, name, version}); !slices.Contains(n.Asked.Charts, c) {
		n.Asked.Charts = append(n.Asked.Charts, c)
	}
	return n.Mirror.Chart(ctx, repository, name, version)
}

// Manifest implements fetch.Remote.
func (n Noting) Manifest(ctx context.Context, address string) ([]byte, error) {
	if !slices.Contains(n.Asked.Files, address) {
		n.Asked.Files = append(n.Asked.Files, address)
	}
	return n.Mirror.Manifest(ctx, address)
}
