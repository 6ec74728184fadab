package config

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/seatrial/seatrial/internal/suggest"
)

// ReadText returns a file as UTF-8. A byte order mark selects UTF-16 and is dropped.
func ReadText(path string) ([]byte, error) {
	raw, err := os.ReadFile(path)
	if err != nil {
		return nil, Errors{{File: path, Problem: "cannot be read: " + reason(err), Fix: pathFix(path, "check the path")}}
	}
	return decodeText(path, raw)
}

func decodeText(name string, raw []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	if err != nil {
		return nil, Errors{{File: name, Problem: "is not text: " + err.Error(), Fix: "save it as UTF-8"}}
	}
	return text, nil
}

// reason returns what the system said, without the path.
func reason(err error) string {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err.Error()
	}
	return err.Error()
}

// pathFix offers a neighbour with nearly the same name, or else the fallback.
func pathFix(path, fallback string) string {
	entries, err := os.ReadDir(filepath.Dir(path))
	if err != nil {
		return fallback
	}
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	if near, ok := suggest.Close(filepath.Base(path), names); ok && near != filepath.Base(path) {
		return didYouMean(near)
	}
	return fallback
}
