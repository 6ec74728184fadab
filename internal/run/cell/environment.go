package cell

import (
	"cmp"
	"maps"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/judge/conformance"
	"github.com/seatrial/seatrial/internal/kube/fetch"
	"github.com/seatrial/seatrial/internal/lab/host"
	"github.com/seatrial/seatrial/internal/lab/images"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/lab/mirror"
	"github.com/seatrial/seatrial/internal/lab/sealed"
	"github.com/seatrial/seatrial/internal/scenario/runner"
)

// Environment is where a cell runs. All that a cell does differently in the two labs is in this file.
type Environment struct {
	// Lab is the lab's name. Without one it is the sealed lab.
	Lab string
	// Mirror serves the host lab what is published, and Charts are those that the sealed lab has fetched.
	Mirror mirror.Mirror
	Charts fetch.Sealed
	// Agents names the images of Seatrial's own programs.
	Agents images.AgentRefs
	// Fetcher, if set, is asked for files and charts in the Mirror's place.
	Fetcher fetch.Remote `json:"-"`
	// Release is the address or the path of the folder with the candidate's templates.
	Release string
	// Pulled names the images that nodes pull, and Preload those that container machines get from the engine.
	Pulled, Preload []string
	// Proxy leads to container machines, where the harness may have no route to them.
	Proxy string
	// Sonobuoy names the image that the sealed lab has made of that command.
	Sonobuoy string
	// Untuned leaves the sealed lab's management cluster with the settings that kind and the providers come with.
	Untuned bool
}

func (p Plan) published() bool { return p.Environment.Lab == host.Name }

// InCloud tells whether the cell's machines cost money, and outlive the lab.
func (p Plan) InCloud() bool { return p.published() && !p.InContainers() }

// addonSetting is what an addon's rendering needs to know of the lab.
func (p Plan) addonSetting() addon.Setting {
	return addon.Setting{KubernetesVersion: p.Config.KubernetesVersion, Remote: p.remote(), InContainers: p.InContainers(), Lab: !p.published()}
}

// conformanceRequest gives the tests' images that the config leaves open. The sealed lab has its own, and stand-ins for the registries.
func (p Plan) conformanceRequest() runner.Request {
	request := runner.Request{Settings: p.Config.Conformance, PluginImage: p.Own(p.Environment.Agents.Harness)}
	if !p.published() {
		request.Image, request.BusyboxImage = cmp.Or(request.Image, p.Cluster.ConformanceImage), cmp.Or(request.BusyboxImage, images.BusyboxRef())
		request.SonobuoyImage, request.Registries = cmp.Or(request.SonobuoyImage, p.Environment.Sonobuoy), []byte(conformance.StandInRegistries)
	}
	return request
}

// conformanceImages names those of the runner that nodes pull. The sealed lab knows its own.
func (p Plan) conformanceImages() (tests, busybox string) {
	settings := p.Config.Conformance
	if !p.published() {
		return settings.Image, settings.BusyboxImage
	}
	return cmp.Or(settings.Image, conformance.PublishedImage(p.Config.KubernetesVersion)), cmp.Or(settings.BusyboxImage, conformance.PublishedBusybox)
}

func (p Plan) remote() fetch.Remote {
	downloads := addon.Downloads{Folder: p.Config.Setup.Downloads, Remote: p.Environment.Charts}
	switch {
	case p.Environment.Fetcher != nil:
		downloads.Remote = p.Environment.Fetcher
	case p.published():
		downloads.Remote = p.Environment.Mirror
	}
	return downloads
}

// InContainers tells whether the cell's machines are CAPD's.
func (p Plan) InContainers() bool { return p.Config.InContainers() }

// Own gives the name under which nodes find one of Seatrial's images.
func (p Plan) Own(ref string) string {
	repository := p.Config.Setup.AgentRepository
	if name, own := strings.CutPrefix(ref, images.Registry); own && p.published() && repository != "" {
		return repository + name
	}
	return ref
}

// Images names the images of Kubernetes and of the machines. The published ones can be set as any variable.
func (p Plan) Images() map[string]string {
	if !p.published() {
		named := images.Variables()
		named["NODE_IMAGE"] = images.NodeRef(p.Config.KubernetesVersion)
		return named
	}
	// kubeadm chooses what is empty.
	named := map[string]string{
		"IMAGE_REPOSITORY": "", "ETCD_TAG": "", "COREDNS_TAG": "", "NODE_IMAGE": NodeImage(p.Config.KubernetesVersion),
		"LOAD_BALANCER_REPOSITORY": "kindest", "LOAD_BALANCER_TAG": "v20230606-42a2262b",
	}
	set := config.EnvOptions(p.Vars).Lookup(p.Config.Variables)
	for name := range named {
		if value, ok := set.Get(name); ok {
			named[name] = value
		}
	}
	return named
}

// PublishedNames gives the names under which a template that chooses no image looks for the sealed lab's replicas.
func (p Plan) PublishedNames() map[string]string {
	published := Plan{Environment: Environment{Lab: host.Name}}
	names := map[string]string{p.BalancerImage(): published.BalancerImage()}
	for _, stage := range p.Config.Stages() {
		names[images.NodeRef(stage.Version)] = NodeImage(stage.Version)
	}
	return names
}

// NodeImage is kind's for a Kubernetes version.
func NodeImage(version string) string { return "kindest/node:" + version }

// coreDNSTags are what each minor of kubeadm installs.
var coreDNSTags = map[string]string{"v1.31": "v1.11.3", "v1.32": "v1.11.3", "v1.33": "v1.12.0", "v1.34": "v1.12.1", "v1.35": "v1.13.1", "v1.36": "v1.14.2"}

// UpgradeImages names what a machine's image lacks while the cluster has two versions. Each version's kube-proxy
// runs on the other's Nodes, and CoreDNS stays at the first.
func (p Plan) UpgradeImages() (refs []string) {
	stages, named := p.Config.Stages(), p.Images()
	if len(stages) < 2 {
		return nil
	}
	repository, coreDNS := named["IMAGE_REPOSITORY"], "/coredns:"
	if repository == "" {
		repository, coreDNS = "registry.k8s.io", "/coredns/coredns:"
	}
	for _, stage := range stages {
		refs = append(refs, repository+"/kube-proxy:"+stage.Version)
	}
	if tag := cmp.Or(named["COREDNS_TAG"], coreDNSTags[semver.MajorMinor(stages[0].Version)]); tag != "" {
		refs = append(refs, repository+coreDNS+tag)
	}
	return refs
}

// BalancerImage names the image of CAPD's load balancer, which serves Services too.
func (p Plan) BalancerImage() string {
	named := p.Images()
	return named["LOAD_BALANCER_REPOSITORY"] + "/haproxy:" + named["LOAD_BALANCER_TAG"]
}

// environmentVariables are those that Seatrial decides for its own templates and addons.
func (p Plan) environmentVariables() map[string]string {
	cloud := cmp.Or(p.Management.Cloud, &management.Cloud{Name: sealed.CloudName})
	own := p.Environment.Agents.Variables()
	if !p.InCloud() {
		own["CCM_IMAGE"] = images.CCMRef(p.Config.KubernetesVersion)
	}
	for name, ref := range own {
		own[name] = p.Own(ref)
	}
	// Another provider's templates may mean something else by these names.
	if !p.InCloud() {
		maps.Copy(own, p.Images())
		own["CLOUD_ENDPOINT"], own["CLOUD_TOKEN"] = cloud.Endpoint(), cloud.Token
	}
	return own
}
