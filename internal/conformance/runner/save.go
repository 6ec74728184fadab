package runner

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/seatrial/seatrial/internal/conformance"
)

// checkFolder refuses a folder in which save would replace something that is the user's own, such as a config named conformance.yaml.
func (s *session) checkFolder() error {
	record, _ := os.ReadFile(filepath.Join(s.Dir, conformance.RecordFile)) // without it, the folder is no earlier run's
	if strings.Contains(string(record), conformance.RecordFormat) {
		return nil
	}
	for _, name := range []string{conformance.RecordFile, conformance.ListFile, conformance.PluginFolder} {
		if _, absent := os.Lstat(filepath.Join(s.Dir, name)); absent == nil {
			return fmt.Errorf("%w: the results would replace %s, which no run wrote; give other --artifacts", ErrUsage, filepath.Join(s.Dir, name))
		}
	}
	return nil
}

// save replaces an earlier run's files, and reads the folder back, so that a live verdict is the one that diagnose gives.
func (s *session) save(files map[string]string) (*conformance.Results, error) {
	if err := os.MkdirAll(s.Dir, 0o755); err != nil {
		return nil, err
	}
	folder, err := os.OpenRoot(s.Dir)
	if err != nil {
		return nil, err
	}
	defer func() { _ = folder.Close() }()
	record, err := json.MarshalIndent(s.record, "", "  ")
	errs := []error{err}
	// Older tests write a JUnit for each process, and all that are there would be judged.
	earlier, _ := fs.Glob(folder.FS(), "junit_[0-9]*.xml") // fails only on a bad pattern
	for _, name := range append(earlier, conformance.LogFile, conformance.ListFile, conformance.PluginFolder) {
		errs = append(errs, folder.RemoveAll(name))
	}
	errs = append(errs, folder.WriteFile(conformance.RecordFile, append(record, '\n'), 0o644))
	for name, text := range files {
		if strings.HasPrefix(name, conformance.PluginFolder+"/") && !utf8.ValidString(text) {
			s.Printf("%s is not saved, since only text can be cleared of secrets; after --keep, `sonobuoy retrieve` has it", name)
			continue
		}
		errs = append(errs, folder.MkdirAll(path.Dir(name), 0o755), folder.WriteFile(name, []byte(reduce(name, text)), 0o644))
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	return conformance.Read(s.Dir)
}
