package limit

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// buffered is how much of a stream is kept in memory while its length is not known.
const buffered = 2 * Source

// ReadAll refuses a file above most before it reads any, and a stream before much of it is in memory.
func ReadAll(r io.Reader, most int64) ([]byte, error) {
	if _, err := Size(r, most); err != nil {
		return nil, err
	}
	switch r := r.(type) {
	case *bytes.Reader: // it is in memory already
		return readAll(r, most, most)
	case fs.File:
		if info, err := r.Stat(); err == nil && info.Mode().IsRegular() {
			return readAll(r, most, most)
		}
	}
	return readAll(r, most, min(most, buffered))
}

// ReadPipe reads standard input for a caller that needs it twice. An io.TeeReader would keep all of it in memory.
func ReadPipe(stdin io.Reader) ([]byte, error) {
	content, err := ReadAll(stdin, Held)
	if errors.Is(err, TooLarge(Held)) {
		err = fmt.Errorf("%w: unpack it or save it as a file, and name the part that has the cluster", err)
	}
	if err != nil {
		return nil, fmt.Errorf("reading standard input: %w", err)
	}
	return content, nil
}

// readAll keeps what follows the first inMemory bytes on disk until the stream has ended.
func readAll(r io.Reader, most, inMemory int64) ([]byte, error) {
	head, err := io.ReadAll(io.LimitReader(r, inMemory+1))
	switch {
	case int64(len(head)) > most:
		return nil, TooLarge(most)
	case err != nil || int64(len(head)) <= inMemory:
		return head, err
	}
	file, err := unlinkedFile()
	if err != nil {
		return nil, fmt.Errorf("%w; a long pipe needs a temporary file, so set TMPDIR, or save the input and name that file", err)
	}
	defer func() { _ = file.Close() }()
	keystream := throwawayCipher()
	size, err := io.Copy(file, cipher.StreamReader{S: keystream(), R: io.LimitReader(r, most+1-int64(len(head)))})
	if size += int64(len(head)); size > most {
		return nil, TooLarge(most)
	} else if err != nil {
		return nil, err
	}
	content := make([]byte, size)
	tail := content[copy(content, head):]
	if _, err := file.ReadAt(tail, 0); err != nil {
		return nil, err
	}
	keystream().XORKeyStream(tail, tail)
	return content, nil
}

// unlinkedFile goes away however the process ends. It prefers /var/tmp, since /tmp is often in memory.
func unlinkedFile() (*os.File, error) {
	dir := os.Getenv("TMPDIR")
	if dir == "" {
		dir = "/var/tmp"
	}
	file, err := os.CreateTemp(dir, "seatrial-")
	if err != nil {
		file, err = os.CreateTemp("", "seatrial-")
	}
	if err != nil {
		return nil, err
	}
	return file, os.Remove(file.Name())
}

// throwawayCipher keeps the Secrets in kubectl's output off the disk. Each call of its result starts the same keystream.
func throwawayCipher() func() cipher.Stream {
	key := make([]byte, 32)
	_, _ = rand.Read(key)          // it never fails
	block, _ := aes.NewCipher(key) // the length is valid
	return func() cipher.Stream { return cipher.NewCTR(block, make([]byte, aes.BlockSize)) }
}
