package doctor

import (
	"strings"
	"testing"

	kinddefaults "sigs.k8s.io/kind/pkg/apis/config/defaults"

	"github.com/seatrial/seatrial/internal/lab/engine"
)

func TestWhatAnEngineMustHave(t *testing.T) {
	const fit, warned, unfit = "fit", "warned", "unfit"
	for name, c := range map[string]struct {
		found finding
		want  string
	}{
		"a virtual machine of 4 GiB": {engineMemory(engine.Info{MemTotal: 3800 << 20}), fit},
		"3 GiB":                      {engineMemory(engine.Info{MemTotal: 3 << 30}), unfit},
		"cgroup v2":                  {engineCgroups(engine.Info{CgroupVersion: "2"}), fit},
		"cgroup v1":                  {engineCgroups(engine.Info{CgroupVersion: "1"}), warned},
		"no network":                 {engineNetwork(nil), fit},
		"the usual network":          {engineNetwork([]string{"172.18.0.0/16", "fc00:f853:ccd:e793::/64"}), fit},
		"a network among the pods":   {engineNetwork([]string{"fc00:f853:ccd:e793::/64", "192.168.97.0/24"}), warned},
	} {
		if (c.found.fix == "") != (c.want == fit) || c.found.advice != (c.want == warned) {
			t.Errorf("%s: got %+v", name, c.found)
		}
	}
}

func TestWhichKubeletsRefuseCgroupV1(t *testing.T) {
	for image, refuses := range map[string]bool{
		"kindest/node:v1.34.3": false, "kindest/node:v1.35.0": true, "docker.io/kindest/node:v1.36.0-rc.0": true, kinddefaults.Image: true,
		"example.test/node:v1.35.0": false,
	} {
		if err := KubeletStarts(engine.Info{CgroupVersion: "1"}, image); (err != nil) != refuses {
			t.Errorf("%s: got %v", image, err)
		}
		if err := KubeletStarts(engine.Info{CgroupVersion: "2"}, image); err != nil {
			t.Error(err)
		}
	}
}

func TestInotifyLimitsTheNodes(t *testing.T) {
	if found := inotify(t.Context(), hostWith(t, "sys/fs/inotify/max_user_instances", "128\n")); !strings.Contains(found.seen, "enough for 5 nodes") {
		t.Errorf("got %+v", found)
	}
	if nodes := InotifyNodes(engine.Info{OperatingSystem: "Docker Desktop"}); nodes != 0 {
		t.Errorf("a virtual machine has room for %d", nodes)
	}
}
