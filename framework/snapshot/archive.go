package snapshot

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/internal/kube/limit"
)

const (
	// maxNesting allows for a .tar.gz in a .zip, which is how CI services hand one over.
	maxNesting = 3
	maxEntries = 500_000
	tarBlock   = 512
)

// unpacker reads archives into memory, and writes nothing to disk.
type unpacker struct {
	// strays are the links, and the entries whose paths lead out of the archive.
	strays []string
}

func (u *unpacker) note(name string, link bool) {
	if link || path.IsAbs(name) || slices.Contains(strings.Split(strings.ReplaceAll(name, `\`, "/"), "/"), "..") {
		u.strays = append(u.strays, name)
	}
}

// unpack lists an archive, which it tells by its content, or else returns the one file.
func (u *unpacker) unpack(name string, content []byte, depth int) ([]file, error) {
	var files []file
	var err error
	switch {
	case depth == 0 || !isArchive(content):
		return []file{inMemory(name, "", content)}, nil
	case bytes.HasPrefix(content, gzipMagic):
		var plain *bufio.Reader
		var size int64
		if plain, size, err = gunzip(content); err != nil {
			break
		}
		if start, _ := plain.Peek(tarBlock); isTar(start) {
			files, err = u.untar(name, plain)
			break
		}
		content = make([]byte, size)
		if _, err = io.ReadFull(plain, content); err == nil {
			return u.unpack(name, content, depth-1)
		}
	case bytes.HasPrefix(content, zipMagic):
		files, err = u.unzip(name, content)
	default:
		files, err = u.untar(name, bytes.NewReader(content))
	}
	if err == nil && len(files) == 1 && slices.Contains([]string{".gz", ".tgz", ".tar", ".zip"}, path.Ext(files[0].path)) {
		if content, err = files[0].content(); err == nil {
			return u.unpack(files[0].name, content, depth-1)
		}
	}
	switch {
	case errors.Is(err, errTooLarge):
		return nil, fmt.Errorf("unpacking %s: %w", name, err)
	case err != nil:
		return nil, fmt.Errorf("unpacking %s: %w; the archive is damaged or cut short, so fetch it again", name, err)
	}
	return files, nil
}

// decompressed lets each NAME.gz among some files stand as NAME.
func decompressed(files []file) []file {
	for i, f := range files {
		plain, compressed := strings.CutSuffix(f.path, ".gz")
		if !compressed || path.Base(f.path) == ".gz" || path.Ext(plain) == ".tar" {
			continue
		}
		files[i].path, files[i].open = plain, func() (io.ReadCloser, error) {
			content, err := f.content()
			// A browser may unpack a download and keep its name.
			if err != nil || !bytes.HasPrefix(content, gzipMagic) {
				return io.NopCloser(bytes.NewReader(content)), err
			}
			r, _, err := gunzip(content)
			return io.NopCloser(r), err
		}
	}
	return files
}

var gzipMagic, zipMagic = []byte("\x1f\x8b"), []byte("PK\x03\x04")

func isArchive(content []byte) bool {
	return bytes.HasPrefix(content, gzipMagic) || bytes.HasPrefix(content, zipMagic) || isTar(content)
}

func isTar(content []byte) bool {
	const tarMagicAt = 257
	return len(content) > tarMagicAt && content[tarMagicAt-1] == 0 && bytes.HasPrefix(content[tarMagicAt:], []byte("ustar"))
}

// gunzip returns a stream of the plain content, and its length.
func gunzip(content []byte) (*bufio.Reader, int64, error) {
	r, err := gzip.NewReader(bytes.NewReader(content))
	if err != nil {
		return nil, 0, err
	}
	// Measuring first refuses an archive that is too large or damaged without holding it.
	size, err := io.Copy(io.Discard, io.LimitReader(r, limit.Held+1))
	if size > limit.Held {
		return nil, 0, errTooLarge
	}
	if err == nil {
		err = r.Reset(bytes.NewReader(content))
	}
	return bufio.NewReader(r), size, err
}

func (u *unpacker) unzip(name string, content []byte) ([]file, error) {
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return nil, err
	}
	// The reader refuses an entry that is longer than it says.
	var size uint64
	for i, entry := range archive.File {
		if size += min(entry.UncompressedSize64, limit.Held+1); size > limit.Held || i > maxEntries {
			return nil, errTooLarge
		}
		u.note(entry.Name, entry.Mode()&fs.ModeSymlink != 0)
	}
	return walk(archive, name, ".")
}

func (u *unpacker) untar(name string, r io.Reader) ([]file, error) {
	var files []file
	archive, left := tar.NewReader(r), int64(limit.Held)
	for {
		header, err := archive.Next()
		switch {
		case errors.Is(err, io.EOF):
			slices.SortStableFunc(files, func(a, b file) int { return strings.Compare(a.path, b.path) })
			return files, nil
		case err != nil:
			return nil, err
		case header.Size > left || len(files)+len(u.strays) > maxEntries:
			return nil, errTooLarge
		}
		u.note(header.Name, header.Typeflag == tar.TypeSymlink || header.Typeflag == tar.TypeLink)
		at := path.Clean("/" + header.Name)[1:]
		if header.Typeflag != tar.TypeReg || at == "" || slices.ContainsFunc(strings.Split(at, "/"), clutter) {
			continue
		}
		entry := make([]byte, header.Size)
		if _, err := io.ReadFull(archive, entry); err != nil {
			return nil, err
		}
		files, left = append(files, inMemory(filepath.Join(name, at), at, entry)), left-header.Size
	}
}
