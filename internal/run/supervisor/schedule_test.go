package supervisor

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/run/cell"
)

func TestCellsRunSideBySideAsFarAsThereIsRoom(t *testing.T) {
	const gib = 1 << 30
	quota := new(run).room(cell.Plan{Config: config.Cell{Setup: config.Setup{MaxParallel: 2}}})
	for name, c := range map[string]struct {
		room room
		// Each cell has two nodes and the suite of its name, and takes a minute.
		cells, minutes string
	}{
		"a quota":        {quota, "a b c reboot d e", "0 0 1 3 1 2"},
		"a cloud":        {new(run).room(cell.Plan{}), "a b", "0 1"},
		"two cores":      {roomFor(2, 24*gib, 0), "a upgrade b c", "0 2 0 1"},
		"many cores":     {roomFor(16, 64*gib, 0), "a upgrade reboot scale", "0 0 1 0"},
		"little memory":  {roomFor(16, 5*gib, 0), "a b", "0 1"},
		"stock inotify":  {roomFor(16, 64*gib, 5), "a b c", "0 0 1"},
		"hardly any":     {roomFor(1, 0, 0), "scale a", "0 1"},
		"after an error": {quota, "a error b", "0 0 never"},
	} {
		synctest.Test(t, func(t *testing.T) {
			var specs []cell.Plan
			for name := range strings.FieldsSeq(c.cells) {
				specs = append(specs, cell.Plan{Config: config.Cell{Name: name, Provider: "docker", Suites: []string{name}, ControlPlaneMachineCount: 1, WorkerMachineCount: 1}})
			}
			began, started, mu := time.Now(), slices.Repeat([]string{"never"}, len(specs)), sync.Mutex{}
			err := schedule(t.Context(), c.room, specs, func(spec cell.Plan) error {
				mu.Lock()
				started[slices.Index(strings.Fields(c.cells), spec.Config.Name)] = fmt.Sprint(time.Since(began).Minutes())
				mu.Unlock()
				if spec.Config.Name == "error" {
					return errors.ErrUnsupported
				}
				time.Sleep(time.Minute)
				return nil
			})
			if got := strings.Join(started, " "); got != c.minutes || (err != nil) != strings.Contains(c.cells, "error") {
				t.Errorf("%s: they started at the minutes %s, with %v", name, got, err)
			}
		})
	}
}

func TestShardsAreBalanced(t *testing.T) {
	if got := fmt.Sprint(split(strings.Fields("c a b d e"), 3, nil)); got != "map[a:2 b:3 c:1 d:1 e:2]" {
		t.Errorf("with no durations: %s", got)
	}
	if got := fmt.Sprint(split(strings.Fields("a b c long new"), 2, map[string]int{"a": 60, "b": 60, "c": 60, "long": 300, "gone": 9000})); got != "map[a:2 b:2 c:2 long:1 new:2]" {
		t.Errorf("with durations: %s", got)
	}
	random := rand.New(rand.NewPCG(8, 3))
	for range 200 {
		var names []string
		seconds, load, longest := map[string]int{}, make([]int, 1+random.IntN(6)), 0
		for i := range random.IntN(30) {
			names = append(names, fmt.Sprint(i))
			seconds[names[i]] = 1 + random.IntN(900)
		}
		of := split(names, len(load), seconds)
		for _, name := range names {
			load[of[name]-1], longest = load[of[name]-1]+seconds[name], max(longest, seconds[name])
		}
		if slices.Max(load)-slices.Min(load) > longest {
			t.Fatalf("the shards take %v, and the longest cell %d", load, longest)
		}
	}
}
