package config

import (
	"cmp"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/seatrial/seatrial/internal/text/secret"
)

// maxCellName leaves room for the suffixes of the cluster and its Machines in a 63-character host name.
const maxCellName = 30

var (
	dnsLabel = regexp.MustCompile(`^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`)

	defaultsKeys = names{
		what: "defaults key",
		valid: []string{
			"template", "flavor", "kubernetesVersion", "controlPlaneMachineCount", "workerMachineCount", "cni", "cloudProvider", "addons",
			"cniHook", "helmController", "rebootAgent", "nodeDriver", "upgradeFrom", "upgradeCommand", "budgets", "require", "resources", "suites", "optional", "quarantined", "timeouts", "variables", "conformance",
			"skip", "network", "proxy", "checks", "commands", "waive", "expect",
		},
	}
	cellKeys       = names{what: "cell key", valid: slices.Concat([]string{"name"}, defaultsKeys.valid, []string{"matrix"})}
	timeoutKeys    = names{what: "timeouts key", valid: []string{"stall", "cell"}}
	optionalProbes = names{what: "optional probe", valid: []string{"network-policy", "load-balancer"}}
)

// draft is a cell while its layers are applied.
type draft struct {
	Cell
	// namesCNI says that some layer tried to name a CNI, rightly or not.
	namesCNI bool
	// namesTemplate says that the template was chosen beside the suites, or in a later layer.
	namesTemplate bool
}

// cells adds those of the matrix to the trial, and then those that are listed.
func (r *trialReader) cells(top fields, trial *Trial) {
	defaults := r.apply(draft{Cell: r.imports.importedDefaults(r.providers.providerDefaults()), namesCNI: slices.Contains(top.meant, "defaults")},
		r.fields(top.values["defaults"], "defaults", "{workerMachineCount: 2}", defaultsKeys))

	taken := map[string]int{}
	if n := top.values["matrix"]; n != nil {
		r.matrices.matrix(n, defaults, "", trial, taken)
	}
	items, ok := r.list(top.values["cells"], "cells", "["+r.cellExample()+"]")
	if ok && len(items) == 0 && top.lacks("matrix") {
		r.fail(top.values["cells"], "there are no cells", "add one, such as "+r.cellExample())
	}
	for _, item := range items {
		f := r.fields(item, "a cell", r.cellExample(), cellKeys)
		cell := r.apply(defaults, f)
		if n := f.values["matrix"]; n != nil {
			r.matrices.matrix(n, cell, r.label(f.values["name"], "name"), trial, taken)
			continue
		}
		cell.namesCNI = cell.namesCNI || slices.Contains(f.meant, "matrix")
		cell.Name, cell.Combined = r.cellName(item, f, taken), r.imported != nil && r.imported.madeCells
		for _, part := range r.split(item, cell, taken) {
			trial.Cells = append(trial.Cells, r.finish(item, f, part))
		}
	}
}

// finish fills in what no layer of a cell set.
func (r *trialReader) finish(at *yaml.Node, f fields, d draft) Cell {
	r.imports.settleImported(at, f, &d)
	return r.settled(at, d)
}

// settled reports the choices that do not go together.
func (r *trialReader) settled(at *yaml.Node, d draft) Cell {
	d.File, d.Dir, d.Line = r.file, r.dir, at.Line
	r.settle(at, &d.Cell)
	r.settleProofs(at, &d.Cell)
	r.settleOperations(at, &d.Cell)
	r.settleConformance(at, d.Cell)
	d.Timeouts.Cell = cmp.Or(d.Timeouts.Cell, max(r.setup.Provider.cellTimeout(d.Cell), r.imported.cellTimeout(d.Cell))+d.conformanceTime()+d.commandTime())
	if !d.namesCNI && d.CNI.InstalledBy != ByTemplate {
		r.fail(at, "the cell names no CNI", "add cni: "+r.example(cniSlot)+" to it or to defaults")
	}
	return d.Cell
}

func (r *trialReader) cellName(item *yaml.Node, f fields, taken map[string]int) string {
	if f.lacks("name") {
		r.fail(item, "the cell has no name", "add one, such as name: smoke")
	}
	s, ok := r.scalar(f.values["name"], "name")
	if !ok {
		return ""
	}
	at := s.node
	// A name that came through an alias is written above this cell.
	if at.Line < item.Line {
		at = item
	}
	switch line, repeated := taken[s.text]; {
	case !dnsLabel.MatchString(s.text):
		r.fail(at, fmt.Sprintf("a cell's name cannot be %s", s),
			"use lower-case letters, digits and hyphens, with no hyphen at either end")
	case len(s.text) > maxCellName:
		r.fail(at, fmt.Sprintf("the cell's name has %d characters", len(s.text)),
			fmt.Sprintf("shorten it to %d", maxCellName))
	case repeated:
		r.fail(at, fmt.Sprintf("%s already names the cell on line %d", s, line), "give each cell its own name")
	default:
		taken[s.text] = at.Line
	}
	return s.text
}

// apply returns d with the keys of f laid over it. Mappings merge and lists replace.
func (r *trialReader) apply(d draft, f fields) draft {
	unmade := len(r.unmade)
	r.template(f, &d.Template)
	d.namesTemplate = f.values["template"] != nil || f.values["flavor"] != nil || d.namesTemplate && f.values["suites"] == nil
	d.KubernetesVersion = cmp.Or(r.kubernetesVersion(f.values["kubernetesVersion"]), d.KubernetesVersion)

	controlPlane := f.values["controlPlaneMachineCount"]
	if r.count(controlPlane, "controlPlaneMachineCount", &d.ControlPlaneMachineCount) && !hasQuorum(d.ControlPlaneMachineCount) {
		r.fail(controlPlane, "controlPlaneMachineCount must be odd, for etcd's quorum", quorumFix)
	}
	r.count(f.values["workerMachineCount"], "workerMachineCount", &d.WorkerMachineCount)

	var cni fields
	d.CNI, cni = r.addon(d.CNI, f.values["cni"], cniSlot)
	d.namesCNI = d.namesCNI || !cni.lacks("name") || !cni.lacks("manifest") || f.broken || slices.Contains(f.meant, "cni")
	d.CloudProvider, _ = r.addon(d.CloudProvider, f.values["cloudProvider"], cloudSlot)
	d.CNIHook, _ = r.addon(d.CNIHook, f.values["cniHook"], hookSlot)
	d.HelmController, _ = r.addon(d.HelmController, f.values["helmController"], helmSlot)
	d.Addons = r.addons(f.values["addons"], d.Addons)
	r.operations(&d.Cell, f)
	r.conformance(f.values["conformance"], &d.Conformance)
	d.Require = r.probes(f.values["require"], "require", d.Require)
	r.proofs(&d.Proofs, f)
	r.network(f.values["network"], &d.network)
	if f.values["network"] != nil {
		d.ownNetwork = d.network
	}
	r.proxy(f.values["proxy"], &d.Proxy)

	d.Resources = r.resources(f.values["resources"], d.Resources)
	d.Suites = r.suites(f.values["suites"], d.Suites)
	r.boolean(f.values["optional"], "optional", &d.Optional)
	r.boolean(f.values["quarantined"], "quarantined", &d.Quarantined)

	timeouts := r.fields(f.values["timeouts"], "timeouts", "{stall: 3m, cell: 20m}", timeoutKeys)
	r.duration(timeouts.values["stall"], "timeouts.stall", &d.Timeouts.Stall)
	r.duration(timeouts.values["cell"], "timeouts.cell", &d.Timeouts.Cell)

	d.Variables = merged(d.Variables)
	r.variables(f.values["variables"], d.Variables)
	d.Unmade = slices.Concat(d.Unmade, r.unmade[unmade:])
	return d
}

const quorumFix = "use 1, 3 or 5, or 0 for a control plane that has no Machines"

func hasQuorum(machines int) bool { return machines == 0 || machines%2 == 1 }

// ThroughManagement is the Proxy of a cluster that only the management cluster's pods can reach.
const ThroughManagement = "management"

// proxy does not show the value, which may hold a password.
func (r *reader) proxy(n *yaml.Node, to *string) {
	s, ok := r.scalar(n, "proxy")
	if !ok {
		return
	}
	address, err := url.Parse(s.text)
	if *to = s.text; s.text != ThroughManagement && s.text != "" && (err != nil || address.Scheme != "http" || address.Host == "") {
		r.fail(n, "proxy is not an HTTP proxy's address", "write http://HOST:PORT, or "+ThroughManagement)
	} else if password, set := address.User.Password(); set {
		secret.Learn("PROXY_PASSWORD", password)
	}
}

// probes reads those to require or to skip.
func (r *reader) probes(n *yaml.Node, key string, inherited []string) []string {
	items, ok := r.list(n, key, "[load-balancer]")
	if !ok {
		return slices.Clone(inherited)
	}
	var ids []string
	for _, item := range items {
		var id string
		if key == "skip" && !slices.Contains(optionalProbes.valid, resolve(item).Value) && !strings.Contains(resolve(item).Value, "$") {
			r.fail(item, "only "+strings.Join(optionalProbes.valid, " and ")+" can be skipped", "put any other check under waive, with a reason")
			continue
		}
		r.choice(item, optionalProbes, &id)
		ids = append(ids, id)
	}
	return ids
}

func (r *trialReader) resources(n *yaml.Node, inherited []string) []string {
	items, ok := r.list(n, "resources", "[credentials.yaml]")
	if !ok {
		return slices.Clone(inherited)
	}
	var paths []string
	for _, item := range items {
		if s, ok := r.scalar(item, "a resource"); ok {
			paths = append(paths, r.cellFile(s, "a resource"))
		}
	}
	return paths
}

func (r *trialReader) suites(n *yaml.Node, inherited []string) []string {
	set := names{what: "suite"}
	for _, suite := range r.options.Catalog.Suites {
		set.valid = append(set.valid, suite.Name)
	}
	items, ok := r.list(n, "suites", "[network]")
	if !ok {
		return slices.Clone(inherited)
	}
	var suites []string
	for _, item := range items {
		var name string
		r.choice(item, set, &name)
		suites = append(suites, name)
	}
	return suites
}

func (r *trialReader) cellExample() string {
	return "{name: smoke, cni: " + r.example(cniSlot) + "}"
}
