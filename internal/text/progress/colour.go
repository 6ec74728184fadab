package progress

import (
	"io"
	"os"
	"regexp"
	"strings"
)

var (
	// leadingMark is a verdict's or a check's sign. Outside text is indented further.
	leadingMark = regexp.MustCompile(`(?m)^ {0,2}[✓✗?] `)
	colours     = map[string]string{"✓ ": "32", "✗ ": "31", "? ": "33"}
)

// Coloured colours the signs of a report, if w is a terminal and NO_COLOR is not set. Each write must start a line.
func Coloured(w io.Writer) io.Writer {
	if terminal(w) == nil || os.Getenv("NO_COLOR") != "" {
		return w
	}
	return writerFunc(func(p []byte) (int, error) {
		_, err := w.Write(leadingMark.ReplaceAllFunc(p, func(mark []byte) []byte {
			return []byte("\x1b[" + colours[strings.TrimLeft(string(mark), " ")] + "m" + string(mark) + "\x1b[0m")
		}))
		return len(p), err
	})
}
