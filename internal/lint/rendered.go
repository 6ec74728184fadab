package lint

import (
	"cmp"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/config"
)

// Rendered is objects that were made elsewhere, and what they were made from.
type Rendered struct {
	Objects []*unstructured.Unstructured
	// From give the objects their lines. One that is in none of them, as a chart's is not, is placed At.
	From []File
	At   Place
}

// Cell judges the Cluster of a name with its addons, as a run would apply them.
func Cell(name string, template Rendered, addons []Rendered, vars config.Variables, intent snapshot.Intent) []Finding {
	s := scene{management: template.trees(vars), intent: &intent, foresee: diagnose.Foresee}
	s.cluster = find(filter(s.management, (*tree).isCluster), "Cluster", name)
	var findings []Finding
	for _, o := range s.management {
		findings = append(findings, append(checkKind(o), checkSchema(o)...)...)
		if o.namespace() == "" {
			o.set(&tree{Place: o.Place, value: name}, "metadata", "namespace")
		}
	}
	for _, addon := range addons {
		s.workload = append(s.workload, addon.trees(vars)...)
	}
	return Distinct(append(findings, s.judge()...))
}

func (r Rendered) trees(vars config.Variables) (objects items) {
	var written items
	for _, f := range r.From {
		found, _, _ := f.read(vars) // it has been rendered, and at worst the lines are lost
		written = append(written, found...)
	}
	r.At.Line = cmp.Or(r.At.Line, 1)
	for _, o := range r.Objects {
		objects = append(objects, grow(o.Object, r.At, find(written, o.GetKind(), o.GetName())))
	}
	return objects
}
