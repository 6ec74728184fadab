package snapshot

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
)

const checksumsFile = "checksums.json"

// checksums says what a bundle should hold.
type checksums struct {
	Schema string `json:"schema"`
	// SHA256 is by path from the bundle's folder.
	SHA256 map[string]string `json:"sha256"`
}

// AddChecksums makes files or folders in dir a part of the bundle that Save wrote there, so that Load notices if one is lost or changed.
// It passes over those that do not exist. Call it for journal.jsonl once the Journal is closed.
func AddChecksums(dir string, names ...string) error {
	var sums checksums
	text, err := os.ReadFile(filepath.Join(dir, checksumsFile))
	if err == nil {
		err = json.Unmarshal(text, &sums)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("reading %s: %w", filepath.Join(dir, checksumsFile), err)
	}
	return sums.write(dir, names)
}

func (c checksums) write(dir string, names []string) error {
	all := map[string]string{}
	maps.Copy(all, c.SHA256)
	for _, name := range names {
		files, err := walk(os.DirFS(dir), dir, name)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		for _, f := range decompressed(files) {
			if all[f.path], err = f.checksum(); err != nil {
				return fmt.Errorf("reading %s: %w", f.name, err)
			}
		}
	}
	content, err := json.MarshalIndent(checksums{formatVersion, all}, "", "  ")
	if err != nil {
		return err
	}
	return write(filepath.Join(dir, checksumsFile), append(content, '\n'))
}

func (f file) checksum() (string, error) {
	r, err := f.open()
	if err != nil {
		return "", err
	}
	defer func() { _ = r.Close() }()
	hash := sha256.New()
	_, err = io.Copy(hash, r)
	return hex.EncodeToString(hash.Sum(nil)), err
}

// verify compares a bundle with its checksums. It says what is wrong with each path, and is nil if the bundle has none.
// Damage to the Snapshot itself is an error.
func (l layout) verify() (map[string]string, error) {
	list := l.file(checksumsFile)
	if list == nil || l.index == nil && !l.ofRun() {
		return nil, nil
	}
	text, err := list.text()
	if err != nil {
		return nil, err
	}
	var sums checksums
	if json.Unmarshal([]byte(text), &sums) != nil || sums.Schema != formatVersion {
		return map[string]string{checksumsFile: "cannot be read"}, nil
	}
	damage := map[string]string{}
	for at := range sums.SHA256 {
		damage[at] = "is missing"
	}
	for _, f := range l.files {
		want, listed := sums.SHA256[f.path]
		if !listed {
			if slices.Contains(snapshotFiles, f.path) || f.path == journalFile || f.path == resultFile {
				damage[f.path] = "is not listed in " + checksumsFile + ", so it may not be whole"
			}
			continue
		}
		if got, err := f.checksum(); err != nil || got != want {
			damage[f.path] = "was cut short or changed after it was saved"
		} else if damage[f.path] == "is missing" {
			delete(damage, f.path)
		}
	}
	for _, at := range snapshotFiles {
		if damage[at] != "" {
			return nil, fmt.Errorf("%s %s: fetch the bundle again, or give its objects alone as --management and --workload", path.Join(l.name, at), damage[at])
		}
	}
	return damage, nil
}

// snapshotFiles are those of which a part would be taken for a cluster with things missing.
var snapshotFiles = []string{indexFile, "management.yaml", "workload.yaml"}

// bundleGaps says what a bundle should hold and does not.
func (l layout) bundleGaps(x *index, damage map[string]string) (found []Gap) {
	lack := func(at, problem string) {
		found = append(found, Gap{Message: fmt.Sprintf("%s %s.", path.Join(l.name, at), problem)})
	}
	for _, at := range slices.Sorted(maps.Keys(damage)) {
		lack(at, damage[at])
	}
	switch {
	case x == nil && l.ofRun():
		lack(indexFile, "is missing")
	case x != nil && x.Checksums && damage == nil:
		lack(checksumsFile, "is missing")
	}
	return found
}
