package doctor

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"

	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/lab/engine"
)

// What a management cluster and a workload cluster of three nodes need.
const (
	gibibyte    = 1 << 30
	leastMemory = 4 * gibibyte
	leastDisk   = 8 * gibibyte
	leastFiles  = 8192
)

func (h host) number(file, key string) uint64 {
	value, _ := strconv.ParseUint(h.field(file, key), 10, 64) // absent is none
	return value
}

func inotify(_ context.Context, h host) finding {
	var seen, raise []string
	enough := true
	for _, limit := range []struct {
		name          string
		least, advise uint64
	}{
		{"max_user_instances", 128, 512}, {"max_user_watches", 8192, 16384},
	} {
		value := h.number("sys/fs/inotify/"+limit.name, "")
		seen = append(seen, fmt.Sprintf("fs.inotify.%s is %d", limit.name, value))
		if enough = enough && value >= limit.least; value < limit.advise {
			raise = append(raise, fmt.Sprintf("fs.inotify.%s=%d", limit.name, limit.advise))
		}
	}
	found := finding{seen: strings.Join(seen, ", and ")}
	if len(raise) > 0 {
		found.fix, found.advice = "Run: sysctl -w "+strings.Join(raise, " "), enough
	}
	if found.advice {
		found.seen += fmt.Sprintf(", which is enough for %d nodes at once", h.inotifyNodes())
	}
	return found
}

// InotifyNodes is how many nodes the limits on inotify allow in an engine, and 0 if they are not known.
func InotifyNodes(info engine.Info) int {
	if !sharesKernel(info) {
		return 0
	}
	return thisHost("").inotifyNodes()
}

// A node takes about 25 instances and 250 watches.
func (h host) inotifyNodes() int {
	return int(min(h.number("sys/fs/inotify/max_user_instances", "")/25, h.number("sys/fs/inotify/max_user_watches", "")/250))
}

func openFiles(context.Context, host) finding {
	var limit unix.Rlimit
	err := unix.Getrlimit(unix.RLIMIT_NOFILE, &limit)
	found := finding{seen: fmt.Sprintf("a process may open %d files", limit.Max)}
	if err != nil || limit.Max < leastFiles {
		found.fix = fmt.Sprintf("Allow at least %d: run `ulimit -n 65536` as root, or raise nofile in /etc/security/limits.conf", leastFiles)
	}
	return found
}

// AvailableMemory is in bytes, and 0 if it is not known.
func AvailableMemory() uint64 { return thisHost("").availableMemory() }

func (h host) availableMemory() uint64 { return h.number("meminfo", "MemAvailable:") << 10 }

func memory(_ context.Context, h host) finding {
	available := h.availableMemory()
	found := finding{seen: gibibytes(available) + " of memory is available"}
	if available < leastMemory {
		found.fix = "Free " + gibibytes(leastMemory) + ". `seatrial clean` ends a kept lab"
	}
	return found
}

func disk(_ context.Context, h host) finding {
	move := "Set " + cache.DirVariable + " to a folder "
	dir := h.cache
	for _, err := os.Stat(dir); err != nil && dir != filepath.Dir(dir); _, err = os.Stat(dir) {
		dir = filepath.Dir(dir)
	}
	var stat unix.Statfs_t
	if err := unix.Statfs(dir, &stat); err != nil {
		return lack(fmt.Sprintf("the cache %s cannot be examined: %v", h.cache, err), move+"that can be read")
	}
	free := stat.Bavail * uint64(stat.Bsize)
	switch {
	case unix.Access(dir+"/.", unix.W_OK) != nil:
		return lack("the cache "+h.cache+" cannot be written", move+"that can")
	case overlayOrNFS(&stat):
		return lack("the cache "+h.cache+" is on overlayfs or NFS, where the engine cannot keep containers", move+"on a local disk or a volume")
	case stat.Flags&noExec != 0:
		return lack("the cache "+h.cache+" is mounted noexec", move+"from which programs may run")
	case free < leastDisk:
		return lack(gibibytes(free)+" is free in "+h.cache, move+"with "+gibibytes(leastDisk)+" free, or make room")
	}
	return finding{seen: gibibytes(free) + " is free in " + h.cache}
}

// DiskFull is an error if so little is free under dir that writes may have failed.
func DiskFull(dir string) error {
	var stat unix.Statfs_t
	if err := unix.Statfs(dir, &stat); err != nil {
		return fmt.Errorf("examining %s: %w", dir, err)
	}
	if free := stat.Bavail * uint64(stat.Bsize); free < gibibyte/2 {
		return fmt.Errorf("only %s is free in %s", gibibytes(free), dir)
	}
	return nil
}

func gibibytes(bytes uint64) string { return fmt.Sprintf("%.1f GiB", float64(bytes)/gibibyte) }
