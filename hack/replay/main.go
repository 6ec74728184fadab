// Command replay judges every moment of some bundles' Journals, and fails if any has a cause: go run ./hack/replay BUNDLE...
package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
)

// step is the least time between two moments. A live wait looks no more often.
const step = 100 * time.Millisecond

func main() {
	clean := len(os.Args) > 1
	for _, bundle := range os.Args[1:] {
		moments, causes, err := replay(bundle)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s: %d moments, %d causes\n", bundle, moments, len(causes))
		for _, code := range slices.Sorted(maps.Keys(causes)) {
			fmt.Printf("  %s %q\n", code, causes[code])
		}
		clean = clean && moments > 0 && len(causes) == 0
	}
	if !clean {
		os.Exit(1)
	}
}

type entry struct {
	Time             time.Time
	Type, Side, Kind string
	Object           *unstructured.Unstructured
	Objects          []*unstructured.Unstructured
}

// side holds a cluster's objects by kind, and then by namespace and name.
type side map[string]map[string]*unstructured.Unstructured

func (s side) take(e entry) {
	key := func(o *unstructured.Unstructured) string { return o.GetNamespace() + "/" + o.GetName() }
	switch e.Type {
	case "listed":
		s[e.Kind] = map[string]*unstructured.Unstructured{}
		for _, o := range e.Objects {
			s[e.Kind][key(o)] = o
		}
	case "changed":
		s[e.Kind][key(e.Object)] = e.Object
	case "deleted":
		delete(s[e.Kind], key(e.Object))
	}
}

func (s side) collection() (c snapshot.Collection) {
	for kind, objects := range s {
		c.Kinds, c.Objects = append(c.Kinds, kind), slices.AppendSeq(c.Objects, maps.Values(objects))
	}
	return c
}

// replay judges each moment as verify would, with no Intent, and as a cell would. A Journal has no logs.
func replay(bundle string) (moments int, causes map[string]string, err error) {
	last, err := snapshot.Load(snapshot.Files{Dir: bundle})
	if err != nil {
		return 0, nil, err
	}
	text, err := os.ReadFile(filepath.Join(bundle, "journal.jsonl"))
	if err != nil {
		return 0, nil, err
	}
	// The Journal does not say when the version and the sizes were changed.
	cell := last.Intent()
	cell.KubernetesVersion, cell.ControlPlaneMachines, cell.WorkerMachines = "", 0, 0
	sides, gaps, causes := map[string]side{"management": {}, "workload": {}}, map[string]bool{}, map[string]string{}
	var judged time.Time
	for line := range bytes.Lines(text) {
		var e entry
		if err := json.Unmarshal(line, &e); err != nil {
			return 0, nil, err
		}
		// A state is judged at its end, when its evidence is oldest.
		if e.Time.Sub(judged) >= step && len(sides["management"]["Cluster"]) > 0 {
			in := snapshot.Input{Now: e.Time, Management: sides["management"].collection(), Workload: sides["workload"].collection()}
			if len(gaps) > 0 || len(in.Workload.Kinds) == 0 {
				in.WorkloadError = "it is not being watched"
			}
			for _, in.Intent = range []*snapshot.Intent{nil, &cell} {
				for _, cause := range diagnose.Judge(snapshot.New(in)).Causes {
					if causes[cause.Code] == "" {
						causes[cause.Code] = e.Time.Format(time.TimeOnly) + " " + cause.Message
					}
				}
			}
			judged, moments = e.Time, moments+1
		}
		switch {
		case e.Type == "began" || e.Type == "operation-began":
			cell.Since = e.Time
		case e.Type == "gap-began" && e.Side == "workload":
			gaps[e.Kind] = true
		case e.Type == "gap-ended" && e.Side == "workload":
			delete(gaps, e.Kind)
		case e.Side != "":
			sides[e.Side].take(e)
		}
	}
	return moments, causes, nil
}
