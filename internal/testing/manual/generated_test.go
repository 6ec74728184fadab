package manual

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/internal/report/explain"
	"github.com/seatrial/seatrial/suites"
)

const docs = "../../../docs/"

var update = flag.Bool("update", false, "write the generated pages, and the suites of the config's schema")

func TestTheGeneratedPagesAreCurrent(t *testing.T) {
	var names []string
	for _, suite := range suites.All() {
		names = append(names, strconv.Quote(suite.Name))
	}
	schema, err := os.ReadFile(docs + "trial.schema.json")
	if err != nil {
		t.Fatal(err)
	}
	enum := regexp.MustCompile(`("suite": \{"enum": \[).*\]`)
	for file, want := range map[string]string{
		"trial.schema.json": enum.ReplaceAllString(string(schema), "${1}"+strings.Join(names, ", ")+"]"),
		"reference.md":      explain.All().Markdown(), "keys.md": keysPage(t), "bundled.md": bundledPage(),
	} {
		if *update {
			err = os.WriteFile(docs+file, []byte(want), 0o644)
		}
		if text, unread := os.ReadFile(docs + file); errors.Join(err, unread) != nil || string(text) != want {
			t.Errorf("docs/%s is out of date: run make generate (%v)", file, errors.Join(err, unread))
		}
	}
}

// page is Markdown that is being written.
type page struct{ strings.Builder }

func (p *page) section(title, text string, columns ...string) {
	fmt.Fprintf(p, "\n## %s\n\n%s\n\n", title, text)
	p.row(columns...)
	fmt.Fprintf(p, "|%s\n", strings.Repeat("---|", len(columns)))
}

func (p *page) row(cells ...string) {
	for _, cell := range cells {
		fmt.Fprintf(p, "| %s ", strings.ReplaceAll(cell, "|", `\|`))
	}
	p.WriteString("|\n")
}

// code lists the values that are not empty, each as code.
func code(values ...string) string {
	var quoted []string
	for _, value := range values {
		if value != "" {
			quoted = append(quoted, "`"+value+"`")
		}
	}
	return strings.Join(quoted, ", ")
}
