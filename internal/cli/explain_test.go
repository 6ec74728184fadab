package cli

import (
	"strings"
	"testing"
)

func TestTheShellCompletesACode(t *testing.T) {
	for line, want := range map[string]string{
		"explain ccm-mis":             "ccm-missing\n:4\n",
		"explain no-such":             ":4\n",
		"explain ccm-missing ccm-mis": ":4\n",
	} {
		if status, stdout, stderr := seatrial(t, strings.Fields("__complete "+line)...); status != 0 || stdout != want {
			t.Errorf("%s: exit %d with %q, want %q\n%s", line, status, stdout, want, stderr)
		}
	}
}
