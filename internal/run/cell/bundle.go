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

	"sigs.k8s.io/yaml"

	"github.com/onsi/ginkgo/v2"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/run/replay"
	"github.com/seatrial/seatrial/internal/text/secret"
)

const (
	// SpecLog is the bundle's file for Ginkgo's output.
	SpecLog = "ginkgo.log"
	// SpecReport is the bundle's file for Ginkgo's JSON report.
	SpecReport = "ginkgo.json"
	// Logs never hold up a deletion for longer than this.
	collectLimit = 20 * time.Second
)

// evidence writes the cell's bundle.
type evidence struct {
	*state
	began       time.Time
	journalFile *os.File
	// steps is what the Journal has of the checks that the specs decide.
	steps     diagnose.Judgement
	collected bool
}

// collect saves what goes away with the cluster: the deciding Snapshot, and the nodes' logs.
func (e *evidence) collect(ctx context.Context) {
	if e.collected || e.observer == nil {
		return
	}
	e.collected = true
	machines := machines{e.state}
	if err := cmp.Or(e.live.Last.Snapshot, e.observer.Snapshot()).Save(e.job.Bundle); err != nil {
		e.live.Fault(fmt.Errorf("saving the Snapshot: %w", err))
	}

	ctx, cancel := context.WithTimeout(ctx, collectLimit)
	defer cancel()
	containers, err := machines.Instances(ctx)
	errs := []error{err}
	for _, container := range containers {
		log, err := nodeLog(ctx, container)
		errs = append(errs, err, e.writeLog(filepath.Join("nodes", container+".log"), log))
	}
	if e.job.Config.Setup.Provider.Profile.BootLog != nil && e.live.Last.Verdict != diagnose.Pass {
		for _, machine := range e.observer.Snapshot().Management().List("Machine") {
			log, err := machines.bootLog(ctx, machine)
			errs = append(errs, err, e.writeLog(filepath.Join("nodes", machine.GetName()+".log"), log))
		}
	}
	e.noteMissing(errors.Join(errs...))
}

func (e *evidence) collectControllers(ctx context.Context, from *managers, folder string) {
	if from.restConfig == nil {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, collectLimit)
	defer cancel()
	logs, err := management.ControllerLogs(ctx, from.restConfig, e.began)
	for provider, log := range logs {
		if from.manager.Existing { // the other lines are about other people's clusters
			log = strings.Join(slices.DeleteFunc(strings.SplitAfter(log, "\n"), func(line string) bool { return !strings.Contains(line, e.job.Cluster.Name) }), "")
		}
		err = errors.Join(err, e.writeLog(filepath.Join("controllers", folder, provider+".log"), log))
	}
	e.noteMissing(err)
}

// noteMissing says which logs could not be had. That never changes a verdict.
func (e *evidence) noteMissing(err error) {
	if err != nil {
		e.Printf("some logs are not in the bundle: %s", snapshot.ReduceText(err.Error()))
	}
}

func (e *evidence) writeLog(name, text string) error {
	path := filepath.Join(e.job.Bundle, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(snapshot.ReduceText(text)), 0o644)
}

func (e *evidence) saveSpecReport(specs ginkgo.Report) error {
	if len(specs.SpecReports) == 0 {
		return nil
	}
	text, err := json.MarshalIndent([]ginkgo.Report{specs}, "", "  ")
	if err != nil {
		return err
	}
	return secret.WriteFile(filepath.Join(e.job.Bundle, SpecReport), text)
}

// StartBundle makes a cell's folder, with its resolved config.
func StartBundle(job Job) error {
	if err := os.MkdirAll(job.Bundle, 0o755); err != nil {
		return err
	}
	resolved, err := yaml.Marshal(map[string]any{"format": report.Schema, "cell": secret.Value{V: job.Config.Redacted()}, "fault": job.Fault})
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(job.Bundle, report.ConfigFile), resolved, 0o644)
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
