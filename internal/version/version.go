// Package version tells which Seatrial this is.
package version

import (
	"runtime/debug"
	"strings"
)

// String returns the module version that Go stamped into the program, or "(devel)".
func String() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

// Released tells whether the version names a module that can be downloaded.
func Released() bool {
	return strings.HasPrefix(String(), "v") && !strings.HasSuffix(String(), "+dirty")
}
