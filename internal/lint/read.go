package lint

import (
	"bytes"
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/config"
)

// File is a file's name, as findings should give it, and its text in UTF-8.
type File struct {
	Name string
	Text []byte
}

// Files may have been saved on Windows, and joined with each one's byte order mark.
var tidy = strings.NewReplacer("\r\n", "\n", "\ufeff", "")

// read returns a file's objects, and a warning if variables are unset. Those stand as ${NAME}.
func (f File) read(vars config.Variables) (items, []Finding, error) {
	source := []byte(tidy.Replace(string(f.Text)))
	text, err := config.Expand(f.Name, source, vars)
	warnings, standIns := Unset(err)
	if len(standIns) > 0 {
		vars = vars.With(standIns)
		text, err = config.Expand(f.Name, source, vars)
	}
	// An addon's manifest need not pass through clusterctl, and its shell scripts may have what clusterctl cannot read.
	if err != nil && !bytes.Contains(source, []byte(coreGroup)) && bytes.IndexByte(source, 0) < 0 {
		text, err = source, nil
	}
	if err != nil {
		return nil, nil, err
	}
	documents, err := parser{file: f.Name, line: sourceLines(source, text, vars)}.parse(string(text))
	if err != nil {
		return nil, nil, err
	}
	objects, err := objectsIn(documents)
	if bytes.Contains(source, []byte("${")) && slices.ContainsFunc(objects, (*tree).ofClusterAPI) {
		moveToTarget(objects, vars)
	}
	return objects, warnings, err
}

// moveToTarget does as clusterctl does to a template: all goes to one namespace, which it also gives as NAMESPACE.
func moveToTarget(objects items, vars config.Variables) {
	moved := filter(objects, func(o *tree) bool { return o.ofClusterAPI() || o.isSource() })
	target, _ := vars.Get("NAMESPACE")
	if isUnknown(target) {
		target = ""
	}
	if clusters := filter(moved, (*tree).isCluster); len(clusters) > 0 {
		for _, o := range slices.Concat(clusters, moved) {
			target = cmp.Or(target, o.namespace())
		}
	}
	for _, o := range moved {
		if target != "" {
			o.set(&tree{Place: o.place([]string{"metadata", "namespace"}), value: target}, "metadata", "namespace")
		}
	}
}

var blank = regexp.MustCompile(`\A(\s|\x{feff}|---|#.*(\n|\z))*\z`)

// IsBlank reports whether a file has nothing but comments and separators, as when the command that wrote it failed.
func (f File) IsBlank() bool { return blank.Match(f.Text) }

// HasObjects reports whether Files finds anything to judge in a file, or reports that it cannot be read.
func (f File) HasObjects(vars config.Variables) bool {
	objects, _, err := f.read(vars)
	return len(objects) > 0 || err != nil
}

// Unreadable turns an error about files' text into findings, so that it can stand beside those of other files. It has none for any other error.
func Unreadable(err error) (findings []Finding) {
	problems, _ := errors.AsType[config.Errors](err)
	for _, p := range problems {
		findings = append(findings, Finding{Place: Place{p.File, max(p.Line, 1)}, Unread: true, Cause: diagnose.Cause{
			Code: schemaInvalid, Objects: []string{}, Message: "The file cannot be read, so nothing in it is judged: " + p.Problem,
			Fix: "Correct it: " + cmp.Or(p.Fix, "see the message"),
		}})
	}
	return findings
}

// Unset turns an error about nothing but unset variables into a warning for each file, and gives values that stand for them.
func Unset(err error) (warnings []Finding, standIns map[string]string) {
	problems, _ := errors.AsType[config.Errors](err)
	standIns = map[string]string{}
	for _, problem := range problems {
		name, ok := problem.Unset()
		if !ok {
			return nil, map[string]string{}
		}
		standIns[name] = "${" + name + "}"
		if last := len(warnings) - 1; last >= 0 && warnings[last].File == problem.File {
			warnings[last].Message += ", " + name
			continue
		}
		warnings = append(warnings, Finding{Place: Place{problem.File, problem.Line}, Warning: true, Cause: diagnose.Cause{
			Code: variableMissing, Objects: []string{}, Message: "These variables are not set, so what depends on them is not judged: " + name,
			Fix: "Pass --var NAME=VALUE for each, or export it",
		}})
	}
	return warnings, standIns
}

// sourceLines undoes the shift of lines that a value with line breaks makes.
func sourceLines(source, expanded []byte, vars config.Variables) func(int) int {
	newline := []byte("\n")
	if bytes.Count(source, newline) >= bytes.Count(expanded, newline) {
		return func(line int) int { return line }
	}
	var origins []int
	for i, line := range bytes.Split(source, newline) {
		out, _ := config.Expand("", line, vars) // a line that cannot stand alone counts as one
		origins = append(origins, slices.Repeat([]int{i + 1}, 1+bytes.Count(out, newline))...)
	}
	return func(line int) int { return origins[min(max(line, 1), len(origins))-1] }
}

// objectsIn opens Lists, and passes over YAML of other sorts, such as Helm values or a kustomization.
func objectsIn(documents items) (items, error) {
	var objects items
	var problems config.Errors
	for queue := slices.Clone(documents); len(queue) > 0; {
		d := queue[0]
		queue = queue[1:]
		_, isList := d.value.(items)
		typed := d.kind() != "" && d.text("apiVersion") != ""
		problem := config.Error{File: d.File, Line: d.Line, Problem: "this document is not a Kubernetes object", Fix: "give it apiVersion, kind and metadata.name"}
		switch {
		case isList:
			queue = slices.Concat(filter(d.list(), func(item *tree) bool { return item.kind() != "" }), queue)
		case strings.HasSuffix(d.kind(), "List") && d.get("items") != nil:
			queue = slices.Concat(d.list("items"), queue)
		case typed && (d.name() != "" || d.text("metadata", "generateName") != ""):
			objects = append(objects, d)
		case as[fields](d) == nil && !isUnknown(d.text()):
			problem.Problem, problem.Fix = "this is plain text, not YAML objects", "name a template, a manifest or a run config"
			problems = append(problems, problem)
		case d.get("metadata") != nil && (d.kind() != "") != (d.text("apiVersion") != ""),
			d.get("spec") != nil && (d.kind() != "" || d.get("apiVersion") != nil):
			problems = append(problems, problem)
		}
	}
	if len(problems) > 0 {
		return objects, problems
	}
	return objects, nil
}
