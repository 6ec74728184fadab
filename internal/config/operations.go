package config

import (
	"cmp"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/util/version"
)

// The optional suites that the config has rules for.
const (
	UpgradeSuite     = "upgrade"
	AddonsSuite      = "addons"
	OSUpdateSuite    = "os-update"
	RemediationSuite = "remediation"
	ScaleSuite       = "scale"
	DualStackSuite   = "dual-stack"
	VolumesSuite     = "volumes"
)

// BundledRebootAgent is the profile of the reboot agent of a cell that names none.
const BundledRebootAgent = "seatrial-reboot"

// The node drivers.
const (
	ContainerDriver = "container"
	PodDriver       = "pod"
	CommandDriver   = "command"
)

// Stage is a Kubernetes version that a cell passes through, with the variables that it has there.
type Stage struct {
	Version   string
	Variables map[string]string
}

// At returns the cell as it is at a stage.
func (c Cell) At(stage Stage) Cell {
	if stage.Version != c.KubernetesVersion {
		c.CNI.Version = cmp.Or(c.CNI.UpgradeFrom, c.CNI.Version)
	}
	c.KubernetesVersion, c.Variables = stage.Version, stage.Variables
	return c
}

// Stages lists the cell's versions, from the one that it is made with to its own.
func (c Cell) Stages() []Stage {
	return append(slices.Clone(c.UpgradeFrom), Stage{c.KubernetesVersion, c.Variables})
}

// changes counts the hops and the other suites that change the cluster. Each adds to the time that the cell may take.
func (c Cell) changes() int {
	return len(c.UpgradeFrom) + len(slices.DeleteFunc(slices.Clone(c.Suites), func(suite string) bool { return suite == UpgradeSuite || suite == AddonsSuite }))
}

// CanDestroy tells whether there is a way to delete one of the cell's instances.
func (c Cell) CanDestroy() bool { return c.InContainers() || c.Setup.Provider.Profile.Destroy != nil }

// Budgets are the longest outages of new connections that pass.
type Budgets struct {
	API, Workload time.Duration
	// Remediation is the workload's while a Node is dead and not yet known to be.
	Remediation time.Duration
	// FailedPercent is the share of requests that may fail in twenty times the budget.
	FailedPercent int
}

// Kubernetes gives a Node 50 seconds of silence before it takes the Node's pods out of their Services.
var defaultBudgets = Budgets{API: 10 * time.Second, Workload: 2 * time.Second, Remediation: 90 * time.Second, FailedPercent: 10}

var budgetKeys = names{what: "budgets key", valid: []string{"api", "workload", "remediation", "failedPercent"}}

// NodeDriver is how the harness runs a script on a node.
type NodeDriver struct {
	Kind    string
	Command []string
}

// operations lays the keys of the suites that change a cluster over c.
func (r *trialReader) operations(c *Cell, f fields) {
	if n := f.values["upgradeFrom"]; n != nil {
		items := []*yaml.Node{n}
		if resolve(n).Kind == yaml.SequenceNode {
			items = resolve(n).Content
		}
		c.UpgradeFrom = nil
		for _, item := range items {
			c.UpgradeFrom = append(c.UpgradeFrom, Stage{Version: r.kubernetesVersion(item)})
		}
	}

	if items, ok := r.list(f.values["upgradeCommand"], "upgradeCommand", `[./upgrade.sh, "{node}"]`); ok {
		c.UpgradeCommand = r.command(items)
	}

	budgets := r.fields(f.values["budgets"], "budgets", "{api: 10s, workload: 2s}", budgetKeys)
	r.duration(budgets.values["api"], "budgets.api", &c.Budgets.API)
	r.duration(budgets.values["workload"], "budgets.workload", &c.Budgets.Workload)
	r.duration(budgets.values["remediation"], "budgets.remediation", &c.Budgets.Remediation)
	if n := budgets.values["failedPercent"]; r.count(n, "budgets.failedPercent", &c.Budgets.FailedPercent) && (c.Budgets.FailedPercent < 1 || c.Budgets.FailedPercent > 100) {
		r.fail(n, "budgets.failedPercent must be from 1 to 100", "write a whole number, such as 10")
	}

	c.RebootAgent, _ = r.addon(c.RebootAgent, f.values["rebootAgent"], rebootSlot)
	switch n := f.values["nodeDriver"]; {
	case n == nil:
	case resolve(n).Kind != yaml.SequenceNode:
		c.NodeDriver = NodeDriver{}
		r.choice(n, names{what: "nodeDriver", valid: []string{ContainerDriver, PodDriver}}, &c.NodeDriver.Kind)
		if c.NodeDriver.Kind == ContainerDriver && r.setup.Provider.foreign() {
			r.fail(n, "the nodeDriver container is only for the provider "+DockerProvider, "write pod, or a command's arguments as a list")
		}
	case len(resolve(n).Content) == 0:
		r.fail(n, "nodeDriver is an empty command", "write container, pod, or a command's arguments as a list")
	default:
		c.NodeDriver = NodeDriver{Kind: CommandDriver, Command: r.command(resolve(n).Content)}
	}
}

// command reads a program and its arguments. A program's path is relative to the config, if it is there.
func (r *reader) command(items []*yaml.Node) []string {
	var args []string
	for _, item := range items {
		args = append(args, r.text(item, "an argument"))
	}
	if len(args) > 0 && strings.Contains(args[0], "/") {
		if path, err := exec.LookPath(r.absolute(args[0])); err == nil {
			args[0] = path
		}
	}
	return args
}

// settleOperations puts a cell's suites in the order in which they run, and reports those that it is not fit for.
func (r *trialReader) settleOperations(at *yaml.Node, c *Cell) {
	if len(c.UpgradeFrom) > 0 {
		c.Suites = append(c.Suites, UpgradeSuite)
	} else if slices.Contains(c.Suites, UpgradeSuite) {
		r.fail(at, "the suite upgrade has no version to start from", "add upgradeFrom")
	}
	if c.ControlPlaneMachineCount+c.WorkerMachineCount == 0 {
		r.fail(at, "the cell has no Machine", "set workerMachineCount to 1 or more")
	}
	listed := c.Suites
	c.Suites = nil
	for _, suite := range r.options.Catalog.Suites {
		if !suite.InEveryCell && !slices.Contains(listed, suite.Name) {
			continue
		}
		if !suite.InEveryCell {
			c.Suites = append(c.Suites, suite.Name)
		}
		if short := suite.MinNodes - c.ControlPlaneMachineCount - c.WorkerMachineCount; short > 0 {
			r.fail(at, fmt.Sprintf("the suite %s needs %d Nodes", suite.Name, suite.MinNodes), fmt.Sprintf("set workerMachineCount to %d or more", c.WorkerMachineCount+short))
		}
	}
	if slices.Contains(c.Suites, RemediationSuite) && c.WorkerMachineCount == 0 && c.ControlPlaneMachineCount < 3 {
		r.fail(at, "the suite remediation has no Machine to destroy", "give the cell a worker, or three control-plane Machines")
	}

	if slices.Contains(c.Suites, ProviderUpgradeSuite) && !r.setup.Provider.Upgrades() {
		r.fail(at, "the suite provider-upgrade has no release to start from", "add previousVersion to provider, or to an entry of providers")
	}

	if c.UpgradeCommand != nil && len(c.UpgradeFrom) > 0 && c.ControlPlaneMachineCount+c.WorkerMachineCount < 2 {
		r.fail(at, "the cell drains its only Node, whose pods have nowhere to go", "set workerMachineCount to 1 or more")
	}
	if slices.Contains(c.Suites, OSUpdateSuite) {
		r.settleUpdates(at, c.RebootAgent)
	}
	r.settleUpgrade(at, *c)
}

func (r *trialReader) settleUpdates(at *yaml.Node, agent Addon) {
	name := cmp.Or(agent.Name, BundledRebootAgent)
	switch profile, known := r.known.Find(name); {
	case agent.Manifest != "" || known && profile.Updates == (Updates{}):
		r.fail(at, "the suite os-update cannot offer updates to "+name, "give that agent a profile with the key updates, or remove the suite")
	case agent.Mode == Once:
		r.fail(at, "the suite os-update changes the agent's settings, which the mode Once forbids", "remove rebootAgent.mode")
	}
}

func (r *trialReader) settleUpgrade(at *yaml.Node, c Cell) {
	if len(c.UpgradeFrom) == 0 {
		if c.CNI.UpgradeFrom != "" {
			r.fail(at, "cni.upgradeFrom moves the CNI during an upgrade, and the cell has none", "add upgradeFrom to the cell")
		}
		return
	}
	if c.UpgradeCommand != nil {
		if _, err := exec.LookPath(c.UpgradeCommand[0]); err != nil {
			r.fail(at, "upgradeCommand cannot be run: "+errors.Unwrap(err).Error(), "name an executable file by its path from this config, or a program on the PATH")
		}
		if slices.Contains(c.Suites, ScaleSuite) || slices.Contains(c.Suites, RemediationSuite) {
			r.fail(at, "after an upgrade in place, new Machines would have the old version", "move the suites scale and remediation to another cell")
		}
	}
	if from := c.CNI.UpgradeFrom; from != "" {
		profile, known := r.known.Find(c.CNI.Name)
		old, has := Version{}, true
		if known {
			old, has = profile.Pick(from)
		}
		switch {
		case c.CNI.Manifest != "" || c.CNI.InstalledElsewhere() || c.CNI.Mode == Once:
			r.fail(at, "cni.upgradeFrom needs a CNI that has a profile, and that Seatrial installs in the mode Reconcile", "remove it")
		case !has:
			r.fail(at, fmt.Sprintf("%s has no version %s", c.CNI.Name, from), "use one of: "+strings.Join(profile.VersionNames(), ", "))
		case known:
			if last, _ := profile.Pick(c.CNI.Version); last.Name == old.Name {
				r.fail(at, fmt.Sprintf("cni.upgradeFrom and cni.version are both %s", old.Name), "start from another version")
			}
		}
	}

	stages := c.Stages()
	for i, stage := range stages[1:] {
		from, fromErr := version.ParseSemantic(stages[i].Version)
		to, toErr := version.ParseSemantic(stage.Version)
		switch {
		case fromErr != nil || toErr != nil: // it has been reported
		case !from.LessThan(to):
			r.fail(at, fmt.Sprintf("%s to %s is no upgrade", stages[i].Version, stage.Version), "list upgradeFrom oldest first, and below kubernetesVersion")
		case to.Minor() > from.Minor()+1:
			r.fail(at, fmt.Sprintf("the upgrade from %s to %s skips a minor", stages[i].Version, stage.Version), "list each minor in upgradeFrom")
		}
	}
}
