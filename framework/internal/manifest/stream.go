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
		arrays := 0
		list, err := listIn(decoder, func(sofar *unstructured.Unstructured) error {
			known := sofar.DeepCopy()
			arrays++
			return elements(decoder, func() error {
				raw, err := decoder.ReadValue()
				if err != nil {
					return err
				}
				return take(Piece{text: string(raw), list: known})
			})
		})
		if err != nil || arrays != 1 || !strings.HasSuffix(list.GetKind(), "List") {
			return nil, notLists
		}
		kinds = append(kinds, list.GetKind())
	}
	if _, err := decoder.ReadToken(); err != io.EOF {
		return nil, notLists
	}
	return kinds, nil
}
