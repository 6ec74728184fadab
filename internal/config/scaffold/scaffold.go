// Package scaffold drafts a run config from what a provider's repository holds.
package scaffold

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lab/providers"
)

const (
	maxLines   = 30
	lineWidth  = 120
	defaultCNI = "  cni: {name: cilium}\n"

	header = "# yaml-language-server: $schema=https://raw.githubusercontent.com/seatrial/seatrial/main/docs/trial.schema.json\n" +
		"apiVersion: seatrial.dev/v1\nkind: Trial\n"
	agentRepository = "# Nodes pull Seatrial's agents from here. Name a repository that you can push to.\n" +
		"agentRepository: ${AGENT_REPOSITORY:=" + config.ExampleRepository + "}\n"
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
	// top, defaults and cell are the config's first lines, those for every cell, and those of its only cell.
	top, defaults, cell string
	// before has the lines for the shell that build and generate.
	before []string
}

// New drafts a config for the repository at dir. It writes nothing. The environment decides only what is left to do.
func New(ctx context.Context, dir string, options config.Options) (Draft, error) {
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return Draft{}, errors.New(dir + ": not a folder; give the root of a provider's repository")
	}
	r := &repository{dir: dir, options: config.Options{Catalog: options.Catalog, BeforeDue: true}}
	var err error
	if configs := r.e2eConfigs(); len(configs) > 0 {
		err = r.fromE2E(ctx, configs)
	} else {
		err = r.fromSource()
	}
	if err != nil {
		return Draft{}, err
	}
	if len(r.before) > 0 {
		lines := "before:\n"
		for _, line := range r.before {
			lines += "- " + quoteLine(line) + "\n"
		}
		r.top = lines + r.top
	}
	if r.provider != config.DockerProvider {
		r.top += agentRepository
	}
	text := header + r.body()

	unset, _, err := r.needs(ctx, text, r.options)
	if err != nil {
		return Draft{}, err
	}
	options.BeforeDue = true
	if err := r.advise(ctx, text, options); err != nil {
		return Draft{}, err
	}
	if len(unset) > 0 {
		text += variablesComment(unset, maxLines-strings.Count(text, "\n"))
	}
	r.Text = []byte(text)
	return r.Draft, nil
}

func (r *repository) body() string {
	text := r.top
	if r.defaults != "" {
		text += "defaults:\n" + r.defaults
	}
	return text + "cells:\n- name: smoke\n" + r.cell
}

// needs gives the drafted cell, and all the variables that it and the providers lack.
func (r *repository) needs(ctx context.Context, text string, options config.Options) (unset []string, _ config.Cell, _ error) {
	trial, err := config.Parse(r.path(config.DefaultFile), []byte(text), r.dir, options)
	if err != nil {
		return nil, config.Cell{}, err
	}
	providers.Examine(ctx, trial, options)
	c := trial.Cells[0]
	for _, file := range append(c.Resources, c.Template) {
		source, _ := config.ReadSource(file) // the cell says so if it is absent
		c.Unset = append(c.Unset, config.InspectTemplate(source, options.Lookup(c.Variables)).Unset...)
	}
	return c.UnsetVariables(), c, nil
}

// advise lists what is left to do in this environment.
func (r *repository) advise(ctx context.Context, text string, options config.Options) error {
	unset, c, err := r.needs(ctx, text, options)
	if c.Setup.AgentRepository == config.ExampleRepository {
		r.Todo = append(r.Todo, "export AGENT_REPOSITORY as a repository that you can push to and the nodes can pull from")
	}
	r.Todo = append(r.Todo, c.Lacking...)
	for _, why := range c.Setup.Unbuilt {
		r.Todo = append(r.Todo, "see that a command under before repairs this: "+why)
	}
	if len(unset) > 0 {
		r.Todo = append(r.Todo, "export "+strings.Join(unset, ", ")+", or add those that are no secret under variables")
	}
	if len(c.Unmade) > 0 {
		r.Todo = append(r.Todo, "run the commands under before once, and then `seatrial lint`: the files that they make may need further variables")
	}
	return err
}

func (r *repository) parse(body string) (*config.Trial, error) {
	return config.Parse(r.path(config.DefaultFile), []byte(header+body), r.dir, r.options)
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

var plainLine = regexp.MustCompile(`^[A-Za-z]([-./\w =]|:\w)*$`)

// quoteLine writes a line for the shell, in which Seatrial expands nothing.
func quoteLine(line string) string {
	if plainLine.MatchString(line) {
		return line
	}
	return strconv.Quote(line)
}

// localImage has no registry that could serve another image of its name.
func localImage(provider string) string { return "localhost/cluster-api-provider-" + provider + ":dev" }
