package owned

import (
	"errors"
	"fmt"
	"os"
	"path"
	"strings"
	"time"
)

// All matches every file.
func All(string) bool { return true }

// Under matches the files in a subfolder.
func Under(dir string) func(name string) bool {
	return func(name string) bool { return strings.HasPrefix(name, dir+"/") }
}

// Put has write fill an empty staging folder, and then moves those files in. The output's earlier files that match outdated,
// which may be nil, are removed. Nothing changes if write fails, or if a file of the user's is in the way.
func (f *Folder) Put(write func(stage string) error, outdated func(name string) bool) error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	stage := f.private("new")
	names, err := f.stage(stage, write)
	if err != nil {
		err = errors.Join(err, f.root.RemoveAll(stage))
		f.removeEmptyParents(stage)
		return err
	}
	// The old files go first, so that a kill never leaves a mix of two results.
	err = f.release(outdated, f.root.Remove)
	for _, name := range names {
		if err == nil {
			err = f.move(path.Join(stage, name), name)
		}
	}
	if err != nil {
		return fmt.Errorf("%w; the files that were not placed are in %s", err, f.Path(stage))
	}
	f.adopt(names)
	return errors.Join(f.save(), f.root.RemoveAll(stage))
}

// stage returns the names of the new files once they are written, have room and are on record.
func (f *Folder) stage(stage string, write func(stage string) error) ([]string, error) {
	if err := errors.Join(f.root.RemoveAll(stage), f.root.MkdirAll(stage, 0o755)); err != nil {
		return nil, fmt.Errorf("writing to %s: %w", f.root.Name(), err)
	}
	if err := write(f.Path(stage)); err != nil {
		return nil, err
	}
	names := Files(os.DirFS(f.Path(stage)), ".")
	if err := f.check(names); err != nil {
		return nil, err
	}
	for _, name := range names {
		sum, err := f.digest(path.Join(stage, name))
		if err != nil {
			return nil, err
		}
		f.record.Files[name] = append(f.record.Files[name], sum)
	}
	return names, f.save()
}

// Retire moves the output's files that match out of the way of a result that takes long to make. They stay until Purge.
func (f *Folder) Retire(match func(name string) bool) error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	// A folder that was only recognized must be on record before the files that it is known by are gone.
	if err := f.save(); err != nil {
		return err
	}
	old := path.Join(f.private("old"), time.Now().UTC().Format("20060102T150405.000000"))
	return f.release(match, func(name string) error { return f.move(name, path.Join(old, name)) })
}

// Purge removes all that was retired.
func (f *Folder) Purge() error { return f.root.RemoveAll(f.private("old")) }

// release passes each of the output's own files that match to remove.
func (f *Folder) release(match func(name string) bool, remove func(name string) error) error {
	for name := range f.record.Files {
		if match == nil || !match(name) {
			continue
		}
		if f.owns(name) {
			if err := remove(name); err != nil {
				return err
			}
			f.removeEmptyParents(name)
		}
		delete(f.record.Files, name)
	}
	return nil
}

func (f *Folder) move(from, to string) error {
	if err := f.root.MkdirAll(path.Dir(to), 0o755); err != nil {
		return err
	}
	return f.root.Rename(from, to)
}

func (f *Folder) removeEmptyParents(name string) {
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		if info, err := f.root.Lstat(dir); err != nil || !info.IsDir() || f.root.Remove(dir) != nil {
			return
		}
	}
}
