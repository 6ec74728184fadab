package doctor

import (
	"context"
	"net/netip"
	"runtime"
	"strings"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/lab/engine"
)

// leastEngineMemory is below leastMemory, because a kernel does not count what it keeps for itself.
const leastEngineMemory = 3.5 * gibibyte

// usualPodRange is that of Cluster API's own templates, and of most providers'.
var usualPodRange = netip.MustParsePrefix("192.168.0.0/16")

// ExamineEngine is Examine for the host lab. err is why the engine did not answer, if it did not.
func ExamineEngine(ctx context.Context, info engine.Info, err error) diagnose.Judgement {
	all := []examination{{id: "engine", look: func(context.Context, host) finding { return answering(info, err) }}}
	if err == nil {
		all = append(all,
			examination{id: "memory", look: func(context.Context, host) finding { return engineMemory(info) }},
			examination{id: "cgroups", look: func(context.Context, host) finding { return engineCgroups(info) }},
			examination{id: "network", look: func(ctx context.Context, _ host) finding {
				subnets, _ := engine.Docker{}.Subnets(ctx) // kind makes the network on its first use
				return engineNetwork(subnets)
			}})
	}
	if sharesKernel(info) {
		all = append(all, examination{id: "inotify", look: inotify})
	}
	return thisHost("").examine(ctx, all)
}

// sharesKernel is false where the engine's kernel is a virtual machine's.
func sharesKernel(info engine.Info) bool {
	return runtime.GOOS == "linux" && !strings.Contains(info.OperatingSystem, "Docker Desktop")
}

func engineMemory(info engine.Info) finding {
	found := finding{seen: "the engine has " + gibibytes(info.MemTotal) + " of memory"}
	if info.MemTotal < leastEngineMemory {
		found.fix = "Give it " + gibibytes(leastMemory)
	}
	return found
}

func engineCgroups(info engine.Info) finding {
	if info.CgroupVersion != "1" {
		return finding{seen: "the engine has cgroup v" + info.CgroupVersion}
	}
	return finding{
		seen: "the engine has cgroup v1, on which a kubelet from " + firstWithoutCgroupV1 + " refuses to start",
		fix:  "For those versions, boot the engine's host with cgroup v2", advice: true,
	}
}

func engineNetwork(subnets []string) finding {
	if len(subnets) == 0 {
		return finding{seen: "the network " + engine.Network + " is yet to be made"}
	}
	found := finding{seen: "the network " + engine.Network + " has " + strings.Join(subnets, " and ")}
	if engine.Overlaps(subnets, usualPodRange) {
		found.seen += ", which overlaps the usual pod range " + usualPodRange.String()
		found.fix, found.advice = "The bundled templates avoid it. Give any other a pod range that is apart, such as with POD_CIDR=10.112.0.0/16", true
	}
	return found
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
	return finding{seen: "Docker " + info.ServerVersion + " on " + info.Architecture + " answers"}
}
