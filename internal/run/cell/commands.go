package cell

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/judge/conformance"
	"github.com/seatrial/seatrial/internal/kube/limit"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

// RunCommand implements scenario.Actions. The program gets a private folder, and only its redacted output reaches the bundle.
func (r *Run) RunCommand(ctx context.Context, c config.TestCommand) (none diagnose.Judgement, err error) {
	dir, err := os.MkdirTemp(string(r.job.Store), "command-")
	if err != nil {
		return none, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	artifacts := filepath.Join(dir, "artifacts")
	output, err := os.Create(filepath.Join(dir, "output"))
	if err = errors.Join(err, os.Mkdir(artifacts, 0o700)); err != nil {
		return none, err
	}
	defer func() { err = errors.Join(err, output.Close()) }()

	management, workload := r.Kubeconfigs()
	plan := r.manifests.plan
	vars := config.EnvOptions(plan.Vars).Lookup(plan.Config.Variables).With(map[string]string{
		"KUBECONFIG": workload, "WORKLOAD_KUBECONFIG": workload, "MANAGEMENT_KUBECONFIG": management, "ARTIFACTS": artifacts,
		"CLUSTER_NAME": r.job.Cluster.Name, "NAMESPACE": r.job.Cluster.Name, "KUBERNETES_VERSION": plan.Config.KubernetesVersion,
	})
	bounded, cancel := context.WithTimeout(ctx, cmp.Or(c.Timeout, r.job.Config.Timeouts.Cell))
	defer cancel()
	cmd := c.Prepare(bounded, vars, output)
	ended := command.Wait(cmd)
	if cmd.Process != nil {
		_ = cmd.Cancel() // it ends what the program has left running
	}

	said, err := readEnd(output)
	if err = cmp.Or(errors.Join(err, r.writeLog(filepath.Join("commands", c.Name+".log"), said)), context.Cause(ctx)); err != nil {
		return none, err
	}
	if _, exited := errors.AsType[*exec.ExitError](ended); ended != nil && !exited {
		return none, fmt.Errorf("the command %s could not be started: %w", c.Name, ended)
	}
	cases := readCases(artifacts)
	if ended != nil && bounded.Err() != nil {
		ended = fmt.Errorf("%w: it did not end within %s", results.ErrKilled, c.Timeout)
	} else if ended != nil && !cmd.ProcessState.Exited() {
		ended = fmt.Errorf("%w: %w", results.ErrKilled, ended)
	}
	return results.OfCommand(results.IDUnder(config.CommandsSuite, c.Name), ended, snapshot.ReduceText(said), cases, r.live.Waivers), nil
}

// readEnd bounds what a program that never stops talking can cost.
func readEnd(file *os.File) (string, error) {
	info, err := file.Stat()
	if err != nil {
		return "", err
	}
	text := make([]byte, min(info.Size(), int64(limit.Source)))
	_, err = file.ReadAt(text, info.Size()-int64(len(text)))
	return string(text), err
}

// readCases reads each JUnit file in a folder. One that cannot be read is a case with no proof.
func readCases(dir string) (cases []check.Result) {
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || filepath.Ext(name) != ".xml" {
			return nil
		}
		text, err := os.ReadFile(filepath.Join(dir, name))
		var found []check.Result
		if err == nil && (strings.Contains(string(text), "<testsuite") || strings.Contains(name, "junit")) {
			found, err = conformance.Cases(name, string(text))
		}
		if err != nil {
			found = []check.Result{{ID: name, Status: check.Unproven, Message: snapshot.ReduceText(err.Error())}}
		}
		cases = append(cases, found...)
		return nil
	})
	return cases
}
