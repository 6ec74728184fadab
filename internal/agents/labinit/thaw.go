package labinit

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// thawStuck thaws the cgroups inside the containers under root that are frozen, and were at the last call. It returns those that are newly so.
//
// On cgroup v1, runc freezes a pod's container for a moment while it sets its limits. If the node is killed just then,
// nothing thaws it, a frozen process cannot die, and so the engine can never remove that node.
func thawStuck(root string, before map[string]bool) (frozen map[string]bool) {
	frozen = map[string]bool{}
	// Cgroups come and go during the walk, and cgroup v2 has no such folder.
	_ = fs.WalkDir(os.DirFS(root), ".", func(group string, entry fs.DirEntry, err error) error {
		// A container's own cgroup is frozen by `docker pause`.
		if err != nil || !entry.IsDir() || !strings.Contains(group, "/") {
			return nil
		}
		switch state, _ := os.ReadFile(filepath.Join(root, group, "freezer.self_freezing")); {
		case string(state) != "1\n":
		case before[group]:
			_ = os.WriteFile(filepath.Join(root, group, "freezer.state"), []byte("THAWED"), 0) // the next calls try again
		default:
			frozen[group] = true
		}
		return nil
	})
	return frozen
}
