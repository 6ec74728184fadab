package config

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"sigs.k8s.io/cluster-api/cmd/clusterctl/client/yamlprocessor"

	"github.com/seatrial/seatrial/internal/text/secret"
	"github.com/seatrial/seatrial/internal/text/suggest"
)

// Variables resolves names for [Expand]. The zero value has none set.
type Variables struct {
	first map[string]string
	env   func(string) (string, bool)
	file  map[string]string
}

// EnvOptions has the values of --var and this process's environment.
func EnvOptions(vars map[string]string) Options { return Options{Vars: vars, Env: os.LookupEnv} }

// Lookup returns the variables from --var, then the environment, then file.
func (o Options) Lookup(file map[string]string) Variables {
	return Variables{first: o.Vars, env: o.Env, file: file}
}

// With returns a copy in which values win over every other source.
func (v Variables) With(values map[string]string) Variables {
	v.first = merged(v.first, values)
	return v
}

// Get returns a variable's value and whether it is set. An empty value is set. From then on, a credential's is kept out of all output.
func (v Variables) Get(name string) (string, bool) {
	value, ok := v.find(name)
	secret.Declare(name, value)
	return value, ok
}

func (v Variables) find(name string) (string, bool) {
	if value, ok := v.first[name]; ok {
		return value, true
	}
	if v.env != nil {
		if value, ok := v.env(name); ok {
			return value, true
		}
	}
	value, ok := v.file[name]
	return value, ok
}

// names lists the set variables. A lookup function cannot be enumerated,
// so it is asked about each name in the process's environment.
func (v Variables) names() []string {
	names := slices.Sorted(maps.Keys(merged(v.first, v.file)))
	for _, pair := range os.Environ() {
		name, _, _ := strings.Cut(pair, "=")
		if _, ok := v.find(name); ok {
			names = append(names, name)
		}
	}
	return names
}

// Expand substitutes ${VAR} and ${VAR:=default} in text as clusterctl does, which includes comments.
// It reports every unset variable, at its first use. name is the file name for errors.
func Expand(name string, text []byte, vars Variables) ([]byte, error) {
	out, errs := vars.expand(name, text)
	if len(errs) > 0 {
		return nil, errs.ordered()
	}
	return out, nil
}

func (v Variables) expand(file string, text []byte) ([]byte, Errors) {
	// envsubst takes NUL for the end of the text and drops the rest.
	if at := bytes.IndexByte(text, 0); at >= 0 {
		return nil, Errors{{file, lineAt(text, at), "the text has a NUL character", "save the file as UTF-8"}}
	}
	out, unset, err := v.substitute(text)
	if err != nil {
		return nil, Errors{{file, v.malformedLine(text), "malformed ${...}: " + err.Error(),
			"write ${NAME} or ${NAME:=default}, or $${ for a literal ${"}}
	}
	var errs Errors
	for _, name := range unset {
		fix := fmt.Sprintf("pass --var %s=VALUE, export it, or add it to a run config's top-level variables", name)
		if near, ok := suggest.Close(name, v.names()); ok {
			fix = didYouMean(near) + " Otherwise " + fix
		}
		errs = append(errs, Error{file, firstUse(text, name), "variable " + name + " is not set", fix})
	}
	return out, errs
}

// Unset lists the variables of a text that have no value and no default.
func (v Variables) Unset(text []byte) []string {
	_, unset, _ := v.substitute(text)
	return unset
}

var errUnset = errors.New("not set")

// substitute returns either the expanded text or the sorted names that have no value and no default.
func (v Variables) substitute(text []byte) (out []byte, unset []string, err error) {
	defer func() {
		// envsubst slices without checking, as in ${NAME:2:-1}.
		if recover() != nil {
			err = errors.New("substring out of range")
		}
	}()
	processor := yamlprocessor.NewSimpleProcessor()
	defaults, err := processor.GetVariableMap(text)
	if err != nil {
		return nil, nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(defaults)) {
		if _, ok := v.Get(name); !ok && defaults[name] == nil {
			unset = append(unset, name)
		}
	}
	if len(unset) > 0 {
		return nil, unset, nil
	}
	out, err = processor.Process(text, func(name string) (string, error) {
		if value, ok := v.Get(name); ok {
			return value, nil
		}
		return "", errUnset
	})
	return out, nil, err
}

// malformedLine returns the first line that fails on its own, as envsubst's errors have no position.
func (v Variables) malformedLine(text []byte) int {
	for i, line := range bytes.Split(text, []byte("\n")) {
		if _, _, err := v.substitute(line); err != nil {
			return i + 1
		}
	}
	return 1
}

// firstUse returns the line of the first ${name} that is not escaped as $${name}.
func firstUse(text []byte, name string) int {
	use := regexp.MustCompile(`(?:^|[^$])(?:\$\$)*(\$)\{\s*#?` + regexp.QuoteMeta(name) + `[^\pL\p{Nd}_]`)
	if match := use.FindSubmatchIndex(text); match != nil {
		return lineAt(text, match[2])
	}
	return 1
}

func lineAt(text []byte, offset int) int {
	return 1 + bytes.Count(text[:offset], []byte("\n"))
}

// merged returns a new map in which later layers win.
func merged(layers ...map[string]string) map[string]string {
	out := map[string]string{}
	for _, layer := range layers {
		maps.Copy(out, layer)
	}
	return out
}

func didYouMean(name string) string {
	return fmt.Sprintf("did you mean %q?", name)
}
