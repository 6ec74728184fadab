// Package owned writes to a folder that may also hold the user's files. It records the SHA-256 of each file that it puts there,
// and replaces or removes a file only while it has that content.
package owned

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync"

	"github.com/google/renameio/v2"
)

// Dir is the subfolder with the record, and with files on their way in or out.
const Dir = ".seatrial"

// ErrForeign is the refusal to touch a file that is the user's.
var ErrForeign = errors.New("is in the way, and is not as Seatrial wrote it")

// Foreign wraps ErrForeign for a path.
func Foreign(name string) error {
	return fmt.Errorf("%s %w; move it, or choose another place for the output", name, ErrForeign)
}

// Output is one kind of result. Each has its own record, so several can share a folder.
type Output struct {
	Name string
	// Recognize lists the output's files in a folder with no record. CI services drop hidden files, and early versions wrote none.
	Recognize func(dir string) []string
	// Claimable tells which files in a claimed subfolder the output may write.
	Claimable func(name string) bool
}

// record is saved before the files change, so it covers them wherever the process is killed.
type record struct {
	// Files has the digest of each file, and that of its replacement.
	Files map[string][]string `json:"files"`
	// Claims are the subfolders that another process is filling.
	Claims []string `json:"claims,omitempty"`
}

// Folder is one output's part of a folder. Names are relative to it, with slashes. It is safe for concurrent use.
type Folder struct {
	output Output
	root   *os.Root
	mutex  sync.Mutex
	record record
}

// Open makes the folder if need be, and writes nothing to it.
func Open(dir string, output Output) (*Folder, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	f := &Folder{output: output, root: root}
	if text, err := root.ReadFile(f.private("files")); err != nil || json.Unmarshal(text, &f.record) != nil || f.record.Files == nil {
		f.record = record{Files: map[string][]string{}}
		f.adopt(output.Recognize(dir))
	}
	for _, claim := range f.record.Claims {
		f.adopt(f.claimed(claim))
	}
	f.record.Claims = nil
	return f, nil
}

// Close releases the folder. Every change has been saved already.
func (f *Folder) Close() { _ = f.root.Close() }

// Path joins the folder's path and a name.
func (f *Folder) Path(name string) string {
	return filepath.Join(f.root.Name(), filepath.FromSlash(name))
}

// Check returns ErrForeign if one of the names exists and is not the output's own.
func (f *Folder) Check(names ...string) error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.check(names)
}

func (f *Folder) check(names []string) error {
	for _, name := range names {
		if _, err := f.root.Lstat(name); !errors.Is(err, fs.ErrNotExist) && !f.owns(name) {
			return Foreign(f.Path(name))
		}
	}
	return nil
}

func (f *Folder) owns(name string) bool {
	sum, err := f.digest(name)
	return err == nil && slices.Contains(f.record.Files[name], sum)
}

func (f *Folder) adopt(names []string) {
	for _, name := range names {
		if sum, err := f.digest(name); err == nil {
			f.record.Files[name] = []string{sum}
		}
	}
}

func (f *Folder) digest(name string) (string, error) {
	if info, err := f.root.Lstat(name); err != nil || !info.Mode().IsRegular() {
		return "", errors.Join(err, fmt.Errorf("%s is not a regular file", f.Path(name)))
	}
	file, err := f.root.Open(name)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	sum := sha256.New()
	_, err = io.Copy(sum, file)
	return fmt.Sprintf("%x", sum.Sum(nil)), err
}

func (f *Folder) private(suffix string) string { return path.Join(Dir, f.output.Name+"."+suffix) }

func (f *Folder) save() error {
	text, _ := json.Marshal(f.record) // only strings
	if err := f.root.MkdirAll(Dir, 0o755); err != nil {
		return err
	}
	return renameio.WriteFile(f.Path(f.private("files")), text, 0o644, renameio.WithTempDir(f.Path(Dir)))
}

// Files lists all but the folders at or under a name. What cannot be read is left out.
func Files(tree fs.FS, name string) (names []string) {
	_ = fs.WalkDir(tree, name, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return nil
	})
	return names
}
