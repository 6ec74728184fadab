package manual

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

const (
	trial   = "trial.schema.json#/definitions/"
	profile = "profile.schema.json#/definitions/"
)

// keySections are the mappings that have a table of their own. Any other is a part of the table that it is in.
var keySections = []struct{ title, text, schema string }{
	{"Top level", "These are the keys of a [run config](config.md).", "trial.schema.json#"},
	{"Provider", "These keys go under `provider`.", trial + "provider"},
	{"Further providers", "These keys go in each entry of `providers`.", trial + "further"},
	{"Cell", "These keys go in each entry of `cells`, and under `defaults`.", trial + "cell"},
	{"Addon", "These keys go under `cni`, `cloudProvider` and `rebootAgent`, and in each entry of `addons`. `cniHook` and `helmController` take them too, " +
		"except `strategy` and `mode`. All but `cni` may be just a profile's name, and all but `cni` and `addons` may be just a manifest's path.", trial + "cni"},
	{"Matrix", "These keys go under a [`matrix`](matrix.md).", trial + "matrix"},
	{"Addon profile", "These are the keys of an [addon profile](addons.md#add-an-addon-of-your-own).", profile + "addon"},
	{"Provider profile", "These are the keys of a [provider profile](providers.md#write-a-profile).", profile + "provider"},
}

// repeated are the mappings whose keys another table has already.
var repeated = []string{
	trial + "defaults", trial + "addon", trial + "extension", trial + "release", trial + "include", trial + "exclude", profile + "content", profile + "version",
}

func keysPage(t *testing.T) string {
	compiler := jsonschema.NewCompiler()
	compile := func(name string) *jsonschema.Schema {
		s, err := compiler.Compile(docs + name)
		if err != nil {
			t.Fatal(err)
		}
		return s
	}
	var elsewhere []*jsonschema.Schema
	for _, name := range repeated {
		elsewhere = append(elsewhere, compile(name))
	}
	for _, section := range keySections {
		elsewhere = append(elsewhere, compile(section.schema))
	}

	var p page
	var rows func(prefix string, mapping *jsonschema.Schema)
	rows = func(prefix string, mapping *jsonschema.Schema) {
		for _, key := range slices.Sorted(maps.Keys(mapping.Properties)) {
			forms := formsOf(mapping.Properties[key])
			text := describe(forms)
			if text == "" {
				t.Errorf("%s has no description", mapping.Properties[key].Location)
			}
			if slices.Contains(mapping.Required, key) {
				text = "**Required.** " + text
			}
			p.row(code(prefix+key), text)
			for _, form := range forms {
				if !slices.Contains(elsewhere, form) {
					rows(prefix+key+".", form)
				}
			}
		}
	}
	p.WriteString("# Keys\n\n`make generate` writes this page from the JSON Schemas of [configs](trial.schema.json) and of [profiles](profile.schema.json). " +
		"For completion in an editor, start a file with `# yaml-language-server: $schema=PATH`. A key such as `checks.name` is a key of each entry of that list.\n")
	for _, section := range keySections {
		p.section(section.title, section.text, "Key", "Meaning")
		rows("", compile(section.schema))
	}
	return p.String()
}

// formsOf lists a schema with all that it refers to, and with the schemas of its items.
func formsOf(s *jsonschema.Schema) []*jsonschema.Schema {
	if s == nil {
		return nil
	}
	forms := []*jsonschema.Schema{s}
	items, _ := s.Items.(*jsonschema.Schema)
	for _, inner := range slices.Concat([]*jsonschema.Schema{s.Ref, items}, s.AllOf, s.AnyOf) {
		forms = append(forms, formsOf(inner)...)
	}
	return forms
}

func describe(forms []*jsonschema.Schema) (text string) {
	var values []string
	for _, form := range forms {
		text = cmp.Or(text, form.Description)
		if form.Enum != nil {
			for _, value := range form.Enum.Values {
				values = append(values, fmt.Sprint(value))
			}
		}
	}
	if c := forms[0].Const; c != nil {
		return text + " It is " + code(fmt.Sprint(*c)) + "."
	}
	if len(values) > 0 {
		return text + " Values: " + code(values...) + "."
	}
	return text
}
