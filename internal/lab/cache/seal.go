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

// A seal lists a result's files. It lies beside the folder, which a later step may copy whole.
type seal struct {
	Format string                `json:"format"`
	Files  map[string]sealedFile `json:"files"`
}

const sealFormat = "seatrial/v1"

type sealedFile struct {
	Size int64 `json:"size"`
	// Written spares the reading of a file that nothing has touched. It is in seconds, which tar keeps.
	Written int64  `json:"written"`
	CRC     uint32 `json:"crc"`
}

func (s *Step) sealPath() string { return s.dir + ".files" }

func (s *Step) seal(dir string) error {
	made := seal{sealFormat, map[string]sealedFile{}}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		sum, err := checksum(filepath.Join(dir, name))
		made.Files[name] = sealedFile{info.Size(), info.ModTime().Unix(), sum}
		return err
	})
	text, _ := json.Marshal(made) // strings and numbers
	if err != nil {
		return err
	}
	return renameio.WriteFile(s.sealPath(), text, 0o644)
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

// damage says how a result differs from what was made. One from before there were seals is taken as it is.
func (s *Step) damage() error {
	text, err := os.ReadFile(s.sealPath())
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	var made seal
	if err != nil || json.Unmarshal(text, &made) != nil || made.Format != sealFormat {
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
