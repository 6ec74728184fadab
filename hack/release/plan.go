package main

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/lab/images"
	"github.com/seatrial/seatrial/internal/text/suggest"
)

var (
	allTargets = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64"}
	// Every archive has both, because a cloud's nodes need not be of the host's architecture.
	allAgents = []string{"amd64", "arm64"}
	// GoReleaser names a snapshot like this even on a tagged commit, and the agents must have the program's version.
	development = regexp.MustCompile(`^devel-[0-9a-f]+(-dirty)?$`)
)

// request holds the flags. One that is empty has its default.
type request struct{ version, targets, agents, kubernetes string }

type release struct {
	version                     string
	targets, agents, kubernetes []string
}

// plan names every mistake before anything is built.
func (q request) plan(ctx context.Context) (r release, err error) {
	r = release{q.version, list(q.targets, allTargets), list(q.agents, allAgents), list(q.kubernetes, images.KubernetesVersions())}
	errs := slices.Concat(unknown("target", r.targets, allTargets), unknown("architecture", r.agents, allAgents))
	for _, version := range r.kubernetes {
		if !isVersion(version) {
			errs = append(errs, fmt.Errorf("the Kubernetes version %q is not like v1.34.3", version))
		}
	}
	if r.version == "" {
		r.version, err = checkoutVersion(ctx)
	} else if !isVersion(r.version) && !development.MatchString(r.version) {
		err = fmt.Errorf("the version %q is not like v1.2.3, v1.2.3-rc.1 or devel-COMMIT", r.version)
	}
	return r, errors.Join(append(errs, err)...)
}

func isVersion(text string) bool { return semver.Canonical(text) == text }

func list(text string, otherwise []string) []string {
	items := strings.Fields(strings.ReplaceAll(text, ",", " "))
	if len(items) == 0 {
		return otherwise
	}
	slices.Sort(items)
	return slices.Compact(items)
}

func unknown(kind string, given, known []string) (errs []error) {
	for _, name := range given {
		if !slices.Contains(known, name) {
			errs = append(errs, errors.New(suggest.Unknown(kind, name, known)))
		}
	}
	return errs
}

// checkoutVersion gives a module's version only to that version's sources, since the program may download it.
func checkoutVersion(ctx context.Context) (string, error) {
	commit, err := git(ctx, "describe", "--always", "--dirty", "--exclude", "*")
	if err != nil {
		return "", err
	}
	tag, err := git(ctx, "describe", "--tags", "--exact-match", "--match", "v*")
	if err == nil && isVersion(tag) && !strings.HasSuffix(commit, "-dirty") {
		return tag, nil
	}
	return "devel-" + commit, nil
}

func git(ctx context.Context, args ...string) (string, error) {
	out, err := command.Output(command.New(ctx, "git", args...))
	return strings.TrimSpace(string(out)), err
}
