package explain

import (
	"cmp"
	"fmt"
	"strings"
)

// Index lists the names.
func (m Manual) Index() string {
	var b strings.Builder
	b.WriteString("Checks\n")
	for _, c := range m.Checks {
		fmt.Fprintf(&b, "  %-28s %s\n", c.ID, c.From)
	}
	b.WriteString("\nCauses\n")
	for _, c := range m.Causes {
		var from []string
		for _, e := range c.Evidence {
			from = append(from, e.From)
		}
		fmt.Fprintf(&b, "  %-28s %s\n", c.Code, strings.Join(from, ", "))
	}
	return b.String()
}

// Text gives all that is known of each, for a terminal.
func (m Manual) Text() string {
	var b strings.Builder
	line := func(label, text string) {
		if text != "" {
			fmt.Fprintf(&b, "  %-9s %s\n", label, strings.ReplaceAll(text, "`", ""))
		}
	}
	for _, c := range m.Checks {
		fmt.Fprintf(&b, "Check %s\n", c.ID)
		line("From", c.From)
		line("Proves", c.Proves)
	}
	for _, c := range m.Causes {
		fmt.Fprintf(&b, "Cause %s\n", c.Code)
		for _, e := range c.Evidence {
			line(e.From, e.Text)
			line("Grace", e.Grace)
		}
		line("Fix", c.Fix)
		if c.Fault != "" {
			line("Example", c.Fault)
			line("See it", "seatrial selftest --select "+c.Code)
		}
	}
	return b.String()
}

// Markdown is the reference page.
func (m Manual) Markdown() string {
	var b strings.Builder
	b.WriteString("# Checks and causes, by name\n\n`seatrial explain -o markdown` writes this page from the lists that the code runs. " +
		"[The glossary](glossary.md) explains its terms, and [How a cluster is judged](checks.md) the statuses.\n\n## Checks\n\n| Check | From | Proves |\n|---|---|---|\n")
	for _, c := range m.Checks {
		fmt.Fprintf(&b, "| `%s` | %s | %s |\n", c.ID, c.From, c.Proves)
	}
	b.WriteString("\n## Causes\n")
	for _, c := range m.Causes {
		fmt.Fprintf(&b, "\n### %s\n\n", c.Code)
		for _, e := range c.Evidence {
			fmt.Fprintf(&b, "- **%s:** %s.", e.From, strings.TrimSuffix(e.Text, "."))
			if e.Grace != "" {
				fmt.Fprintf(&b, " Grace: %s.", e.Grace)
			}
			b.WriteString("\n")
		}
		if c.Fix != "" {
			fmt.Fprintf(&b, "- **Fix:** %s.\n", c.Fix)
		}
		fmt.Fprintf(&b, "- **Self-test:** %s\n", cmp.Or(c.Fault, "[Not shown live](selftest.md#not-shown-live)."))
	}
	return b.String()
}
