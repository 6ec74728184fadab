package progress

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

var erase = regexp.MustCompile(`\r\x1b\[(\d+)A\x1b\[J`)

// screen is what a terminal shows after the output.
func screen(output string) string {
	for at := erase.FindStringSubmatchIndex(output); at != nil; at = erase.FindStringSubmatchIndex(output) {
		up, _ := strconv.Atoi(output[at[2]:at[3]])
		lines := strings.SplitAfter(output[:at[0]], "\n")
		output = strings.Join(lines[:len(lines)-1-up], "") + output[at[1]:]
	}
	return output
}

func TestALiveBoardKeepsALinePerCellBelowTheLog(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		board := &Board{out: &out, size: func() (int, int) { return 40, 8 }}
		shows := func(want string) {
			t.Helper()
			if synctest.Wait(); screen(out.String()) != want {
				t.Errorf("got\n%s\nwant\n%s", screen(out.String()), want)
			}
		}
		stop := board.Show("a", "bb", "c", "d", "e", "f")
		board.Set("bb", "Node \x1b[2J界 is not Ready, and more")
		time.Sleep(61 * time.Second)
		fmt.Fprintln(board, "said")
		shows("said\n» bb   1:01  Node \\x1b[2J界 is not Rea…\n· a          waiting for its turn\n· c          waiting for its turn\n· and 3 more\n")
		board.Remove("bb")
		stop()
		shows("said\n")
	})
}

func TestAnythingButATerminalGetsPlainLines(t *testing.T) {
	var out strings.Builder
	board := NewBoard(&out)
	stop := board.Show("a")
	board.Set("a", "waiting")
	fmt.Fprintln(board.Beside(Coloured(&out)), "✓ a")
	if stop(); out.String() != "✓ a\n" {
		t.Errorf("got %q", &out)
	}
}

func TestOnlyTheLogMarksALineAsPassing(t *testing.T) {
	var out strings.Builder
	log := New(&out, time.Now())
	log.Relayed = true
	log.Waitingf("one")
	log.Printf(passing + "two")
	var got []string
	for line := range strings.Lines(out.String()) {
		text, inPassing := Parse(line)
		got = append(got, fmt.Sprint(inPassing, " ", text))
	}
	if want := "true one\nfalse \\x1ftwo\n"; strings.Join(got, "") != want {
		t.Errorf("got %q", got)
	}
}
