package probe

import (
	"errors"
	"fmt"
	"os"
)

// Write returns once a file's content is on the disk.
func Write(path, content string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	_, err = file.WriteString(content)
	return errors.Join(err, file.Sync(), file.Close())
}

// Read fails unless a file has the content.
func Read(path, content string) error {
	found, err := os.ReadFile(path)
	if err == nil && string(found) != content {
		err = fmt.Errorf("%s holds %.80q, and %q was written", path, found, content)
	}
	return err
}
