package snapshot

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/seatrial/seatrial/internal/kube/limit"
)

var errTooLarge = fmt.Errorf("%w: unpack it or save it as a file, and name the part that has the cluster", limit.TooLarge(limit.Held))

// file is a file of a folder or an archive, or one that was named by itself.
type file struct {
	// name is for messages. path is relative to the folder or archive, and empty for a file named by itself.
	name, path string
	open       func() (io.ReadCloser, error)
}

func inMemory(name, path string, content []byte) file {
	return file{name, path, func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(content)), nil }}
}

func display(path string) string {
	if path == "-" {
		return "standard input"
	}
	return path
}

// Entry is a file of a folder or an archive, or one that was named by itself.
type Entry struct {
	// Name is for messages. Path is relative to the folder or archive, and empty for a file named by itself.
	Name, Path string
	// Text reads the file as Load would, but does not reduce it.
	Text func() (string, error)
}

// Entries lists a path as Load reads it, for evidence that lies beside a Snapshot. It writes nothing to disk.
// strays names an archive's links, and its entries whose paths lead out of it.
func Entries(name string, stdin io.Reader) (entries []Entry, strays []string, err error) {
	var u unpacker
	files, err := u.open(name, stdin)
	return entriesOf(decompressed(files)), u.strays, err
}

func entriesOf(files []file) (entries []Entry) {
	for _, f := range files {
		entries = append(entries, Entry{f.name, f.path, f.text})
	}
	return entries
}

// openTree lists what a path holds, be it a folder, an archive, a file or standard input.
func openTree(name string, stdin io.Reader) ([]file, error) {
	var u unpacker
	files, err := u.open(name, stdin)
	// A link in an archive is not followed. It is kept, to be reported if it is needed.
	for _, stray := range u.strays {
		if at := path.Clean("/" + stray)[1:]; namedAsObjects(at) && !slices.ContainsFunc(files, func(f file) bool { return f.path == at }) {
			files = append(files, file{filepath.Join(name, at), at, func() (io.ReadCloser, error) { return nil, errors.New("it is a link: unpack the archive") }})
		}
	}
	return withoutSupportExtras(decompressed(files)), err
}

func (u *unpacker) open(name string, stdin io.Reader) ([]file, error) {
	if name == "-" && stdin == nil {
		return nil, errors.New("reading standard input: there is none")
	}
	if name != "-" {
		info, err := os.Stat(name)
		if err == nil && info.IsDir() {
			return walk(os.DirFS(name), name, ".")
		}
		if err == nil && info.Mode().IsRegular() && !opensAsArchive(name) {
			return []file{{name, "", func() (io.ReadCloser, error) { return os.Open(name) }}}, nil
		}
		opened, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		defer func() { _ = opened.Close() }()
		stdin = opened
	}
	// A pipe can be read only once.
	content, err := readBounded(stdin)
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", display(name), err)
	}
	return u.unpack(display(name), content, maxNesting)
}

func opensAsArchive(name string) bool {
	opened, err := os.Open(name)
	if err != nil {
		return true // the error is told where an archive would be read
	}
	defer func() { _ = opened.Close() }()
	start, _ := bufio.NewReader(opened).Peek(tarBlock)
	return isArchive(start)
}

func readBounded(r io.Reader) ([]byte, error) {
	content, err := limit.ReadAll(r, limit.Held)
	if errors.Is(err, limit.TooLarge(limit.Held)) {
		err = errTooLarge
	}
	return content, err
}

func walk(tree fs.FS, name, root string) ([]file, error) {
	var files []file
	err := fs.WalkDir(tree, root, func(at string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && clutter(at):
			return fs.SkipDir
		case entry.IsDir(), clutter(at):
			return nil
		}
		// A link that leads nowhere is kept, to be reported if it is needed.
		switch info, err := fs.Stat(tree, at); {
		case err != nil || info.Mode().IsRegular():
			files = append(files, file{filepath.Join(name, at), at, func() (io.ReadCloser, error) { return tree.Open(at) }})
		case info.IsDir() && path.Dir(at) == ".": // Links to folders are followed only here, where they cannot loop.
			linked, err := walk(tree, name, at)
			files = append(files, linked...)
			return err
		}
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("reading the folder %s: %w", name, err)
	}
	return files, nil
}

// clutter is what Git and macOS add to a folder, and where Seatrial keeps the run before the last.
func clutter(at string) bool {
	base := path.Base(at)
	return base == ".git" || base == ".seatrial" || base == "__MACOSX" || strings.HasPrefix(base, "._")
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// text reads a file as people save it: with a byte-order mark, in PowerShell's UTF-16, or with CRLF.
func (f file) text() (string, error) { return f.head(limit.Saved) }

// start is a file's first bytes, by which an archive is told.
func (f file) start() ([]byte, error) {
	r, err := f.open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = r.Close() }()
	return io.ReadAll(io.LimitReader(r, tarBlock))
}

// content is all of a file's bytes.
func (f file) content() ([]byte, error) {
	r, err := f.open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = r.Close() }()
	return readBounded(r)
}

// head is text for the start of a file.
func (f file) head(length int64) (string, error) {
	var text strings.Builder
	err := f.read(length, func(r io.Reader, size int64) error {
		text.Grow(int(size))
		_, err := io.Copy(&text, r)
		return err
	})
	if err != nil {
		return "", fmt.Errorf("reading %s: %w", f.name, err)
	}
	return withNewlines(text.String()), nil
}

func withNewlines(text string) string {
	if !strings.Contains(text, "\r") { // a Replacer always copies
		return text
	}
	return lineEnds.Replace(text)
}

// read hands on the start of a file in UTF-8, and about how long that is.
func (f file) read(length int64, use func(r io.Reader, size int64) error) error {
	r, err := f.open()
	if err != nil {
		return err
	}
	defer func() { _ = r.Close() }()
	size, err := limit.Size(r, limit.Saved)
	if err != nil && length == limit.Saved {
		return fmt.Errorf("%w: save each kind or namespace to a file of its own, and name their folder", err)
	}
	return use(io.LimitReader(transform.NewReader(bufio.NewReaderSize(r, sniffBytes), unicode.BOMOverride(transform.Nop)), length), min(size, length))
}
