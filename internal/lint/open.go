package lint

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/internal/config"
)

// Stdin is the name of standard input in findings.
const Stdin = "<stdin>"

var (
	opensAsObject = regexp.MustCompile(`\A(\s*(#.*|---.*)?\n)*(apiVersion|kind):`)
	ownVersion    = regexp.MustCompile(`(?m)(^|^\s*["{]|, *"?)apiVersion"?: *["']?seatrial\.dev/`)
	profileKind   = regexp.MustCompile(`\bkind"?: *["']?(Addon|Provider)\b`)
)

// IsConfig tells a run config from a manifest.
func (f File) IsConfig() bool { return ownVersion.Match(f.Text) && !profileKind.Match(f.Text) }

// Open reads files, the manifests under folders, and standard input for "-". It reports all that it cannot read.
func Open(paths []string, stdin io.Reader) ([]File, error) {
	var files []File
	var errs []error
	for _, path := range paths {
		found, err := open(path, stdin)
		errs = append(errs, err)
		for _, f := range found {
			if !slices.ContainsFunc(files, func(other File) bool { return filepath.Clean(other.Name) == filepath.Clean(f.Name) }) {
				files = append(files, f)
			}
		}
	}
	return files, errors.Join(errs...)
}

func open(path string, stdin io.Reader) ([]File, error) {
	if path == "-" {
		text, err := config.TextOf(Stdin, stdin)
		return []File{{Stdin, text}}, err
	}
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		text, err := config.ReadText(path)
		return []File{{path, text}}, err
	}
	var files []File
	err := fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		hidden := name != "." && strings.HasPrefix(filepath.Base(name), ".")
		name = filepath.Join(path, name)
		if err != nil {
			return config.Errors{{File: name, Problem: "cannot be listed", Fix: "check its permissions"}}
		}
		if hidden && entry.IsDir() {
			return fs.SkipDir
		}
		info, err := os.Stat(name)
		named := slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(name)))
		if hidden || err == nil && (!info.Mode().IsRegular() || !named && info.Size() > maxUnnamed) {
			return nil
		}
		text, err := config.ReadText(name)
		if !named && !opensAsObject.Match(text) {
			return nil
		}
		files = append(files, File{name, text})
		return err
	})
	if err == nil && len(files) == 0 {
		err = config.Errors{{File: path, Problem: "the folder has no YAML or JSON", Fix: "name a template, a manifest or a run config"}}
	}
	return files, err
}

// maxUnnamed keeps the search for manifests with other extensions away from binaries.
const maxUnnamed = 4 << 20
