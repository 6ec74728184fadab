package images

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/lab/cache"
)

// programs are Go commands built together. Each is named after the last element of its package.
type programs struct {
	Pin      pin
	Packages []string
	Tags     string
	// Set gives string variables their values at link time.
	Set []string
	// Main, if set, is the source of the one package to build.
	Main string
	// Test builds the one package's tests, as NAME.test.
	Test bool `json:",omitempty"`
	// arch, if set, replaces this program's architecture. The cache has it in every key.
	arch string
}

func (c *Catalog) compile(name string, usual time.Duration, p programs) *cache.Step {
	return c.cache.Add(cache.Step{
		Name: name, Usual: usual, Lane: cache.Compile,
		Inputs: []any{p, p.Pin.file(".mod"), c.goVersion}, Download: p.download,
		Make: func(ctx context.Context, dir string) error {
			return inModule(p.Pin, dir, func(module string) error { return p.build(ctx, module, dir) })
		},
	})
}

// inModule gives work a scratch module under dir that has the pin's requirements.
func inModule(p pin, dir string, work func(module string) error) error {
	module := filepath.Join(dir, ".module")
	if err := p.write(module); err != nil {
		return err
	}
	if err := work(module); err != nil {
		return err
	}
	return os.RemoveAll(module)
}

func (p programs) writeMain(module string) error {
	if p.Main == "" {
		return nil
	}
	folder := filepath.Join(module, p.Packages[0])
	return errors.Join(os.Mkdir(folder, 0o755), os.WriteFile(filepath.Join(folder, "main.go"), []byte(p.Main), 0o644))
}

// download puts the modules that the programs import into Go's module cache. `go mod download` would fetch the whole pin.
func (p programs) download(ctx context.Context) error {
	module, err := os.MkdirTemp("", "seatrial-download-")
	if err != nil {
		return err
	}
	if err = errors.Join(p.Pin.write(module), p.writeMain(module)); err == nil {
		_, err = goOutput(ctx, module, append([]string{"list", "-deps", "-buildvcs=false", "-tags", p.Tags, "-test=" + strconv.FormatBool(p.Test)}, p.Packages...)...)
	}
	return errors.Join(err, os.RemoveAll(module))
}

func (p programs) build(ctx context.Context, module, out string, flags ...string) error {
	if err := p.writeMain(module); err != nil {
		return err
	}
	link := "-s -w"
	for _, assignment := range p.Set {
		link += " -X '" + assignment + "'"
	}
	args := []string{"build"}
	if p.Test {
		args = []string{"test", "-c", "-vet=off"}
	}
	args = append(append(args, "-buildvcs=false", "-gcflags", ownCompilerFlags(), "-tags", p.Tags, "-ldflags", link, "-o", out+"/"), flags...)
	// A build that is killed leaves its work folder, which is large. Here it goes with the unfinished step.
	work := filepath.Join(out, ".work")
	if err := os.Mkdir(work, 0o755); err != nil {
		return err
	}
	cmd := goCommand(ctx, module, append(args, p.Packages...)...)
	cmd.Env = append(cmd.Env, "GOTMPDIR="+work, "GOARCH="+cmp.Or(p.arch, runtime.GOARCH))
	return errors.Join(command.Run(cmd), os.RemoveAll(work))
}

// ownCompilerFlags are those that this program was compiled with. With any others, Go would compile the libraries that it shares again.
func ownCompilerFlags() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "-gcflags" {
				return setting.Value
			}
		}
	}
	return ""
}

// goCommand runs the toolchain with the settings that the Makefile builds Seatrial with, so that both share
// Go's build cache. A lazier garbage collector makes the compiler faster and changes none of its output.
func goCommand(ctx context.Context, dir string, args ...string) *exec.Cmd {
	cmd := command.New(ctx, "go", args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "CGO_ENABLED=0", "GOOS=linux", "GOARCH="+runtime.GOARCH, "GOWORK=off", "GOFLAGS=-mod=readonly", "GOGC=400")
	return cmd
}

func goOutput(ctx context.Context, dir string, args ...string) (string, error) {
	return goOutputFor(ctx, runtime.GOARCH, dir, args...)
}

func goOutputFor(ctx context.Context, arch, dir string, args ...string) (string, error) {
	cmd := goCommand(ctx, dir, args...)
	cmd.Env = append(cmd.Env, "GOARCH="+arch)
	out, err := command.Output(cmd)
	return strings.TrimSpace(string(out)), err
}

// moduleDir returns the folder of one of a scratch module's requirements, checked against the pin's checksum.
func moduleDir(ctx context.Context, scratch, module string) (string, error) {
	if _, err := goOutput(ctx, scratch, "mod", "download", module); err != nil {
		return "", err
	}
	return goOutput(ctx, scratch, "list", "-m", "-f", "{{.Dir}}", module)
}

// fromModule is a step that works on the files of a module which is also built.
func (c *Catalog) fromModule(step cache.Step, p pin, module string, work func(ctx context.Context, scratch, source, dir string) error) *cache.Step {
	step.Inputs = []any{step.Inputs, module, p.version(module)}
	step.Make = func(ctx context.Context, dir string) error {
		return inModule(p, dir, func(scratch string) error {
			source, err := moduleDir(ctx, scratch, module)
			if err != nil {
				return err
			}
			return work(ctx, scratch, source, dir)
		})
	}
	return c.cache.Add(step)
}

func under(prefix string, names ...string) []string {
	paths := make([]string, len(names))
	for i, name := range names {
		paths[i] = prefix + name
	}
	return paths
}
