package supervisor

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/seatrial/seatrial/internal/lab"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/lab/doctor"
	"github.com/seatrial/seatrial/internal/lab/engine"
	"github.com/seatrial/seatrial/internal/lab/images"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/lab/mirror"
	"github.com/seatrial/seatrial/internal/lab/providers"
	"github.com/seatrial/seatrial/internal/run/cell"
	"github.com/seatrial/seatrial/internal/text/progress"
)

// Agents lists those of Seatrial's own images that the cells run.
func (p *Published) Agents() (own []images.Image) {
	for _, c := range p.cells {
		own = append(own, c.own...)
	}
	return distinct(own)
}

// managing names what management clusters run.
func (p *Published) managing() (refs []string) {
	if p.first.Management.Existing {
		return nil
	}
	refs = managementImages(p.certManager, slices.Concat(p.candidate, p.previous))
	for _, c := range p.cells {
		refs = append(refs, c.Managing...)
	}
	return sorted(refs)
}

// published leaves out Seatrial's own images and the user's.
func (p *Published) published(refs []string) []string {
	return slices.DeleteFunc(slices.Clone(refs), func(ref string) bool {
		return p.local.has(ref) || strings.HasPrefix(ref, p.first.Own(images.Registry+"/"))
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
	all.Images = p.published(slices.Concat(p.machines(), p.managing()))
	for _, c := range p.cells {
		all.Images = append(all.Images, c.pulled...)
	}
	all.Images = sorted(all.Images)
	return all
}

// pullMachines gives the engine the images that it runs itself. A cell whose image cannot be pulled or could not start is not run, and the others are.
func (p *Published) pullMachines(ctx context.Context, plans []cell.Plan, log *progress.Log) error {
	docker, failed := engine.Docker{}, map[string]error{}
	pull := func(ref string) error {
		if _, tried := failed[ref]; !tried && !p.local.has(ref) && docker.ImageID(ctx, p.mirror.Name(ref)) == "" {
			failed[ref] = log.Step("pulling "+ref, time.Minute, func() error { return p.mirror.Pull(ctx, docker, ref) })
		}
		return failed[ref]
	}
	var runnable []cell.Plan
	for _, plan := range plans {
		name := plan.Config.Name
		for _, ref := range p.cells[name].Machines {
			err := doctor.KubeletStarts(p.info, ref)
			if err == nil || p.cells[name].AllowsCgroupV1 {
				err = pull(ref)
			}
			if err != nil {
				p.lacking[name] = fmt.Sprintf("%v; name another image with %s", err, variableFor(plan, ref))
				delete(p.cells, name)
				break
			}
		}
		if _, ok := p.cells[name]; ok {
			runnable = append(runnable, plan)
		}
	}
	if len(runnable) == 0 || p.first.Management.Existing {
		return ctx.Err()
	}
	p.first = runnable[0]
	err := doctor.KubeletStarts(p.info, p.managementImage())
	if err == nil {
		err = pull(p.managementImage())
	}
	if err != nil {
		return fmt.Errorf("%w; choose another with management.kubernetesVersion or MANAGEMENT_NODE_IMAGE", err)
	}
	return nil
}

func variableFor(plan cell.Plan, ref string) string {
	if ref == plan.BalancerImage() {
		return "LOAD_BALANCER_REPOSITORY and LOAD_BALANCER_TAG"
	}
	return "NODE_IMAGE, or choose a Kubernetes version that has one"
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

func (p *Published) loadImages(ctx context.Context, spec management.Spec, log *progress.Log) (_ management.Spec, _ []providers.Provider, err error) {
	if err := p.PushAgents(ctx, log); err != nil {
		return spec, nil, err
	}
	cloud := spec.Cloud
	if spec.Cloud = nil; !needsEngine(p.first) {
		return spec, nil, nil
	}
	docker, both := p.lab.Docker(), slices.Concat(p.candidate, p.previous)
	ofCells := p.machines()
	for _, c := range p.cells {
		ofCells = slices.Concat(ofCells, c.Workload, c.Mentioned)
	}
	if spec.Preload, err = p.local.load(ctx, docker, p.managing(), ofCells, nil); err != nil {
		return spec, nil, err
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
	pulled := p.published(p.managing())
	spec.Preload = sorted(spec.Preload, p.copied(managing, pulled))
	if p.first.InContainers() || wantsEngine(both) {
		spec.Socket = p.lab.Socket(ctx, p.info, p.catalog.Agents().Ref())
	}
	// kind's own node image holds what kubeadm chooses, and a cloud's templates may mean something else by these names.
	if p.sharesVersion() || setting(p.first, "MANAGEMENT_NODE_IMAGE", "") != "" {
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

// AllPublished finds what the cells need in the host lab. A list that left a cell out would fail behind the air gap, so that is an error.
func AllPublished(ctx context.Context, store cache.Cache, plans []cell.Plan, arch string, log *progress.Log) (*Published, error) {
	needs, err := PublishedFor(ctx, store, plans, engine.Info{Architecture: arch})
	if err != nil {
		return nil, err
	}
	for _, plan := range plans {
		if lacking := needs.Lacking(plan.Config.Name); lacking != "" && plan.Config.Optional {
			log.Printf("%s cannot run: %s", plan.Config.Name, lacking)
		} else if lacking != "" {
			err = errors.Join(err, fmt.Errorf("%s cannot run: %s", plan.Config.Name, lacking))
		}
	}
	return needs, err
}
