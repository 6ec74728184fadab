package supervisor

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"strings"

	chart "helm.sh/helm/v4/pkg/chart/v2"

	"github.com/seatrial/seatrial/internal/kube/fetch"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/lab/images"
	"github.com/seatrial/seatrial/internal/lab/sealed"
	"github.com/seatrial/seatrial/internal/text/progress"
)

// KeptLab gives a command outside a run the charts and images of the lab that is running.
type KeptLab struct {
	fetch.Sealed
	lab     *sealed.Lab
	catalog *images.Catalog
	log     *progress.Log
}

// OpenKeptLab finds the lab.
func OpenKeptLab(ctx context.Context, store cache.Cache, log *progress.Log) (*KeptLab, error) {
	lab := sealed.At(store)
	if running, err := lab.Attach(); !running {
		return nil, cmp.Or(err, errors.New("no lab is running: keep one with `seatrial run --keep`"))
	}
	catalog, err := images.NewCatalog(ctx, store)
	return &KeptLab{Sealed: fetch.Sealed{}, lab: lab, catalog: catalog, log: log}, err
}

// Chart implements fetch.Remote.
func (k *KeptLab) Chart(ctx context.Context, repository, name, version string) (*chart.Chart, error) {
	dir, err := k.catalog.FetchChart(ctx, k.log, repository, name, version)
	if err != nil {
		return nil, fetch.Unavailable{Err: err}
	}
	if dir != "" {
		k.Sealed[fetch.ChartKey(repository, name, version)] = dir
	}
	return k.Sealed.Chart(ctx, repository, name, version)
}

// Variables names the lab's images.
func (k *KeptLab) Variables() map[string]string {
	variables := images.Variables()
	maps.Copy(variables, k.catalog.AgentRefs().Variables())
	return variables
}

// LoadImages builds the images if need be, and lets the lab's nodes pull them.
func (k *KeptLab) LoadImages(ctx context.Context, kubernetesVersion string, refs []string) error {
	found, absent := k.catalog.Find([]string{kubernetesVersion}, refs...)
	if len(absent) > 0 {
		return fetch.Unavailable{Err: errors.New(cannotBuild(absent))}
	}
	var steps []*cache.Step
	for _, image := range found {
		steps = append(steps, image.Step)
	}
	err := cache.Build(ctx, k.log, steps...)
	if err == nil {
		err = k.lab.Offer(found...)
	}
	if err != nil {
		return fetch.Unavailable{Err: err}
	}
	return nil
}

func cannotBuild(refs []string) string {
	return "the sealed lab cannot build the image " + strings.Join(refs, ", nor ")
}
