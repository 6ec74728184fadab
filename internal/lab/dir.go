package lab

import (
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/seatrial/seatrial/internal/lab/record"
	"github.com/seatrial/seatrial/internal/report/owned"
)

// marker is a lab's first file and its last. A cache can be any folder, so one that is named like a lab's may be the user's.
const marker = ".seatrial-lab"

// MakeDir makes a lab's folder, or refuses one that is the user's.
func MakeDir(dir string) error {
	if !ours(dir) {
		return owned.Foreign(dir)
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, marker), nil, 0o600)
}

// RemoveDir removes a lab's folder, and leaves one that is the user's.
func RemoveDir(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, os.ErrPermission) || !ours(dir) {
		return nil
	}
	for _, entry := range entries {
		if entry.Name() != marker {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dir, entry.Name())))
		}
	}
	if err != nil {
		return err
	}
	return os.RemoveAll(dir)
}

// ours also knows a lab from before the marker, by its state or its records. A folder with no file has nothing to lose.
func ours(dir string) bool {
	if slices.ContainsFunc([]string{marker, "lab.json", "alive.lock"}, func(name string) bool {
		_, err := os.Lstat(filepath.Join(dir, name))
		return err == nil
	}) {
		return true
	}
	clusters, _ := record.ClusterStore(dir).All() // a damaged record proves nothing
	return len(clusters) > 0 || len(owned.Files(os.DirFS(dir), ".")) == 0
}
