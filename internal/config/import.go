package config

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/seatrial/seatrial/internal/text/suggest"
)

var importKeys = names{what: "import key", valid: []string{"file", "infrastructure"}}

// imported is a config of Cluster API's e2e framework. Its methods that are called from the
// reading of a run config do nothing if it is nil.
type imported struct {
	// in reads the imported file.
	in *reader
	// at is the run config's key import.
	at *yaml.Node
	// root is the repository's, from which its Makefile would run the tests.
	root string

	providers []importedProvider
	images    []LocalImage
	intervals map[string]time.Duration
	// variables holds where the file sets each.
	variables map[string]*yaml.Node
	// literal says of each that it is made of no other variable, and behind has the unset ones that keep it unset.
	literal map[string]bool
	behind  map[string][]string

	// candidate has the templates, needs is what no cell can run without, and upgradeNeeds what the suite provider-upgrade cannot.
	candidate, previous importedVersion
	needs, upgradeNeeds gaps
	flavorNames         []string
	// madeCells says that the run config has none of its own.
	madeCells bool
	// cells holds what each cell lacks.
	cells []gaps
}

// readImport reads the key import, and writes into top the provider's name and the cells that it stands for.
// It returns false if the rest of the config cannot be judged.
func (r importReader) readImport(top fields, shared map[string]string) bool {
	n := top.values["import"]
	if n == nil {
		return true
	}
	before := len(r.errs)
	f := r.short(n, "import", "file", "test/e2e/config/e2e.yaml", importKeys)
	path := r.optionalFile(f.values["file"], "import")
	if len(r.errs) > before {
		return false
	}
	im := &imported{at: n, root: repositoryRoot(path), in: &reader{
		file: path, dir: filepath.Dir(path), literal: true, flattened: map[*yaml.Node]*[]entry{},
	}}
	// Makefiles expand these files from the repository's root, wherever Seatrial is started.
	im.in.vars = r.vars.With(map[string]string{"PWD": im.root}).With(r.options.Vars)
	im.read(shared)
	r.errs, r.hints = append(r.errs, im.in.errs...), append(r.hints, im.in.hints...)
	if len(r.errs) > before {
		return false
	}

	given := map[string]*yaml.Node{}
	entries, _ := r.entries(top.values["provider"], "provider", providerExample)
	for _, e := range entries {
		given[e.key.Value] = e.value
	}
	provider, ok := r.chooseInfrastructure(im, given["name"], f.values["infrastructure"])
	if !ok || len(r.errs) > before {
		return false
	}
	if given["name"] == nil {
		named := mappingAt(n.Line, "name", provider.name)
		for _, e := range entries {
			named.Content = append(named.Content, e.key, e.value)
		}
		top.values["provider"] = named
	}
	im.candidate, im.previous = provider.choose(r.reader, given["version"], given["previousVersion"])
	if top.lacks("cells") && top.lacks("matrix") {
		top.values["cells"], im.madeCells = r.importedCells(im, top.values["defaults"]), true
	}
	r.imported = im
	return true
}

func (im *imported) read(shared map[string]string) {
	r := im.in
	text, err := ReadText(r.file)
	if problems, failed := errors.AsType[Errors](err); failed {
		r.errs = problems
		return
	}
	roots, err := documents(text)
	switch {
	case err != nil:
		r.errs = Errors{syntaxError(r.file, text, err)}
	case len(roots) == 0:
		r.errs = Errors{{r.file, 1, "the file is empty", "import a config of Cluster API's e2e framework"}}
	case len(roots) > 1:
		r.fail(roots[1], "a second YAML document starts here", "import a config of Cluster API's e2e framework, which has one")
	default:
		im.readTop(roots[0], shared)
	}
}

func (r importReader) chooseInfrastructure(im *imported, byProvider, byImport *yaml.Node) (importedProvider, bool) {
	set := names{what: "imported infrastructure provider"}
	offered := slices.DeleteFunc(slices.Clone(im.providers), func(p importedProvider) bool { return p.kind != InfrastructureProvider })
	for _, p := range offered {
		set.valid = append(set.valid, p.name)
	}
	var name, other string
	r.choice(byImport, set, &name)
	r.choice(byProvider, set, &other)
	switch {
	case byProvider == nil && byImport == nil && len(offered) == 1:
		return offered[0], true
	case byProvider == nil && byImport == nil:
		r.fail(im.at, "the imported config has several infrastructure providers: "+strings.Join(set.valid, ", "),
			"choose one, as in import: {file: FILE, infrastructure: "+set.valid[0]+"}")
	case name == "":
		name = other
	case other != "" && other != name:
		r.fail(byProvider, fmt.Sprintf("provider.name is %s, and import.infrastructure is %s", other, name), "keep one")
	}
	if index := slices.Index(set.valid, name); index >= 0 {
		return offered[index], true
	}
	return importedProvider{}, false
}

// lenient is [reader.fields] for a format that is not Seatrial's: the framework passes over unknown keys, so they are hints.
func (r *reader) lenient(n *yaml.Node, what, example string, keys ...string) fields {
	entries, ok := r.entries(n, what, example)
	f := fields{values: map[string]*yaml.Node{}, broken: !ok}
	for _, e := range entries {
		// The framework reads its config as JSON, whose keys match in any case.
		index := slices.IndexFunc(keys, func(key string) bool { return strings.EqualFold(key, e.key.Value) })
		if index >= 0 && !isNull(e.value) {
			f.values[keys[index]] = e.value
		} else if near, isClose := suggest.Close(e.key.Value, keys); index < 0 && isClose {
			r.hints = append(r.hints, Error{r.file, e.key.Line, fmt.Sprintf("the key %q is ignored", e.key.Value), didYouMean(near)})
		}
	}
	return f
}

// repositoryRoot is the folder above test/e2e, or else the nearest with a go.mod or .git, or else the file's own.
func repositoryRoot(file string) string {
	if at := strings.LastIndex(filepath.ToSlash(file), "/test/e2e/"); at > 0 {
		return file[:at]
	}
	for dir := filepath.Dir(file); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if isFile(filepath.Join(dir, "go.mod")) || exists(filepath.Join(dir, ".git")) {
			return dir
		}
	}
	return filepath.Dir(file)
}

// mappingAt makes a mapping as if it were written on a line. Keys and values alternate.
func mappingAt(line int, keysAndValues ...string) *yaml.Node {
	n := &yaml.Node{Kind: yaml.MappingNode, Line: line}
	for _, text := range keysAndValues {
		n.Content = append(n.Content, &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text, Line: line})
	}
	return n
}
