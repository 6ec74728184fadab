package manifest

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	utiljson "k8s.io/apimachinery/pkg/util/json"
)

const node = `{"apiVersion": "v1", "kind": "Node", "metadata": {"name": "a", "generation": 9007199254740993}, "x": [1.5, 1e2, -0, null, true, "\u00e9", {}, []]}`

func FuzzJSONIsReadAsKubernetesReadsIt(f *testing.F) {
	f.Add(node)
	f.Add(`{"a": 1, "a": 2, "b": 1e999}`)
	f.Add(`[{"a": "a"}, ["a", "a"], {"a": "a"}, [], {}, [[]], "1", 1, "[", null, "` + "\xff" + `\ud800"]`)
	f.Fuzz(func(t *testing.T, text string) {
		var want any
		if utiljson.Unmarshal([]byte(text), &want) != nil {
			return
		}
		sharing := Sharing()
		for _, d := range []*Decoder{{}, sharing, sharing} {
			d.json.Reset(strings.NewReader(text), lenient...)
			if got, err := d.next(); err != nil || !reflect.DeepEqual(got.any, want) {
				t.Errorf("got %#v and %v, want %#v", got.any, err, want)
			}
		}
	})
}

func FuzzDecodeGivesObjectsOrALine(f *testing.F) {
	f.Add(`{"items": [` + node + `, {"metadata": {"name": "b"}}], "kind": "NodeList", "apiVersion": "v1"}` + "\n" + node)
	f.Add("# a\n--- {apiVersion: v1, kind: Node, metadata: &m {name: a}, spec: *m}\n---\nkind: List\nitems: []\n")
	f.Add(LogMarker + "c of pod a/b ====\nsaid\n")
	f.Fuzz(func(t *testing.T, text string) {
		text = WithoutLogs(text)
		objects, err := Decode(text)
		if at, placed := errors.AsType[*Error](err); err != nil && (!placed || at.Line < 1) {
			t.Errorf("the error has no line: %v", err)
		}
		for _, o := range objects {
			if o.GetKind() == "" || o.GetAPIVersion() == "" || o.Line > 1+strings.Count(text, "\n") {
				t.Errorf("got %v on line %d", o.Object, o.Line)
			}
		}
	})
}

func FuzzAStreamGivesWhatTheWholeTextDoes(f *testing.F) {
	const bare = `{"metadata": {"name": "b"}}`
	f.Add(`{"apiVersion": "v1", "items": [` + node + `], "kind": "List"} {"kind": "NodeList", "apiVersion": "v1", "items": [` + bare + `]}`)
	f.Add(`{"kind": "PodList", "apiVersion": "v1", "items": [` + bare + `], "kind": "NodeList"}`)
	f.Add(`{"kind": "List", "items": [` + node + `], "items": []}`)
	f.Add(`{"kind": "List", "items": [` + node + `], "items": null}`)
	f.Add(`{"kind": "List", "items": [` + node + `]`)
	f.Fuzz(func(t *testing.T, text string) {
		var got []Object
		if _, err := Stream(strings.NewReader(text), func(p Piece) error {
			objects, err := p.Decode(new(Decoder))
			got = append(got, objects...)
			return err
		}); err != nil {
			return
		}
		want, err := Decode(text)
		if err != nil || !slices.EqualFunc(got, want, func(a, b Object) bool { return reflect.DeepEqual(a.Object, b.Object) }) {
			t.Errorf("got %v, want %v and %v", got, want, err)
		}
	})
}
