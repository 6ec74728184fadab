package diagnose_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/internal/manifest"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
)

// replacing makes one pass for each pair of old and new, which on long texts is many times faster than a strings.Replacer.
func replacing(pairs ...string) func(string) string {
	return func(text string) string {
		for pair := range slices.Chunk(pairs, 2) {
			text = strings.ReplaceAll(text, pair[0], pair[1])
		}
		return text
	}
}

var otherProvider = replacing(
	"DevMachine", "TinServer", "DevCluster", "TinFleet", "DockerMachine", "TinServer", "DockerCluster", "TinFleet",
	"devmachine", "tinserver", "devcluster", "tinfleet", "dockermachine", "tinserver", "dockercluster", "tinfleet",
	"docker://", "tin://", "infrastructure-docker", "infrastructure-tin")

// otherNames renames the Cluster, and so its namespace, Machines, Nodes and static pods, and all that is the lab's own.
func otherNames(s *snapshot.Snapshot) func(string) string {
	return replacing(s.Cluster().GetName(), "ketch-7", "seatrial-c", "skyhook-c", "seatrial.test", "skyhook.test")
}

func TestARecordingKeepsItsCausesInDisguise(t *testing.T) {
	indexes, err := filepath.Glob("../../data/recordings/*/snapshot.json")
	if err != nil || len(indexes) == 0 {
		t.Fatalf("no recordings: %v", err)
	}
	for _, index := range indexes {
		t.Run(filepath.Base(filepath.Dir(index)), func(t *testing.T) {
			t.Parallel()
			files, management := bundleFiles(t, filepath.Dir(index))
			s, want := replayBundle(t, writeBundle(t, t.TempDir(), files))
			foreign := []func(string) string{otherNames(s), otherProvider}
			dir := writeBundle(t, t.TempDir(), files, foreign...)
			for name, convert := range map[string]func(*object){
				"other names and provider": nil,
				"v1beta1":                  func(o *object) { asV1beta1(o, true) },
				"v1beta1 alone":            func(o *object) { asV1beta1(o, false) },
			} {
				t.Run(name, func(t *testing.T) {
					converted := map[string]string{"management.yaml": asJSON(t, management, convert)}
					changed, got := replayBundle(t, writeBundle(t, dir, converted, foreign...))
					if c := changed.Cluster(); c.GetName() == s.Cluster().GetName() || convert != nil && !strings.HasSuffix(c.GetAPIVersion(), "v1beta1") {
						t.Errorf("the Cluster is still %s %s", c.GetAPIVersion(), c.GetName())
					}
					// A recording ends as its grace does. v1beta1's conditions turn at other times, and its severity Warning gets a minute.
					if convert != nil && got == "inconclusive[]" {
						if next := diagnose.Judge(changed).Next; next.Sub(s.Now()) <= time.Minute {
							later := append(slices.Clone(foreign), replacing(s.Now().Format(time.RFC3339Nano), next.Format(time.RFC3339Nano)))
							changed, got = replayBundle(t, writeBundle(t, writeBundle(t, t.TempDir(), files, later...), converted, later...))
						}
					}
					if got != want {
						t.Errorf("got %s, want %s: %s", got, want, show(t, diagnose.Judge(changed)))
					}
				})
			}
		})
	}
}

// replayBundle returns the verdict and the causes of a bundle's Snapshot and of its Journal.
func replayBundle(t *testing.T, dir string) (*snapshot.Snapshot, string) {
	t.Helper()
	all, err := snapshot.LoadAll(snapshot.Files{Dir: dir})
	if err != nil {
		t.Fatal(err)
	}
	j := diagnose.Judge(all[0].Snapshot)
	found := codes(j.Causes)
	if all[0].JournalName != "" {
		recorded, err := journal.Read(all[0].JournalName, strings.NewReader(all[0].Journal))
		if err != nil {
			t.Fatal(err)
		}
		found = slices.Concat(codes(recorded.Judge().Causes), found)
	}
	return all[0].Snapshot, fmt.Sprint(j.Verdict, found)
}

// bundleFiles returns each file's text by its name, with YAML turned into JSON, in which no line break can fall inside a name.
func bundleFiles(t *testing.T, dir string) (files map[string]string, management []manifest.Object) {
	t.Helper()
	files = map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		raw, err := os.ReadFile(filepath.Join(dir, name))
		if files[name] = string(raw); err != nil || filepath.Ext(name) != ".yaml" {
			return err
		}
		objects, err := manifest.Decode(files[name])
		if files[name] = asJSON(t, objects, nil); name == "management.yaml" {
			management = objects
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files, management
}

// asJSON leaves the objects as they are, and passes a copy of each to convert.
func asJSON(t *testing.T, objects []manifest.Object, convert func(*object)) string {
	t.Helper()
	var out strings.Builder
	for _, o := range objects {
		if convert != nil {
			o.Unstructured = o.DeepCopy()
			convert(o.Unstructured)
		}
		if err := json.NewEncoder(&out).Encode(o.Object); err != nil {
			t.Fatal(err)
		}
	}
	return out.String()
}

// writeBundle puts files in dir, with the changes made to their names and their text, and returns dir.
func writeBundle(t *testing.T, dir string, files map[string]string, changes ...func(string) string) string {
	t.Helper()
	for name, text := range files {
		for _, change := range changes {
			name, text = change(name), change(text)
		}
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}
