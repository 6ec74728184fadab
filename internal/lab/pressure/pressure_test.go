package pressure

import (
	"context"
	"os"
	"os/exec"
	"testing"
	"time"
)

func TestThreadsThatComeAndGo(t *testing.T) {
	start := time.Now()
	before := parse(`/proc/1/task/1/schedstat:1000 2000 5
/proc/2/task/2/schedstat:7000 7000 5
/proc/3/task/3/schedstat:9000 9000 5
/proc/pressure/memory:some avg10=0.00 avg60=0.00 avg300=0.00 total=900
/proc/pressure/memory:full avg10=0.00 avg60=0.00 avg300=0.00 total=100
`, start)
	after := parse(`/proc/1/task/1/schedstat:1100 2500 6
/proc/3/task/3/schedstat:10 20 1
/proc/4/task/4/schedstat:1 2 1
/proc/pressure/memory:full avg10=0.00 avg60=0.00 avg300=0.00 total=400
/proc/pressure/memory:some avg10=0.00 avg60=0.00 avg300=0.00 total=9000
/proc/pressure/cpu:some avg10=0.00 avg60=0.00 avg300=0.00 total=50
/proc/pressure/cpu:full avg10=0.00 avg60=0.00 avg300=0.00 total=0
/proc/pressure/io:full avg10=0.00 avg60=0.00 avg300=0.00 total=7`, start.Add(time.Second))
	want := Pressure{Over: time.Second, Ran: 111, Waited: 522, CPU: 50 * time.Microsecond, Memory: 300 * time.Microsecond, IO: 7 * time.Microsecond}
	if got := after.since(before); got != want {
		t.Errorf("got %#v", got)
	}
}

func TestTheWorstMinuteDecides(t *testing.T) {
	const s = time.Second
	kinds := map[rune]Pressure{
		'.': {Ran: 8 * s, Waited: 24 * s, IO: 14 * s},
		'c': {Ran: s, Waited: 200 * s},
		'm': {Ran: s, Memory: 10 * s},
	}
	for _, c := range []struct {
		periods string
		since   int
		starved bool
	}{
		{"", 0, false}, {"........", 0, false}, {"c.......", 0, false}, {"....c...", 0, false},
		{"c", 0, true}, {"....cccc........", 0, true}, {"......mm", 0, true},
		{"cccc........", 8, false},
	} {
		var periods []period
		at := func(i int) time.Time { return time.Unix(0, 0).Add(time.Duration(i) * interval) }
		for i, kind := range c.periods {
			periods = append(periods, period{kinds[kind].plus(Pressure{Over: interval}), at(i + 1)})
		}
		if got := worstOf(periods, at(c.since)); got.Starved() != c.starved {
			t.Errorf("%q from %d: %s", c.periods, c.since, got)
		}
	}
}

func TestTheScriptReadsThisKernel(t *testing.T) {
	if _, err := os.Stat("/proc/self/schedstat"); err != nil {
		t.Skip("not run: this kernel keeps no such counters")
	}
	meter := NewMeter(func(ctx context.Context) (string, string) {
		printed, _ := exec.CommandContext(ctx, "sh", "-c", Script).Output()
		return "here", string(printed)
	})
	meter.Read(t.Context())
	meter.Read(t.Context())
	if got := meter.Worst(time.Time{}); got.Ran <= 0 {
		t.Errorf("got %s", got)
	}
}
