package supervisor

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/seatrial/seatrial/internal/cache"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/images"
	"github.com/seatrial/seatrial/internal/lab"
	"github.com/seatrial/seatrial/internal/management"
	"github.com/seatrial/seatrial/internal/mirror"
	"github.com/seatrial/seatrial/internal/progress"
	"github.com/seatrial/seatrial/internal/providers"
)

var imageField = regexp.MustCompile(`(?m)(?:^[\s-]*image: *|-image=)["']?([a-z0-9][-.\w:/@]+)["']?\s*$`)

// Agents lists those of Seatrial's own images that the cells run.
func (p *Published) Agents() (own []images.Image) {
	for _, c := range p.cells {
		own = append(own, c.own...)
	}
	return distinct(own)
}

// managing names the published images that management clusters run.
func (p *Published) managing() (refs []string) {
	if p.first.Management.Existing {
		return nil
	}
	manifests := [][]byte{p.certManager}
	for _, provider := range slices.Concat(p.candidate, p.previous) {
		manifest, _ := provider.Manifest() // the set-up reports one that cannot be read
		manifests = append(manifests, manifest)
	}
	for _, manifest := range manifests {
		for _, match := range imageField.FindAllSubmatch(manifest, -1) {
			refs = append(refs, string(match[1]))
		}
	}
	for _, c := range p.cells {
		refs = append(refs, slices.DeleteFunc(slices.Clone(c.Managing), func(ref string) bool { return !slices.Contains(c.pulled, ref) })...)
	}
	return slices.DeleteFunc(sorted(refs), func(ref string) bool {
		return strings.HasPrefix(ref, images.Registry+"/") ||
			slices.ContainsFunc(localImages(p.first.Config.Setup), func(i config.LocalImage) bool { return i.Name == ref && !i.Optional })
	})
}

// machines names the published images that the engine itself runs.
func (p *Published) machines() (refs []string) {
	if !p.first.Management.Existing {
		refs = append(refs, p.managementImage())
	}
	for _, c := range p.cells {
		refs = append(refs, c.Machines...)
	}
	return sorted(refs)
}

// Inventory is all that the cells take from outside.
func (p *Published) Inventory() mirror.Inventory {
	all := p.asked
	all.Images = slices.Concat(p.machines(), p.managing())
	for _, c := range p.cells {
		all.Images = append(all.Images, c.pulled...)
	}
	all.Images = sorted(all.Images)
	return all
}

// Build compiles the agents: for both architectures if they go to a repository.
func (p *Published) Build(ctx context.Context, log *progress.Log) error {
	if p.first.Config.Setup.AgentRepository != "" && !p.pushed {
		arch := "arm64"
		if p.info.Architecture == "arm64" || p.info.Architecture == "aarch64" {
			arch = "amd64"
		}
		other, err := images.NewAgentCatalog(ctx, p.store, arch)
		if err == nil && p.catalog.AgentRefs().Harness != "" {
			err = other.IncludeHarness(ctx)
		}
		if err != nil {
			return err
		}
		for _, image := range p.Agents() {
			twins := other.Own(image.Tag) // a cloud controller manager's tag is its Kubernetes version
			p.foreign = append(p.foreign, twins[slices.IndexFunc(twins, func(twin images.Image) bool { return twin.Ref() == image.Ref() })])
		}
	}
	var goals []*cache.Step
	for _, image := range slices.Concat(p.Agents(), p.foreign) {
		goals = append(goals, image.Step)
	}
	return cache.Build(ctx, log, goals...)
}

// PushAgents puts the agents that Build made into the config's agentRepository, if it has one.
func (p *Published) PushAgents(ctx context.Context, log *progress.Log) error {
	repository := p.first.Config.Setup.AgentRepository
	for i, twin := range p.foreign {
		image := p.Agents()[i]
		if err := log.Step("pushing "+p.first.Own(image.Ref()), 10*time.Second, func() error { return images.Push(ctx, repository, image, twin) }); err != nil {
			return err
		}
	}
	return nil
}

func (p *Published) open(ctx context.Context, keep bool, log *progress.Log) (lab.Lab, error) {
	there, err := p.lab.Attach()
	switch {
	case err != nil:
		return nil, err
	case there && p.lab.Kept():
		log.Printf("reusing the kept lab")
	case there:
		if err := Clean(ctx, p.lab, false, log); err != nil {
			return nil, err
		}
	}
	return p.lab, p.lab.Open(p.info.ID, keep)
}

func (p *Published) stock(ctx context.Context, spec management.Spec, log *progress.Log) (_ management.Spec, _ []providers.Provider, err error) {
	if err := p.PushAgents(ctx, log); err != nil {
		return spec, nil, err
	}
	cloud := spec.Cloud
	if spec.Cloud = nil; !needsEngine(p.first) {
		return spec, nil, nil
	}
	docker, both := p.lab.Docker(), slices.Concat(p.candidate, p.previous)
	pull := func(ref string) error { return p.mirror.Pull(ctx, docker, ref) }
	if spec.Preload, p.local, err = stockLocal(ctx, docker, p.first.Config.Setup, both, pull); err != nil {
		return spec, nil, err
	}
	for _, ref := range p.machines() {
		if docker.ImageID(ctx, p.mirror.Name(ref)) == "" {
			if err := log.Step("pulling "+ref, time.Minute, func() error { return pull(ref) }); err != nil {
				return spec, nil, err
			}
		}
	}
	var managing []images.Image
	for _, image := range p.Agents() {
		if err := docker.Load(ctx, image.Archive); err != nil {
			return spec, nil, err
		}
		for _, c := range p.cells {
			if slices.Contains(c.Managing, image.Ref()) {
				managing = append(managing, image)
			}
		}
	}
	pulled := p.managing()
	spec.Preload = sorted(spec.Preload, p.copied(managing, pulled))
	if p.first.InContainers() || wantsEngine(both) {
		spec.Socket = p.lab.Socket(ctx, p.info, p.catalog.Agents().Ref())
	}
	// kind's own node image holds what kubeadm chooses, and a cloud's templates may mean something else by these names.
	if p.first.InContainers() || p.setting("MANAGEMENT_NODE_IMAGE", "") != "" {
		spec.Images = p.first.Images()
	}
	if p.first.InContainers() {
		spec.Cloud = cloud
		cloud.Image, cloud.BalancerImage, cloud.Socket, cloud.Published = p.catalog.Agents().Ref(), p.first.BalancerImage(), spec.Socket, true
	}
	spec.NodeImage, spec.CertManager, spec.Providers, spec.Variables = p.mirror.Name(p.managementImage()), p.certManager, p.candidate, p.variables
	spec.NodeFiles, err = p.mirror.NodeFiles(pulled...)
	return spec, p.previous, err
}
