package supervisor

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"github.com/seatrial/seatrial/internal/lab"
	"github.com/seatrial/seatrial/internal/lab/engine"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/lab/providers"
	"github.com/seatrial/seatrial/internal/lab/sealed"
	"github.com/seatrial/seatrial/internal/run/cell"
	"github.com/seatrial/seatrial/internal/text/progress"
)

func (*Needs) pullMachines(context.Context, []cell.Plan, *progress.Log) error { return nil }

func (n *Needs) open(ctx context.Context, keep bool, log *progress.Log) (lab.Lab, error) {
	running, err := n.lab.Attach()
	if err != nil {
		return nil, err
	}
	if running && n.lab.Kept() {
		log.Printf("reusing the kept lab")
		return n.lab, nil
	}
	if n.first.Management.Existing {
		return nil, errors.New("no engine answers, and the cluster of --kubeconfig cannot be reached from a new sealed lab: point docker at the engine that its CAPD uses")
	}
	_, program := n.catalog.LabProgram()
	_, kubectl := n.catalog.Kubectl(n.first.Config.KubernetesVersion)
	return n.lab, log.Step("sealed lab", 2*time.Second, func() error {
		return n.lab.Start(ctx, sealed.Files{Program: program, Root: n.catalog.Engine().Root(), Kubectl: kubectl}, keep)
	})
}

func (n *Needs) loadImages(ctx context.Context, spec management.Spec, log *progress.Log) (_ management.Spec, previous []providers.Provider, err error) {
	if err := n.lab.Offer(n.Images()...); err != nil {
		return spec, nil, err
	}
	if err := log.Step("loading the machines' images", 8*time.Second, func() error { return n.lab.Load(ctx, distinct(n.machines)...) }); err != nil {
		return spec, nil, err
	}
	for ref, published := range n.replicas {
		if err := n.lab.Docker().Run(ctx, "tag", ref, published); err != nil {
			return spec, nil, err
		}
	}
	manager := n.first
	manager.Config.KubernetesVersion = cmp.Or(spec.Wanted.KubernetesVersion, n.first.Config.KubernetesVersion)
	spec.Sealed, spec.Images, spec.Socket = true, manager.Images(), sealed.Socket
	spec.NodeImage, spec.Images["AGENTS_IMAGE"] = spec.Images["NODE_IMAGE"], n.catalog.Agents().Ref()
	spec.Cloud.Image, spec.Cloud.BalancerImage, spec.Cloud.Socket = n.catalog.Agents().Ref(), n.first.BalancerImage(), sealed.Socket

	var candidateErr, previousErr error
	spec.Providers, candidateErr = readAll(n.candidate)
	previous, previousErr = readAll(n.previous)
	if err := errors.Join(candidateErr, previousErr); err != nil {
		return spec, nil, err
	}
	if n.first.Environment.Untuned {
		spec.Sealed = false
		for i := range spec.Providers {
			spec.Providers[i].Built = false
		}
	}
	both := slices.Concat(spec.Providers, previous)
	if spec.Variables, err = providerVariables(n.first, both); err != nil {
		return spec, nil, err
	}
	spec.CertManager = n.certManager
	managing := managementImages(n.certManager, both)
	var ofCells []string
	for _, c := range n.cells {
		managing, ofCells = append(managing, c.Managing...), slices.Concat(ofCells, c.Workload, c.Mentioned)
	}
	spec.Preload, err = n.local.load(ctx, n.lab.Docker(), managing, ofCells, func(image string) error {
		// The user may have an engine, and have chosen this lab all the same.
		return n.lab.Docker().Load(ctx, func(w io.Writer) error { return engine.Docker{}.Save(ctx, w, image) })
	})
	return spec, previous, err
}

func readAll(releases []release) (set []providers.Provider, err error) {
	for _, r := range releases {
		if r.build != nil {
			if r.Provider, err = r.Read(r.build.Release.Path()); err != nil {
				return nil, err
			}
		}
		set = append(set, r.Provider)
	}
	return set, nil
}
