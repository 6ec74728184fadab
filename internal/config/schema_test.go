package config

import (
	"bytes"
	"maps"
	"path/filepath"
	"slices"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"sigs.k8s.io/yaml"
)

func schemaAt(t *testing.T, file, pointer string) *jsonschema.Schema {
	t.Helper()
	schema, err := jsonschema.NewCompiler().Compile("../../docs/" + file + ".schema.json#" + pointer)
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

var allProfileKeys = map[string][]string{
	"addon": profileKeys.valid, "content": contentKeys.valid, "version": addonVersionOf.valid, "chart": chartKeys.valid, "dependency": dependencyKeys.valid,
	"workload": workloadKeys.valid, "updates": updatesKeys.valid, "provider": providerProfileKeys.valid, "ccm": ccmKeys.valid, "subnets": subnetKeys.valid,
	"variable": providerVariableKeys.valid, "templates": templatesKeys.valid, "upstream": sharedKeys.valid, "changes": changesKeys.valid,
}

func TestTheSchemasHaveTheReadersKeys(t *testing.T) {
	for file, all := range map[string]map[string][]string{"trial": allKeys, "profile": allProfileKeys} {
		for name, keys := range all {
			if name != "" {
				name = "/definitions/" + name
			}
			got, want := slices.Sorted(maps.Keys(schemaAt(t, file, name).Properties)), slices.Compact(slices.Sorted(slices.Values(keys)))
			if !slices.Equal(got, want) {
				t.Errorf("%s#%s has %v, and the reader %v", file, name, got, want)
			}
		}
	}
}

func TestTheSchemasAcceptTheBundledFiles(t *testing.T) {
	for pattern, kind := range map[string]string{
		"config/*.yaml": "trial", "config/examples/*.yaml": "trial", "data/providers/*.yaml": "profile", "data/addons/*/profile.yaml": "profile",
	} {
		schema := schemaAt(t, kind, "")
		files, _ := filepath.Glob("../../" + pattern)
		if len(files) == 0 {
			t.Errorf("no file is %s", pattern)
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
	schema := schemaAt(t, "trial", "")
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
