package diagnose_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
)

func eachWorld(t *testing.T, test func(t *testing.T, w *world, random *rand.Rand)) {
	for i, f := range append([]fault{{name: "healthy", apply: func(*world) {}}}, faults...) {
		t.Run(f.name, func(t *testing.T) { test(t, f.world(t), rand.New(rand.NewPCG(1, uint64(i)))) })
	}
}

// outcome is a Judgement without its wording.
func outcome(w *world) string {
	j := diagnose.Judge(w.snapshot())
	out := fmt.Sprint(j.Verdict, codes(j.Causes), codes(j.Warnings))
	for _, r := range j.Checks {
		out += fmt.Sprintf(" %s=%s", r.ID, r.Status)
	}
	return out
}

func TestABundleReplaysToTheSameJudgement(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world, _ *rand.Rand) {
		dir, live := t.TempDir(), w.snapshot()
		if err := live.Save(dir); err != nil {
			t.Fatal(err)
		}
		loaded, err := snapshot.Load(snapshot.Files{Dir: dir})
		if err != nil {
			t.Fatal(err)
		}
		if got, want := show(t, diagnose.Judge(loaded)), show(t, diagnose.Judge(live)); got != want {
			t.Errorf("got %s\nwant %s", got, want)
		}
	})
}

func TestOrderDoesNotMatter(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world, random *rand.Rand) {
		want := show(t, diagnose.Judge(w.snapshot()))
		for _, side := range [][]*object{w.management, w.workload} {
			random.Shuffle(len(side), func(i, j int) { side[i], side[j] = side[j], side[i] })
		}
		if got := show(t, diagnose.Judge(w.snapshot())); got != want {
			t.Errorf("got %s\nwant %s", got, want)
		}
	})
}

func TestNamesDoNotMatter(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world, random *rand.Rand) {
		want := outcome(w)
		pairs := []string{"TinMachine", "BrassServer", "KubeadmControlPlane", "OtherControlPlane", "tin:", "brass:", "TIN:", "BRASS:"}
		for _, name := range strings.Fields("ketch harbour helm0 deck0 skyhook weft overlay cargo books") {
			pairs = append(pairs, name, fmt.Sprintf("%c%x", 'g'+random.IntN(20), random.Uint32()))
		}
		rename := strings.NewReplacer(pairs...).Replace
		rewrite := func(from, to any, decode func([]byte, any) error) {
			raw, err := json.Marshal(from)
			if err == nil {
				err = decode([]byte(rename(string(raw))), to)
			}
			if err != nil {
				t.Fatal(err)
			}
		}
		for _, o := range slices.Concat(w.management, w.workload) {
			// Reduction brings the manifests in a Secret out of base64.
			reduced := snapshot.Reduce(o).Object
			o.Object = nil
			rewrite(reduced, &o.Object, utiljson.Unmarshal)
		}
		rewrite(w.intent, &w.intent, json.Unmarshal)
		rewrite(w.logs, &w.logs, json.Unmarshal)
		if got := outcome(w); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	})
}

func TestV1beta1IsJudgedAlike(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world, _ *rand.Rand) {
		want := outcome(w)
		for _, o := range w.management {
			o.SetAPIVersion(strings.Replace(o.GetAPIVersion(), "v1beta2", "v1beta1", 1))
			eachMap(o.Object, toV1beta1)
		}
		if got := outcome(w); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	})
}

func toV1beta1(m map[string]any) {
	if group, ok := m["apiGroup"].(string); ok {
		delete(m, "apiGroup")
		m["apiVersion"], m["namespace"] = group+"/v1beta1", "harbour"
	}
	switch m["type"] {
	case "Available":
		m["type"] = "Ready"
	case "Deleting":
		m["type"], m["status"], m["reason"], m["severity"] = "DrainingSucceeded", "False", "Draining", "Info"
	case "BootstrapCompleted":
		m["type"], m["reason"], m["severity"] = "BootstrapExecSucceeded", "BootstrapFailed", "Warning"
	}
}

func eachMap(value any, visit func(map[string]any)) {
	switch v := value.(type) {
	case map[string]any:
		visit(v)
		for _, key := range slices.Sorted(maps.Keys(v)) {
			eachMap(v[key], visit)
		}
	case []any:
		for _, item := range v {
			eachMap(item, visit)
		}
	}
}

func TestDamagedObjectsAreJudgedConsistently(t *testing.T) {
	junk := []any{nil, "", "x", int64(-1), true, []any{}, []any{nil}, map[string]any{}}
	eachWorld(t, func(t *testing.T, w *world, random *rand.Rand) {
		for range 6 {
			for _, o := range slices.Concat(w.management, w.workload) {
				eachMap(o.Object, func(m map[string]any) {
					if keys := slices.Sorted(maps.Keys(m)); len(keys) > 0 && random.IntN(30) == 0 {
						if err := unstructured.SetNestedField(m, junk[random.IntN(len(junk))], keys[random.IntN(len(keys))]); err != nil {
							t.Fatal(err)
						}
					}
				})
			}
			w.now += random.IntN(400)
			s := w.snapshot()
			diagnose.WantedLogs(s)
			j := diagnose.Judge(s)
			failed := slices.ContainsFunc(j.Checks, func(r check.Result) bool { return r.Status == check.Fail })
			if failed != (len(j.Causes) > 0) || !j.Next.IsZero() && !j.Next.After(s.Now()) {
				t.Fatalf("next %v in %s", j.Next, show(t, j))
			}
		}
	})
}
