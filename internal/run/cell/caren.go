package cell

import (
	"fmt"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/internal/config"
)

// carenCalicoKinds are the infrastructure clusters for which CAREN has Calico's defaults. For any other, it only logs that it skips Calico.
var carenCalicoKinds = []string{"AWSCluster", "DockerCluster", "NutanixCluster"}

// checkCAREN refuses a cell in which CAREN would install no CNI. It cannot judge a ClusterClass that is not in the cell's files.
func (m *manifests) checkCAREN() error {
	c := m.plan.Config
	if cni, _ := m.profiles.Find(c.CNI.Name); c.CNIHook.Name != "caren" || c.CNI.InstalledBy != config.ByHook || cni.HookProvider != "Calico" {
		return nil
	}
	for _, object := range m.objects {
		kind := strings.TrimSuffix(object.GetKind(), "Template")
		if object.GroupVersionKind().Group == infrastructureGroup && strings.HasSuffix(kind, "Cluster") && !slices.Contains(carenCalicoKinds, kind) {
			problem := fmt.Sprintf("CAREN installs Calico only on %s, and the template makes a %s", strings.Join(carenCalicoKinds, ", "), kind)
			return Clash{problem, config.Errors{{
				File: m.template, Problem: problem, Fix: "remove cniHook from the cell " + c.Name + ", or give it Cilium or a template of one of those kinds",
			}}}
		}
	}
	return nil
}
