package explain

import (
	"errors"
	"flag"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/internal/config/fault"
	"github.com/seatrial/seatrial/suites"
)

var update = flag.Bool("update", false, "write the reference, and the suites of the config's schema")

func TestWhatTheRegistryMakesIsCurrent(t *testing.T) {
	var names []string
	for _, suite := range suites.All() {
		names = append(names, strconv.Quote(suite.Name))
	}
	enum := regexp.MustCompile(`("suite": \{"enum": \[).*\]`)
	for file, current := range map[string]func(string) string{
		"../../../docs/reference.md":      func(string) string { return All().Markdown() },
		"../../../docs/trial.schema.json": func(text string) string { return enum.ReplaceAllString(text, "${1}"+strings.Join(names, ", ")+"]") },
	} {
		text, err := os.ReadFile(file)
		if want := current(string(text)); *update {
			err = errors.Join(err, os.WriteFile(file, []byte(want), 0o644))
		} else if want != string(text) {
			t.Errorf("%s is out of date: run make generate", file)
		}
		if err != nil {
			t.Error(err)
		}
	}
}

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
