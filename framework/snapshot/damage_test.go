package snapshot_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/snapshot"
)

func TestWhatIsAmbiguousOrDamagedIsNamed(t *testing.T) {
	a, b := recorded("healthy"), recorded("cni-missing")
	both := asList(slices.Concat(a.management, b.management))
	var hugeZip, hugeTar bytes.Buffer
	w := zip.NewWriter(&hugeZip)
	must(w.CreateRaw(&zip.FileHeader{Name: "a.yaml", UncompressedSize64: 2 << 30}))
	must(0, w.Close())
	must(0, tar.NewWriter(&hugeTar).WriteHeader(&tar.Header{Name: "a.yaml", Size: 2 << 30}))
	for want, files := range map[string]tree{
		"w holds the Nodes of 2 clusters":       {"m": both, "w": asList(slices.Concat(a.workload, b.workload))},
		"sets could be from any of 2":           {"m": both, "x": asList(a.workload), "y": asList(b.workload), "sets": asList(only(a.workload, "DaemonSet"))},
		"do not show which Cluster":             {"m": both, "w": node},
		"give them as --workload":               {"m": asList(a.management), "w": node},
		"but no Cluster":                        {"m": asList(only(a.management, "Machine")), "w": node},
		"m holds no Cluster and no Node":        {"m": ""},
		"m:1: this line is a Markdown fence":    {"m": "```yaml\n" + cluster + "```\n"},
		"m:4: this line is indented with a tab": {"m": strings.ReplaceAll(cluster, "  ", "\t")},
		"w.txt:1: the JSON is cut short":        {"m": both, "w.txt": asList(a.workload)[:5000]},
		"UTF-16 with no byte-order mark":        {"m": asPowerShell(cluster)[2:]},
		"a.tgz: unexpected EOF":                 {"a.tgz": asTarGz(a.plain())[:900]},
		"a.zip/in/workload.yaml:1: plain":       {"a.zip": asZip(tree{"in/workload.yaml": "NAME\n", "in/management.yaml": cluster})},
		"big.zip: it holds more than 1 GiB":     {"big.zip": hugeZip.String()},
		"big.tgz: it holds more than 1 GiB":     {"big.tgz": asGzip(hugeTar.String())},
		"dump:5: not valid YAML":                {"dump": "---\n==== START logs for container c of pod n/p ====\nx\n==== END logs for container c of pod n/p ====\na: b: c"},
		"no other file with a Cluster or a ":    {"a.json": "{}", "b.txt": "hello"},
	} {
		if _, err := snapshot.LoadAll(snapshot.Files{Dir: at(t, files)}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestAnArchiveWritesNothing(t *testing.T) {
	dir := folder(t, tree{"in/a.tgz": asTarGz(tree{"../management.yaml": cluster})})
	t.Chdir(filepath.Join(dir, "in"))
	if s, err := snapshot.Load(snapshot.Files{Dir: "a.tgz"}); err != nil || s.Cluster() == nil || len(must(os.ReadDir(dir))) != 1 {
		t.Errorf("%v, %v", err, must(os.ReadDir(dir)))
	}
}

func TestLoadAllSurvivesDamage(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	files := tree{"m": cluster, "w": node + "==== START logs for container c of pod n/p ====\nx\n"}
	samples := []string{asZip(files), asTarGz(files), cluster + "---\n" + files["w"]}
	for i := range 900 {
		text := []byte(samples[i%len(samples)])
		text[random.IntN(len(text))] = byte(random.IntN(256))
		text = text[:len(text)-random.IntN(2)*random.IntN(len(text))]
		all, err := snapshot.LoadAll(snapshot.Files{Dir: "-", Stdin: bytes.NewReader(text)})
		if err == nil && len(all) == 0 || err != nil && !strings.Contains(err.Error(), "standard input") {
			t.Fatalf("%q gave %v", text, err)
		}
	}
}
