package manifest

import (
	"errors"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/internal/kube/limit"
)

// Piece is a part of a stream that can be decoded by itself: a document, or an item of a List in JSON.
type Piece struct {
	line int
	text string
	// toJSON is nil if the text is JSON.
	toJSON func([]byte) ([]byte, error)
	// list, if not nil, has the kind of the List that the piece is an item of.
	list *unstructured.Unstructured
	item int
}

// Pieces cuts up kubectl's YAML or JSON, so that a large file need not be in memory twice. Its error is an *Error.
func Pieces(text string) ([]Piece, error) { return pieces(text, yaml.YAMLToJSONStrict) }

func pieces(text string, toJSON func([]byte) ([]byte, error)) ([]Piece, error) {
	var notJSON error
	if strings.HasPrefix(strings.TrimSpace(text), "{") {
		var all []Piece
		if all, notJSON = jsonPieces(text); notJSON == nil {
			return all, nil
		}
		// YAML in flow style opens with a brace too, but no program writes it, so a large file is not that.
		if len(text) > limit.Source {
			return nil, notJSON
		}
	}
	if excess, ok := errors.AsType[limit.Aliases](limit.YAML(text)); ok {
		return nil, &Error{int(excess), excess.Problem()}
	}
	all := yamlPieces(text, toJSON)
	for i := 0; notJSON != nil && i < len(all); i++ {
		if _, err := toJSON([]byte(all[i].text)); err != nil {
			return nil, notJSON
		}
	}
	return all, nil
}

// Decode returns the piece's objects. Its error is an *Error.
func (p Piece) Decode(decoder *Decoder) ([]Object, error) {
	if p.toJSON != nil {
		converted, err := p.toJSON([]byte(p.text))
		if err != nil {
			return nil, yamlError(err, p.line)
		}
		p.text = string(converted)
	}
	decoder.json.Reset(strings.NewReader(p.text), lenient...)
	value, err := decoder.next()
	if err != nil {
		return nil, &Error{p.line, "not valid JSON: " + err.Error()}
	}
	objects, err := flatten(asItem(value.any, p.list))
	if err != nil && p.list != nil {
		err = fmt.Errorf("item %d: %w", p.item+1, err)
	}
	if err != nil {
		return nil, &Error{p.line, err.Error()}
	}
	out := make([]Object, len(objects))
	for i, o := range objects {
		out[i] = Object{o, p.line}
	}
	return out, nil
}
