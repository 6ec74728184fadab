package cache

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2"
)

// checksums lists a result's files. It is kept beside the folder, which a later step may copy whole.
type checksums struct {
	Format string                `json:"format"`
	Files  map[string]listedFile `json:"files"`
}

const checksumsFormat = "seatrial/v1"

type listedFile struct {
	Size int64 `json:"size"`
	// Written spares the reading of a file that nothing has touched. It is in seconds, which tar keeps.
	Written int64  `json:"written"`
	CRC     uint32 `json:"crc"`
}

func (s *Step) checksumsPath() string { return s.dir + ".files" }

func (s *Step) writeChecksums(dir string) error {
	made := checksums{checksumsFormat, map[string]listedFile{}}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		sum, err := checksum(filepath.Join(dir, name))
		made.Files[name] = listedFile{info.Size(), info.ModTime().Unix(), sum}
		return err
	})
	text, _ := json.Marshal(made) // strings and numbers
	if err != nil {
		return err
	}
	return renameio.WriteFile(s.checksumsPath(), text, 0o644)
}

func checksum(path string) (uint32, error) {
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer func() { _ = file.Close() }()
	sum := crc32.NewIEEE()
	_, err = io.Copy(sum, file)
	return sum.Sum32(), err
}

// verify says how a result differs from what was made. One from before there were checksums is taken as it is.
func (s *Step) verify() error {
	text, err := os.ReadFile(s.checksumsPath())
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	var made checksums
	if err != nil || json.Unmarshal(text, &made) != nil || made.Format != checksumsFormat {
		return errors.New("its list of files cannot be read")
	}
	for name, want := range made.Files {
		info, err := os.Lstat(s.Path(name))
		if err != nil {
			return fmt.Errorf("%s is missing", name)
		}
		if info.Size() == want.Size && info.ModTime().Unix() == want.Written {
			continue
		}
		if sum, err := checksum(s.Path(name)); err != nil || sum != want.CRC || info.Size() != want.Size {
			return fmt.Errorf("%s has changed", name)
		}
	}
	return nil
}
