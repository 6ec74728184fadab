package snapshot

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/internal/manifest"
)

func display(path string) string {
	if path == "-" {
		return "standard input"
	}
	return path
}

// readText reads a file as people save it: with a byte-order mark, in PowerShell's UTF-16, or with CRLF.
func readText(path string, stdin io.Reader) (string, error) {
	var raw []byte
	var err error
	switch {
	case path != "-":
		raw, err = os.ReadFile(path)
	case stdin == nil:
		err = errors.New("there is none")
	default:
		raw, err = io.ReadAll(stdin)
	}
	if err == nil {
		raw, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	}
	if err != nil {
		return "", fmt.Errorf("reading %s: %w", display(path), err)
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(raw)), nil
}

// filesUnder lists the files in a folder's tree that have one of the extensions.
func filesUnder(dir string, extensions ...string) ([]string, error) {
	var paths []string
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && slices.Contains(extensions, strings.ToLower(filepath.Ext(path))) {
			paths = append(paths, filepath.Join(dir, path))
		}
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("reading the folder %s: %w", dir, err)
	}
	return paths, nil
}

// readObjects reads a file, a folder or standard input. Of an object that appears twice, the later copy counts.
func readObjects(path string, stdin io.Reader) ([]*unstructured.Unstructured, error) {
	if path == "" {
		return nil, nil
	}
	paths := []string{path}
	if info, err := os.Stat(path); path != "-" && err == nil && info.IsDir() {
		if paths, err = filesUnder(path, ".yaml", ".yml", ".json"); err != nil {
			return nil, err
		}
	}
	var out []*unstructured.Unstructured
	seen := map[[4]string]int{}
	for _, path := range paths {
		text, err := readText(path, stdin)
		if err != nil {
			return nil, err
		}
		objects, err := manifest.Decode(text)
		if err == nil {
			err = validate(objects)
		}
		if at := (*manifest.Error)(nil); errors.As(err, &at) {
			return nil, fmt.Errorf("%s:%d: %s; save it again with `kubectl get -o yaml` or `-o json`", display(path), at.Line, ReduceText(at.Problem))
		}
		for _, o := range objects {
			key := [4]string{o.GroupVersionKind().Group, o.GetKind(), o.GetNamespace(), o.GetName()}
			if i, ok := seen[key]; ok {
				out[i] = o.Unstructured
				continue
			}
			seen[key], out = len(out), append(out, o.Unstructured)
		}
	}
	return out, nil
}

func readLogs(dir string) (map[string]string, error) {
	if dir == "" {
		return nil, nil
	}
	paths, err := filesUnder(dir, ".log")
	if err != nil {
		return nil, fmt.Errorf("%w; logs go in a folder as NAMESPACE/POD.log", err)
	}
	logs := map[string]string{}
	for _, path := range paths {
		text, err := readText(path, nil)
		if err != nil {
			return nil, err
		}
		pod := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
		logs[filepath.Base(filepath.Dir(path))+"/"+pod] = ReduceText(text)
	}
	return logs, nil
}

func readIndex(path string) (*index, error) {
	if path == "" {
		return nil, nil
	}
	text, err := readText(path, nil)
	if err != nil {
		return nil, err
	}
	// A later format may give the other fields other types, so its version is reported before any such mismatch.
	var x index
	err = json.Unmarshal([]byte(text), &x)
	if x.Schema != formatVersion && (err == nil || x.Schema != "") {
		line := 1 + strings.Count(text[:max(0, strings.Index(text, `"schema"`))], "\n")
		return nil, fmt.Errorf("%s:%d: the format is %q and this version reads %q: use the Seatrial that wrote the bundle", path, line, x.Schema, formatVersion)
	}
	if err != nil {
		line := 1
		if syntax := (*json.SyntaxError)(nil); errors.As(err, &syntax) {
			line += strings.Count(text[:syntax.Offset], "\n")
		}
		return nil, fmt.Errorf("%s:%d: %w; fetch the bundle again, or remove this file to judge the objects alone", path, line, err)
	}
	return &x, nil
}
