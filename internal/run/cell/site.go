package cell

import (
	"cmp"
	"maps"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lab/images"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/lab/mirror"
	"github.com/seatrial/seatrial/internal/lab/sealed"
)

// Site is where a cell runs. The zero value is the sealed lab.
type Site struct {
	// Published says that images and charts are the published ones, which come through Mirror.
	Published bool
	Mirror    mirror.Mirror
	// Fetcher, if set, is asked for files and charts in the Mirror's place.
	Fetcher addon.Remote `json:"-"`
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

func (s Spec) remote() addon.Remote {
	downloads := addon.Downloads{Folder: s.Config.Setup.Downloads, Remote: s.Charts}
	switch {
	case s.Site.Fetcher != nil:
		downloads.Remote = s.Site.Fetcher
	case s.Site.Published:
		downloads.Remote = s.Site.Mirror
	}
	return downloads
}

// InContainers tells whether the cell's machines are CAPD's.
func (s Spec) InContainers() bool { return s.Config.InContainers() }

// Own gives the name under which nodes find one of Seatrial's images.
func (s Spec) Own(ref string) string {
	repository := s.Config.Setup.AgentRepository
	if name, own := strings.CutPrefix(ref, images.Registry); own && s.Site.Published && repository != "" {
		return repository + name
	}
	return ref
}

// Images names the images of Kubernetes and of the machines. The published ones can be set as any variable.
func (s Spec) Images() map[string]string {
	if !s.Site.Published {
		named := images.Variables()
		named["NODE_IMAGE"] = images.NodeRef(s.Config.KubernetesVersion)
		return named
	}
	// kubeadm chooses what is empty.
	named := map[string]string{
		"IMAGE_REPOSITORY": "", "ETCD_TAG": "", "COREDNS_TAG": "", "NODE_IMAGE": "kindest/node:" + s.Config.KubernetesVersion,
		"LOAD_BALANCER_REPOSITORY": "kindest", "LOAD_BALANCER_TAG": "v20230606-42a2262b",
	}
	set := config.EnvOptions(s.Vars).Lookup(s.Config.Variables)
	for name := range named {
		if value, ok := set.Get(name); ok {
			named[name] = value
		}
	}
	return named
}

// coreDNSTags are what each minor of kubeadm installs.
var coreDNSTags = map[string]string{"v1.31": "v1.11.3", "v1.32": "v1.11.3", "v1.33": "v1.12.0", "v1.34": "v1.12.1", "v1.35": "v1.13.1", "v1.36": "v1.14.2"}

// UpgradeImages names what a machine's image lacks while the cluster has two versions. Each version's kube-proxy
// runs on the other's Nodes, and CoreDNS stays at the first.
func (s Spec) UpgradeImages() (refs []string) {
	stages, named := s.Config.Stages(), s.Images()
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
func (s Spec) BalancerImage() string {
	named := s.Images()
	return named["LOAD_BALANCER_REPOSITORY"] + "/haproxy:" + named["LOAD_BALANCER_TAG"]
}

// siteVariables are those that Seatrial decides for its own templates and addons.
func (s Spec) siteVariables() map[string]string {
	cloud := cmp.Or(s.Management.Cloud, &management.Cloud{Name: sealed.CloudName})
	own := s.Agents.Variables()
	if s.InContainers() || !s.Site.Published {
		own["CCM_IMAGE"] = images.CCMRef(s.Config.KubernetesVersion)
	}
	for name, ref := range own {
		own[name] = s.Own(ref)
	}
	// Another provider's templates may mean something else by these names.
	if s.InContainers() || !s.Site.Published {
		maps.Copy(own, s.Images())
		own["CLOUD_ENDPOINT"], own["CLOUD_TOKEN"] = cloud.Endpoint(), cloud.Token
	}
	return own
}
