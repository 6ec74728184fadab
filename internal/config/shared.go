package config

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

const (
	// SharedPrefix starts the name of a suite that runs one of Cluster API's shared specs.
	SharedPrefix = "upstream-"
	// SharedFinalizers starts the finalizers with which those hold objects.
	SharedFinalizers = "test.cluster.x-k8s.io/"
)

// SharedSpec is what a config must know of such a spec.
type SharedSpec struct {
	// Flavor is that of its template, if it needs a special one. The provider docker has a bundled template of that name.
	Flavor string
	// Variables are those that the spec itself sets for its template.
	Variables []string
	// Gate is the variable that turns on a feature gate that it tests.
	Gate string
}

// SharedInputs are a provider's inputs to the shared specs.
type SharedInputs struct {
	// Owners has for each kind the sets of owners' kinds that it may have, each sorted.
	Owners     map[string][][]string
	Finalizers map[string][]string
	// DeletionPhases has the kinds that are deleted together, after the control plane.
	DeletionPhases                       [][]string
	MachineTemplate, MachinePoolTemplate Changes
	// OwnMetadata has the starts of the labels and annotations that the provider puts on objects.
	OwnMetadata []string
}

// Changes is a JSON object of fields' dotted paths and their new values.
type Changes string

var (
	sharedKeys  = names{what: "upstream key", valid: []string{"owners", "finalizers", "deletionPhases", "changes", "ownMetadata"}}
	changesKeys = names{what: "changes key", valid: []string{"machineTemplate", "machinePoolTemplate"}}
)

func (r *reader) sharedInputs(n *yaml.Node) SharedInputs {
	f := r.fields(n, "upstream", "{finalizers: {AcmeMachine: [acme.example.com/machine]}}", sharedKeys)
	in := SharedInputs{Owners: map[string][][]string{}, Finalizers: map[string][]string{}}
	owners, _ := r.entries(f.values["owners"], "owners", "{AcmeMachine: [[Machine]]}")
	for _, e := range owners {
		in.Owners[r.kind(e.key)] = r.setsOfKinds(e.value, "a kind's owners", "[[Machine], [Machine, AcmeMachinePool]]")
	}
	finalizers, _ := r.entries(f.values["finalizers"], "finalizers", "{AcmeMachine: [acme.example.com/machine]}")
	for _, e := range finalizers {
		in.Finalizers[r.kind(e.key)] = r.texts(e.value, "a kind's finalizers", "[acme.example.com/machine]")
	}
	in.DeletionPhases = r.setsOfKinds(f.values["deletionPhases"], "deletionPhases", "[[AcmeCluster]]")
	in.OwnMetadata = r.texts(f.values["ownMetadata"], "ownMetadata", "[acme.example.com/]")
	changes := r.fields(f.values["changes"], "changes", "{machineTemplate: {spec.template.spec.cores: 4}}", changesKeys)
	in.MachineTemplate, in.MachinePoolTemplate = r.changes(changes.values["machineTemplate"]), r.changes(changes.values["machinePoolTemplate"])
	return in
}

func (r *reader) kind(n *yaml.Node) string {
	return r.matching(n, "a kind", kindName, "write a kind, such as AcmeMachine")
}

func (r *reader) texts(n *yaml.Node, what, example string) (all []string) {
	items, _ := r.list(n, what, example)
	for _, item := range items {
		all = append(all, r.text(item, "an entry of "+what))
	}
	return all
}

func (r *reader) setsOfKinds(n *yaml.Node, what, example string) (sets [][]string) {
	items, _ := r.list(n, what, example)
	for _, item := range items {
		set := []string{}
		kinds, _ := r.list(item, "an entry of "+what, "[Machine]")
		for _, kind := range kinds {
			set = append(set, r.kind(kind))
		}
		slices.Sort(set)
		sets = append(sets, set)
	}
	return sets
}

func (r *reader) changes(n *yaml.Node) Changes {
	entries, _ := r.entries(n, "a template's changes", "{spec.template.spec.cores: 4}")
	if len(entries) == 0 {
		return ""
	}
	fields := map[string]json.RawMessage{}
	for _, e := range entries {
		var value any
		var text []byte
		err := e.value.Decode(&value)
		if err == nil {
			text, err = json.Marshal(value)
		}
		if err != nil {
			r.fail(e.value, "the value cannot be a field's: "+err.Error(), "write it as it would be in the template")
		}
		fields[r.matching(e.key, "a field", fieldPath, "write a field's path, such as spec.template.spec.cores")] = text
	}
	text, _ := json.Marshal(fields) // each value has been encoded
	return Changes(text)
}

// split gives each shared spec of a cell a cell to itself, since the spec makes its own cluster. The cell stays if it has other work.
func (r *trialReader) split(at *yaml.Node, d draft, taken map[string]int) (parts []draft) {
	var shared []Suite
	for _, suite := range r.options.Catalog.Suites {
		if suite.Shared != nil && slices.Contains(d.Suites, suite.Name) {
			shared = append(shared, suite)
		}
	}
	if len(shared) == 0 {
		return []draft{d}
	}
	rest := d
	rest.Suites = slices.DeleteFunc(slices.Clone(d.Suites), func(name string) bool {
		return slices.ContainsFunc(shared, func(suite Suite) bool { return suite.Name == name })
	})
	if len(rest.Suites)+len(rest.UpgradeFrom)+len(rest.Commands) > 0 {
		parts = append(parts, rest)
	}
	renames := len(parts)+len(shared) > 1
	for _, suite := range shared {
		part := d
		part.Suites, part.UpgradeFrom, part.CNI.UpgradeFrom, part.Commands = []string{suite.Name}, nil, "", nil
		part.Addons, part.Resources, part.Variables = slices.Clone(d.Addons), slices.Clone(d.Resources), merged(d.Variables)
		for _, name := range suite.Shared.Variables {
			part.Variables[name] = "set-by-the-spec"
		}
		if gate := suite.Shared.Gate; gate != "" {
			r.setup.Provider.Variables[gate] = cmp.Or(r.setup.Provider.Variables[gate], "true")
		}
		if flavor := suite.Shared.Flavor; flavor != "" && !d.namesTemplate {
			part.Template, part.SpecFlavor = flavor, true
			if r.setup.Provider.foreign() || r.imported != nil && len(r.imported.flavors()) > 0 {
				part.Template = flavorTemplate(flavor)
			}
		}
		if renames {
			part.Name += "-" + strings.TrimPrefix(suite.Name, SharedPrefix)
			if line, repeated := taken[part.Name]; repeated {
				r.fail(at, fmt.Sprintf("the cell of the suite %s would be called %s, like that on line %d", suite.Name, part.Name, line), "give one of the two another name")
			}
			taken[part.Name] = at.Line
		}
		parts = append(parts, part)
	}
	return parts
}

// NoFlavor says why a cell whose shared spec has chosen its flavor cannot run.
func (c Cell) NoFlavor() string {
	return fmt.Sprintf("the suite %s needs the flavor %s, which the provider lacks: name another under flavor or template, beside suites", c.Suites[0], c.TemplateName())
}
