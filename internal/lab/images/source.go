package images

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/version"
)

const ownModule = "github.com/seatrial/seatrial"

var (
	agentPackages      = under("./cmd/seatrial-", "instances", "issuer", "lab", "probe")
	addonAgentPackages = under("./cmd/seatrial-", "charts", "helm", "hook")
	rebootAgentPackage = "./cmd/seatrial-reboot"
	ccmPackage         = "./cmd/seatrial-ccm"
)

// source is Seatrial's own module, from which the agents are built.
type source struct {
	// dir is empty beside a release's agents, which are in shipped.
	dir     string
	shipped shipped
	// Digests of the files that go into each group of agents, and into the cloud controller manager.
	agents, addonAgents, rebootAgent, ccm string
	// harness is that of the whole program, and empty unless its image is wanted.
	harness string
}

func findSource(ctx context.Context) (source, error) {
	program, err := os.Executable()
	if err != nil {
		return source{}, err
	}
	if found, err := shippedBeside(program); !errors.Is(err, fs.ErrNotExist) {
		return found, err
	}
	dir, err := sourceDir(ctx)
	if err != nil && version.Archived() {
		return source{}, fmt.Errorf("the release's folder %s is not beside %s: link to the unpacked program instead of copying it. Without that folder: %w", shippedFolder, program, err)
	}
	if err != nil {
		return source{}, err
	}
	agents, err := digestSources(ctx, dir, true, agentPackages...)
	if err != nil {
		return source{}, err
	}
	addonAgents, err := digestSources(ctx, dir, true, addonAgentPackages...)
	if err != nil {
		return source{}, err
	}
	rebootAgent, err := digestSources(ctx, dir, true, rebootAgentPackage)
	if err != nil {
		return source{}, err
	}
	ccm, err := digestSources(ctx, dir, false, ccmPackage)
	return source{dir: dir, agents: agents, addonAgents: addonAgents, rebootAgent: rebootAgent, ccm: ccm}, err
}

// sourceDir prefers the folder that this program was compiled in, then a checkout around the working folder,
// then the module at the program's version. After `go install`, the first is in Go's module cache, and read-only.
func sourceDir(ctx context.Context) (string, error) {
	_, compiled, _, _ := runtime.Caller(0)
	if version.Archived() { // that path is another machine's, and anyone may own it here
		compiled = ""
	}
	var working string
	if !version.Published() { // otherwise the checkout may be of any other version
		working, _ = os.Getwd() // without one, the other places remain
	}
	for _, dir := range []string{compiled, working} {
		for ; filepath.IsAbs(dir) && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
			if text, err := os.ReadFile(filepath.Join(dir, "go.mod")); err == nil && modfile.ModulePath(text) == ownModule {
				return dir, nil
			}
		}
	}
	if !version.Released() {
		return "", errors.New("the agents are built from Seatrial's sources, which were not found: run this inside a checkout")
	}
	module := ownModule + "@" + version.String()
	if _, err := goOutput(ctx, os.TempDir(), "mod", "download", module); err != nil {
		return "", err
	}
	return goOutput(ctx, os.TempDir(), "list", "-m", "-f", "{{.Dir}}", module)
}

// digestSources hashes the files of our own packages that the given ones import, and if asked the versions of
// the other modules that they import. A change anywhere else in the harness leaves the digest as it is.
func digestSources(ctx context.Context, dir string, withVersions bool, packages ...string) (string, error) {
	const format = `{{with .Module}}{{if .Main}}{{range $.GoFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}{{range $.EmbedFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}{{else}}{{.}}{{end}}{{end}}`
	// One architecture stands for all, because they share a tag.
	listing, err := goOutputFor(ctx, "amd64", dir, append([]string{"list", "-buildvcs=false", "-deps", "-f", format}, packages...)...)
	if err != nil {
		return "", err
	}
	var parts []string
	for line := range strings.SplitSeq(listing, "\n") {
		if !filepath.IsAbs(line) {
			if withVersions {
				parts = append(parts, line)
			}
			continue
		}
		text, err := os.ReadFile(line)
		if err != nil {
			return "", fmt.Errorf("reading the agents' sources: %w", err)
		}
		parts = append(parts, string(text))
	}
	return cache.Hash(parts), nil
}
