package doctor

import (
	"fmt"
	"regexp"

	"golang.org/x/mod/semver"

	"github.com/seatrial/seatrial/internal/lab/engine"
)

// firstWithoutCgroupV1 is the minor in which the kubelet's failCgroupV1 became true by default. Neither kind nor CAPD changes it.
const firstWithoutCgroupV1 = "v1.35"

var kindNode = regexp.MustCompile(`(?:^|/)kindest/node:(v\d+\.\d+)`)

// KubeletStarts is an error if an image's kubelet would refuse the engine's cgroups. Only kind's own images are known.
func KubeletStarts(info engine.Info, image string) error {
	if found := kindNode.FindStringSubmatch(image); found != nil && info.CgroupVersion == "1" && semver.Compare(found[1], firstWithoutCgroupV1) >= 0 {
		return fmt.Errorf("the kubelet of %s refuses to start on the engine's cgroup v1; boot its host with cgroup v2, or use a version before %s", image, firstWithoutCgroupV1)
	}
	return nil
}
