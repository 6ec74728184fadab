package manifest

import (
	"errors"
	"io"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// lenient reads what Kubernetes' own decoder reads.
var lenient = []jsontext.Options{jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)}

// jsonPieces makes a piece of each item of a List, and of each other document.
func jsonPieces(text string) ([]Piece, error) {
	var pieces []Piece
	decoder := jsontext.NewDecoder(strings.NewReader(text), lenient...)
	line, counted := 1, 0
	for {
		start := len(text) - len(strings.TrimLeft(text[decoder.InputOffset():], " \t\r\n"))
		if start == len(text) {
			return pieces, nil
		}
		line, counted = line+strings.Count(text[counted:start], "\n"), start
		var items []string
		list, err := listIn(decoder, func(*unstructured.Unstructured) error {
			items = nil
			return elements(decoder, func() error {
				raw, err := decoder.ReadValue()
				items = append(items, text[int(decoder.InputOffset())-len(raw):decoder.InputOffset()])
				return err
			})
		})
		if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok && !errors.Is(err, io.ErrUnexpectedEOF) {
			return nil, &Error{1 + strings.Count(text[:syntax.ByteOffset], "\n"), "not valid JSON: " + syntax.Err.Error()}
		} else if err != nil {
			return nil, &Error{1 + strings.Count(text, "\n"), "the JSON is cut short"}
		}
		if len(items) == 0 || !strings.HasSuffix(list.GetKind(), "List") {
			items, list = []string{text[start:decoder.InputOffset()]}, nil
		}
		for i, item := range items {
			pieces = append(pieces, Piece{line: line, text: item, list: list, item: i})
		}
	}
}

// listIn passes over one document. If that is an object, it returns the object's strings, and has readItems read its array of items.
func listIn(decoder *jsontext.Decoder, readItems func(sofar *unstructured.Unstructured) error) (*unstructured.Unstructured, error) {
	list := &unstructured.Unstructured{Object: map[string]any{}}
	if decoder.PeekKind() != '{' {
		return list, decoder.SkipValue()
	}
	return list, members(decoder, func(name string) error {
		switch kind := decoder.PeekKind(); {
		case kind == '"':
			value, err := decoder.ReadToken()
			list.Object[name] = value.String()
			return err
		case kind != '[' || name != "items":
			return decoder.SkipValue()
		}
		return readItems(list)
	})
}

// elements calls read until the array or object that comes next has ended.
func elements(decoder *jsontext.Decoder, read func() error) error {
	_, err := decoder.ReadToken()
	for err == nil && decoder.PeekKind() != ']' && decoder.PeekKind() != '}' {
		err = read()
	}
	if err == nil {
		_, err = decoder.ReadToken()
	}
	return err
}

func members(decoder *jsontext.Decoder, read func(name string) error) error {
	return elements(decoder, func() error {
		name, err := decoder.ReadToken()
		if err != nil {
			return err
		}
		return read(name.String())
	})
}
