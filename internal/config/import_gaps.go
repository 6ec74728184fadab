package config

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

var emptyDefault = regexp.MustCompile(`\$\{(\w+):?[-=]\}`)

// gaps is what a part of an imported config lacks on this machine. Such a file is written for a Makefile that first
// generates files and exports variables, so a gap is no error: it stops only the cells that need that part.
type gaps struct {
	reasons, unset []string
	absent         []absentFile
}

type absentFile struct{ path, reason string }

func (g *gaps) add(others ...gaps) {
	for _, other := range others {
		g.reasons, g.unset, g.absent = slices.Concat(g.reasons, other.reasons), slices.Concat(g.unset, other.unset), slices.Concat(g.absent, other.absent)
	}
}

// tell gives a cell what it lacks. For a variable that is made of unset ones, it names those.
func (r importReader) tell(c *Cell, g gaps) {
	for _, file := range g.absent {
		if r.beforeDue {
			c.Unmade = append(c.Unmade, file.path)
		} else {
			g.reasons = append(g.reasons, file.reason)
		}
	}
	for _, reason := range g.reasons {
		if !slices.Contains(c.Lacking, reason) {
			c.Lacking = append(c.Lacking, reason)
		}
	}
	for _, name := range g.unset {
		if behind := r.imported.behind[name]; len(behind) > 0 {
			c.Unset = append(c.Unset, behind...)
		} else {
			c.Unset = append(c.Unset, name)
		}
	}
	c.Unset = slices.Compact(slices.Sorted(slices.Values(c.Unset)))
}

// miss notes an absent file at a line of the imported one.
func (im *imported) miss(g *gaps, n *yaml.Node, path, format string, args ...any) {
	var told gaps
	im.lack(&told, n, format, args...)
	g.absent = append(g.absent, absentFile{path, told.reasons[0]})
}

// lack notes a gap at a line of the imported file. Without a node, it is one of the file as a whole.
func (im *imported) lack(g *gaps, n *yaml.Node, format string, args ...any) {
	e := Error{File: filepath.Base(im.in.file), Problem: fmt.Sprintf(format, args...)}
	if n != nil {
		e.Line = n.Line
	}
	g.reasons = append(g.reasons, e.Error())
}

// value reads and expands a single value. It returns false if n is absent, has been reported, or needs an unset variable.
func (im *imported) value(n *yaml.Node, what string, g *gaps) (scalar, bool) {
	return im.valueWith(im.in.vars, n, what, g)
}

func (im *imported) valueWith(vars Variables, n *yaml.Node, what string, g *gaps) (scalar, bool) {
	s, ok := im.in.scalar(n, what)
	if !ok || !strings.Contains(s.text, "${") {
		return s, ok
	}
	// To envsubst, unlike clusterctl, an empty default is a default.
	for _, match := range emptyDefault.FindAllStringSubmatch(s.text, -1) {
		if _, set := vars.Get(match[1]); !set {
			vars = vars.With(map[string]string{match[1]: ""})
		}
	}
	text, errs := vars.expand(im.in.file, []byte(s.text))
	for _, e := range errs {
		if name, unset := e.Unset(); unset {
			g.unset = append(g.unset, name)
		} else {
			im.in.fail(n, e.Problem, e.Fix)
		}
	}
	return scalar{n, string(text)}, len(errs) == 0
}

// path returns the absolute path that s names, and notes a gap if nothing is there.
func (im *imported) path(s scalar, g *gaps) string {
	path := im.in.absolute(strings.TrimPrefix(s.text, "file://"))
	if !exists(path) {
		im.miss(g, s.node, path, "%q is absent", resolve(s.node).Value)
	}
	return path
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
