package manual

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestEveryLinkLeadsSomewhereAndTheReadmeToEveryPage(t *testing.T) {
	const readme = "../../../README.md"
	link, heading, notInAnchor := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`), regexp.MustCompile(`(?m)^#+ (.*)`), regexp.MustCompile(`[^-\w ]`)
	pages := map[string]string{}
	for _, folder := range []string{docs, docs + "..", docs + "../deploy"} {
		files, _ := filepath.Glob(filepath.Join(folder, "*.md")) // fails only on a bad pattern
		for _, file := range files {
			text, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			pages[file] = string(text)
		}
	}
	if pages[readme] == "" {
		t.Fatal("the README was not found")
	}
	for file, text := range pages {
		if strings.HasPrefix(file, docs) && !strings.Contains(pages[readme], "(docs/"+filepath.Base(file)) {
			t.Errorf("the README has no link to %s", file)
		}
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
