package replay

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
)

// A damage changes one file of a tree.
type damage func(random *rand.Rand, files tree, name string) tree

func rewrite(edit func(random *rand.Rand, text string) string) damage {
	return func(random *rand.Rand, files tree, name string) tree {
		return with(files, tree{name: edit(random, files[name])})
	}
}

func rewriteLines(edit func(lines []string, i int) []string) damage {
	return rewrite(func(random *rand.Rand, text string) string {
		lines := slices.Collect(strings.Lines(text))
		return strings.Join(edit(lines, random.IntN(len(lines))), "")
	})
}

func rename(suffix string, edit func(random *rand.Rand, text string) string) damage {
	return func(random *rand.Rand, files tree, name string) tree {
		return with(without(files, name), tree{name + suffix: edit(random, files[name])})
	}
}

func asGzip(_ *rand.Rand, text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	must(w.Write([]byte(text)))
	must(0, w.Close())
	return out.String()
}

// cut loses more than the last line's end.
func cut(random *rand.Rand, text string) string { return text[:random.IntN(len(text)-1)] }

// losses are the damages that any reader can notice.
var losses = map[string]damage{
	"cut":                 rewrite(cut),
	"cut at a line's end": rewriteLines(func(lines []string, i int) []string { return lines[:i] }),
	"emptied":             rewrite(func(*rand.Rand, string) string { return "" }),
	"compressed and cut":  rename(".gz", func(random *rand.Rand, text string) string { return cut(random, asGzip(random, text)) }),
	"compressed with xz":  rename(".xz", func(*rand.Rand, string) string { return "\xfd7zXZ\x00" }),
}

func removed(_ *rand.Rand, files tree, name string) tree { return without(files, name) }

// eachDamage tries each damage on each of the named files, with a seed of its own.
func eachDamage(t *testing.T, files tree, names []string, damages map[string]damage, rounds int, judge func(t *testing.T, damaged tree)) {
	if got, said := diagnosis(t, files); got != diagnose.Pass {
		t.Fatalf("with no damage, got %s: %s", got, said)
	}
	for i, how := range slices.Sorted(maps.Keys(damages)) {
		for j, name := range names {
			for round := range rounds {
				t.Run(fmt.Sprint(name, " ", how, " ", round), func(t *testing.T) {
					t.Parallel()
					judge(t, damages[how](rand.New(rand.NewPCG(uint64(i), uint64(j*rounds+round))), files, name))
				})
			}
		}
	}
}

func noPass(t *testing.T, damaged tree) {
	if got, said := diagnosis(t, damaged); got == diagnose.Pass {
		t.Errorf("it passes: %s", said)
	}
}

func TestNoDamagedBundlePasses(t *testing.T) {
	files := withChecksums(t, wholeBundle())
	const log = "logs/kube-flannel/kube-flannel-ds-5jtjc.log"
	damages := maps.Clone(losses)
	damages["removed"] = removed
	eachDamage(t, files, []string{"checksums.json"}, damages, 1, noPass)

	damages = maps.Clone(damages)
	damages["with a line dropped"] = rewriteLines(func(lines []string, i int) []string { return slices.Delete(lines, i, i+1) })
	damages["with a line twice"] = rewriteLines(func(lines []string, i int) []string { return slices.Insert(lines, i, lines[i]) })
	damages["with lines swapped"] = rewriteLines(func(lines []string, i int) []string {
		other := (i + 1) % len(lines)
		lines[i], lines[other] = lines[other], lines[i]
		return lines
	})
	damages["with a bit changed"] = rewrite(func(random *rand.Rand, text string) string {
		changed := []byte(text)
		changed[random.IntN(len(changed))] ^= 1
		return string(changed)
	})
	other := filesIn(recordings + "/reference-dangling")
	damages["from another run"] = func(_ *rand.Rand, files tree, name string) tree { return with(files, tree{name: other[name]}) }
	eachDamage(t, files, []string{"snapshot.json", "management.yaml", "workload.yaml", JournalFile, ResultFile, log}, damages, 1, func(t *testing.T, damaged tree) {
		// The cluster was healthy, so it is not blamed either.
		if got, said := diagnosis(t, damaged); got != diagnose.Inconclusive && got != "error" {
			t.Errorf("got %s: %s", got, said)
		}
	})
}

func TestAJournalWithNoChecksumIsHeldToItsBundle(t *testing.T) {
	damages := maps.Clone(losses)
	damages["without its last line"] = rewriteLines(func(lines []string, _ int) []string { return lines[:len(lines)-1] })
	damages["without its first line"] = rewriteLines(func(lines []string, _ int) []string { return lines[1:] })
	damages["without an object"] = rewriteLines(func(lines []string, i int) []string { return slices.Delete(lines, 1+i/2, 2+i/2) })
	eachDamage(t, wholeBundle(), []string{JournalFile}, damages, 2, noPass)
}

func TestASnapshotWithNoChecksumIsNotCutUnnoticed(t *testing.T) {
	eachDamage(t, filesIn(recordings+"/healthy"), []string{"management.yaml", "workload.yaml"}, map[string]damage{
		"cut in its last line": rewrite(func(_ *rand.Rand, text string) string { return text[:len(text)-3] }),
		"cut at a late object": rewrite(func(_ *rand.Rand, text string) string {
			return text[:strings.LastIndex(text[:strings.Index(text, "\nkind: Se")], "---\n")]
		}),
	}, 1, noPass)
}

func dump() tree {
	return tree{"management.json": asList(healthy().Management().All()), "workload.json": asList(healthy().Workload().All())}
}

func TestNoDamagedDumpPasses(t *testing.T) {
	files := dump()
	eachDamage(t, files, []string{"management.json", "workload.json"}, losses, 1, noPass)
	eachDamage(t, tree{"a.json": files["management.json"], "b.json": files["workload.json"]}, []string{"a.json", "b.json"}, losses, 1, noPass)
}

func TestWhatIsOnlyWrappedIsReadWhole(t *testing.T) {
	prefixed := func(prompt string) damage {
		return rewrite(func(_ *rand.Rand, text string) string {
			return prompt + " kubectl get all -o json\nWarning: v1beta1 is deprecated\n" + text + prompt
		})
	}
	whole := func(t *testing.T, files tree) {
		s := must(snapshot.Load(snapshot.Files{Dir: folder(t, files)}))
		got, said := diagnosis(t, files)
		if got != diagnose.Pass || len(s.Management().All()) != len(healthy().Management().All()) || len(s.Workload().All()) != len(healthy().Workload().All()) {
			t.Errorf("got %s from %d and %d objects: %s", got, len(s.Management().All()), len(s.Workload().All()), said)
		}
	}
	compressed := map[string]damage{"compressed": rename(".gz", asGzip)}
	eachDamage(t, withChecksums(t, wholeBundle()), []string{"snapshot.json", "workload.yaml", JournalFile, ResultFile}, compressed, 1, whole)
	bundle := wholeBundle()
	eachDamage(t, tree{"a.txt": bundle["management.yaml"], "b": dump()["workload.json"]}, []string{"a.txt", "b"}, map[string]damage{
		"compressed": rename(".gz", asGzip), "after $": prefixed("$"), "after bash": prefixed("[me@host ~]$"), "after PowerShell": prefixed(`PS C:\Users\me>`),
	}, 1, whole)
}

func TestDumpsThatAreNotOneWholeMomentDoNotPass(t *testing.T) {
	// later is the workload cluster with one change.
	later := func(kind string, change func(*unstructured.Unstructured) objects) string {
		all := healthy().Workload().All()
		i := slices.IndexFunc(all, func(o *unstructured.Unstructured) bool { return o.GetKind() == kind })
		return asList(slices.Replace(all, i, i+1, change(all[i].DeepCopy())...))
	}
	notReady := later("Node", func(o *unstructured.Unstructured) objects {
		unstructured.RemoveNestedField(o.Object, "status", "conditions")
		return objects{o}
	})
	files := dump()
	management, workload := files["management.json"], files["workload.json"]
	others := tree{"notes.md": "apiVersion: v1", "template.yaml": "apiVersion: v1\nkind: Node\n", "logs.txt.gz": asGzip(nil, "x")}
	stale := strings.NewReplacer(`"renewTime": "2`, `"renewTime": "1`, `Timestamp": "2`, `Timestamp": "1`).Replace(workload)
	for name, c := range map[string]struct {
		files tree
		want  diagnose.Verdict
		says  string
	}{
		"the same twice":       {tree{"m": management, "w1": workload, "w2": workload}, diagnose.Pass, ""},
		"beside other files":   {with(files, others), diagnose.Pass, ""},
		"the healthy one last": {tree{"m": management, "after": notReady, "before": workload}, "error", "before disagree about Node"},
		"in one file":          {tree{"management.json": management, "workload.json": notReady + workload}, "error", "two different copies of Node"},
		"an object deleted": {
			tree{"m": management, "after": later("DaemonSet", func(*unstructured.Unstructured) objects { return nil }), "before": workload},
			"error", "only one has DaemonSet",
		},
		"an old workload side": {with(files, tree{"workload.json": stale}), "", "older than the management"},
		"beside named sides":   {with(files, tree{"later/nodes.txt": notReady}), "error", "later/nodes.txt looks like saved objects"},
		"beside a bundle":      {with(under("a/", wholeBundle()), tree{"b.yaml": notReady}), "error", "b.yaml looks like saved objects"},
		"pasted in Markdown":   {tree{"m": management, "issue.md": "See:\n```json\n" + notReady + "```\n"}, "error", "issue.md looks like saved objects"},
		"a lone Cluster":       {tree{"management.json": asList(objects{healthy().Cluster()})}, diagnose.Inconclusive, "cluster-api,configmaps"},
		"an empty List":        {tree{"m": management, "w.json": asList(objects{})}, diagnose.Inconclusive, "kubectl get -A nodes"},
		"kubectl's error":      {tree{"m": management, "workload.txt": "error: You must be logged in\n"}, diagnose.Inconclusive, "workload.txt lists no Node"},
		"one kind lost":        {tree{"m": management, "w": workload, "pods.yaml": ""}, diagnose.Inconclusive, "pods.yaml is empty"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got, said := diagnosis(t, c.files)
			if c.want == "" && got == diagnose.Pass || c.want != "" && got != c.want || !strings.Contains(said, c.says) {
				t.Errorf("got %s, want %s and %q in %s", got, c.want, c.says, said)
			}
		})
	}
}
