package conformance

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/internal/kube/limit"

	"github.com/seatrial/seatrial/framework/snapshot"
)

const (
	// TestPlugin is Sonobuoy's plugin for the end-to-end tests.
	TestPlugin = "e2e"
	// TestsInArchive is the folder of an archive that has the log and the JUnit.
	TestsInArchive = PluginFolder + "/" + TestPlugin + "/results/global/"
)

// plugin is what one of Sonobuoy's other plugins came to.
type plugin struct {
	name   string
	passed int
	failed []Spec
	// open says why its results are not whole.
	open string
}

// item is a node of sonobuoy_results.yaml.
type item struct {
	Name    string            `json:"name"`
	Status  string            `json:"status"`
	Meta    map[string]string `json:"meta"`
	Details map[string]any    `json:"details"`
	Items   []item            `json:"items"`
}

func decode(file snapshot.Entry, into any) error {
	text, err := file.Text()
	if err != nil {
		return err
	}
	if err := limit.Unmarshal(text, into); err != nil {
		return fmt.Errorf("%s: %w; fetch the results again", file.Name, err)
	}
	return nil
}

func (r *Results) readPlugins(files []snapshot.Entry) error {
	plugins := map[string]plugin{}
	for _, file := range files {
		var err error
		parts := strings.SplitN(file.Path, "/", 3)
		switch {
		case file.Path == "serverversion.json":
			var server struct{ GitVersion string }
			err = decode(file, &server)
			r.serverVersion = server.GitVersion
		case len(parts) < 3 || parts[0] != PluginFolder:
		case parts[1] == TestPlugin:
			err = r.readTestPlugin(parts[2], file)
		case parts[2] == "sonobuoy_results.yaml":
			var top item
			err = decode(file, &top)
			p := plugin{name: parts[1]}
			p.tally(top)
			plugins[p.name] = p
		case plugins[parts[1]].name == "":
			plugins[parts[1]] = plugin{name: parts[1], open: "Sonobuoy has no results of it"}
		}
		if err != nil {
			return err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(plugins)) {
		r.plugins = append(r.plugins, plugins[name])
	}
	return nil
}

// readTestPlugin takes the selection from the plugin's definition, for a JUnit that is too old to state it.
func (r *Results) readTestPlugin(name string, file snapshot.Entry) error {
	r.tested = true
	switch {
	case name == "definition.json" || name == "defintion.json": // older releases of Sonobuoy spell it so
		var defined struct {
			Definition struct {
				Spec struct {
					Env []struct{ Name, Value string }
				}
			}
		}
		if err := decode(file, &defined); err != nil {
			return err
		}
		env := map[string]string{}
		for _, variable := range defined.Definition.Spec.Env {
			env[variable.Name] = variable.Value
		}
		if focus, set := env["E2E_FOCUS"]; set {
			r.selection = &Selection{focus, env["E2E_SKIP"]}
			if r.selection.Skip == "" && slices.Contains([]string{"y", "Y", "true"}, env["E2E_PARALLEL"]) {
				r.selection.Skip = `\[Serial\]`
			}
		}
		r.dryRun = env["E2E_DRYRUN"] != ""
	case strings.HasPrefix(name, "errors/"):
		text, err := file.Text()
		if err != nil {
			return err
		}
		var said struct{ Error string }
		_ = limit.Unmarshal(text, &said) // the text itself serves if it is no object
		r.cutOff = "Sonobuoy says: " + brief(cmp.Or(said.Error, text))
	}
	return nil
}

// tally goes by the leaves, since Sonobuoy calls a plugin passed when all of them were skipped.
func (p *plugin) tally(i item) {
	message := brief(fmt.Sprint(cmp.Or(i.Details["failure"], i.Details["error"], any("its status is "+cmp.Or(i.Status, "unknown")))))
	switch {
	case strings.HasPrefix(path.Clean(i.Meta["file"]), "errors/") || i.Status == "timeout" && len(i.Items) == 0:
		p.open = message
	case len(i.Items) > 0:
		before := len(p.failed)
		for _, child := range i.Items {
			// What a JUnit holds are suites, and Sonobuoy calls an empty one passed.
			if path.Ext(i.Meta["file"]) != ".xml" || len(child.Items) > 0 || child.Status != "passed" {
				p.tally(child)
			}
		}
		// A plugin that writes this tree itself may fail a branch and none of its leaves.
		if i.Status == "failed" && len(p.failed) == before && p.open == "" {
			p.failed = append(p.failed, Spec{Name: p.name + ": " + i.Name, Message: message})
		}
	case i.Status == "failed":
		p.failed = append(p.failed, Spec{Name: p.name + ": " + i.Name, Message: message})
	case i.Status == "passed" && i.Meta["type"] != "summary":
		p.passed++
	case i.Status == "unknown", i.Status == "":
		p.open = i.Name + ": " + message
	}
}
