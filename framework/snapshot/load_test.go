package snapshot_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/seatrial/seatrial/framework/snapshot"
)

const (
	cluster = `apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: a
  namespace: ns
  creationTimestamp: "2030-01-01T00:00:00Z"
status:
  certificatesExpiryDate: "2031-01-01T00:00:00Z"
`
	clusterJSON = `{"apiVersion": "cluster.x-k8s.io/v1beta2", "kind": "Cluster",
"metadata": {"name": "a", "namespace": "ns", "creationTimestamp": "2030-01-01T00:00:00Z"}}`
	node = "apiVersion: v1\nkind: Node\nmetadata: {name: n1}\n"
)

var other = strings.Replace(cluster, "name: a", "name: b", 1)

func folder(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestLoadReadsFilesAsPeopleSaveThem(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(cluster, "\n", "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"plain": cluster, "UTF-16": utf16, "byte-order mark": "\ufeff" + clusterJSON,
		"empty documents": "# note\n---\n---\n" + cluster + "--- # end\n", "repeated": clusterJSON + "\n" + clusterJSON,
		"list": `{"apiVersion": "v1", "kind": "List", "items": [` + clusterJSON + `]}`,
	} {
		for _, files := range []snapshot.Files{
			{Management: "-", Stdin: strings.NewReader(text)},
			{Management: folder(t, map[string]string{"deep/x.yml": text, "notes.txt": "hello"})},
			{Dir: folder(t, map[string]string{"management.yaml": text, "journal.jsonl": "{"})},
		} {
			s, err := snapshot.Load(files)
			if err != nil || s.Cluster() == nil || !s.Now().Equal(time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)) {
				t.Errorf("%s: %v, %+v", name, err, s)
			}
		}
	}
}

func TestLoadSaysWhatIsWrong(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"management.yaml:11: not valid YAML":    {"management.yaml": cluster + "---\na: 1\n b: 2\n"},
		"need a line of ---":                    {"management.yaml": cluster + other},
		"management.yaml:2: not valid JSON":     {"management.yaml": "{\"a\": 1,\n\"b\" 2]"},
		"cut short":                             {"workload.yaml": "apiVersion: v1\nitems:\n- kind: Node\n"},
		"workload.yaml:1: plain text":           {"workload.yaml": "NAME STATUS\nn1 Ready\n"},
		"workload.yaml:1: Node n1 is malformed": {"workload.yaml": node + "spec: {taints: 3}\n"},
		"workload.yaml holds no Node":           {"workload.yaml": cluster},
		"management.yaml holds no Cluster":      {"management.yaml": node},
		"--cluster one of ns/a, ns/b":           {"management.yaml": cluster + "---\n" + other},
		"neither management.yaml":               {"report.json": "{}"},
		`the format is "seatrial/v9"`:           {"workload.yaml": node, "snapshot.json": `{"schema": "seatrial/v9", "now": 4}`},
		"snapshot.json:2:":                      {"workload.yaml": node, "snapshot.json": "{\n]"},
		"fetch the whole bundle":                {"workload.yaml": node, "snapshot.json": `{"schema": "seatrial/v1", "managementKinds": ["Cluster"]}`},
	} {
		if _, err := snapshot.Load(snapshot.Files{Dir: folder(t, files)}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestLoadChoosesACluster(t *testing.T) {
	machine := "---\n{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, metadata: {name: m, namespace: ns}, spec: {clusterName: a}}\n"
	dir := folder(t, map[string]string{"management.yaml": cluster + "---\n" + other + machine})
	for name, machines := range map[string]int{"ns/a": 1, "b": 0} {
		s, err := snapshot.Load(snapshot.Files{Dir: dir, Cluster: name})
		if err != nil || len(s.Management().List("Machine")) != machines || len(s.Management().List("Cluster")) != 1 {
			t.Errorf("%s: %v, %+v", name, err, s)
		}
	}
	if _, err := snapshot.Load(snapshot.Files{Dir: dir, Cluster: "ns/c"}); err == nil {
		t.Error("a Cluster that is not there was chosen")
	}
}

func TestHandPickedObjectsAreNotAFullListing(t *testing.T) {
	s, err := snapshot.Load(snapshot.Files{Dir: folder(t, map[string]string{
		"management.yaml": cluster + "---\n{apiVersion: v1, kind: Secret, metadata: {name: s, namespace: ns}}",
		"workload.yaml":   node + "---\n{apiVersion: v1, kind: Pod, metadata: {name: p, namespace: shop}}",
		"logs/shop/p.log": "password=hunter2\r\n",
	})})
	if err != nil {
		t.Fatal(err)
	}
	if s.Management().Collected("Secret") || s.Workload().Collected("Pod") || !s.Workload().Collected("Node") || s.Management().Get("Secret", "ns", "s") == nil {
		t.Errorf("%+v", s)
	}
	if got := s.Log("shop", "p"); got != "password=REDACTED\n" {
		t.Errorf("the log is %q", got)
	}
}

func TestALaterSaveReplacesTheLogs(t *testing.T) {
	dir := t.TempDir()
	for _, pod := range []string{"ns/old", "ns/new"} {
		if err := snapshot.New(snapshot.Input{Logs: map[string]string{pod: "x\n"}}).Save(dir); err != nil {
			t.Fatal(err)
		}
	}
	if s, err := snapshot.Load(snapshot.Files{Dir: dir}); err != nil || s.Log("ns", "old") != "" || s.Log("ns", "new") != "x\n" {
		t.Errorf("%v, %+v", err, s)
	}
	if err := snapshot.New(snapshot.Input{Logs: map[string]string{"../x": "x"}}).Save(dir); err == nil {
		t.Error("a log was saved outside logs/")
	}
}

func TestLoadSurvivesDamage(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	const noise = "{}[]:,-\"'&*!|>\n \t\x00\xff0a"
	for i := range 1500 {
		text := []byte([]string{cluster + "---\n" + node + "---\n" + object("Secret", "data: {a: %s}", b64(node)), clusterJSON}[i%2])
		for range 1 + random.IntN(3) {
			text[random.IntN(len(text))] = noise[random.IntN(len(noise))]
		}
		text = text[:len(text)-random.IntN(2)*random.IntN(len(text))]
		_, err := snapshot.Load(snapshot.Files{Management: "-", Stdin: strings.NewReader(string(text))})
		if err != nil && !strings.Contains(err.Error(), "standard input") {
			t.Fatalf("the error for %q does not name the file: %v", text, err)
		}
	}
}
