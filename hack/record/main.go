// Command record trims a run's bundle to a fixture: go run ./hack/record BUNDLE FOLDER.
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/internal/run/cell"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: go run ./hack/record BUNDLE FOLDER")
	}
	if err := record(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func record(bundle, folder string) error {
	result, err := cell.ReadResult(bundle)
	if err != nil {
		return err
	}
	if err := os.Mkdir(folder, 0o755); err != nil {
		return err
	}
	// These hold the paths of the machine that made the run.
	result.Evidence, result.Again = "", ""
	// Tests edit recordings, so they have no checksums.
	errs := []error{cell.WriteResult(folder, result), os.Remove(filepath.Join(folder, "checksums.json"))}
	for _, name := range []string{"snapshot.json", "management.yaml", "workload.yaml", "journal.jsonl"} {
		text, err := os.ReadFile(filepath.Join(bundle, name))
		if name == "snapshot.json" {
			text = bytes.Replace(text, []byte(",\n  \"checksums\": true"), nil, 1)
		}
		// A fault that borrowed its cluster has a Journal only if the probes show it.
		if name == "journal.jsonl" && (err == nil || errors.Is(err, fs.ErrNotExist)) {
			text, err = trim(text)
		}
		if err == nil && len(text) > 0 {
			err = os.WriteFile(filepath.Join(folder, name), text, 0o644)
		}
		errs = append(errs, err)
	}
	logs, err := fs.Glob(os.DirFS(bundle), "logs/*/*.log")
	for _, at := range logs {
		cited := slices.ContainsFunc(result.Causes, func(c diagnose.Cause) bool { return len(c.Evidence) > 0 && c.Evidence[0].File == at })
		errs = append(errs, copyLog(filepath.Join(bundle, at), filepath.Join(folder, at), cited))
	}
	return errors.Join(append(errs, err)...)
}

// copyLog keeps only the end of a log that no cause leads with.
func copyLog(from, to string, whole bool) error {
	const end = 80
	text, err := os.ReadFile(from)
	if lines := slices.Collect(bytes.Lines(text)); !whole && len(lines) > end {
		text = bytes.Join(lines[len(lines)-end:], nil)
	}
	return errors.Join(err, os.MkdirAll(filepath.Dir(to), 0o755), os.WriteFile(to, text, 0o644))
}

// trim keeps of a Journal what the invariants read, and the probes' evidence if it shows a fault. One with neither is left out.
func trim(whole []byte) (trimmed []byte, err error) {
	all, err := journal.Read("the Journal", bytes.NewReader(whole))
	if err != nil {
		return nil, err
	}
	operated, broken := len(all.Judge().Checks) > 0, all.Probes().Verdict == diagnose.Fail
	if !operated && !broken {
		return nil, nil
	}
	for text := range bytes.Lines(whole) {
		var line map[string]any
		if err := json.Unmarshal(text, &line); err != nil {
			return nil, err
		}
		if side, watched := line["side"]; watched && (!operated || side != "workload" || line["kind"] != "Node" && line["kind"] != "Pod") {
			continue
		}
		if line["type"] == "probed" || line["evidence"] != nil && !broken {
			continue
		}
		prune(line["object"])
		prune(line["objects"])
		if text, err = json.Marshal(line); err != nil {
			return nil, err
		}
		trimmed = append(append(trimmed, text...), '\n')
	}
	return trimmed, nil
}

var read = strings.Fields(`metadata namespace name uid labels annotations creationTimestamp deletionTimestamp ownerReferences kind
	spec providerID unschedulable taints key nodeName containers image command status phase addresses type address
	conditions reason lastTransitionTime nodeInfo kubeletVersion bootID containerStatuses state terminated finishedAt`)

func prune(value any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			prune(item)
		}
	case map[string]any:
		for key, item := range value {
			if !slices.Contains(read, key) {
				delete(value, key)
			} else if key != "labels" && key != "annotations" {
				prune(item)
			}
		}
	}
}
