package secret

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestWhatOnlyThisProcessKnowsIsRedactedFromItsOutput(t *testing.T) {
	const value = "plain-words-of-a-secret"
	if os.Getenv("PRINTS") != "" {
		Learn("password", value)
		restore, err := RedactStdout()
		if err != nil {
			t.Fatal(err)
		}
		defer restore()
		fmt.Print("it is ", value[:5])
		fmt.Print(value[5:], ".\nthe end")
		return
	}
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run="+t.Name())
	child.Env = append(os.Environ(), "PRINTS=1")
	if out, err := child.Output(); err != nil || strings.Contains(string(out), value) || !strings.Contains(string(out), "the end") {
		t.Errorf("got %q and %v", out, err)
	}
}
