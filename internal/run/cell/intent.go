package cell

import (
	"slices"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/addon/deliver"
	"github.com/seatrial/seatrial/internal/config"
)

func (m *manifests) intent() snapshot.Intent {
	c := m.plan.Config
	none := c.CloudProvider.Name == config.NoCloudProvider
	intent := snapshot.Intent{
		KubernetesVersion: c.KubernetesVersion, ControlPlaneMachines: c.ControlPlaneMachineCount, WorkerMachines: c.WorkerMachineCount,
		ExpectCCM: !none, NoCCM: none, Fenced: m.fenced && !none,
		StallSeconds: int(c.Timeouts.Stall.Seconds()), Required: true, Provider: c.Setup.Provider.Profile.Expected,
	}
	// Whether an imported flavor has a cloud provider may turn on its class's variables. If nothing says, the cluster shows it.
	if c.Flavor != "" && c.CloudProvider.Name == "" && len(intent.Provider.CCM) == 0 {
		intent.ExpectCCM = false
	}
	intent.Checks, intent.Waivers, intent.Expect = c.Checks, c.WaivedChecks(), c.Expect
	// An imported flavor may have a size of its own, and its specs then say what is wanted.
	if c.Flavor != "" && !m.sizesControlPlane {
		intent.ControlPlaneMachines = 0
	}
	if c.Flavor != "" && !m.sizesWorkers {
		intent.WorkerMachines = 0
	}
	if ccm := intent.Provider.CCM; len(ccm) > 0 && c.CloudProvider.Name == "" {
		intent.Addons = append(intent.Addons, snapshot.Addon{Name: c.Provider + "-ccm", Role: snapshot.RoleCCM, Strategy: config.ByTemplate, Workloads: ccm})
	}
	if c.CNI.Name == config.Unnamed {
		intent.Addons = append(intent.Addons, snapshot.Addon{Name: c.CNI.Name, Role: snapshot.RoleCNI, Strategy: c.CNI.Strategy})
	}
	for _, a := range m.addons {
		intent.Addons = append(intent.Addons, m.intentOf(a))
	}
	return intent
}

// intentBefore is the intent while some addons are still to be sent.
func (m *manifests) intentBefore(unsent []*addon.Rendered) snapshot.Intent {
	intent := m.intent()
	for i, meant := range intent.Addons {
		intent.Addons[i].Sending = slices.ContainsFunc(unsent, func(a *addon.Rendered) bool { return a.Name() == meant.Name })
	}
	return intent
}

func (m *manifests) intentOf(a *addon.Rendered) snapshot.Addon {
	intent := deliver.Intent(a)
	intent.Dependencies = m.awaited(a)
	return intent
}

// awaited names the dependencies that must be up before an addon is delivered. The CNI and the CCM can each
// need the other in order to start, so neither waits for the other; and the hook and the template wait for nothing.
func (m *manifests) awaited(a *addon.Rendered) []string {
	if a.Choice.InstalledElsewhere() {
		return nil
	}
	partner := map[string]string{snapshot.RoleCNI: snapshot.RoleCCM, snapshot.RoleCCM: snapshot.RoleCNI}[a.Role()]
	return slices.DeleteFunc(a.Intent().Dependencies, func(name string) bool {
		return partner != "" && slices.ContainsFunc(m.addons, func(other *addon.Rendered) bool { return other.Name() == name && other.Role() == partner })
	})
}

// required lists the probes that the cell or one of its addons requires, and that the cell does not skip.
func (m *manifests) required() []string {
	ids := slices.Clone(m.plan.Config.Require)
	for _, a := range m.addons {
		ids = append(ids, a.Profile.Require...)
	}
	return slices.DeleteFunc(ids, func(id string) bool { return slices.Contains(m.plan.Config.Skip, id) })
}
