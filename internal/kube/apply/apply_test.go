package apply

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/seatrial/seatrial/internal/config"
)

const manifest = `# A comment.
---
apiVersion: v1
kind: ConfigMap
metadata: &meta {name: a}
data: {port: "6443", script: "one\ntwo"}
---
---
apiVersion: v1
kind: Secret
metadata:
  name: b
stringData: {token: planted}
`

func TestParse(t *testing.T) {
	for _, text := range []string{manifest, strings.ReplaceAll(manifest, "\n", "\r\n")} {
		objects, err := config.ParseObjects("f.yaml", []byte(text))
		if err != nil || len(objects) != 2 || objects[1].GetName() != "b" {
			t.Fatalf("got %v, %v", objects, err)
		}
		if data := objects[0].Object["data"].(map[string]any); data["port"] != "6443" || data["script"] != "one\ntwo" {
			t.Errorf("got %v", data)
		}
	}
}

func TestErrorsNameTheLineAndQuoteNothing(t *testing.T) {
	for edit, want := range map[[2]string]string{
		{"kind: Secret\n", ""}:                     "f.yaml:9: this document is not a Kubernetes object",
		{"  name: b", "  name: b\n  name: c"}:      "f.yaml:9: this document is not a Kubernetes object",
		{"  name: b", "\tname: b"}:                 "f.yaml:12: found character that cannot start any token",
		{"# A comment.", "```yaml"}:                "f.yaml:1: found character that cannot start any token",
		{"# A comment.", "- a list\n- of strings"}: "f.yaml:1: this document is not a Kubernetes object",
	} {
		_, err := config.ParseObjects("f.yaml", []byte(strings.Replace(manifest, edit[0], edit[1], 1)))
		if err == nil || !strings.HasPrefix(err.Error(), want) || strings.Contains(err.Error(), "planted") {
			t.Errorf("%q: got %v, want %s", edit, err, want)
		}
	}
}

func TestAKeyWithNoValueIsLeftOut(t *testing.T) {
	object := map[string]any{"a": nil, "b": []any{nil, map[string]any{"c": nil, "d": "", "e": map[string]any{"f": nil}}}}
	dropNulls(object)
	if want := map[string]any{"b": []any{nil, map[string]any{"d": "", "e": map[string]any{}}}}; !reflect.DeepEqual(object, want) {
		t.Errorf("got %v", object)
	}
}

func TestARefusedSecretIsNotQuoted(t *testing.T) {
	for kind, quoted := range map[string]bool{"Secret": false, "ConfigMap": true} {
		err := &Error{Kind: kind, Name: "a", Err: apierrors.NewBadRequest("expected a string, got 31337")}
		if strings.Contains(err.Error(), "31337") != quoted {
			t.Errorf("got %v", err)
		}
	}
}

func TestDamageGivesObjectsOrAnErrorAboutTheFile(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 1000 {
		text := []byte(manifest)
		for range 1 + random.IntN(3) {
			const marks = " \n\t:-{}[]&*\"#|"
			text[random.IntN(len(text))] = marks[random.IntN(len(marks))]
		}
		objects, err := config.ParseObjects("f.yaml", text)
		var problems config.Errors
		if err != nil && (!errors.As(err, &problems) || problems[0].File != "f.yaml") {
			t.Fatalf("%q gave %v", text, err)
		}
		for _, object := range objects {
			if object.GetKind() == "" || object.GetName() == "" {
				t.Fatalf("%q gave %v", text, object)
			}
		}
	}
}
