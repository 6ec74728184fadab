package views

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/seatrial/seatrial/internal/report"
)

// WriteTable prints a row per Node.
func (s Status) WriteTable(w io.Writer, wide bool) error {
	table := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	header := "NAME STATUS ROLE OS-IMAGE KERNEL-VERSION KUBELET-VERSION CONTAINER-RUNTIME HAS-UPDATES HAS-DISRUPTIVE-UPDATES RELEASE REBOOT-NEEDED LAST-CHECK PROVIDER-ID MACHINE"
	if wide {
		header += " MACHINE-PHASE INTERNAL-IP HAS-SECURITY-UPDATES UPDATE-IN-PROGRESS LAST-REBOOT-NEEDED"
	}
	fmt.Fprintln(table, strings.ReplaceAll(header, " ", "\t"))
	noMachine := ""
	if !s.MachinesCollected {
		noMachine = "<unknown>"
	}
	for _, n := range s.Nodes {
		cells := []string{
			n.Name, n.Status, strings.Join(n.Roles, ","), n.OSImage, n.Kernel, n.Kubelet, n.Runtime,
			n.HasUpdates, n.HasDisruptiveUpdates, n.Release, n.RebootNeeded, n.LastCheck, n.ProviderID, cmp.Or(n.Machine, noMachine),
		}
		if wide {
			cells = append(cells, cmp.Or(n.MachinePhase, noMachine), strings.Join(n.InternalIPs, ","), n.HasSecurityUpdates, n.UpdateInProgress, n.LastRebootNeeded)
		}
		for i, cell := range cells {
			cells[i] = cmp.Or(report.Text(cell), "<none>")
		}
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	return table.Flush()
}
