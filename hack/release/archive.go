package main

import (
	"archive/tar"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"github.com/google/renameio/v2"
)

// copyTracked copies only what git tracks, because a config of the maintainer's own may hold credentials.
func copyTracked(ctx context.Context, to string, paths ...string) error {
	listing, err := git(ctx, append([]string{"ls-files", "-z", "--error-unmatch", "--"}, paths...)...)
	if err != nil {
		return err
	}
	for name := range strings.SplitSeq(strings.TrimSuffix(listing, "\x00"), "\x00") {
		info, statErr := os.Stat(name)
		content, readErr := os.ReadFile(name)
		copied := filepath.Join(to, name)
		if err := errors.Join(statErr, readErr, os.MkdirAll(filepath.Dir(copied), 0o755)); err != nil {
			return err
		}
		if err := os.WriteFile(copied, content, info.Mode().Perm()); err != nil {
			return err
		}
	}
	return nil
}

// archive writes the files under one top folder, and returns the archive's SHA-256.
// No owner, umask or time of this machine goes into it.
func archive(file, top string, files fs.FS) ([]byte, error) {
	pending, err := renameio.NewPendingFile(file, renameio.WithPermissions(0o644), renameio.WithTempDir(filepath.Dir(file)))
	if err != nil {
		return nil, err
	}
	defer func() { _ = pending.Cleanup() }()
	sum := sha256.New()
	zipped := gzip.NewWriter(io.MultiWriter(pending, sum))
	w := tar.NewWriter(zipped)
	err = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		header := &tar.Header{Name: path.Join(top, name), Mode: 0o755, ModTime: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		if entry.IsDir() {
			header.Name += "/"
			return w.WriteHeader(header)
		}
		info, statErr := entry.Info()
		content, readErr := fs.ReadFile(files, name)
		if err := errors.Join(statErr, readErr); err != nil {
			return err
		}
		if header.Size = int64(len(content)); info.Mode()&0o100 == 0 {
			header.Mode = 0o644
		}
		if err := w.WriteHeader(header); err != nil {
			return err
		}
		_, err = w.Write(content)
		return err
	})
	if err := errors.Join(err, w.Close(), zipped.Close()); err != nil {
		return nil, err
	}
	return sum.Sum(nil), pending.CloseAtomicallyReplace()
}
