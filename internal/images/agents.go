package images

import (
	"cmp"
	"context"
	"path"
	"path/filepath"
	"time"

	"github.com/seatrial/seatrial/internal/cache"
)

func (c *Catalog) agentPrograms() *cache.Step {
	return c.cache.Add(cache.Step{
		Name: "agents", Usual: 10 * time.Second, Lane: cache.Compile, Inputs: []any{c.source.agents, c.goVersion},
		Make: func(ctx context.Context, dir string) error {
			return programs{Packages: agentPackages}.build(ctx, c.source.dir, dir)
		},
	})
}

// Agents is the small image with the instance API, the certificate issuer and the network probe.
// Its tag is the digest of their sources.
func (c *Catalog) Agents() Image {
	var files []file
	for _, name := range under("seatrial-", "instances", "issuer", "probe") {
		files = append(files, copied("/usr/local/bin/"+name, c.agentPrograms(), name))
	}
	return c.image(recipe{
		name: "agents", tag: c.source.agents, files: files,
		note: "Seatrial's instance API, network probe and certificate issuer, which is a stand-in for cert-manager",
	})
}

// addonAgents is apart from Agents, because it is large and only some cells need it.
func (c *Catalog) addonAgents() Image {
	built := c.cache.Add(cache.Step{
		Name: "addon-agents", Usual: 30 * time.Second, Lane: cache.Compile, Inputs: []any{c.source.addonAgents, c.goVersion},
		Make: func(ctx context.Context, dir string) error {
			return programs{Packages: addonAgentPackages}.build(ctx, c.source.dir, dir)
		},
	})
	var files []file
	for _, program := range addonAgentPackages {
		files = append(files, copied("/usr/local/bin/"+path.Base(program), built, path.Base(program)))
	}
	return c.image(recipe{
		name: "addon-agents", tag: c.source.addonAgents, files: files,
		note: "Seatrial's CNI hook, Helm addon controller and chart repository",
	})
}

// rebootAgent is apart from Agents for the same reason. The pod driver runs it too.
func (c *Catalog) rebootAgent() Image {
	built := c.cache.Add(cache.Step{
		Name: "reboot-agent", Usual: 30 * time.Second, Lane: cache.Compile, Inputs: []any{c.source.rebootAgent, c.goVersion},
		Make: func(ctx context.Context, dir string) error {
			return programs{Packages: []string{rebootAgentPackage}}.build(ctx, c.source.dir, dir)
		},
	})
	return c.program("reboot-agent", c.source.rebootAgent, "Seatrial's own, in place of kured", "/seatrial-reboot", built, "seatrial-reboot")
}

// AgentRefs names the images whose tags are digests of Seatrial's sources.
type AgentRefs struct{ Agents, AddonAgents, RebootAgent string }

// AgentRefs returns this catalog's.
func (c *Catalog) AgentRefs() AgentRefs {
	return AgentRefs{c.Agents().Ref(), c.addonAgents().Ref(), c.rebootAgent().Ref()}
}

// Variables names the images for manifests. The zero value has names that serve for checking a manifest.
func (a AgentRefs) Variables() map[string]string {
	return map[string]string{
		"AGENTS_IMAGE":       cmp.Or(a.Agents, Ref("agents", "unbuilt")),
		"ADDON_AGENTS_IMAGE": cmp.Or(a.AddonAgents, Ref("addon-agents", "unbuilt")),
		"REBOOT_AGENT_IMAGE": cmp.Or(a.RebootAgent, Ref("reboot-agent", "unbuilt")),
	}
}

// LabProgram returns the step that has the sealed lab's first process, and its path.
func (c *Catalog) LabProgram() (*cache.Step, string) {
	built := c.agentPrograms()
	return built, built.Path("seatrial-lab")
}

const ccmName = "cloud-controller-manager"

// CCMRef names the cloud controller manager's image for a Kubernetes version.
func CCMRef(version string) string { return Ref(ccmName, version) }

// CCM is Seatrial's cloud controller manager, on the k8s.io/cloud-provider of the given Kubernetes version.
func (c *Catalog) CCM(version string) Image {
	p := kubernetesPin(version)
	build := programs{Packages: []string{ccmPackage}, Set: []string{"k8s.io/component-base/version.gitVersion=" + version}}
	built := c.cache.Add(cache.Step{
		Name: "ccm-" + version, Usual: 4 * time.Minute, Lane: cache.Compile,
		Inputs: []any{build, c.source.ccm, p.file(".mod"), c.goVersion},
		Make: func(ctx context.Context, dir string) error {
			return inModule(p, dir, func(module string) error {
				return build.build(ctx, c.source.dir, dir, "-modfile", filepath.Join(module, "go.mod"))
			})
		},
	})
	return c.program(ccmName, version, "Seatrial's own, on k8s.io/cloud-provider", "/seatrial-ccm", built, "seatrial-ccm")
}
