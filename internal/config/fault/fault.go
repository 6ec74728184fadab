// Package fault puts a user's mistake into a cell's manifests. Nothing that judges a cluster knows of it.
package fault

import (
	"bytes"
	"errors"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/data"
	"github.com/seatrial/seatrial/internal/text/suggest"
)

// Fault is a file of data/faults, which is named after the cause that it must yield unless it states another.
// It has an edit for each place where a cell may keep what it is about. The zero value changes nothing.
type Fault struct {
	Doc   string `json:"doc"`
	Cause string `json:"cause"`
	// Cell names the cell of config/faults.yaml that shows it.
	Cell        string `json:"cell"`
	Template    Edit   `json:"template"`
	CNI         Edit   `json:"cni"`
	CCM         Edit   `json:"ccm"`
	RebootAgent Edit   `json:"rebootAgent"`
	// Storage edits the addon local-path.
	Storage Edit `json:"storage"`
	// Hook edits the request to the CNI hook, as YAML.
	Hook Edit `json:"hook"`
	// Provider edits the text of each candidate provider's components.
	Provider Edit `json:"provider"`
	// Inject puts the fault into a cluster that is healthy, and Undo, if it can, takes it out again.
	Inject []Step `json:"inject"`
	Undo   []Step `json:"undo"`
	// Probe says that only traffic shows what Inject has done.
	Probe bool `json:"probe"`
	// Early says that the management cluster shows the fault as soon as the template is applied.
	Early bool `json:"early"`
}

// Step is one call of kubectl. ${CLUSTER_NAME}, ${CONTROL_PLANE_NODE} and ${WORKER_NODE} are replaced in it.
type Step struct {
	// Cluster is management or workload.
	Cluster string   `json:"cluster"`
	Args    []string `json:"args"`
	Stdin   string   `json:"stdin"`
}

// Edit changes one source.
type Edit struct {
	// Replace is text of the source, before its variables are expanded.
	Replace string `json:"replace"`
	With    string `json:"with"`
	// Edits are further replacements.
	Edits []struct{ Replace, With string } `json:"edits"`
	// Omit leaves out the objects whose names it matches.
	Omit *regexp.Regexp `json:"omit"`
	// Add holds further objects.
	Add []map[string]any `json:"add"`

	hit *atomic.Bool
}

// ErrMisses means that no edit changed anything, so the run would not show what the fault does.
var ErrMisses = errors.New("the fault changes nothing in this cell's manifests; select a cell that it was written for")

// Codes lists the faults.
func Codes() []string {
	files, _ := fs.Glob(data.Files, "faults/*.yaml") // fails only on a bad pattern
	for i, file := range files {
		files[i] = strings.TrimSuffix(path.Base(file), ".yaml")
	}
	return files
}

// Load returns a fault, or none for an empty code.
func Load(code string) (Fault, error) {
	var fault Fault
	if code == "" {
		return fault, nil
	}
	if !slices.Contains(Codes(), code) {
		return fault, errors.New(suggest.Unknown("fault", code, Codes()))
	}
	text, err := data.Files.ReadFile("faults/" + code + ".yaml")
	if err == nil {
		err = yaml.UnmarshalStrict(text, &fault)
	}
	hit := new(atomic.Bool)
	for _, edit := range []*Edit{&fault.Template, &fault.CNI, &fault.CCM, &fault.RebootAgent, &fault.Storage, &fault.Hook, &fault.Provider} {
		edit.hit = hit
	}
	return fault, err
}

// Missed tells that this is a fault, and that none of its edits has changed anything. Before the charts are fetched
// that is known only of a fault that touches neither the CNI's objects nor the request for them.
// For one that edits a provider, see MissesProviders.
func (f Fault) Missed(fetched bool) bool {
	return f.Template.hit != nil && f.Inject == nil && !f.EditsProvider() && !f.Template.hit.Load() && (fetched || f.CNI.Omit == nil && f.CNI.Add == nil && f.Hook.Replace == "")
}

// EditsProvider tells whether the fault needs a management cluster with other providers than the run's.
func (f Fault) EditsProvider() bool { return f.Provider.Replace != "" || len(f.Provider.Edits) > 0 }

// MissesProviders tells that the fault edits a provider, and changes none of these components.
func (f Fault) MissesProviders(components ...[]byte) bool {
	return f.EditsProvider() && !slices.ContainsFunc(components, func(text []byte) bool { return !bytes.Equal(f.Provider.Text(text), text) })
}

// Text applies Replace and Edits.
func (e Edit) Text(source []byte) []byte {
	for _, edit := range append(slices.Clone(e.Edits), struct{ Replace, With string }{e.Replace, e.With}) {
		if edit.Replace != "" && bytes.Contains(source, []byte(edit.Replace)) {
			e.hit.Store(true)
			source = bytes.ReplaceAll(source, []byte(edit.Replace), []byte(edit.With))
		}
	}
	return source
}

// Objects applies Omit and Add.
func (e Edit) Objects(objects []*unstructured.Unstructured) []*unstructured.Unstructured {
	objects = slices.DeleteFunc(slices.Clone(objects), func(o *unstructured.Unstructured) bool {
		omitted := e.Omit != nil && e.Omit.MatchString(o.GetName())
		if omitted {
			e.hit.Store(true)
		}
		return omitted
	})
	for _, object := range e.Add {
		e.hit.Store(true)
		objects = append(objects, &unstructured.Unstructured{Object: runtime.DeepCopyJSON(object)})
	}
	return objects
}
