package config

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	yamlv3 "go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/yaml"
)

var numberedError = regexp.MustCompile(`^yaml: line (\d+): (.*)`)

// ParseObjects reads the objects of a YAML stream, passing over empty documents and opening Lists. name is the file's name for errors.
func ParseObjects(name string, text []byte) ([]*unstructured.Unstructured, error) {
	if err := WithinLimits(name, text); err != nil {
		return nil, err
	}
	var objects []*unstructured.Unstructured
	// This decoder knows each document's line. Kubernetes' own then decides what the values mean.
	decoder := yamlv3.NewDecoder(bytes.NewReader(text))
	for {
		var document yamlv3.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			return objects, nil
		}
		if err != nil {
			return nil, SyntaxError(name, err)
		}
		top := document.Content[0]
		if top.Tag == "!!null" {
			continue
		}
		object := &unstructured.Unstructured{}
		single, err := yamlv3.Marshal(top)
		if err == nil {
			err = yaml.UnmarshalStrict(single, object)
		}
		found := []*unstructured.Unstructured{object}
		if err == nil && object.IsList() {
			found = nil
			err = object.EachListItem(func(item runtime.Object) error {
				found = append(found, item.(*unstructured.Unstructured))
				return nil
			})
		}
		// The error may quote the document, which may hold a secret.
		if err != nil || slices.ContainsFunc(found, func(o *unstructured.Unstructured) bool {
			return o.GetAPIVersion() == "" || o.GetKind() == "" || o.GetName() == ""
		}) {
			return nil, Errors{{
				File: name, Line: top.Line, Problem: "this document is not a Kubernetes object",
				Fix: "give it apiVersion, kind and metadata.name, and no key twice",
			}}
		}
		objects = append(objects, found...)
	}
}

// SyntaxError gives an error of the YAML parser the file's name.
func SyntaxError(name string, err error) Errors {
	problem := Error{File: name, Problem: err.Error(), Fix: "check the indentation and the quoting"}
	if match := numberedError.FindStringSubmatch(err.Error()); match != nil {
		problem.Line, _ = strconv.Atoi(match[1]) // digits
		problem.Problem = match[2]
	} else if !strings.Contains(problem.Problem, "anchor") {
		// The parser gives no number for the first line, nor for an unknown anchor.
		problem.Line, problem.Problem = 1, strings.TrimPrefix(problem.Problem, "yaml: ")
	}
	return Errors{problem}
}
