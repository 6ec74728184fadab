package engine

import (
	"os"
	"path/filepath"
	"testing"
)

func TestRemoveWaitsOnlyForAnotherRemoval(t *testing.T) {
	// The client fails once.
	const script = `#!/bin/sh
[ -e "$0.called" ] && exit
: >"$0.called"
echo "Error response from daemon: $REFUSAL" >&2
exit 1
`
	for refusal, removed := range map[string]bool{"removal of container a is already in progress": true, "could not kill container": false} {
		docker := Docker{Program: filepath.Join(t.TempDir(), "docker"), Env: []string{"REFUSAL=" + refusal}}
		if err := os.WriteFile(docker.Program, []byte(script), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := docker.Remove(t.Context(), "a"); (err == nil) != removed {
			t.Errorf("%s: got %v", refusal, err)
		}
	}
}
