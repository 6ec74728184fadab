// Package data holds the files that Seatrial carries: cluster templates, addon and provider profiles, faults and image sources.
package data

import "embed"

// Files is this folder. Its layout is not a stable interface.
//
//go:embed addons faults fence flavors management node pins programs providers sonobuoy templates recognition.yaml removed-flags.yaml
var Files embed.FS
