package diagnose

import (
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/internal/view"
	"github.com/seatrial/seatrial/framework/snapshot"
)

// WantedBootLogs names the Machines whose boot logs the rules would quote: those that run and have no Node.
func WantedBootLogs(s *snapshot.Snapshot) []string {
	v := view.Of(s)
	var names []string
	for _, m := range v.Machines {
		if awaitsNode(v, m) && len(names) < quoted {
			names = append(names, m.GetName())
		}
	}
	return names
}

// bootLog quotes the end of the first log that is at hand, as a sentence to append.
func bootLog(v *view.View, machines ...*view.Machine) string {
	i := slices.IndexFunc(machines, func(m *view.Machine) bool { return v.Log(snapshot.BootLogs, m.GetName()) != "" })
	if i < 0 {
		return ""
	}
	lines := strings.Split(strings.TrimSpace(v.Log(snapshot.BootLogs, machines[i].GetName())), "\n")
	return ". The boot log of " + machines[i].GetName() + " ends: " + strings.Join(logEnd(lines), " | ")
}
