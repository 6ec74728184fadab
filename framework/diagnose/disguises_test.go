package diagnose_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/internal/manifest"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
)

// disguise changes a bundle in a way that must not change its causes.
type disguise struct {
	text   []func(string) string
	object func(*object)
}

var otherProvider = strings.NewReplacer(
	"DevMachine", "TinServer", "DevCluster", "TinFleet", "DockerMachine", "TinServer", "DockerCluster", "TinFleet",
	"devmachine", "tinserver", "devcluster", "tinfleet", "dockermachine", "tinserver", "dockercluster", "tinfleet",
	"docker://", "tin://", "infrastructure-docker", "infrastructure-tin").Replace

// otherNames renames the Cluster, and so its namespace, Machines, Nodes and static pods, and all that is the lab's own.
func otherNames(s *snapshot.Snapshot) func(string) string {
	cluster, lab := strings.NewReplacer(s.Cluster().GetName(), "ketch-7").Replace, regexp.MustCompile(`\bseatrial(-c|\.test)`)
	return func(text string) string { return lab.ReplaceAllString(cluster(text), "skyhook$1") }
}

func TestARecordingKeepsItsCausesInDisguise(t *testing.T) {
	indexes, err := filepath.Glob("../../data/recordings/*/snapshot.json")
	if err != nil || len(indexes) == 0 {
		t.Fatalf("no recordings: %v", err)
	}
	for _, index := range indexes {
		dir := filepath.Dir(index)
		t.Run(filepath.Base(dir), func(t *testing.T) {
			t.Parallel()
			s, want := replayBundle(t, dir)
			files, foreign := bundleFiles(t, dir), []func(string) string{otherNames(s), otherProvider}
			for name, d := range map[string]disguise{
				"other names and provider": {text: foreign},
				"v1beta1":                  {foreign, func(o *object) { asV1beta1(o, true) }},
				"v1beta1 alone":            {foreign, func(o *object) { asV1beta1(o, false) }},
			} {
				t.Run(name, func(t *testing.T) {
					changed, got := replayBundle(t, d.copy(t, files))
					if c := changed.Cluster(); c.GetName() == s.Cluster().GetName() || d.object != nil && !strings.HasSuffix(c.GetAPIVersion(), "v1beta1") {
						t.Errorf("the Cluster is still %s %s", c.GetAPIVersion(), c.GetName())
					}
					// A recording ends as its grace does. v1beta1's conditions turn at other times, and its severity Warning gets a minute.
					if next := diagnose.Judge(changed).Next; d.object != nil && got == "inconclusive[]" && next.Sub(s.Now()) <= time.Minute {
						d.text = append(slices.Clone(d.text), strings.NewReplacer(s.Now().Format(time.RFC3339Nano), next.Format(time.RFC3339Nano)).Replace)
						changed, got = replayBundle(t, d.copy(t, files))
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

// bundleFile has objects if it is YAML, which is slow to decode.
type bundleFile struct {
	name, text string
	objects    []manifest.Object
}

func bundleFiles(t *testing.T, dir string) (files []bundleFile) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		raw, err := os.ReadFile(filepath.Join(dir, name))
		file := bundleFile{name: name, text: string(raw)}
		if err == nil && filepath.Ext(name) == ".yaml" {
			file.objects, err = manifest.Decode(file.text)
		}
		files = append(files, file)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func (d disguise) copy(t *testing.T, files []bundleFile) string {
	t.Helper()
	to := t.TempDir()
	for _, file := range files {
		name, text := file.name, d.convert(t, file)
		for _, change := range d.text {
			name, text = change(name), change(text)
		}
		path := filepath.Join(to, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return to
}

// convert writes the objects of a file as JSON, in which no line break can fall inside a name.
func (d disguise) convert(t *testing.T, file bundleFile) string {
	t.Helper()
	if file.objects == nil {
		return file.text
	}
	var out strings.Builder
	for _, o := range file.objects {
		if d.object != nil && file.name == "management.yaml" {
			o.Unstructured = o.DeepCopy()
			d.object(o.Unstructured)
		}
		if err := json.NewEncoder(&out).Encode(o.Object); err != nil {
			t.Fatal(err)
		}
	}
	return out.String()
}
