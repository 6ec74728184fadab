// Package addon turns a cell's choice of addons into objects and charts. It reaches no cluster.
package addon

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"sync"

	"github.com/seatrial/seatrial/data"
	"github.com/seatrial/seatrial/internal/config"
)

// Bundled returns the profiles of data/addons. A mistake in one is a programming error, which a test finds.
var Bundled = sync.OnceValue(func() config.Profiles {
	files, _ := fs.Glob(data.Files, "addons/*/profile.yaml") // fails only on a bad pattern
	var profiles config.Profiles
	for _, file := range files {
		text, readErr := data.Files.ReadFile(file)
		folder, subErr := fs.Sub(data.Files, path.Dir(file))
		profile, err := config.ParseProfile("data/"+file, text, folder)
		if err := errors.Join(readErr, subErr, err); err != nil {
			panic(err)
		}
		profiles = append(profiles, profile)
	}
	return profiles
})

// Profiles returns the bundled profiles, and after them those in the files.
func Profiles(files ...string) (config.Profiles, error) {
	profiles := slices.Clone(Bundled())
	for _, file := range files {
		profile, err := config.LoadProfile(file)
		if err != nil {
			return nil, err
		}
		profiles = append(profiles, profile)
	}
	return profiles, nil
}
