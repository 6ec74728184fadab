package labinit

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestOnlyAPodThatStaysFrozenIsThawed(t *testing.T) {
	root := t.TempDir()
	for group, freezing := range map[string]string{"paused": "1\n", "node/stuck": "1\n", "node/running": "0\n"} {
		dir := filepath.Join(root, group)
		err := errors.Join(os.MkdirAll(dir, 0o700),
			os.WriteFile(filepath.Join(dir, "freezer.self_freezing"), []byte(freezing), 0o600), os.WriteFile(filepath.Join(dir, "freezer.state"), nil, 0o600))
		if err != nil {
			t.Fatal(err)
		}
	}
	var frozen map[string]bool
	for call := range 2 {
		frozen = thawStuck(root, frozen)
		for _, group := range []string{"paused", "node/stuck", "node/running"} {
			state, _ := os.ReadFile(filepath.Join(root, group, "freezer.state"))
			if thawed := string(state) == "THAWED"; thawed != (call == 1 && group == "node/stuck") {
				t.Errorf("after call %d, %s is %q", call, group, state)
			}
		}
	}
}
