package cli

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/seatrial/seatrial/internal/lab/cache"
)

var update = flag.Bool("update", false, "write docs/cli.md")

func describe(page *strings.Builder, cmd *cobra.Command) {
	for _, sub := range cmd.Commands() {
		fmt.Fprintf(page, "\n## `%s`\n\n%s\n", strings.TrimSuffix(strings.TrimPrefix(sub.UseLine(), "seatrial "), " [flags]"), cmp.Or(sub.Long, sub.Short+"."))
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
	page.WriteString("# Command reference\n\n`make generate` writes this page from what `--help` prints. " +
		"With `-o json`, standard output is one JSON object. Progress goes to standard error. [Reports](reports.md#exit-status) has the exit statuses.\n")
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

// A block that is marked "console" has commands that need no cluster, each with its output, in which a line "..." stands for any lines.
// One that is marked "console recorded" was copied from a run.
func TestTheManualsCommandsPrintWhatItShows(t *testing.T) {
	pages, block, ran := manual(t), regexp.MustCompile("(?ms)^```console\n(.*?)^```"), 0
	checkout, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	// The manual shows a machine with no engine.
	t.Setenv("SEATRIAL_LAB", "")
	t.Setenv("DOCKER_HOST", "unix://"+filepath.Join(t.TempDir(), "absent"))
	for file, text := range pages {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Setenv(cache.DirVariable, t.TempDir())
			t.Chdir(t.TempDir())
			// A command writes in an example's folder, as a reader may have done already.
			err := errors.Join(os.CopyFS("examples", os.DirFS(filepath.Join(checkout, "examples"))), os.RemoveAll("examples/acme/seatrial.yaml"),
				os.Symlink(filepath.Join(checkout, "config"), "config"), os.Symlink(filepath.Join(checkout, "data"), "data"))
			if err != nil {
				t.Fatal(err)
			}
			for _, match := range block.FindAllStringSubmatch(text, -1) {
				for _, step := range strings.Split("\n"+match[1], "\n$ ")[1:] {
					command, shown, _ := strings.Cut(step, "\n")
					runAsShown(t, command, strings.TrimSpace(shown))
					ran++
				}
			}
		})
	}
	if ran == 0 {
		t.Error("the manual has no command to run")
	}
}

func runAsShown(t *testing.T, command, shown string) {
	words := strings.Fields(command)
	switch filepath.Base(words[0]) {
	case "cd":
		t.Chdir(words[1])
	case "cat":
		text, _ := os.ReadFile(words[1]) // one that is absent prints nothing
		requireShown(t, command, string(text), shown)
	case "seatrial":
		var out strings.Builder
		execute(t.Context(), words[1:], strings.NewReader(""), &out, &out)
		requireShown(t, command, out.String(), shown)
	default:
		t.Errorf("%s cannot be run here", command)
	}
}

func requireShown(t *testing.T, command, printed, shown string) {
	pattern := strings.ReplaceAll(regexp.QuoteMeta("\n"+shown), "\n"+`\.\.\.`, "(?:\n.*)*")
	if !regexp.MustCompile("^" + pattern + "$").MatchString("\n" + strings.TrimSpace(printed)) {
		t.Errorf("%s prints:\n%s", command, printed)
	}
}
