package snapshot_test

import (
	"runtime"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/snapshot"
)

func TestATarGzIsHeldOnce(t *testing.T) {
	const size = 32 << 20
	dir := at(t, tree{"a.tgz": asTarGz(tree{"management.yaml": cluster, "workload.yaml": "", "disk.img": strings.Repeat("\x00", size)})})
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	must(snapshot.LoadAll(snapshot.Files{Dir: dir}))
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used > size*3/2 {
		t.Errorf("%d bytes were allocated for %d", used, size)
	}
}
