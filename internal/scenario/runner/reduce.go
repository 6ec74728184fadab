package runner

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/internal/kube/limit"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/conformance"
)

const specRule = "\n------------------------------\n"

// reduce removes credentials, and leaves alone the structure and the names that a verdict rests on.
func reduce(name, text string) string {
	switch {
	case name == conformance.ListFile:
		return text
	case path.Ext(name) == ".xml":
		return reduceXML(text)
	case path.Base(name) == "sonobuoy_results.yaml":
		var tree any
		if limit.Unmarshal(text, &tree) == nil {
			if reduced, err := yaml.Marshal(reduceTree(tree)); err == nil {
				return string(reduced)
			}
		}
	}
	// Text that spells out a Secret is reduced harder, which one spec must not bring on the whole log.
	parts := strings.Split(text, specRule)
	for i := range parts {
		parts[i] = snapshot.ReduceText(parts[i])
	}
	return strings.Join(parts, specRule)
}

func reduceTree(value any) any {
	switch value := value.(type) {
	case string:
		return snapshot.ReduceText(value)
	case []any:
		for i := range value {
			value[i] = reduceTree(value[i])
		}
	case map[string]any:
		for key := range value {
			if text, ok := value[key].(string); ok {
				value[key] = reduceNamed(key, text)
			} else {
				value[key] = reduceTree(value[key])
			}
		}
	}
	return value
}

// reduceNamed also removes a value that only its name shows to be a credential.
func reduceNamed(name, value string) string {
	value = snapshot.ReduceText(value)
	if reduced, ok := strings.CutPrefix(snapshot.ReduceText(name+": "+value), name+": "); ok {
		return reduced
	}
	return value
}

// reduceXML keeps every byte of a token that has nothing to remove.
func reduceXML(text string) string {
	var out bytes.Buffer
	decoder := xml.NewDecoder(strings.NewReader(text))
	for {
		from := decoder.InputOffset()
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) {
			return out.String()
		} else if err != nil {
			return out.String() + snapshot.ReduceText(text[from:])
		}
		raw := text[from:decoder.InputOffset()]
		switch token := token.(type) {
		case xml.CharData:
			if reduced := snapshot.ReduceText(string(token)); reduced != string(token) {
				raw = escape(reduced)
			}
		case xml.Comment:
			raw = "<!--" + snapshot.ReduceText(string(token)) + "-->"
		case xml.StartElement:
			if reduceAttributes(token.Attr) {
				raw = startTag(token, strings.HasSuffix(raw, "/>"))
			}
		}
		out.WriteString(raw)
	}
}

func reduceAttributes(attributes []xml.Attr) (changed bool) {
	var name string
	for _, a := range attributes {
		if a.Name.Local == "name" {
			name = a.Value
		}
	}
	for i, a := range attributes {
		switch {
		case a.Name.Local == "message":
			attributes[i].Value = snapshot.ReduceText(a.Value)
		case a.Name.Local == "value" && name != "FocusStrings" && name != "SkipStrings": // these two quote the specs' names
			attributes[i].Value = reduceNamed(name, a.Value)
		}
		changed = changed || attributes[i] != a
	}
	return changed
}

func startTag(element xml.StartElement, closed bool) string {
	spell := func(name xml.Name) string { return strings.TrimPrefix(name.Space+":"+name.Local, ":") }
	tag := "<" + spell(element.Name)
	for _, a := range element.Attr {
		tag += " " + spell(a.Name) + `="` + escape(a.Value) + `"`
	}
	if closed {
		tag += "/"
	}
	return tag + ">"
}

func escape(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // a Builder takes all
	return out.String()
}
