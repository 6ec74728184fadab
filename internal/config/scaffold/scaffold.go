// Package scaffold drafts a run config from what a provider's repository holds.
package scaffold

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/seatrial/seatrial/internal/config"
)

// FileName is the config's name, in the repository's root.
const FileName = "seatrial.yaml"

const (
	maxLines   = 30
	lineWidth  = 120
	defaultCNI = "cilium"

	header = "# yaml-language-server: $schema=https://raw.githubusercontent.com/seatrial/seatrial/main/docs/trial.schema.json\n" +
		"apiVersion: seatrial.dev/v1\nkind: Trial\n"
	agentRepository = "# Nodes pull Seatrial's agents from here. Name a repository that you can push to.\n" +
		"agentRepository: ${AGENT_REPOSITORY:=registry.example.com/seatrial}\n"
)

// Draft is a config that loads, and what to tell of it.
type Draft struct {
	Text []byte
	// Found says what it was made from, and Todo what is left to do before a run.
	Found, Todo []string
}

// repository gathers a draft.
type repository struct {
	Draft
	dir string
	// options has no environment, so that the config is the same whoever drafts it.
	options config.Options
	// provider is the infrastructure provider's name.
	provider string
	// top and cell are the config's lines before its cells, and those of its only cell.
	top, cell string
	unset     []string
}

// New drafts a config for the repository at dir. It writes nothing.
func New(dir string, catalog config.Catalog) (Draft, error) {
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return Draft{}, errors.New(dir + ": not a folder; give the root of a provider's repository")
	}
	r := &repository{dir: dir, options: config.Options{Catalog: catalog}}
	var err error
	if configs := r.e2eConfigs(); len(configs) > 0 {
		err = r.fromE2E(configs)
	} else {
		err = r.fromSource()
	}
	if err != nil {
		return Draft{}, err
	}
	if r.provider != config.DockerProvider {
		r.top += agentRepository
		r.Todo = append(r.Todo, "set agentRepository to a repository that you can push to and the nodes can pull from")
	}
	cells := "cells:\n- name: smoke\n" + r.cell
	trial, err := r.parse(r.top + cells)
	if err != nil {
		return Draft{}, err
	}
	// The import or the provider's profile may answer for a variable of the template.
	r.unset = slices.DeleteFunc(r.unset, func(name string) bool { _, set := trial.Cells[0].Variables[name]; return set })
	r.unset = append(r.unset, trial.Cells[0].Missing...)
	for _, reason := range trial.Cells[0].Lacking {
		if names, unset := strings.CutPrefix(reason, config.UnsetPrefix); unset {
			r.unset = append(r.unset, strings.Split(names, ", ")...)
		} else {
			r.Todo = append(r.Todo, reason)
		}
	}
	text := header + r.top + cells
	if unset := slices.Compact(slices.Sorted(slices.Values(r.unset))); len(unset) > 0 {
		r.Todo = append(r.Todo, "export "+strings.Join(unset, ", ")+", or add those that are no secret under variables")
		text += variablesComment(unset, maxLines-strings.Count(text, "\n"))
	}
	r.Text = []byte(text)
	return r.Draft, nil
}

func (r *repository) parse(body string) (*config.Trial, error) {
	return config.Parse(r.path(FileName), []byte(header+body), r.dir, r.options)
}

func (r *repository) path(name string) string { return filepath.Join(r.dir, filepath.FromSlash(name)) }

// read returns nothing for a file that is absent or is no text.
func (r *repository) read(name string) []byte {
	text, _ := config.ReadText(r.path(name))
	return text
}

func (r *repository) found(format string, args ...any) {
	r.Found = append(r.Found, fmt.Sprintf(format, args...))
}

// variablesComment names the variables in at most that many lines, which grow wider if they must.
func variablesComment(names []string, room int) string {
	for width := lineWidth; ; width += lineWidth / 4 {
		lines := []string{"# These have no value. Export them, or add those that are no secret under the key variables:", "#  "}
		for _, name := range names {
			if len(lines[len(lines)-1])+len(name) >= width {
				lines = append(lines, "#  ")
			}
			lines[len(lines)-1] += " " + name + ","
		}
		if len(lines) <= max(room, 2) {
			return strings.TrimSuffix(strings.Join(lines, "\n"), ",") + "\n"
		}
	}
}

var plainValue = regexp.MustCompile(`^[A-Za-z][-./\w]*$`)

// quote writes a value so that neither YAML nor the expansion of variables changes it.
func quote(value string) string {
	if plainValue.MatchString(value) && !strings.EqualFold(value, "null") {
		return value
	}
	return strconv.Quote(strings.ReplaceAll(value, "$", "$$"))
}
