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

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/data"
	"github.com/seatrial/seatrial/internal/suggest"
)

// Fault is a file of data/faults, which is named after the cause that it must yield. The zero value changes nothing.
type Fault struct {
	Doc      string `json:"doc"`
	Template Edit   `json:"template"`
	CNI      Edit   `json:"cni"`
}

// Edit changes one source.
type Edit struct {
	// Replace is text of the source, before its variables are expanded.
	Replace string `json:"replace"`
	With    string `json:"with"`
	// Omit leaves out the objects whose names it matches.
	Omit *regexp.Regexp `json:"omit"`
}

// ErrMisses means that an edit changed nothing, so the run would not show what the fault does.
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
	return fault, err
}

// Text applies Replace.
func (e Edit) Text(source []byte) ([]byte, error) {
	if e.Replace == "" {
		return source, nil
	}
	if !bytes.Contains(source, []byte(e.Replace)) {
		return nil, ErrMisses
	}
	return bytes.ReplaceAll(source, []byte(e.Replace), []byte(e.With)), nil
}

// Objects applies Omit.
func (e Edit) Objects(objects []*unstructured.Unstructured) ([]*unstructured.Unstructured, error) {
	if e.Omit == nil {
		return objects, nil
	}
	kept := slices.DeleteFunc(slices.Clone(objects), func(o *unstructured.Unstructured) bool { return e.Omit.MatchString(o.GetName()) })
	if len(kept) == len(objects) {
		return nil, ErrMisses
	}
	return kept, nil
}
