package fetch

import (
	"context"
	"time"
)

// Retry calls fetch until it reports that another try would not help, three times at most. It returns the last error.
func Retry(ctx context.Context, fetch func() (again bool, err error)) error {
	again, err := fetch()
	for _, pause := range []time.Duration{500 * time.Millisecond, 2 * time.Second} {
		if err == nil || !again {
			break
		}
		select {
		case <-time.After(pause):
			again, err = fetch()
		case <-ctx.Done():
			return err
		}
	}
	return err
}
