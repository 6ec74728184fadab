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

	"github.com/seatrial/seatrial/internal/judge/conformance"
	"github.com/seatrial/seatrial/internal/report/owned"
)

// resultPatterns match all that save writes. Older tests write a JUnit for each process, and all that are there would be judged.
var resultPatterns = []string{conformance.RecordFile, conformance.LogFile, conformance.ListFile, conformance.PluginFolder, "junit_[0-9]*.xml"}

func resultFiles(dir string) (names []string) {
	tree := os.DirFS(dir)
	for _, pattern := range resultPatterns {
		matches, _ := fs.Glob(tree, pattern) // fails only on a bad pattern
		for _, match := range matches {
			names = append(names, owned.Files(tree, match)...)
		}
	}
	return names
}

// openFolder refuses a folder with results that are not Seatrial's, such as Hydrophone's own, or with a config named conformance.yaml.
func (s *session) openFolder() (*owned.Folder, error) {
	folder, err := owned.Open(s.Dir, owned.Output{Name: "conformance", Recognize: func(dir string) []string {
		record, _ := os.ReadFile(filepath.Join(dir, conformance.RecordFile)) // without it, the folder is no earlier run's
		if !strings.Contains(string(record), conformance.RecordFormat) {
			return nil
		}
		return resultFiles(dir)
	}})
	if err != nil {
		return nil, err
	}
	if err := folder.Check(resultFiles(s.Dir)...); err != nil {
		folder.Close()
		return nil, fmt.Errorf("%w: %w", ErrUsage, err)
	}
	return folder, nil
}

func (s *session) checkFolder() error {
	folder, err := s.openFolder()
	if err == nil {
		folder.Close()
	}
	return err
}

// save replaces an earlier run's files, and reads the folder back, so that a live verdict is the one that diagnose gives.
func (s *session) save(files map[string]string) (*conformance.Results, error) {
	folder, err := s.openFolder()
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	if err := folder.Put(func(stage string) error { return s.write(stage, files) }, owned.All); err != nil {
		return nil, err
	}
	return conformance.Read(s.Dir)
}

func (s *session) write(dir string, files map[string]string) error {
	folder, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer func() { _ = folder.Close() }()
	record, err := json.MarshalIndent(s.record, "", "  ")
	errs := []error{err, folder.WriteFile(conformance.RecordFile, append(record, '\n'), 0o644)}
	for name, text := range files {
		if strings.HasPrefix(name, conformance.PluginFolder+"/") && !utf8.ValidString(text) {
			s.Printf("%s is not saved, since only text can be cleared of secrets; after --keep, `sonobuoy retrieve` has it", name)
			continue
		}
		errs = append(errs, folder.MkdirAll(path.Dir(name), 0o755), folder.WriteFile(name, []byte(reduce(name, text)), 0o644))
	}
	return errors.Join(errs...)
}
