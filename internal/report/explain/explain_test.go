package explain

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/internal/config/fault"
)

func TestEverythingIsDescribed(t *testing.T) {
	m := All()
	for _, c := range m.Checks {
		if c.Proves == "" {
			t.Errorf("the check %s says nothing", c.ID)
		}
	}
	for _, c := range m.Causes {
		if slices.ContainsFunc(c.Evidence, func(e Evidence) bool { return e.Text == "" }) {
			t.Errorf("the cause %s names no evidence", c.Code)
		}
	}
	for _, code := range fault.Codes() {
		if f, _ := fault.Load(code); f.Cause != "" {
			code = f.Cause
		}
		if one, err := m.Only(code); err != nil || !strings.Contains(one.Text(), "--select "+code) {
			t.Errorf("the fault %s is no cause: %v", code, err)
		}
	}
}

func TestTheManualSaysWhyACauseIsNotShownLive(t *testing.T) {
	page, err := os.ReadFile("../../../docs/selftest.md")
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(page), "## Not shown live")
	for _, c := range All().Causes {
		listed := regexp.MustCompile("(?m)^\\|[^|]*`" + c.Code + "`").MatchString(section)
		if listed == (c.Fault != "") {
			t.Errorf("%s has a fault: %t; and is listed as not shown: %t", c.Code, c.Fault != "", listed)
		}
	}
}

func TestANearMissIsNamed(t *testing.T) {
	if _, err := All().Only("ccm-missng"); err == nil || !strings.Contains(err.Error(), "did you mean ccm-missing?") {
		t.Errorf("got %v", err)
	}
}
