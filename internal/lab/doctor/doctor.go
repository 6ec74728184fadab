// Package doctor tells whether a host can run a lab, and what would fix it. It changes nothing.
package doctor

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
)

// finding is what was seen, and the fix if that is not enough.
type finding struct {
	seen, fix string
	// advice means that it is enough for some runs, so it is only a warning.
	advice bool
}

func lack(seen, fix string) finding { return finding{seen: seen, fix: fix} }

type examination struct {
	id   string
	look func(context.Context, host) finding
	// privileged examinations say nothing useful about a user who is not root.
	privileged bool
}

var forBuilding = []examination{
	{id: "privileges", look: privileges},
	{id: "tools", look: tools},
	{id: "disk", look: disk},
}

var forRunning = []examination{
	{id: "kernel", look: kernel, privileged: true},
	{id: "cgroups", look: cgroups, privileged: true},
	{id: "inotify", look: inotify},
	{id: "open-files", look: openFiles},
	{id: "memory", look: memory},
}

// host is where the examinations look.
type host struct {
	// proc is where the kernel's files are.
	proc string
	// cache is the cache's folder, which need not exist.
	cache string
}

func thisHost(cacheDir string) host { return host{proc: "/proc", cache: cacheDir} }

// Rule describes the cause that an unfit host has.
var Rule = diagnose.Rule{
	Code: "host-limits", Evidence: "The host lacks a limit, a kernel feature, memory or disk that the lab needs. The exit status is 3",
	Fix: "Run the command that `seatrial doctor` prints",
}

// Examine gives a pass, or an inconclusive verdict with a cause for each lack: no cluster has been judged.
func Examine(ctx context.Context, cacheDir string) diagnose.Judgement {
	return thisHost(cacheDir).examine(ctx, slices.Concat(forBuilding, forRunning))
}

// ExamineBuilder is Examine for a host that only builds the images.
func ExamineBuilder(ctx context.Context, cacheDir string) diagnose.Judgement {
	return thisHost(cacheDir).examine(ctx, forBuilding)
}

func (h host) examine(ctx context.Context, all []examination) diagnose.Judgement {
	j := diagnose.Judgement{Verdict: diagnose.Pass, Causes: []diagnose.Cause{}, Warnings: []diagnose.Cause{}}
	privileged := privileges(ctx, h).fix == ""
	for _, e := range all {
		if e.privileged && !privileged {
			j.Checks = append(j.Checks, check.Result{ID: e.id, Status: check.Skipped, Message: "not examined without root's privileges"})
			continue
		}
		found := e.look(ctx, h)
		result := check.Result{ID: e.id, Status: check.Pass, Message: found.seen}
		cause := diagnose.Cause{Code: Rule.Code, Objects: []string{}, Message: found.seen, Fix: found.fix}
		if found.advice {
			j.Warnings = append(j.Warnings, cause)
		} else if found.fix != "" {
			j.Verdict, result.Status, j.Causes = diagnose.Inconclusive, check.Fail, append(j.Causes, cause)
		}
		j.Checks = append(j.Checks, result)
	}
	return j
}

// Err sums up an unfit host, and is nil for a fit one.
func Err(j diagnose.Judgement) error {
	if len(j.Causes) == 0 {
		return nil
	}
	lacks := make([]string, len(j.Causes))
	for i, cause := range j.Causes {
		lacks[i] = cause.Message + ". " + cause.Fix
	}
	return errors.New("this host cannot run the lab (host-limits): " + strings.Join(lacks, "; "))
}

// field returns the first word after key in a file of the kernel's, or the first word if key is empty.
func (h host) field(file, key string) string {
	text, _ := os.ReadFile(filepath.Join(h.proc, file)) // what cannot be read counts as absent
	_, after, _ := strings.Cut(string(text), key)
	if words := strings.Fields(after); len(words) > 0 {
		return words[0]
	}
	return ""
}
