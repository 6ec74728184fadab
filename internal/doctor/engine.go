package doctor

import (
	"context"
	"runtime"
	"strings"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/engine"
)

// ExamineEngine is Examine for the host lab. err is why the engine did not answer, if it did not.
func ExamineEngine(ctx context.Context, info engine.Info, err error) diagnose.Judgement {
	all := []examination{{id: "engine", look: func(context.Context, host) finding { return answering(info, err) }}}
	if err == nil {
		all = append(all, examination{id: "memory", look: func(context.Context, host) finding {
			found := finding{seen: "the engine has " + gibibytes(info.MemTotal) + " of memory"}
			if info.MemTotal < leastMemory {
				found.fix = "Give it " + gibibytes(leastMemory)
			}
			return found
		}})
	}
	// Elsewhere the kernel is a virtual machine's.
	if runtime.GOOS == "linux" && !strings.Contains(info.OperatingSystem, "Docker Desktop") {
		all = append(all, examination{id: "inotify", look: inotify})
	}
	return thisHost("").examine(ctx, all)
}

func answering(info engine.Info, err error) finding {
	switch {
	case err != nil:
		lines := strings.Split(strings.TrimSpace(err.Error()), "\n")
		reason, _, _ := strings.Cut(lines[len(lines)-1], ". ")
		return lack("no Docker engine answers: "+reason, "Start Docker, and make `docker info` work for this user")
	case info.OSType != "linux":
		return lack("the engine runs "+info.OSType+" containers", "Switch it to Linux containers")
	}
	return finding{seen: "Docker " + info.ServerVersion + " on " + info.Architecture + " answers, with cgroup v" + info.CgroupVersion}
}
