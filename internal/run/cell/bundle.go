package cell

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/lab/cloud"
	"github.com/seatrial/seatrial/internal/lab/engine"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/run/replay"
	"github.com/seatrial/seatrial/internal/text/secret"
)

const (
	// SpecLog is the bundle's file for Ginkgo's output.
	SpecLog = "ginkgo.log"
	// ConfigFile has the resolved cell.
	ConfigFile = "config.yaml"
	// Logs never hold up a deletion for longer than this.
	collectLimit = 20 * time.Second
)

// collect saves what goes away with the cluster: the deciding Snapshot, and the nodes' logs.
func (r *Run) collect(ctx context.Context) {
	if r.collected || r.observer == nil {
		return
	}
	r.collected = true
	r.reporting()
	if err := cmp.Or(r.last.Snapshot, r.observer.Snapshot()).Save(r.spec.Bundle); err != nil && r.trouble == nil {
		r.trouble = fmt.Errorf("saving the Snapshot: %w", err)
	}

	ctx, cancel := context.WithTimeout(ctx, collectLimit)
	defer cancel()
	containers, err := r.nodeContainers(ctx)
	errs := []error{err}
	for _, container := range containers {
		log, err := nodeLog(ctx, container)
		errs = append(errs, err, r.writeLog(filepath.Join("nodes", container+".log"), log))
	}
	if r.spec.Config.Setup.Provider.Profile.BootLog != nil && r.last.Verdict != diagnose.Pass {
		for _, machine := range r.observer.Snapshot().Management().List("Machine") {
			log, err := r.bootLog(ctx, machine)
			errs = append(errs, err, r.writeLog(filepath.Join("nodes", machine.GetName()+".log"), log))
		}
	}
	r.noteMissing(errors.Join(errs...))
}

func (r *Run) bootLog(ctx context.Context, machine *unstructured.Unstructured) (string, error) {
	fetch := cloud.Command(r.spec.Config.Setup.Provider.Profile.BootLog)
	if fetch == nil {
		return nodeLog(ctx, machine.GetName())
	}
	id, _, _ := unstructured.NestedString(machine.Object, "spec", "providerID")
	return fetch.BootLog(ctx, r.spec.Cluster.Name, machine.GetName(), id)
}

func nodeLog(ctx context.Context, container string) (string, error) {
	return engine.Docker{}.Output(ctx, "exec", "--", container, "journalctl", "--no-pager", "--output", "short-iso-precise")
}

func (r *Run) collectControllers(ctx context.Context, folder string) {
	if r.way == nil {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, collectLimit)
	defer cancel()
	logs, err := management.ControllerLogs(ctx, r.way, r.began)
	for provider, log := range logs {
		if r.manager.Existing { // the other lines are about other people's clusters
			log = strings.Join(slices.DeleteFunc(strings.SplitAfter(log, "\n"), func(line string) bool { return !strings.Contains(line, r.spec.Cluster.Name) }), "")
		}
		err = errors.Join(err, r.writeLog(filepath.Join("controllers", folder, provider+".log"), log))
	}
	r.noteMissing(err)
}

// noteMissing says which logs could not be had. That never changes a verdict.
func (r *Run) noteMissing(err error) {
	if err != nil {
		r.printf("some logs are not in the bundle: %s", snapshot.ReduceText(err.Error()))
	}
}

func (r *Run) writeLog(name, text string) error {
	path := filepath.Join(r.spec.Bundle, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(snapshot.ReduceText(text)), 0o644)
}

// StartBundle makes a cell's folder, with its resolved config.
func StartBundle(spec Spec) error {
	if err := os.MkdirAll(spec.Bundle, 0o755); err != nil {
		return err
	}
	resolved, err := yaml.Marshal(map[string]any{"format": report.Schema, "cell": secret.Value{V: spec.Config.Redacted()}, "fault": spec.Fault})
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(spec.Bundle, ConfigFile), resolved, 0o644)
}

// WriteResult puts a cell's entry of the report in its bundle, and completes the bundle's checksums.
func WriteResult(bundle string, result report.Cell) error {
	text, err := json.MarshalIndent(result, "", "  ")
	if err != nil {
		return err
	}
	if err := secret.WriteFile(filepath.Join(bundle, replay.ResultFile), append(text, '\n')); err != nil {
		return err
	}
	return snapshot.AddChecksums(bundle, replay.ResultFile, replay.JournalFile, replay.MovedJournalFile, replay.ConformanceFolder)
}

// ReadResult reads what WriteResult wrote.
func ReadResult(bundle string) (report.Cell, error) {
	var result report.Cell
	text, err := os.ReadFile(filepath.Join(bundle, replay.ResultFile))
	if err == nil {
		err = json.Unmarshal(text, &result)
	}
	return result, err
}
