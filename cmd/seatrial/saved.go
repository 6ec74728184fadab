package main

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/cell"
	"github.com/seatrial/seatrial/internal/conformance"
	"github.com/seatrial/seatrial/internal/leaks"
	"github.com/seatrial/seatrial/internal/report"
)

// judgeFiles judges each cluster in the files, and each run of the conformance tests. A bundle's own run is a part of its judgement.
func judgeFiles(files snapshot.Files) ([]report.Saved, error) {
	found, err := findConformance(&files)
	if err != nil {
		return nil, err
	}
	var judged []report.Saved
	if len(found.Results) == 0 || found.Others || files.Management != "" || files.Workload != "" {
		if judged, err = judgeClusters(files); len(found.Results) > 0 && files.Management == "" && files.Workload == "" && errors.Is(err, snapshot.ErrNoCluster) {
			err = nil
		}
		if err != nil {
			return nil, err
		}
	}
	for _, results := range found.Results {
		run := report.Conformance(results)
		i := slices.IndexFunc(judged, func(s report.Saved) bool { return path.Join(s.Source, cell.ConformanceFolder) == results.Source })
		if i < 0 {
			if files.Cluster == "" || len(judged) == 0 {
				judged = append(judged, run)
			}
			continue
		}
		bundle := &judged[i]
		bundle.Checks, bundle.Causes, bundle.Conformance = append(bundle.Checks, run.Checks...), append(bundle.Causes, run.Causes...), run.Conformance
		bundle.Verdict = diagnose.VerdictOf(bundle.Checks)
	}
	return judged, nil
}

// findConformance leaves standard input to be read again.
func findConformance(files *snapshot.Files) (found conformance.Found, err error) {
	// Kubectl's output can be large, and is read only once.
	if files.Dir == "" || slices.Contains([]string{".json", ".yaml", ".yml"}, path.Ext(files.Dir)) {
		return found, nil
	}
	// A pipe, such as a shell's <(...), can be read only once too, so it takes the place of standard input.
	if info, err := os.Stat(files.Dir); err == nil && info.Mode()&fs.ModeNamedPipe != 0 && files.Dir != "-" {
		if files.Management == "-" || files.Workload == "-" {
			return found, nil
		}
		pipe, err := os.Open(files.Dir)
		if err != nil {
			return found, err
		}
		defer func() { _ = pipe.Close() }()
		files.Dir, files.Stdin = "-", pipe
	}
	var read bytes.Buffer
	if found, err = conformance.Find(files.Dir, io.TeeReader(files.Stdin, &read)); files.Dir == "-" {
		files.Stdin = &read
	}
	return found, err
}

func judgeClusters(files snapshot.Files) ([]report.Saved, error) {
	all, err := snapshot.LoadAll(files)
	if err != nil {
		return nil, err
	}
	clusters := make([]report.Saved, len(all))
	for i, saved := range all {
		j := diagnose.Judge(saved.Snapshot)
		if err := judgeJournal(&j, saved); err != nil {
			return nil, err
		}
		j.Checks = append(j.Checks, skipped("it needs a run's record of the deletion", leaks.ID)...)
		clusters[i] = report.Saved{Cluster: saved.Cluster, Source: saved.Source, Judgement: j, Missing: saved.Gaps}
	}
	return clusters, nil
}
