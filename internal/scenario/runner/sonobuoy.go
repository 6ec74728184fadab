package runner

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/judge/conformance"
	"github.com/seatrial/seatrial/internal/report/plugin"
)

const (
	aggregatorPod = "sonobuoy"
	// packingLimit is how long an aggregator that says it has failed gets to offer its archive all the same.
	packingLimit = 2 * time.Minute
)

// sonobuoy drives that command.
type sonobuoy struct {
	*session
	status      sonobuoyStatus
	failedSince time.Time
	// wrongSum is that of the last archive that arrived damaged.
	wrongSum string
}

type sonobuoyStatus struct {
	Status  string
	Plugins []struct {
		Plugin, Status string
		Progress       struct {
			Total, Completed int
			Failures         []string
		}
	}
	Archive struct{ Name, SHA256 string } `json:"tar-info"`
}

func (s *sonobuoy) account() string { return "sonobuoy-serviceaccount" }

func (s *sonobuoy) call(ctx context.Context, limit time.Duration, args ...string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	args = append(args, "--namespace", s.Namespace)
	for _, flag := range [][]string{{"--kubeconfig", s.Kubeconfig}, {"--context", s.Context}} {
		if flag[1] != "" {
			args = append(args, flag...)
		}
	}
	return command.Output(command.New(ctx, conformance.Sonobuoy, args...))
}

func (s *sonobuoy) start(ctx context.Context) error {
	return inScratch(func(dir string) error {
		args, err := s.runArguments(ctx, dir)
		if err != nil {
			return err
		}
		if s.Parallel > 1 {
			s.Printf("Sonobuoy tells the progress of only one of the %d processes, so the run is further than its counts say", s.Parallel)
		}
		if _, err = s.call(ctx, startLimit, args...); err == nil {
			return nil
		}
		said := err.Error()
		if strings.Contains(said, "namespace already exists") {
			return errTaken
		}
		// The error repeats the command, and a plugin's address may hold a credential.
		for _, address := range s.Plugins {
			said = strings.ReplaceAll(said, address, config.PublicAddress(address))
		}
		return errors.New(snapshot.ReduceText(said))
	})
}

// runArguments writes the files that they name into dir.
func (s *sonobuoy) runArguments(ctx context.Context, dir string) ([]string, error) {
	// Naming any plugin drops the two that Sonobuoy runs by default.
	args := []string{"run", "--plugin", conformance.TestPlugin, "--kube-conformance-image", s.Image}
	// Sonobuoy objects to a mode beside a focus, and its own focus would keep its own skip.
	if mode := s.record.Mode; mode != "" && *s.Selection == conformance.Select(mode, "", "") {
		args = append(args, "--mode", mode)
	} else {
		args = append(args, "--e2e-focus="+literal(s.Selection.Focus), "--e2e-skip="+literal(s.Selection.Skip))
	}
	if s.Parallel > 1 {
		args = append(args, "--plugin-env", fmt.Sprintf("e2e.E2E_EXTRA_GINKGO_ARGS=--procs=%d", s.Parallel))
	}
	if flags := s.testFlags(); flags != nil {
		// The variable is replaced whole, and its default is what reports progress.
		args = append(args, "--plugin-env", "e2e.E2E_EXTRA_ARGS=--progress-report-url=http://localhost:8099/progress "+strings.Join(flags, " "))
	}
	// Sonobuoy ends the tests at its limit. A shorter one of ours ends only the following, and leaves them to be attached to.
	if deadline, bounded := ctx.Deadline(); bounded && time.Until(deadline) > config.ConformanceLimit {
		args = append(args, "--timeout", fmt.Sprint(int(time.Until(deadline).Seconds())+1))
	}
	if s.SonobuoyImage != "" {
		args = append(args, "--sonobuoy-image", s.SonobuoyImage)
	}
	var errs []error
	file := func(name string, content []byte) string {
		errs = append(errs, os.WriteFile(filepath.Join(dir, name), content, 0o600))
		return filepath.Join(dir, name)
	}
	if s.Registries != nil {
		args = append(args, "--e2e-repo-config", file(registriesFile, s.Registries))
	}
	for _, name := range s.Plugins {
		if name == conformance.OwnPlugin {
			name = file("seatrial.yaml", plugin.Definition(s.PluginImage))
		}
		if name != conformance.TestPlugin {
			args = append(args, "--plugin", name)
		}
	}
	return args, errors.Join(errs...)
}

func (s *sonobuoy) look(ctx context.Context) (now sight, err error) {
	said, err := s.call(ctx, requestLimit, "status", "--json")
	s.status = sonobuoyStatus{}
	// Until the aggregator has a status, the command prints a sentence. Its exit status does not tell a lost connection from a lost run.
	if json.Unmarshal(said, &s.status) != nil || s.status.Status == "" {
		pod, unseen := s.pod(ctx, aggregatorPod)
		if unseen == nil && pod.Status.Phase == corev1.PodSucceeded {
			unseen = ended{errors.New("the aggregator has stopped, and its results cannot be retrieved")}
		}
		return now, cmp.Or(unseen, err)
	}
	// The aggregator has a time limit of its own, and a plugin may be silent until it ends.
	now.pulse, now.over = time.Now().UnixNano(), s.status.Status == "complete" || s.status.Status == "failed" && s.status.Archive.Name != ""
	running := false
	for _, p := range s.status.Plugins {
		if running = running || p.Status == "running"; p.Plugin == conformance.TestPlugin {
			now.total, now.passed, now.failed = p.Progress.Total, p.Progress.Completed, len(p.Progress.Failures)
		}
	}
	if s.status.Status == "failed" && !running && !now.over {
		if s.failedSince = cmp.Or(s.failedSince, time.Now()); time.Since(s.failedSince) > packingLimit {
			return now, ended{errors.New("the aggregator has failed; `sonobuoy logs` says why")}
		}
	}
	return now, nil
}

func (s *sonobuoy) fetch(ctx context.Context) (files map[string]string, err error) {
	err = inScratch(func(dir string) error {
		if _, err := s.call(ctx, startLimit, "retrieve", dir); err != nil {
			if _, unseen := s.pod(ctx, aggregatorPod); unseen != nil {
				return unseen
			}
			if s.status.Archive.Name == "" {
				return ended{err}
			}
			return err
		}
		names, _ := filepath.Glob(filepath.Join(dir, "*.tar.gz")) // fails only on a bad pattern
		if len(names) != 1 {
			return ended{fmt.Errorf("sonobuoy retrieve left %d archives", len(names))}
		}
		content, err := os.ReadFile(names[0])
		if err != nil {
			return ended{err}
		}
		if sum := fmt.Sprintf("%x", sha256.Sum256(content)); sum != cmp.Or(s.status.Archive.SHA256, sum) {
			err := errors.New("the archive arrived with another checksum than it has in the cluster")
			if sum == s.wrongSum { // a connection does not break twice at the same byte
				return ended{err}
			}
			s.wrongSum = sum
			return err
		}
		if files, err = unpacked(names[0]); err != nil {
			return ended{err}
		}
		return nil
	})
	return files, err
}

// unpacked keeps the plugins' results. The archive's other parts are the cluster's objects and the plugins' variables, which may be secret.
func unpacked(archive string) (map[string]string, error) {
	entries, err := conformance.Open(archive, nil)
	if err != nil {
		return nil, err
	}
	files := map[string]string{}
	for _, entry := range entries {
		name, tests := strings.CutPrefix(entry.Path, conformance.TestsInArchive)
		parts := strings.Split(name, "/")
		switch {
		case tests && (name == conformance.LogFile || path.Ext(name) == ".xml" && len(parts) == 1):
		case tests, len(parts) < 3, parts[0] != conformance.PluginFolder, len(parts) == 3 && (parts[1] == conformance.TestPlugin || path.Ext(name) == ".json"):
			continue
		}
		if files[name], err = entry.Text(); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func (s *sonobuoy) partial() map[string]string { return nil }

// remove does not pass --all, which would take other runs' roles with it.
func (s *sonobuoy) remove(ctx context.Context) error {
	_, err := s.call(ctx, removalLimit, "delete", "--wait")
	return err
}
