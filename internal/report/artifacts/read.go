// Package artifacts reads and writes a run's folder: its reports and its cells' bundles.
package artifacts

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/conformance"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/report/merge"
)

const reportFile = "report.json"

// MaxShards bounds the shards of a run.
const MaxShards = 10000

// Read finds the runs in folders, archives or files, and returns the last, with the history of all.
// Conformance results that are no run's become cells of that one.
func Read(stdin io.Reader, paths ...string) (*report.Run, error) {
	var reports []*report.Run
	var tests []*conformance.Results
	for _, name := range paths {
		own, loose, err := find(name, stdin)
		if err != nil {
			return nil, err
		}
		reports, tests = append(reports, own...), append(tests, loose...)
	}
	runs, last := merge.Runs(reports), &report.Run{}
	if len(runs) > 0 {
		last = runs[len(runs)-1]
	}
	for _, results := range tests {
		last.Cells = append(last.Cells, conformanceCell(last, results))
	}
	last.Conclude()
	last.History = merge.History(runs)
	return last, nil
}

// Reports returns every run in the paths, oldest first.
func Reports(paths ...string) ([]*report.Run, error) {
	reports, err := unmerged(paths...)
	return merge.Runs(reports), err
}

// Last returns the last run in a path. The report of a single shard stays that shard's, and lacks no other.
func Last(path string) (*report.Run, error) {
	reports, err := unmerged(path)
	if err != nil {
		return nil, err
	}
	if len(reports) > 1 {
		reports = merge.Runs(reports)
	}
	return reports[len(reports)-1], nil
}

func unmerged(paths ...string) (reports []*report.Run, err error) {
	for _, name := range paths {
		own, _, err := find(name, nil)
		if err == nil && len(own) == 0 {
			err = fmt.Errorf("%s holds no %s; name the folder that a run's --artifacts did", name, reportFile)
		}
		if err != nil {
			return nil, err
		}
		reports = append(reports, own...)
	}
	return reports, nil
}

func find(name string, stdin io.Reader) (reports []*report.Run, tests []*conformance.Results, err error) {
	entries, err := conformance.Open(name, stdin)
	if err != nil {
		return nil, nil, err
	}
	// What lies in a run's bundles is that run's.
	var owned []string
	for _, entry := range entries {
		if entry.Path != "" && path.Base(entry.Path) != reportFile || entry.Path == "" && path.Ext(entry.Name) == ".xml" {
			continue
		}
		run, err := decode(entry)
		if err != nil {
			return nil, nil, err
		}
		if run != nil {
			reports = append(reports, run)
			owned = append(owned, path.Join(name, path.Dir(entry.Path), cellsFolder)+"/", path.Join(name, path.Dir(entry.Path), attemptsFolder)+"/")
		}
	}
	found, err := conformance.FindIn(name, entries)
	if err != nil {
		return nil, nil, err
	}
	tests = slices.DeleteFunc(found.Results, func(r *conformance.Results) bool {
		return slices.ContainsFunc(owned, func(folder string) bool { return strings.HasPrefix(r.Source, folder) })
	})
	if len(reports)+len(tests) == 0 {
		err = fmt.Errorf("%s holds no run's %s and no conformance results; name the folder that a run's --artifacts did, Sonobuoy's archive or Hydrophone's folder", name, reportFile)
	}
	return reports, tests, err
}

// decode returns nil for another program's file of the same name.
func decode(entry snapshot.Entry) (*report.Run, error) {
	text, err := entry.Text()
	if err != nil {
		return nil, err
	}
	var head any
	if err := json.Unmarshal([]byte(text), &head); err != nil {
		return nil, damaged(entry.Name, text, err)
	}
	fields, _ := head.(map[string]any)
	schema, _ := fields["schema"].(string)
	switch {
	case !strings.HasPrefix(schema, "seatrial/") || fields["cells"] == nil || fields["verdict"] == nil:
		return nil, nil
	case schema != report.Schema:
		return nil, fmt.Errorf("%s has the schema %q, and this version reads %s; use a newer Seatrial", entry.Name, schema, report.Schema)
	}
	var run report.Run
	if err := json.Unmarshal([]byte(text), &run); err != nil {
		return nil, damaged(entry.Name, text, err)
	}
	if s := run.Shards; s != nil && (s.Of > MaxShards || len(s.Included) == 0 || slices.Min(s.Included) < 1 || slices.Max(s.Included) > s.Of) {
		return nil, fmt.Errorf("%s says that it has the shards %v of %d; fetch it again from the run that wrote it", entry.Name, s.Included, s.Of)
	}
	for i := range run.Cells {
		locate(&run.Cells[i], &run, entry.Name)
	}
	nameProviders(&run)
	return &run, nil
}

// nameProviders gives each cell its run's provider, unless the report was merged from several. Then a cell or its config names its own:
// the first reports have no provider in their cells, and only one of the providers in the run.
func nameProviders(run *report.Run) {
	var cells []*report.Cell
	var add func([]report.Cell)
	add = func(list []report.Cell) {
		for i := range list {
			cells = append(cells, &list[i])
			add(list[i].Attempts)
		}
	}
	add(run.Cells)
	if run.Shards != nil {
		add(run.Shards.Others)
	}
	named := map[string]bool{"": true}
	for _, c := range cells {
		provider, _ := c.Config["provider"].(map[string]any)
		name, _ := provider["name"].(string)
		c.Provider = cmp.Or(c.Provider, name)
		named[c.Provider] = true
	}
	several := len(named) > 2 || strings.Contains(run.Provider, ",")
	for _, c := range cells {
		if c.Provider == "" || !several && run.Provider != "" {
			c.Provider = run.Provider
		}
	}
}

func damaged(name, text string, err error) error {
	offset := int64(len(text))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = syntax.Offset
	} else if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset = mistyped.Offset
	}
	return fmt.Errorf("%s:%d: %w; fetch it again from the run that wrote it", name, 1+strings.Count(text[:offset], "\n"), err)
}

// locate finds a cell's bundle beside its report, and fills in what the first reports left to the run or the bundle.
func locate(c *report.Cell, run *report.Run, file string) {
	for i := range c.Attempts {
		locate(&c.Attempts[i], run, file)
	}
	if c.Started.IsZero() && c.Shard == 0 {
		c.Started = run.Started
	}
	if c.Evidence == "" && c.Bundle == "" {
		return
	}
	bundle := filepath.FromSlash(cmp.Or(c.Bundle, path.Join(cellsFolder, c.Name)))
	dir := filepath.Join(filepath.Dir(file), bundle)
	if c.Bundle = ""; !filepath.IsLocal(bundle) {
		return
	}
	var stored struct{ Cell map[string]any }
	text, err := os.ReadFile(filepath.Join(dir, report.ConfigFile))
	if err != nil {
		return
	}
	c.Dir, c.Evidence = dir, dir+string(filepath.Separator)
	if c.Config == nil && yaml.Unmarshal(text, &stored) == nil {
		c.Config = stored.Cell
	}
}

func conformanceCell(run *report.Run, results *conformance.Results) report.Cell {
	outcome := results.Judge()
	c := report.Cell{Name: "conformance", Suites: []string{"conformance"}, Judgement: outcome.Judgement, Conformance: outcome.Tally, Evidence: results.Source}
	if outcome.Tally != nil {
		c.KubernetesVersion = outcome.Tally.KubernetesVersion
	}
	for n := 2; ; n++ {
		if _, taken := run.Find(c.Name); !taken {
			return c
		}
		c.Name = fmt.Sprint("conformance-", n)
	}
}
