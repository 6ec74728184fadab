// Package version tells which Seatrial this is.
package version

import (
	"runtime/debug"
	"strings"
)

// archive is set at link time for the program of a release archive.
var archive string

// Archived tells whether the program comes from a release archive, and so was compiled on another machine.
func Archived() bool { return archive != "" }

// String returns the archive's version, the module version that Go stamped into the program, or "(devel)".
func String() string {
	if Archived() {
		return archive
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

// Released tells whether the version names a module that can be downloaded.
func Released() bool {
	return strings.HasPrefix(String(), "v") && !strings.HasSuffix(String(), "+dirty")
}

// Published tells whether the program came from `go install MODULE@VERSION` or a release's archive, and not from a checkout.
func Published() bool {
	info, ok := debug.ReadBuildInfo()
	return Released() && (Archived() || ok && info.Main.Sum != "")
}
