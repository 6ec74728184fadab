package limit

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"
)

func TestAStreamIsReadWholeUpToTheLimit(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	const most, inMemory = 40, 16
	for size := range int64(most + 3) {
		want, _ := io.ReadAll(io.LimitReader(rand.NewChaCha8([32]byte{19}), size))
		got, err := readAll(iotest.OneByteReader(bytes.NewReader(want)), most, inMemory)
		if size > most && !errors.Is(err, TooLarge(most)) || size <= most && (err != nil || !bytes.Equal(got, want)) {
			t.Errorf("%d bytes: got %d and %v", size, len(got), err)
		}
		broken := io.MultiReader(bytes.NewReader(want), iotest.ErrReader(io.ErrClosedPipe))
		if _, err := readAll(broken, most, inMemory); err == nil {
			t.Errorf("a stream that broke after %d bytes was read", size)
		}
	}
	if left, _ := os.ReadDir(os.Getenv("TMPDIR")); len(left) > 0 {
		t.Errorf("left %v", left)
	}
}

// The sizes are a 128th of the real ones. All that is allocated bounds all that is held.
func TestAnEndlessStreamIsRefusedInLessMemoryThanTheLimit(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	const most, inMemory = Held / 128, buffered / 128
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := readAll(rand.NewChaCha8([32]byte{19}), most, inMemory)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, TooLarge(most)) || used > most*3/4 {
		t.Errorf("got %v after %d bytes were allocated", err, used)
	}
}

func TestOnlyALongStreamNeedsATemporaryFolder(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir()+"/absent")
	if got, err := ReadAll(strings.NewReader("short"), Held); err != nil || string(got) != "short" {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := readAll(strings.NewReader("too long"), 100, 2); err == nil || !strings.Contains(err.Error(), "set TMPDIR") {
		t.Error(err)
	}
}
