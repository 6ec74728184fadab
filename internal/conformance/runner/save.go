package runner

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"os"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/conformance"
)

// save replaces an earlier run's files, and reads the folder back, so that a live verdict is the one that diagnose gives.
func (s *session) save(files map[string]string) (*conformance.Results, error) {
	if err := os.MkdirAll(s.Dir, 0o755); err != nil {
		return nil, err
	}
	folder, err := os.OpenRoot(s.Dir)
	if err != nil {
		return nil, err
	}
	defer func() { _ = folder.Close() }()
	record, err := json.MarshalIndent(s.record, "", "  ")
	errs := []error{err}
	if _, absent := folder.Stat(conformance.RecordFile); absent == nil { // otherwise a folder of this name is the user's
		errs = append(errs, folder.RemoveAll(conformance.PluginFolder))
	}
	for _, name := range []string{conformance.LogFile, conformance.JUnitFile, conformance.ListFile} {
		errs = append(errs, folder.RemoveAll(name))
	}
	errs = append(errs, folder.WriteFile(conformance.RecordFile, append(record, '\n'), 0o644))
	for name, text := range files {
		if strings.HasPrefix(name, conformance.PluginFolder+"/") && !utf8.ValidString(text) {
			s.Printf("%s is not saved, since only text can be cleared of secrets; after --keep, `sonobuoy retrieve` has it", name)
			continue
		}
		errs = append(errs, folder.MkdirAll(path.Dir(name), 0o755), folder.WriteFile(name, []byte(reduce(name, text)), 0o644))
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	return conformance.Read(s.Dir)
}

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
		if yaml.Unmarshal([]byte(text), &tree) == nil {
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
			value[key] = reduceTree(value[key])
		}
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
		case xml.StartElement:
			if i := slices.IndexFunc(token.Attr, func(a xml.Attr) bool { return a.Name.Local == "message" }); i >= 0 {
				if reduced := snapshot.ReduceText(token.Attr[i].Value); reduced != token.Attr[i].Value {
					token.Attr[i].Value = reduced
					raw = startTag(token, strings.HasSuffix(raw, "/>"))
				}
			}
		}
		out.WriteString(raw)
	}
}

func startTag(element xml.StartElement, closed bool) string {
	tag := "<" + element.Name.Local
	for _, a := range element.Attr {
		tag += " " + a.Name.Local + `="` + escape(a.Value) + `"`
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
