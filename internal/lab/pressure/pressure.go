// Package pressure tells a machine that is starved from one that is only busy.
//
// A healthy run keeps two cores fully used, so neither the CPU's use nor Linux's CPU pressure can tell them apart. How long threads
// wait for each second that they run can. The kernel counts that for each thread, with the time that a cgroup's CPU limit holds it back.
package pressure

import (
	"fmt"
	"time"
)

const (
	// starvedWait is the Wait from which probes, leases and webhooks miss their deadlines.
	// Healthy runs beside a compiler on two cores reach 15, and a run on a fifteenth of those cores about 200.
	starvedWait = 40
	// thrashing is the share of time for which all work may stand still for lack of memory.
	thrashing = 0.25
)

// Pressure is what a node's threads met over some time.
type Pressure struct {
	Over time.Duration
	// Ran and Waited are sums over the threads: of their time on a CPU, and of their time waiting for one.
	Ran, Waited time.Duration
	// CPU is the time for which some of the machine's work waited for one. Memory and IO are those for which all of it stood still.
	// They are the kernel's pressure stall information (PSI), which may be off.
	CPU, Memory, IO time.Duration
}

func (p Pressure) plus(other Pressure) Pressure {
	return Pressure{p.Over + other.Over, p.Ran + other.Ran, p.Waited + other.Waited, p.CPU + other.CPU, p.Memory + other.Memory, p.IO + other.IO}
}

// Wait is how many seconds threads waited for a CPU for each second that they ran.
func (p Pressure) Wait() float64 { return ratio(p.Waited, p.Ran) }

// severity is 1 at the limit. IO is left out, because a program that idles in io_uring counts as stalled.
func (p Pressure) severity() float64 {
	return max(p.Wait()/starvedWait, ratio(p.Memory, p.Over)/thrashing)
}

// Starved tells whether a healthy cluster could have failed.
func (p Pressure) Starved() bool { return p.severity() >= 1 }

func (p Pressure) String() string {
	text := fmt.Sprintf("over %s, the management node's threads ran for %.1fs and waited %.1f times as long for a CPU (limit %d)",
		p.Over.Round(time.Second), p.Ran.Seconds(), p.Wait(), starvedWait)
	if p.CPU+p.Memory+p.IO == 0 {
		return text
	}
	return text + fmt.Sprintf("; the pressure (PSI) was %.0f%% on CPU, %.0f%% on memory (limit %.0f%%) and %.0f%% on I/O",
		100*ratio(p.CPU, p.Over), 100*ratio(p.Memory, p.Over), 100*thrashing, 100*ratio(p.IO, p.Over))
}

func ratio(part, whole time.Duration) float64 {
	if whole <= 0 {
		return 0
	}
	return float64(part) / float64(whole)
}
