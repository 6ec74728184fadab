package diagnose

import (
	"regexp"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// WantedBootLogs names the Machines whose boot logs the rules would quote: those that run and have no Node.
func WantedBootLogs(s *snapshot.Snapshot) []string {
	v := facts.Of(s)
	var names []string
	for _, m := range v.Machines {
		if awaitsNode(v, m) && len(names) < quoted {
			names = append(names, m.GetName())
		}
	}
	return names
}

// journalStamp is the time and place of a line of the system's log, which hide that it is a repeat.
var journalStamp = regexp.MustCompile(`(?m)^\d{4}-\S+ \S+ (\S+\[\d+\]: )(?:[IWEF]\d{4} [^\]\n]*\] )?`)

// bootLog quotes the end of the first log that is at hand, as a sentence to append.
func bootLog(v *facts.View, machines ...*facts.Machine) string {
	i := slices.IndexFunc(machines, func(m *facts.Machine) bool { return v.Log(snapshot.BootLogs, m.GetName()) != "" })
	if i < 0 {
		return ""
	}
	text := journalStamp.ReplaceAllString(strings.TrimSpace(v.Log(snapshot.BootLogs, machines[i].GetName())), "$1")
	lines := slices.Compact(strings.Split(text, "\n"))
	return ". The boot log of " + machines[i].GetName() + " ends: " + strings.Join(logEnd(lines), " | ")
}
