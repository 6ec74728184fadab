package images

import (
	"archive/tar"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/seatrial/seatrial/internal/lab/cache"
)

// file is an entry of a layer. The exported fields are part of the image's key.
type file struct {
	Path string
	Type byte
	// Content is a file's text, a link's target, or a path in the result of step.
	Content string
	Mode    int64
	step    *cache.Step
}

// copied is a program, or a folder with all that it holds, from a step's result.
func copied(to string, step *cache.Step, from string) file {
	return file{Path: to, Type: tar.TypeReg, Content: from, Mode: 0o755, step: step}
}

func text(to, content string) file {
	return file{Path: to, Type: tar.TypeReg, Content: content, Mode: 0o644}
}

func script(to, content string) file {
	return file{Path: to, Type: tar.TypeReg, Content: content, Mode: 0o755}
}

func link(at, target string) file {
	return file{Path: at, Type: tar.TypeSymlink, Content: target, Mode: 0o777}
}

func folder(at string) file { return file{Path: at, Type: tar.TypeDir, Mode: 0o755} }

// layer writes an archive with no times or owners, so that the same files give the same digest.
type layer struct {
	*tar.Writer
	folders map[string]bool
}

func writeLayer(name string, files []file) (err error) {
	out, err := os.Create(name)
	if err != nil {
		return err
	}
	l := layer{tar.NewWriter(out), map[string]bool{"/": true}}
	defer func() { err = errors.Join(err, l.Close(), out.Close()) }()
	for _, f := range files {
		if err := l.add(f); err != nil {
			return err
		}
	}
	return nil
}

func (l layer) add(f file) error {
	switch {
	case f.step != nil:
		return l.copyTree(f)
	case f.Type == tar.TypeReg:
		return l.entry(f, int64(len(f.Content)), strings.NewReader(f.Content))
	default:
		return l.entry(f, 0, strings.NewReader(""))
	}
}

func (l layer) copyTree(f file) error {
	top := f.step.Path(f.Content)
	return filepath.Walk(top, func(name string, info fs.FileInfo, err error) error {
		if err != nil || info.IsDir() {
			return err
		}
		content, err := os.Open(name)
		if err != nil {
			return err
		}
		defer func() { _ = content.Close() }()
		return l.entry(file{Path: f.Path + strings.TrimPrefix(name, top), Type: tar.TypeReg, Mode: f.Mode}, info.Size(), content)
	})
}

func (l layer) entry(f file, size int64, content io.Reader) error {
	if parent := path.Dir(f.Path); !l.folders[parent] {
		if err := l.add(folder(parent)); err != nil {
			return err
		}
	}
	header := &tar.Header{Name: strings.TrimPrefix(f.Path, "/"), Typeflag: f.Type, Mode: f.Mode, Size: size}
	switch f.Type {
	case tar.TypeDir:
		l.folders[f.Path] = true
	case tar.TypeSymlink:
		header.Linkname = f.Content
	}
	if err := l.WriteHeader(header); err != nil {
		return err
	}
	_, err := io.Copy(l, content)
	return err
}
