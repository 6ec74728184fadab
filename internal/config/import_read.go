package config

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
)

const tryLoad = "tryLoad"

var (
	loadBehaviors = names{what: "loadBehavior", valid: []string{"mustLoad", tryLoad}}
	platform      = strings.NewReplacer("{OS}", "linux", "{ARCH}", runtime.GOARCH)
)

func (im *imported) readTop(root *yaml.Node, shared map[string]string) {
	r := im.in
	f := r.lenient(root, "an e2e config", "{providers: [...]}", "managementClusterName", "images", "providers", "variables", "intervals")
	im.readVariables(f.values["variables"], shared)
	im.readImages(f.values["images"])
	im.readIntervals(f.values["intervals"])

	items, _ := r.list(f.values["providers"], "providers", "[{name: NAME, type: TYPE, versions: [...]}]")
	for _, item := range items {
		p := im.readProvider(item)
		if len(r.errs) == 0 && slices.ContainsFunc(im.providers, func(other importedProvider) bool { return other.name == p.name && other.kind == p.kind }) {
			r.fail(item, fmt.Sprintf("the %s %s is listed twice", p.kind, p.name), "join the two entries")
		}
		im.providers = append(im.providers, p)
	}
	if len(r.errs) == 0 && !slices.ContainsFunc(im.providers, func(p importedProvider) bool { return p.kind == InfrastructureProvider }) {
		r.fail(root, "no provider has the type "+InfrastructureProvider, "import a config of Cluster API's e2e framework that lists one")
	}
}

// readVariables adds to shared those that it lacks. One that is made of an unset variable stays unset.
func (im *imported) readVariables(n *yaml.Node, shared map[string]string) {
	im.variables, im.literal, im.behind = map[string]*yaml.Node{}, map[string]bool{}, map[string][]string{}
	entries, _ := im.in.entries(n, "variables", "{NAME: value}")
	for _, e := range entries {
		name := e.key.Value
		// The framework takes any name, but no template could use this one.
		if _, overridden := shared[name]; overridden || !variableName.MatchString(name) {
			continue
		}
		var lacks gaps
		im.variables[name], im.literal[name] = e.key, !strings.Contains(resolve(e.value).Value, "${")
		if isNull(e.value) {
			shared[name] = ""
		} else if s, ok := im.value(e.value, "variable "+name, &lacks); ok {
			shared[name] = s.text
		}
		im.behind[name] = lacks.unset
	}
}

func (im *imported) readImages(n *yaml.Node) {
	const example = "{name: example.com/controller:dev, loadBehavior: mustLoad}"
	r := im.in
	items, _ := r.list(n, "images", "["+example+"]")
	for _, item := range items {
		f := r.lenient(item, "an image", example, "name", "loadBehavior")
		r.need(item, f, "name", "example.com/controller:dev")
		var behavior string
		r.choice(f.values["loadBehavior"], loadBehaviors, &behavior)

		var lacks gaps
		s, ok := im.value(f.values["name"], "an image's name", &lacks)
		name := platform.Replace(s.text)
		switch {
		case ok && imageName.MatchString(name):
			im.images = append(im.images, LocalImage{Name: name, Optional: behavior == tryLoad, Imported: true})
		case ok:
			r.fail(s.node, fmt.Sprintf("an image cannot be %s", s), "write an image's name, such as example.com/controller:dev")
		case behavior != tryLoad:
			im.needs.add(lacks)
		}
	}
}

// readIntervals keeps each timeout. The period of polling beside it is of no use to a watch.
func (im *imported) readIntervals(n *yaml.Node) {
	const example = `["10m", "10s"]`
	r := im.in
	im.intervals = map[string]time.Duration{}
	entries, _ := r.entries(n, "intervals", "{default/wait-cluster: "+example+"}")
	for _, e := range entries {
		items, ok := r.list(e.value, "an interval", example)
		if ok && (len(items) == 0 || len(items) > 2) {
			r.fail(e.key, "an interval must be a timeout and at most a period", "write it as "+example)
		} else if ok {
			s, isSet := im.value(items[0], "a timeout", &gaps{})
			timeout, err := time.ParseDuration(s.text)
			if isSet && (err != nil || timeout < 0) {
				r.fail(s.node, fmt.Sprintf("a timeout cannot be %s", s), "write a duration with its unit, such as 90s or 5m")
			}
			im.intervals[e.key.Value] = timeout
		}
	}
}
