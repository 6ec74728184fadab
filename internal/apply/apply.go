// Package apply turns manifests into objects, and applies them to a cluster.
package apply

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	yamlv3 "go.yaml.in/yaml/v3"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/internal/config"
)

var syntaxError = regexp.MustCompile(`^yaml: line (\d+): (.*)`)

// Parse reads the objects of a YAML stream, passing over empty documents. name is the file's name for errors.
func Parse(name string, text []byte) ([]*unstructured.Unstructured, error) {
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
		// The error may quote the document, which may hold a secret.
		if err != nil || object.GetAPIVersion() == "" || object.GetName() == "" {
			return nil, config.Errors{{
				File: name, Line: top.Line, Problem: "this document is not a Kubernetes object",
				Fix: "give it apiVersion, kind and metadata.name, and no key twice",
			}}
		}
		objects = append(objects, object)
	}
}

// SyntaxError gives an error of the YAML parser the file's name.
func SyntaxError(name string, err error) error {
	problem := config.Error{File: name, Problem: err.Error(), Fix: "check the indentation and the quoting"}
	if match := syntaxError.FindStringSubmatch(err.Error()); match != nil {
		problem.Line, _ = strconv.Atoi(match[1]) // digits
		problem.Problem = match[2]
	} else if !strings.Contains(problem.Problem, "anchor") {
		// The parser gives no number for the first line, nor for an unknown anchor.
		problem.Line, problem.Problem = 1, strings.TrimPrefix(problem.Problem, "yaml: ")
	}
	return config.Errors{problem}
}

// Connect reads a kubeconfig file.
func Connect(kubeconfig string) (*rest.Config, client.Client, error) {
	way, err := clientcmd.BuildConfigFromFlags("", kubeconfig)
	if err != nil {
		return nil, nil, err
	}
	way.QPS, way.WarningHandler = -1, rest.NoWarnings{}
	api, err := client.New(way, client.Options{})
	return way, api, err
}

// Objects applies objects in order, on the server's side. Those that need a namespace and name none go in namespace.
func Objects(ctx context.Context, api client.Client, namespace string, objects []*unstructured.Unstructured) error {
	for _, object := range objects {
		object = object.DeepCopy()
		namespaced, err := api.IsObjectNamespaced(object)
		if err == nil {
			if namespaced && object.GetNamespace() == "" {
				object.SetNamespace(namespace)
			}
			err = api.Apply(ctx, client.ApplyConfigurationFromUnstructured(object), client.FieldOwner("seatrial"), client.ForceOwnership)
		}
		if err != nil {
			return &Error{Kind: object.GetKind(), Name: object.GetName(), Err: err}
		}
	}
	return nil
}

// Error is the failure to apply one object.
type Error struct {
	Kind, Name string
	Err        error
}

func (e *Error) Error() string { return fmt.Sprintf("applying %s %s: %s", e.Kind, e.Name, e.Reason()) }

// Reason is the error's text. What an API server says against a Secret may quote its values, and is left out.
func (e *Error) Reason() string {
	var answer apierrors.APIStatus
	if e.Kind == "Secret" && errors.As(e.Err, &answer) {
		return fmt.Sprintf("status %d; check that each value is a string, and under data is base64", answer.Status().Code)
	}
	return e.Err.Error()
}

func (e *Error) Unwrap() error { return e.Err }
