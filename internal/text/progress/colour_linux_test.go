package progress

import (
	"bufio"
	"fmt"
	"testing"

	"github.com/creack/pty"
)

func TestATerminalGetsColourUnlessItIsRefused(t *testing.T) {
	for _, c := range []struct {
		term, noColor, want string
		live                bool
	}{
		{"xterm", "", "\x1b[31m✗ \x1b[0mred", true}, {"xterm", "1", "✗ red", true}, {"dumb", "", "✗ red", false},
	} {
		t.Setenv("TERM", c.term)
		t.Setenv("NO_COLOR", c.noColor)
		screen, terminal, err := pty.Open()
		if err != nil {
			t.Skipf("not run: there is no pseudo-terminal: %v", err)
		}
		fmt.Fprintln(Coloured(terminal), "✗ red")
		if got, _, _ := bufio.NewReader(screen).ReadLine(); string(got) != c.want || NewBoard(terminal).Live() != c.live {
			t.Errorf("%+v: got %q", c, got)
		}
		_, _ = screen.Close(), terminal.Close()
	}
}
