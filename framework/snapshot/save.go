package snapshot

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/google/renameio/v2"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/internal/kube/manifest"
	"github.com/seatrial/seatrial/internal/kube/redact"
)

const (
	formatVersion = "seatrial/v1"
	indexFile     = "snapshot.json"
)

// index is what a Snapshot knows that its objects do not show.
type index struct {
	Schema          string    `json:"schema"`
	Namespace       string    `json:"namespace,omitempty"`
	Name            string    `json:"name,omitempty"`
	Now             time.Time `json:"now"`
	Intent          Intent    `json:"intent,omitzero"`
	ManagementKinds []string  `json:"managementKinds,omitempty"`
	WorkloadKinds   []string  `json:"workloadKinds,omitempty"`
	WorkloadError   string    `json:"workloadError,omitempty"`
	// Checksums says that the bundle has checksums.json.
	Checksums bool `json:"checksums,omitempty"`
	// Logs keeps the tails of an earlier Save in the same folder out of the replay.
	Logs []string `json:"logs,omitempty"`
}

// Save writes management.yaml, workload.yaml, logs/, snapshot.json and checksums.json, from which Load makes an equal Snapshot.
// It leaves other files in dir alone.
func (s *Snapshot) Save(dir string) error {
	for name, objects := range map[string][]*unstructured.Unstructured{
		"management.yaml": append(s.management.All(), s.providers.All()...), "workload.yaml": s.workload.All(),
	} {
		// A bundle gets published, so it does not rely on the caller of New having reduced everything.
		for i, o := range objects {
			objects[i] = redact.ForFile(o)
		}
		content, err := manifest.Encode(objects)
		if err != nil {
			return fmt.Errorf("saving %s: %w", name, err)
		}
		if err := write(filepath.Join(dir, name), content); err != nil {
			return err
		}
	}
	pods, written := slices.Sorted(maps.Keys(s.logs)), slices.Clone(snapshotFiles)
	for _, pod := range pods {
		if strings.Count(pod, "/") != 1 || !filepath.IsLocal(pod) || strings.Contains(pod, "../") {
			return fmt.Errorf("saving the log of %q: want NAMESPACE/POD", pod)
		}
		if err := write(filepath.Join(dir, "logs", pod+".log"), []byte(ReduceText(s.logs[pod]))); err != nil {
			return err
		}
		written = append(written, "logs/"+pod+".log")
	}
	content, err := json.MarshalIndent(index{
		Schema: formatVersion, Namespace: s.namespace, Name: s.name, Now: s.now.UTC(), Intent: s.intent, Logs: pods,
		ManagementKinds: s.management.collected, WorkloadKinds: s.workload.collected, WorkloadError: s.workloadError, Checksums: true,
	}, "", "  ")
	if err != nil {
		return fmt.Errorf("saving %s: %w", indexFile, err)
	}
	if err := write(filepath.Join(dir, indexFile), append(content, '\n')); err != nil {
		return err
	}
	return checksums{}.write(dir, written)
}

func write(path string, content []byte) error {
	err := os.MkdirAll(filepath.Dir(path), 0o755)
	if err == nil {
		// A full disk or a kill leaves no half of a file, which would be judged as half of a cluster.
		err = renameio.WriteFile(path, content, 0o644, renameio.WithTempDir(filepath.Dir(path)))
	}
	if err != nil {
		return fmt.Errorf("saving the snapshot: %w", err)
	}
	return nil
}
