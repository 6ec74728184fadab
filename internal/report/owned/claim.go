package owned

import (
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"
)

// CheckClaim returns ErrForeign if Claim would.
func (f *Folder) CheckClaim(dir string) error {
	if info, err := f.root.Lstat(dir); !errors.Is(err, fs.ErrNotExist) && (err != nil || !info.IsDir()) {
		return Foreign(f.Path(dir))
	}
	return f.Check(f.claimed(dir)...)
}

// Claim makes a subfolder for another process to fill, and retires the output's files in it.
// The claimable files that it holds at Commit, or at the next Open after a kill, are the output's own.
func (f *Folder) Claim(dir string) error {
	if err := f.CheckClaim(dir); err != nil {
		return err
	}
	if err := f.Retire(Under(dir)); err != nil {
		return err
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.record.Claims = append(f.record.Claims, dir)
	return errors.Join(f.save(), f.root.MkdirAll(dir, 0o755))
}

// Commit ends a claim.
func (f *Folder) Commit(dir string) error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.adopt(f.claimed(dir))
	f.record.Claims = slices.DeleteFunc(f.record.Claims, func(claim string) bool { return claim == dir })
	return f.save()
}

func (f *Folder) claimed(dir string) []string {
	return slices.DeleteFunc(Files(f.root.FS(), dir), func(name string) bool { return f.output.Claimable == nil || !f.output.Claimable(name) })
}

// Rename moves a subfolder with all that it holds. It fails if there is a file at the destination.
func (f *Folder) Rename(from, to string) error {
	if err := f.Retire(Under(to)); err != nil {
		return err
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if files := Files(f.root.FS(), to); len(files) > 0 {
		return Foreign(f.Path(files[0]))
	}
	for name, sums := range maps.Clone(f.record.Files) {
		if rest, found := strings.CutPrefix(name, from+"/"); found {
			f.record.Files[to+"/"+rest] = sums
		}
	}
	if err := f.save(); err != nil {
		return err
	}
	return f.move(from, to)
}
