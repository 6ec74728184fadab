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
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/kube/manifest"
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
	"docker://", "tin://", "(docker|in-memory)://", "tin://", "infrastructure-docker", "infrastructure-tin")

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
			files := bundleFiles(t, filepath.Dir(index))
			original, journaled := loadBundle(t, writeBundle(t, files))
			want := gist(diagnose.Judge(original), journaled)
			dir := writeBundle(t, files, otherNames(original), otherProvider)
			s, journaled := loadBundle(t, dir)
			if j := diagnose.Judge(s); gist(j, journaled) != want || s.Cluster().GetName() == original.Cluster().GetName() {
				t.Fatalf("as %s, got %s, want %s: %s", s.Cluster().GetName(), gist(j, journaled), want, show(t, j))
			}
			for name, withBoth := range map[string]bool{"v1beta1": true, "v1beta1 alone": false} {
				// Its fault is a readiness gate, which v1beta1's own conditions do not heed.
				if !withBoth && filepath.Base(filepath.Dir(index)) == "not-converged" {
					continue
				}
				t.Run(name, func(t *testing.T) {
					in := inputOf(t, s, dir)
					for i, o := range in.Management.Objects {
						asV1beta1(o, withBoth)
						in.Management.Objects[i] = snapshot.Reduce(o)
					}
					changed := snapshot.New(in)
					if c := changed.Cluster(); !strings.HasSuffix(c.GetAPIVersion(), "v1beta1") {
						t.Errorf("the Cluster is still %s", c.GetAPIVersion())
					}
					j := diagnose.Judge(changed)
					// A recording ends as its grace does. v1beta1's conditions turn at other times, and its severity Warning gets a minute.
					if gist(j, journaled) == "inconclusive[]" && j.Next.After(in.Now) && j.Next.Sub(in.Now) <= time.Minute {
						in.Now = j.Next
						j = diagnose.Judge(snapshot.New(in))
					}
					if gist(j, journaled) != want {
						t.Errorf("got %s, want %s: %s", gist(j, journaled), want, show(t, j))
					}
				})
			}
		})
	}
}

func gist(j diagnose.Judgement, journaled []string) string {
	return fmt.Sprint(j.Verdict, slices.Concat(journaled, codes(j.Causes)))
}

// inputOf takes apart the Snapshot of the bundle in dir. Its management objects are copies.
func inputOf(t *testing.T, s *snapshot.Snapshot, dir string) snapshot.Input {
	t.Helper()
	var index struct{ ManagementKinds, WorkloadKinds, Logs []string }
	raw, err := os.ReadFile(filepath.Join(dir, "snapshot.json"))
	if err = errors.Join(err, json.Unmarshal(raw, &index)); err != nil {
		t.Fatal(err)
	}
	in := snapshot.Input{
		Now: s.Now(), Intent: new(s.Intent()), WorkloadError: s.WorkloadError(), Logs: map[string]string{},
		Management: snapshot.Collection{Kinds: index.ManagementKinds},
		Workload:   snapshot.Collection{Kinds: index.WorkloadKinds, Objects: s.Workload().All()},
	}
	for _, o := range slices.Concat(s.Management().All(), s.Providers().All()) {
		in.Management.Objects = append(in.Management.Objects, o.DeepCopy())
	}
	for _, name := range index.Logs {
		namespace, pod, _ := strings.Cut(name, "/")
		in.Logs[name] = s.Log(namespace, pod)
	}
	return in
}

// loadBundle returns a bundle's Snapshot, and the codes of its Journal's causes.
func loadBundle(t *testing.T, dir string) (*snapshot.Snapshot, []string) {
	t.Helper()
	all, err := snapshot.LoadAll(snapshot.Files{Dir: dir})
	if err != nil {
		t.Fatal(err)
	}
	if all[0].JournalName == "" {
		return all[0].Snapshot, nil
	}
	recorded, err := journal.Read(all[0].JournalName, strings.NewReader(all[0].Journal))
	if err != nil {
		t.Fatal(err)
	}
	return all[0].Snapshot, codes(recorded.Judge().Causes)
}

// bundleFiles returns each file's text by its name, with YAML turned into JSON, in which no line break can fall inside a name.
func bundleFiles(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		raw, err := os.ReadFile(filepath.Join(dir, name))
		if files[name] = string(raw); err != nil || filepath.Ext(name) != ".yaml" {
			return err
		}
		var out strings.Builder
		objects, err := manifest.Decode(files[name])
		for _, o := range objects {
			err = errors.Join(err, json.NewEncoder(&out).Encode(o.Object))
		}
		files[name] = out.String()
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// writeBundle puts files in a new folder, with the changes made to their names and their text.
func writeBundle(t *testing.T, files map[string]string, changes ...func(string) string) string {
	t.Helper()
	dir := t.TempDir()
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
