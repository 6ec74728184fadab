package supervisor

import (
	"context"
	"errors"
	"maps"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/lab/engine"
	"github.com/seatrial/seatrial/internal/lint"
	"github.com/seatrial/seatrial/internal/run/cell"
)

// unready says what the config itself shows a cell to lack.
func unready(plan cell.Plan) []string {
	c := plan.Config
	lacking := c.Obstacles()
	if plan.InCloud() && (c.Setup.AgentRepository == "" || c.Setup.AgentRepository == config.ExampleRepository) {
		lacking = append(lacking, "the config has no agentRepository of yours, from which a cloud's nodes would pull the network probe")
	}
	need := func(command string, args []string) {
		if len(args) == 0 || c.Setup.BeforeDue {
			return
		}
		if _, err := exec.LookPath(args[0]); err != nil {
			lacking = append(lacking, "the program "+args[0]+" of the command "+command+" is not there to be run")
		}
	}
	for _, command := range c.Commands {
		need(command.Name, command.Args)
	}
	if plan.InCloud() {
		need("list", c.Setup.Provider.Profile.List)
		need("sweep", c.Setup.Provider.Profile.Sweep)
	}
	return lacking
}

// forecast says whether a cell will run, as far as this machine's files tell. It also returns what lint finds in them.
func forecast(ctx context.Context, plan cell.Plan) (outlook lint.Outlook, findings []lint.Finding, err error) {
	renders := plan.Config.Renders()
	var needs cell.Needs
	unset, err := despiteUnset(&plan.Vars, func() (err error) {
		if needs, err = cell.Examine(ctx, plan); err == nil {
			findings, err = cell.Lint(ctx, plan)
		}
		return err
	})
	c := &plan.Config
	for name, value := range plan.Vars {
		if value == "${"+name+"}" {
			c.Unset = append(slices.Clone(c.Unset), name)
		}
	}
	outlook = lint.Outlook{Cell: c.Name, Place: lint.Place{File: c.File, Line: c.Line}, Lacking: append(unready(plan), needs.LackingOnceFetched()...)}
	for _, part := range needs.Unavailable {
		if renders {
			outlook.Unchecked = append(outlook.Unchecked, part.What+", which a run fetches")
		}
	}
	for _, path := range sorted(c.Unmade) {
		if short, err := filepath.Rel(c.Dir, path); err == nil && filepath.IsLocal(short) {
			path = short
		}
		outlook.Unchecked = append(outlook.Unchecked, path+", which the commands under before are to make")
	}
	for _, why := range c.Setup.Unbuilt {
		outlook.Unchecked = append(outlook.Unchecked, "what the commands under before are to repair: "+why)
	}
	for _, f := range findings {
		if stops(plan, f) && !slices.Contains(outlook.Errors, f.Code) {
			outlook.Errors = append(outlook.Errors, f.Code)
		}
	}
	return outlook, append(findings, unset...), err
}

// stops tells whether a finding keeps a cell from being built. A quarantined cell decides nothing, and one that is meant to fail must be seen to.
func stops(plan cell.Plan, f lint.Finding) bool {
	return f.IsError() && !plan.Config.Quarantined && !plan.Config.ExpectsFailure()
}

// Outlooks says of each cell whether it will run in its lab. It builds and fetches nothing.
func Outlooks(ctx context.Context, store cache.Cache, plans []cell.Plan) (outlooks []lint.Outlook, _ error) {
	var errs []error
	for _, plan := range plans {
		outlook, _, err := forecast(ctx, plan)
		outlooks, errs = append(outlooks, outlook), append(errs, err)
	}
	if err := errors.Join(errs...); err != nil || len(plans) == 0 {
		return nil, err
	}
	ofLab, absent := backendOf(plans[0].Environment.Lab, store).foresee(ctx, plans), foreseeImages(ctx, plans[0])
	for i := range outlooks {
		o := &outlooks[i]
		for _, reason := range slices.Concat(ofLab[o.Cell], absent.Lacking) {
			if !slices.Contains(o.Lacking, reason) {
				o.Lacking = append(o.Lacking, reason)
			}
		}
		o.Unchecked = append(o.Unchecked, absent.Unchecked...)
	}
	return outlooks, nil
}

// foreseeImages looks for the user's own images in the user's engine.
func foreseeImages(ctx context.Context, plan cell.Plan) (outlook lint.Outlook) {
	local, err := findLocalImages(plan.Config.Setup)
	if err != nil || !needsEngine(plan) { // a run reports it
		return outlook
	}
	for _, image := range local.listed {
		switch {
		case image.Optional || image.Archive != "" || local.downloaded[fullName(image.Name)] != "" || engine.Docker{}.ImageID(ctx, image.Name) != "":
		case plan.Config.Setup.BeforeDue:
			outlook.Unchecked = append(outlook.Unchecked, "the image "+image.Name+", which the commands under before are to build")
		default:
			outlook.Lacking = append(outlook.Lacking, notBuilt(image.Name))
		}
	}
	return outlook
}

// despiteUnset tries again with a stand-in for each unset variable, and warns of them.
// What fails after that may be a stand-in's doing, and is not reported.
func despiteUnset(vars *map[string]string, try func() error) (warnings []lint.Finding, err error) {
	for {
		err := try()
		unset, standIns := lint.Unset(err)
		known := len(*vars)
		maps.Copy(standIns, *vars)
		if len(standIns) == known {
			if len(warnings) > 0 {
				err = nil
			}
			return warnings, err
		}
		*vars, warnings = standIns, append(warnings, unset...)
	}
}
