package reboot

import (
	"strings"
	"time"
)

// reports compares has-updates, has-disruptive-updates and reboot-needed.
func (m *machine) reports(want string) {
	m.Helper()
	a := m.annotations()
	got := strings.Join([]string{a["seatrial.dev/has-updates"], a["seatrial.dev/has-disruptive-updates"], a["seatrial.dev/reboot-needed"]}, " ")
	if _, err := time.Parse(time.RFC3339, a["seatrial.dev/last-check"]); got != want || err != nil || a["seatrial.dev/update-in-progress"] != "" {
		m.Fatalf("the annotations are %v, want %s", a, want)
	}
}

func harmlessUpdate(c cluster) {
	m := c.machine("a")
	m.pod("work", nil)
	m.write("pending-updates", "harmless\n")
	c.setLock(`{"nodeID":"manual"}`)
	m.does("updating update updated")
	m.reports("no no no")
	if m.read("applied-updates") != harmless || m.annotations()["seatrial.dev/release"] == "" {
		c.Errorf("applied %q, and the annotations are %v", m.read("applied-updates"), m.annotations())
	}
	const old = "2020-01-01T00:00:00Z"
	m.patch(`{"metadata":{"annotations":{"seatrial.dev/last-check":"` + old + `"}}}`)
	m.does("")
	if m.annotations()[lastCheck] == old {
		c.Error("an unchanged result did not renew the last check")
	}
}

func disruptiveUpdate(c cluster) {
	m := c.machine("a")
	m.pod("work", nil)
	m.write("pending-updates", disruptive)
	c.setLock(`{"nodeID":"manual"}`)
	m.does("")
	m.reports("yes yes no")
	c.setLock("null")
	m.does("lock cordon evict updating update updated uncordon unlock")
	m.reports("no no no")
}

func updateThenReboot(c cluster) {
	m := c.machine("a", "--update-command=mv HOST/pending-updates HOST/reboot-required")
	m.write("pending-updates", disruptive)
	m.does("lock cordon updating update updated annotate reboot")
	m.reports("no no yes")
	m.comeBack()
	m.does(comesBack)
	m.reports("no no no")
}

func failedUpdate(c cluster) {
	m := c.machine("a", "--update-command=false")
	m.write("pending-updates", disruptive)
	m.does("lock cordon updating update updated uncordon unlock")
	m.reports("yes yes no")
	m.write("pending-updates", harmless)
	m.needsReboot().does("updating update updated " + goesDown)
}

func annotateOnly(c cluster) {
	m := c.machine("a", "--annotate-only")
	m.write("pending-updates", harmless)
	m.does("")
	m.reports("yes no no")
	m.write("pending-updates", disruptive)
	m.needsReboot().does("")
	m.reports("yes yes yes")
}

func brokenCheck(c cluster) {
	m := c.machine("a").needsReboot()
	m.write("pending-updates", "perhaps")
	m.does(goesDown)
	if a := m.annotations(); a[hasUpdates] != "" || a[lastCheck] != "" {
		c.Errorf("a failed check was reported: %v", a)
	}
}

func updatesOff(c cluster) {
	m := c.machine("a", "--annotate-nodes=false")
	m.agent.updateCheckCommand = ""
	m.write("pending-updates", harmless)
	m.needsReboot().does(goesOn)
	if a := m.annotations(); len(a) > 0 {
		c.Errorf("the Node has the annotations %v", a)
	}
}
