package cli

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

var update = flag.Bool("update", false, "write docs/cli.md")

func describe(page *strings.Builder, cmd *cobra.Command) {
	for _, sub := range cmd.Commands() {
		fmt.Fprintf(page, "\n## `%s`\n\n%s.\n", strings.TrimSuffix(strings.TrimPrefix(sub.UseLine(), "seatrial "), " [flags]"), sub.Short)
		if flags := sub.LocalFlags().FlagUsagesWrapped(150); flags != "" {
			fmt.Fprintf(page, "\n```\n%s```\n", flags)
		}
		describe(page, sub)
	}
}

func TestTheCommandReferenceIsCurrent(t *testing.T) {
	for _, variable := range []string{"ARTIFACTS", runIDVariable, probeImageVariable, conformanceImageVariable, busyboxImageVariable, repoListVariable} {
		t.Setenv(variable, "")
	}
	var page strings.Builder
	page.WriteString("# Command reference\n\nThese are the flags that `--help` prints. [Commands](commands.md) says more about each command.\n")
	describe(&page, rootCommand())
	const file = "../../docs/cli.md"
	if *update {
		if err := os.WriteFile(file, []byte(page.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if stored, err := os.ReadFile(file); err != nil || string(stored) != page.String() {
		t.Errorf("run make generate (%v)", err)
	}
}

func manual(t *testing.T) map[string]string {
	files, _ := filepath.Glob("../../docs/*.md")
	pages := map[string]string{}
	for _, file := range append(files, "../../README.md", "../../CONTRIBUTING.md") {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		pages[file] = string(text)
	}
	return pages
}

func TestTheManualsExamplesUseCommandsAndFlagsThatExist(t *testing.T) {
	example, seen := regexp.MustCompile("(?m)(?:^|^\\$ |`)(?:bin/|\\./)?seatrial ([a-z][^`#\n]*)"), 0
	for file, text := range manual(t) {
		for _, match := range example.FindAllStringSubmatch(text, -1) {
			own, _, _ := strings.Cut(match[1], " -- ")
			words := strings.Fields(own)
			cmd, _, err := rootCommand().Find(words)
			if seen++; err != nil {
				t.Errorf("%s: %v", file, err)
				continue
			}
			for _, word := range words {
				if name, is := strings.CutPrefix(strings.Split(word, "=")[0], "--"); is && cmd.Flag(name) == nil {
					t.Errorf("%s: %s has no flag %s", file, cmd.Name(), word)
				}
			}
		}
	}
	if seen == 0 {
		t.Error("the manual has no example")
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	link, heading, notInAnchor := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`), regexp.MustCompile(`(?m)^#+ (.*)`), regexp.MustCompile(`[^-\w ]`)
	pages := manual(t)
	for file, text := range pages {
		for _, match := range link.FindAllStringSubmatch(text, -1) {
			target := file
			if match[1] != "" {
				target = filepath.Join(filepath.Dir(file), match[1])
			}
			_, absent := os.Stat(target)
			found := absent == nil && match[2] == ""
			for _, title := range heading.FindAllStringSubmatch(pages[target], -1) {
				found = found || strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(title[1]), ""), " ", "-") == match[2]
			}
			if !found {
				t.Errorf("%s: %s leads nowhere", file, match[0])
			}
		}
	}
}
