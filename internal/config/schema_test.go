package config

import (
	"bytes"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"sigs.k8s.io/yaml"
)

func schemaAt(t *testing.T, pointer string) *jsonschema.Schema {
	t.Helper()
	schema, err := jsonschema.NewCompiler().Compile("../../docs/trial.schema.json#" + pointer)
	if err != nil {
		t.Fatal(err)
	}
	return schema
}

func validate(t *testing.T, schema *jsonschema.Schema, text []byte) error {
	t.Helper()
	text, err := yaml.YAMLToJSON(text)
	if err != nil {
		t.Fatal(err)
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return schema.Validate(value)
}

// allKeys has the keys of each mapping, under its name in the schema.
var allKeys = map[string][]string{
	"": trialKeys.valid, "provider": providerKeys.valid, "release": releaseKeys.valid, "mirror": mirrorKeys.valid, "image": imageKeys.valid,
	"version": versionKeys.valid, "defaults": defaultsKeys.valid, "cell": cellKeys.valid, "timeouts": timeoutKeys.valid, "budgets": budgetKeys.valid,
	"cni": cniSlot.keys, "addon": addonSlot.keys, "extension": hookSlot.keys, "import": importKeys.valid, "conformance": conformanceKeys.valid,
	"matrix": matrixKeys.valid, "include": includeKeys.valid, "exclude": excludeKeys.valid,
	"further": furtherKeys.valid, "management": managementKeys.valid, "check": checkKeys.valid, "testCommand": commandKeys.valid, "expect": expectKeys.valid,
	"network": networkKeys.valid, "nodePorts": nodePortKeys.valid, "loadBalancer": loadBalancerKeys.valid,
}

// Each key is named in the reference, and each row of its tables of keys is about a key.
func TestTheReferenceHasTheReadersKeys(t *testing.T) {
	page, err := ReadText("../../docs/config.md")
	if err != nil {
		t.Fatal(err)
	}
	known := slices.Concat(slices.Collect(maps.Values(allKeys))...)
	code := bytes.Join(regexp.MustCompile("`[^`\n]+`").FindAll(page, -1), nil)
	for _, key := range known {
		if !regexp.MustCompile("[`.{ ]" + key + "[`.,}]").Match(code) {
			t.Errorf("docs/config.md does not have the key %s", key)
		}
	}
	rows := 0
	for _, table := range regexp.MustCompile(`(?m)^\| Key \|.*\n(\|.*\n)+`).FindAllString(string(page), -1) {
		for row := range strings.Lines(table) {
			for _, quoted := range regexp.MustCompile("`([^`]+)`").FindAllStringSubmatch(strings.Split(row, "|")[1], -1) {
				for key := range strings.SplitSeq(strings.TrimPrefix(quoted[1], "."), ".") {
					if rows++; !slices.Contains(known, key) {
						t.Errorf("docs/config.md has %s, which is no key", quoted[1])
					}
				}
			}
		}
	}
	if rows < len(cellKeys.valid) {
		t.Errorf("the tables have only %d keys", rows)
	}
}

func TestTheSchemaHasTheReadersKeys(t *testing.T) {
	for name, keys := range allKeys {
		if name != "" {
			name = "/definitions/" + name
		}
		got, want := slices.Sorted(maps.Keys(schemaAt(t, name).Properties)), slices.Compact(slices.Sorted(slices.Values(keys)))
		if !slices.Equal(got, want) {
			t.Errorf("#%s has %v, and the reader %v", name, got, want)
		}
	}
}

func TestTheSchemaAcceptsTheBundledConfigs(t *testing.T) {
	schema := schemaAt(t, "")
	for _, pattern := range []string{"*.yaml", "examples/*.yaml"} {
		files, _ := filepath.Glob("../../config/" + pattern)
		if len(files) == 0 {
			t.Errorf("no config is %s", pattern)
		}
		for _, file := range files {
			text, err := ReadText(file)
			if err == nil {
				err = validate(t, schema, text)
			}
			if err != nil {
				t.Errorf("%s: %v", file, err)
			}
		}
	}
}

func TestTheSchemaTellsSlipsFromVariables(t *testing.T) {
	const cell = "provider: {name: a}\ncells:\n- name: a\n  "
	schema := schemaAt(t, "")
	for text, valid := range map[string]bool{
		"import: e2e.yaml": true, "import: {file: e2e.yaml, infrastructure: azure}": true, "import: {infrastructure: azure}": false, "cells: [{name: a}]": false,
		cell + "workerMachineCount: ${N}": true, cell + "workerMachineCount: many": false, cell + "controlPlaneMachineCount: 2": false,
		cell + "suites: [move]": true, cell + "suites: [mvoe]": false, cell + "cni: {nmae: cilium}": false, cell + "cloudProvider: none": true,
	} {
		if err := validate(t, schema, []byte("apiVersion: seatrial.dev/v1\nkind: Trial\n"+text)); (err == nil) != valid {
			t.Errorf("%s: %v", text, err)
		}
	}
}
