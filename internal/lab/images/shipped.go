package images

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/text/progress"
	"github.com/seatrial/seatrial/internal/version"
)

// A release has its agents beside the program, as agents/linux_ARCH/STEP/PROGRAM, with one index.
const shippedFolder, shippedIndex = "agents", "seatrial-agents.json"

// shipped is a release's index. The digests are those of its sources, so its tags are a checkout's.
type shipped struct {
	Version     string `json:"version"`
	Agents      string `json:"agents"`
	AddonAgents string `json:"addonAgents"`
	RebootAgent string `json:"rebootAgent"`
	CCM         string `json:"ccm"`
	dir         string
}

// shippedBeside fails with fs.ErrNotExist if the program has no agents beside it.
func shippedBeside(program string) (source, error) {
	program, err := filepath.EvalSymlinks(program)
	if err != nil {
		return source{}, err
	}
	s := shipped{dir: filepath.Join(filepath.Dir(program), shippedFolder)}
	index := filepath.Join(s.dir, shippedIndex)
	if info, err := os.Stat(s.dir); err == nil && !info.IsDir() {
		return source{}, os.ErrNotExist
	}
	text, err := os.ReadFile(index)
	if err != nil {
		return source{}, err
	}
	if err := json.Unmarshal(text, &s); err != nil {
		return source{}, fmt.Errorf("%s: %w; unpack the release archive again", index, err)
	}
	if s.Version != version.String() {
		return source{}, fmt.Errorf("%s: these agents are of Seatrial %q, and this is %s; unpack one release archive into an empty folder", index, s.Version, version.String())
	}
	return source{shipped: s, agents: s.Agents, addonAgents: s.AddonAgents, rebootAgent: s.RebootAgent, ccm: s.CCM}, nil
}

func (c *Catalog) shippedPath(agents, step string) string {
	return filepath.Join(agents, "linux_"+c.cache.Architecture(), step)
}

// shippedStep copies a step's programs from the release. It is nil if no release has them.
func (c *Catalog) shippedStep(name, digest string) *cache.Step {
	from := c.shippedPath(c.source.shipped.dir, name)
	if _, err := os.Stat(from); c.source.shipped.dir == "" || err != nil {
		return nil
	}
	return c.cache.Add(cache.Step{
		Name: name, Usual: time.Second, Inputs: []any{digest, "release", c.source.shipped.Version},
		Make: func(_ context.Context, dir string) error { return os.CopyFS(dir, os.DirFS(from)) },
	})
}

// sourceFor returns the folder to build a step in. A release looks for one only when it lacks that step.
func (c *Catalog) sourceFor(ctx context.Context, step string) (string, error) {
	if c.source.dir != "" {
		return c.source.dir, nil
	}
	var dir string
	_, err := exec.LookPath("go")
	if err == nil {
		dir, err = sourceDir(ctx)
	}
	if err != nil {
		return "", fmt.Errorf("this release has no %s, and building it takes Go and Seatrial's sources: %w", c.shippedPath(c.source.shipped.dir, step), err)
	}
	return dir, nil
}

// Ship builds the agents, with a cloud controller manager for each Kubernetes version, and adds them to a release's folder.
func (c *Catalog) Ship(ctx context.Context, log *progress.Log, dir, release string, versions ...string) error {
	steps := map[string]*cache.Step{}
	var goals []*cache.Step
	for _, image := range c.Own(versions...) {
		built := image.Step.Needs[0] // each has its programs from one step
		steps[built.Name], goals = built, append(goals, built)
	}
	if err := cache.Build(ctx, log, goals...); err != nil {
		return err
	}
	dir = filepath.Join(dir, shippedFolder)
	for name, step := range steps {
		if err := os.CopyFS(c.shippedPath(dir, name), os.DirFS(step.Path())); err != nil {
			return err
		}
	}
	s := c.source
	index, err := json.Marshal(shipped{Version: release, Agents: s.agents, AddonAgents: s.addonAgents, RebootAgent: s.rebootAgent, CCM: s.ccm})
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, shippedIndex), index, 0o644)
}
