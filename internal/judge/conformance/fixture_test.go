package conformance

import (
	"encoding/xml"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// files are a folder's, by their paths.
type files map[string]string

func (f files) write(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range f {
		if err := os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func escaped(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text))
	return out.String()
}

func testcase(name, status, inside string) string {
	return fmt.Sprintf("<testcase name=\"%s\" status=\"%s\">%s</testcase>\n", escaped(name), status, inside)
}

func passes(name string) string { return testcase("[It] "+name, "passed", "") }

func skips(name, reason string) string {
	if reason != "" {
		reason = " - " + reason
	}
	return testcase("[It] "+name, "skipped", `<skipped message="skipped`+reason+`"></skipped>`)
}

func failure(message string) string {
	return `<failure message="" type="failed">` + escaped("[FAILED] "+message+"\nIn [It] at: test/e2e/a.go:1 @ 01/02/26 03:04:05.6\n") + `</failure>`
}

func fails(name, message string) string { return testcase("[It] "+name, "failed", failure(message)) }

func property(name, value string) string {
	return fmt.Sprintf("<property name=\"%s\" value=\"%s\"></property>\n", name, escaped(value))
}

// junit is laid out as Ginkgo's second version writes it, with a set-up that passed. parts are test cases and properties.
func junit(s Selection, parts ...string) string {
	properties, cases := property("FocusStrings", s.Focus)+property("SkipStrings", s.Skip), []string{testcase("[SynchronizedBeforeSuite]", "passed", "")}
	for _, part := range parts {
		if strings.HasPrefix(part, "<property") {
			properties += part
		} else {
			cases = append(cases, part)
		}
	}
	return fmt.Sprintf("%s<testsuites><testsuite name=%q tests=\"%d\">\n<properties>%s</properties>%s</testsuite></testsuites>",
		xml.Header, suiteName, len(cases), properties, strings.Join(cases, ""))
}

// series makes n conformance specs that passed.
func series(n int) (cases []string) {
	for i := range n {
		cases = append(cases, passes(fmt.Sprint("spec ", i, " ", tag)))
	}
	return cases
}

func record(more string) string {
	return fmt.Sprintf(`{"format": %q, "kubernetesVersion": "v1.34.3", %s}`, RecordFormat, more)
}

func list(names ...string) (text string) {
	for _, name := range names {
		text += fmt.Sprintf("- testname: a title\n  codename: %q\n", name)
	}
	return text
}

// judged judges a JUnit with no file on disk.
func judged(text string) (Outcome, error) {
	r := &Results{specs: map[string]Spec{}, tested: true}
	err := r.readJUnit(JUnitFile, text)
	return r.Judge(), err
}
