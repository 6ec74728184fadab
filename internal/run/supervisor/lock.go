package supervisor

import (
	"fmt"
	"os"

	"github.com/gofrs/flock"
)

// Lock claims a folder, and makes it if need be. The kernel frees the claim however this process ends.
// advice ends the error that a second claimant gets.
func Lock(dir, advice string) (unlock func(), err error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	lock := flock.New(dir, flock.SetFlag(os.O_RDONLY))
	free, err := lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("locking %s: %w", dir, err)
	}
	if !free {
		return nil, fmt.Errorf("another run is using %s: wait for it to end%s", dir, advice)
	}
	return func() { _ = lock.Unlock() }, nil
}
