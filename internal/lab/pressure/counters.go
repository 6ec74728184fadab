package pressure

import (
	"fmt"
	"strings"
	"time"
)

// Script prints the kernel's counters in a node, whose kernel may be a virtual machine's. A thread may end meanwhile, and PSI may be off.
const Script = `grep -sH . /proc/[0-9]*/task/*/schedstat /proc/pressure/*; true`

// counters only grow.
type counters struct {
	at time.Time
	// threads has Ran and Waited, by the path of the thread's file.
	threads         map[string]Pressure
	cpu, memory, io time.Duration
}

// parse reads what Script printed.
func parse(text string, at time.Time) counters {
	c := counters{at: at, threads: map[string]Pressure{}}
	for line := range strings.Lines(text) {
		path, values, _ := strings.Cut(line, ":")
		var thread Pressure
		if _, err := fmt.Sscanf(values, "%d %d", &thread.Ran, &thread.Waited); err == nil {
			c.threads[path] = thread
		}
		_, total, _ := strings.Cut(values, "total=")
		stalled, err := time.ParseDuration(strings.TrimSpace(total) + "us")
		switch {
		case err != nil:
		case path == "/proc/pressure/cpu" && strings.HasPrefix(values, "some "):
			c.cpu = stalled
		case !strings.HasPrefix(values, "full "):
		case path == "/proc/pressure/memory":
			c.memory = stalled
		case path == "/proc/pressure/io":
			c.io = stalled
		}
	}
	return c
}

// since leaves out the threads that have ended, whose counters went with them.
func (c counters) since(earlier counters) Pressure {
	p := Pressure{Over: c.at.Sub(earlier.at), CPU: c.cpu - earlier.cpu, Memory: c.memory - earlier.memory, IO: c.io - earlier.io}
	for path, now := range c.threads {
		// Otherwise a new thread has the ID of one that ended.
		if was := earlier.threads[path]; was.Ran <= now.Ran && was.Waited <= now.Waited {
			now.Ran, now.Waited = now.Ran-was.Ran, now.Waited-was.Waited
		}
		p = p.plus(now)
	}
	return p
}
