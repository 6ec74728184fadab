package secret

import (
	"bufio"
	"errors"
	"os"
	"time"

	"golang.org/x/sys/unix"
)

// RedactStdout sends all that this process prints through Document, until restore is called.
// Only a cell's process knows the values of its cluster's Secrets, and a spec may print anything.
func RedactStdout() (restore func(), _ error) {
	original, err := unix.FcntlInt(uintptr(unix.Stdout), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	printed, pipe, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	if err := errors.Join(unix.Dup2(int(pipe.Fd()), unix.Stdout), pipe.Close()); err != nil {
		return nil, err
	}
	out, done := os.NewFile(uintptr(original), "stdout"), make(chan struct{})
	go func() {
		defer close(done)
		// Only whole lines are redacted, and those that came together stay together, since a key has many.
		var text []byte
		for lines := bufio.NewReaderSize(printed, 1<<20); ; {
			line, err := lines.ReadBytes('\n')
			if text = append(text, line...); lines.Buffered() == 0 {
				_, _ = out.Write(Document(text)) // its reader may have gone
				text = nil
			}
			if err != nil {
				return
			}
		}
	}()
	return func() {
		_ = unix.Dup2(original, unix.Stdout) // both are open
		// A program that a spec has left running may still hold the pipe.
		_ = printed.SetReadDeadline(time.Now().Add(time.Second))
		<-done
	}, nil
}
