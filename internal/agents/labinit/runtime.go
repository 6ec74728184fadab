package labinit

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/moby/sys/capability"
)

// RuntimePath is the name under which the engine runs this program in runc's place.
const RuntimePath = "/usr/bin/runc-within-host"

// Runtime becomes runc. Docker 20.10 asks for every capability it knows for a privileged container, and runc
// fails if the host lacks one, so those are first taken out of the request. It returns only on failure.
func Runtime(args []string) error {
	var lacking []string
	for _, known := range capability.ListKnown() {
		if held, _ := capability.GetBound(known); !held { // an error means that the kernel does not know it
			lacking = append(lacking, "CAP_"+strings.ToUpper(known.String()))
		}
	}
	for i, arg := range args[:max(0, len(args)-1)] {
		var err error
		switch arg {
		case "--bundle":
			err = dropCapabilities(filepath.Join(args[i+1], "config.json"), lacking)
		case "--process":
			err = dropCapabilities(args[i+1], lacking)
		}
		if err != nil {
			return err
		}
	}
	return syscall.Exec("/usr/sbin/runc", append([]string{"runc"}, args...), os.Environ())
}

// dropCapabilities edits an OCI config, or the process of one.
func dropCapabilities(file string, lacking []string) error {
	text, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	var document map[string]any
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber() // limits do not fit a float
	if err := decoder.Decode(&document); err != nil {
		return fmt.Errorf("reading %s: %w", file, err)
	}
	process, whole := document["process"].(map[string]any)
	if !whole {
		process = document
	}
	sets, _ := process["capabilities"].(map[string]any)
	for name, set := range sets {
		asked, _ := set.([]any)
		sets[name] = slices.DeleteFunc(asked, func(c any) bool { return slices.Contains(lacking, fmt.Sprint(c)) })
	}
	if text, err = json.Marshal(document); err != nil {
		return err
	}
	return os.WriteFile(file, text, 0o600)
}
