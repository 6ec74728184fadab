// Command release writes the release archives of the checkout that it is run in: go run ./hack/release.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/lab/images"
	"github.com/seatrial/seatrial/internal/text/progress"
)

const versionVariable = "github.com/seatrial/seatrial/internal/version.archive"

func main() {
	log.SetFlags(0)
	var asked request
	flag.StringVar(&asked.version, "version", "", "the release's version; by default the tag of a clean checkout, or else devel-COMMIT")
	flag.StringVar(&asked.targets, "targets", "", "the programs to build; by default "+strings.Join(allTargets, ","))
	flag.StringVar(&asked.agents, "agents", "", "the agents' architectures; by default "+strings.Join(allAgents, ","))
	flag.StringVar(&asked.kubernetes, "kubernetes", "", "the versions whose minors get a cloud controller manager; by default the sealed lab's")
	out := flag.String("out", "dist", "the folder for the archives")
	stage := flag.String("stage", "", "write no archive, and fill this new folder with all that an archive has but the program")
	flag.Parse()
	if flag.NArg() > 0 {
		log.Fatalf("%q is not a flag: separate a list with commas", flag.Arg(0))
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	r, err := asked.plan(ctx)
	said := progress.New(os.Stderr, time.Now())
	switch {
	case err != nil:
	case *stage != "":
		err = r.stage(ctx, said, *stage)
	default:
		err = r.write(ctx, said, *out)
	}
	stop()
	if err != nil {
		log.Fatal(err)
	}
}

// write fills one folder with what every archive has, and archives it with each target's program in turn.
func (r release) write(ctx context.Context, said *progress.Log, out string) (err error) {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	stage, err := os.MkdirTemp(out, ".stage-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(stage)) }()
	if err := r.stage(ctx, said, stage); err != nil {
		return err
	}
	var sums strings.Builder
	for _, target := range r.targets {
		system, arch, _ := strings.Cut(target, "/")
		build := command.New(ctx, "go", "build", "-ldflags", "-s -w -X "+versionVariable+"="+r.version, "-o", filepath.Join(stage, "seatrial"), "./cmd/seatrial")
		build.Env = append(build.Env, "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch)
		if err := said.Step("seatrial for "+target, 4*time.Minute, func() error { return command.Run(build) }); err != nil {
			return err
		}
		name := strings.Join([]string{"seatrial", r.version, system, arch}, "_")
		path := filepath.Join(out, name+".tar.gz")
		sum, err := archive(path, name, os.DirFS(stage))
		if err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sum, filepath.Base(path))
		fmt.Println(path)
	}
	return os.WriteFile(filepath.Join(out, "seatrial_"+r.version+"_checksums.txt"), []byte(sums.String()), 0o644)
}

// stage fills a folder with what every archive has. GoReleaser takes it from there too.
func (r release) stage(ctx context.Context, said *progress.Log, dir string) error {
	if present, _ := os.ReadDir(dir); len(present) > 0 { // any other error comes again when it is written
		return fmt.Errorf("%s is not empty, and all that it holds would be released", dir)
	}
	if err := copyTracked(ctx, dir, "LICENSE", "README.md", "CONTRIBUTING.md", "config", "deploy", "docs"); err != nil {
		return err
	}
	root, err := cache.Dir()
	if err != nil {
		return err
	}
	for _, arch := range r.agents {
		catalog, err := images.NewAgentCatalog(ctx, cache.Cache{Root: root}, arch)
		if err == nil {
			err = catalog.Ship(ctx, said, dir, r.version, r.kubernetes...)
		}
		if err != nil {
			return fmt.Errorf("the agents for %s: %w", arch, err)
		}
	}
	return nil
}
