package replay

import (
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/report"
)

const recordings = "../../../data/recordings"

type (
	tree    = map[string]string
	object  = map[string]any
	objects = []*unstructured.Unstructured
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func asJSON(value any) string { return string(must(json.Marshal(value))) + "\n" }

func asList(all objects) string {
	return string(must(json.MarshalIndent(object{"apiVersion": "v1", "kind": "List", "items": all}, "", "  "))) + "\n"
}

func folder(t *testing.T, files tree) string {
	t.Helper()
	dir, content := t.TempDir(), fstest.MapFS{}
	for name, text := range files {
		content[name] = &fstest.MapFile{Data: []byte(text)}
	}
	must(0, os.CopyFS(dir, content))
	return dir
}

func filesIn(dir string) tree {
	files := tree{}
	must(0, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = string(must(os.ReadFile(filepath.Join(dir, name))))
		}
		return err
	}))
	return files
}

func with(files, more tree) tree {
	files = maps.Clone(files)
	maps.Copy(files, more)
	return files
}

func without(files tree, names ...string) tree {
	files = maps.Clone(files)
	maps.DeleteFunc(files, func(name, _ string) bool { return slices.Contains(names, name) })
	return files
}

func under(prefix string, files tree) tree {
	moved := tree{}
	for name, text := range files {
		moved[prefix+name] = text
	}
	return moved
}

var healthy = sync.OnceValue(func() *snapshot.Snapshot {
	return must(snapshot.Load(snapshot.Files{Dir: filepath.Join(recordings, "healthy")}))
})

func resultIn(files tree) (run report.Cell) {
	must(0, json.Unmarshal([]byte(files[ResultFile]), &run))
	return run
}

func line(kind string, fields object) string {
	fields["time"], fields["type"] = healthy().Now(), kind
	return asJSON(fields)
}

// wholeBundle is the healthy recording with the Journal that its run would have left, and no checksums.
func wholeBundle() tree {
	files := filesIn(filepath.Join(recordings, "healthy"))
	run := resultIn(files)
	run.Evidence = "artifacts/cells/smoke/"
	journal := line("began", object{"format": report.Schema})
	for side, all := range []objects{healthy().Management().All(), healthy().Workload().All()} {
		for _, o := range all {
			meta := object{"name": o.GetName(), "uid": o.GetUID(), "resourceVersion": o.GetResourceVersion()}
			journal += line("changed", object{"side": []string{"management", "workload"}[side], "kind": o.GetKind(), "object": object{"metadata": meta}})
		}
	}
	var dials []object
	for _, id := range []string{"pod-network", "service-network", "dns"} {
		dials = append(dials, object{"check": id, "kind": "TCP", "from": "a", "to": "b", "identity": "b"})
	}
	journal += line("probes-ended", object{"evidence": object{
		"dials": dials, "noPolicy": check.Result{ID: "network-policy", Status: check.Skipped}, "noBalancer": check.Result{ID: "load-balancer", Status: check.Skipped},
	}})
	for _, o := range healthy().Management().All() {
		if o.GetKind() != "Cluster" {
			journal += deletion(o)
		}
	}
	journal += deletion(healthy().Cluster())
	return with(files, tree{JournalFile: journal, ResultFile: string(must(json.MarshalIndent(run, "", "  "))), "config.yaml": "cell: {}\n", "ginkgo.log": ""})
}

func deletion(o *unstructured.Unstructured) string {
	return line("deleted", object{"side": "management", "kind": o.GetKind(), "object": object{"metadata": object{"uid": o.GetUID()}}})
}

// withChecksums saves a bundle as a run does today.
func withChecksums(t *testing.T, files tree) tree {
	t.Helper()
	dir := folder(t, files)
	must(0, healthy().Save(dir))
	must(0, snapshot.AddChecksums(dir, ResultFile, JournalFile, MovedJournalFile, ConformanceFolder))
	return filesIn(dir)
}

// diagnosis gives the verdict, or "error", and all that is said.
func diagnosis(t *testing.T, files tree) (diagnose.Verdict, string) {
	t.Helper()
	judged, err := Files(snapshot.Files{Dir: folder(t, files)})
	if err != nil {
		return "error", err.Error()
	}
	d := report.Diagnose(judged)
	return d.Verdict, asJSON(d)
}

// edited changes what a bundle's run said.
func edited(files tree, edit func(*report.Cell)) tree {
	run := resultIn(files)
	edit(&run)
	return with(files, tree{ResultFile: asJSON(run)})
}

func failing(id, code string) func(*report.Cell) {
	return func(run *report.Cell) {
		run.Checks = append(slices.DeleteFunc(run.Checks, func(r check.Result) bool { return r.ID == id }), check.Result{ID: id, Status: check.Fail})
		run.Verdict, run.Causes = diagnose.Fail, []diagnose.Cause{{Code: code}}
	}
}

func passing(id string) func(*report.Cell) {
	return func(run *report.Cell) { run.Checks = append(run.Checks, check.Result{ID: id, Status: check.Pass}) }
}

func TestABundleIsHeldToItsRun(t *testing.T) {
	whole, trimmed := wholeBundle(), filesIn(filepath.Join(recordings, "healthy"))
	quorum := filesIn(filepath.Join(recordings, "etcd-quorum-lost"))
	leak := line("checked", object{"checks": []check.Result{{ID: "no-leaks", Status: check.Fail}}, "causes": []diagnose.Cause{{Code: "resources-leaked"}}})
	leaky := withChecksums(t, edited(with(whole, tree{JournalFile: whole[JournalFile] + leak}), failing("no-leaks", "resources-leaked")))
	refused := edited(whole, failing("cluster-available", "schema-invalid"))[ResultFile]
	const junit = `<testsuite name="Kubernetes e2e suite"><testcase name="[It] a [Conformance]" status="passed"/></testsuite>`
	conformed := with(edited(whole, passing("conformance-passed")), tree{"conformance/junit_01.xml": junit})
	for name, c := range map[string]struct {
		files tree
		want  diagnose.Verdict
		says  string
	}{
		"whole":                 {whole, diagnose.Pass, `"id":"no-leaks","status":"pass"`},
		"with checksums":        {withChecksums(t, whole), diagnose.Pass, `"id":"dns","status":"pass"`},
		"trimmed":               {trimmed, diagnose.Pass, `"id":"dns","status":"pass"`},
		"a leak":                {edited(whole, failing("no-leaks", "resources-leaked")), diagnose.Fail, "resources-leaked"},
		"a suite's own check":   {edited(trimmed, failing("addon-drift", "unknown")), diagnose.Fail, `"id":"addon-drift","status":"fail"`},
		"a failure not shown":   {edited(whole, failing("nodes-ready", "cni-missing")), diagnose.Fail, "nodes-ready was fail in the run, and is pass"},
		"only the verdict":      {edited(whole, func(run *report.Cell) { run.Verdict = diagnose.Fail }), diagnose.Fail, ""},
		"a leak in the Journal": {without(leaky, ResultFile), diagnose.Fail, "resources-leaked"},
		"a result made to pass": {with(leaky, tree{ResultFile: whole[ResultFile]}), diagnose.Fail, "cell.json was cut short or changed"},
		"a Journal cut in half": {with(quorum, tree{JournalFile: quorum[JournalFile][:200_000]}), diagnose.Fail, "journal.jsonl is cut short"},
		"interrupted": {
			edited(whole, func(run *report.Cell) { run.Verdict, run.Reason = diagnose.Inconclusive, "interrupted" }), diagnose.Inconclusive, `"reason":"interrupted"`,
		},
		"the lab's fault": {
			edited(quorum, func(run *report.Cell) { run.Verdict, run.Reason = diagnose.Inconclusive, "too busy" }),
			diagnose.Inconclusive, `"warnings":[{"code":"etcd-quorum-lost"`,
		},
		"no Journal":               {without(whole, JournalFile), diagnose.Inconclusive, `"id":"dns","status":"unproven"`},
		"invariants, no Journal":   {edited(trimmed, passing("etcd-quorum")), diagnose.Inconclusive, `"id":"etcd-quorum","status":"unproven"`},
		"no result":                {without(whole, ResultFile), diagnose.Inconclusive, "cell.json is missing"},
		"an empty result":          {with(whole, tree{ResultFile: "{}"}), "error", "cell.json has no verdict"},
		"conformance":              {conformed, diagnose.Pass, `"id":"conformance-passed","status":"pass"`},
		"conformance lost":         {without(conformed, "conformance/junit_01.xml"), diagnose.Inconclusive, `"id":"conformance-passed","status":"unproven"`},
		"beside a cell that ended": {with(under("cells/a/", whole), tree{"cells/b/cell.json": refused}), diagnose.Fail, "schema-invalid"},
		"beside one that was killed": {
			with(under("cells/a/", whole), tree{"cells/b/config.yaml": "", "cells/b/ginkgo.log": ""}), diagnose.Inconclusive, "cells/b/snapshot.json is missing",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if got, said := diagnosis(t, c.files); got != c.want || !strings.Contains(said, c.says) {
				t.Errorf("got %s, want %s and %s in %s", got, c.want, c.says, said)
			}
		})
	}
}
