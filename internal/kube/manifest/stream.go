package manifest

import (
	"errors"
	"io"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Stream cuts up Lists in JSON as it reads them, so that a large file's text is never in memory. It returns the Lists' kinds.
// It counts no lines, and fails on any other text: Pieces reads that, or says what is wrong with it.
func Stream(r io.Reader, take func(Piece) error) (kinds []string, err error) {
	notLists := errors.New("not Lists in JSON")
	decoder := jsontext.NewDecoder(r, lenient...)
	for decoder.PeekKind() == '{' {
		var known *unstructured.Unstructured
		list, err := listIn(decoder, func(sofar *unstructured.Unstructured) error {
			if known != nil {
				return notLists
			}
			known = sofar.DeepCopy()
			return elements(decoder, func() error {
				raw, err := decoder.ReadValue()
				if err != nil {
					return err
				}
				return take(Piece{text: string(raw), list: known})
			})
		})
		if err != nil || known == nil || !strings.HasSuffix(list.GetKind(), "List") {
			return nil, notLists
		}
		// An item with no kind of its own has taken the one that stood before it.
		if known.GetKind() != "" && known.GroupVersionKind() != list.GroupVersionKind() {
			return nil, notLists
		}
		kinds = append(kinds, list.GetKind())
	}
	if _, err := decoder.ReadToken(); len(kinds) == 0 || !errors.Is(err, io.EOF) {
		return nil, notLists
	}
	return kinds, nil
}
