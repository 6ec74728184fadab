package images

import (
	"cmp"
	"context"
	"path"
	"time"

	"github.com/seatrial/seatrial/internal/lab/cache"
)

// ownPrograms is a step that copies a release's programs, or else builds them from the sources with the given digest.
func (c *Catalog) ownPrograms(name string, usual time.Duration, digest string, packages ...string) *cache.Step {
	if step := c.shippedStep(name, digest); step != nil {
		return step
	}
	return c.cache.Add(cache.Step{
		Name: name, Usual: usual, Lane: cache.Compile, Inputs: []any{digest, c.goVersion},
		Make: func(ctx context.Context, dir string) error {
			module, err := c.sourceFor(ctx, name)
			if err != nil {
				return err
			}
			return programs{Packages: packages, arch: c.cache.Arch}.build(ctx, module, dir)
		},
	})
}

func (c *Catalog) agentPrograms() *cache.Step {
	return c.ownPrograms("agents", 10*time.Second, c.source.agents, agentPackages...)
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
	built := c.ownPrograms("addon-agents", 30*time.Second, c.source.addonAgents, addonAgentPackages...)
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
	built := c.ownPrograms("reboot-agent", 30*time.Second, c.source.rebootAgent, rebootAgentPackage)
	return c.program("reboot-agent", c.source.rebootAgent, "Seatrial's own, in place of kured", "/seatrial-reboot", built, "seatrial-reboot")
}

// AgentRefs names the images whose tags are digests of Seatrial's sources.
type AgentRefs struct {
	Agents, AddonAgents, RebootAgent string
	// Harness is empty unless the catalog includes it.
	Harness string
}

// AgentRefs returns this catalog's.
func (c *Catalog) AgentRefs() AgentRefs {
	refs := AgentRefs{Agents: c.Agents().Ref(), AddonAgents: c.addonAgents().Ref(), RebootAgent: c.rebootAgent().Ref()}
	if c.source.harness != "" {
		refs.Harness = c.Harness().Ref()
	}
	return refs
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
