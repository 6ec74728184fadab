package config

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/seatrial/seatrial/internal/kube/limit"
	"github.com/seatrial/seatrial/internal/text/suggest"
)

// ReadText returns a file as UTF-8. A byte order mark selects UTF-16 and is dropped.
func ReadText(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	defer func() { _ = file.Close() }()
	return TextOf(path, file)
}

// TextOf is ReadText for what is open.
func TextOf(name string, r io.Reader) ([]byte, error) {
	raw, err := limit.ReadAll(r, limit.Source)
	if err != nil {
		return nil, unreadable(name, err)
	}
	return decodeText(name, raw)
}

func unreadable(path string, err error) error {
	fix := pathFix(path, "check the path")
	if errors.Is(err, limit.TooLarge(limit.Source)) {
		fix = "split it; a saved cluster is for `seatrial diagnose`"
	}
	return Errors{{File: path, Problem: "cannot be read: " + reason(err), Fix: fix}}
}

// WithinLimits refuses YAML whose aliases repeat too much.
func WithinLimits(name string, text []byte) error {
	if excess, ok := errors.AsType[limit.Aliases](limit.YAML(string(text))); ok {
		return Errors{{name, int(excess), excess.Problem(), "write the values out, or repeat less"}}
	}
	return nil
}

func decodeText(name string, raw []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	if err != nil {
		return nil, Errors{{File: name, Problem: "is not text: " + err.Error(), Fix: "save it as UTF-8"}}
	}
	return text, WithinLimits(name, text)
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
