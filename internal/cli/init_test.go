package cli

import (
	"os"
	"strings"
	"testing"
)

func TestInitWritesAConfigThatListsAndKeepsOneThatExists(t *testing.T) {
	template, err := os.ReadFile("../../data/templates/classic.yaml")
	if err != nil {
		t.Fatal(err)
	}
	inScratch(t)
	if status, _, stderr := seatrial(t, "init"); status != badUsage || !strings.Contains(stderr, "found neither") {
		t.Errorf("outside a repository: %d, %s", status, stderr)
	}
	const mine = "# mine\n"
	if err := os.MkdirAll("repo/test/e2e", 0o700); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"repo/seatrial.yaml":         mine,
		"repo/cluster-template.yaml": string(template),
		"repo/test/e2e/e2e.yaml": "providers:\n- name: docker\n  type: InfrastructureProvider\n  versions:\n" +
			"  - {name: v1.14.2, type: url, value: 'https://example.com/a.yaml', files: [{sourcePath: ../../cluster-template.yaml}]}\n",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	status, _, stderr := seatrial(t, "init", "repo")
	if kept, _ := os.ReadFile("repo/seatrial.yaml"); status != badUsage || !strings.Contains(stderr, "--force") || string(kept) != mine {
		t.Errorf("over a config: %d, %s, leaving %s", status, stderr, kept)
	}
	status, stdout, stderr := seatrial(t, "init", "repo", "--force")
	if status != 0 || !strings.Contains(stdout, "Found the e2e config test/e2e/e2e.yaml") || !strings.HasSuffix(stdout, "Next: seatrial run --list --config repo/seatrial.yaml\n") {
		t.Errorf("with --force: %d, %s%s", status, stdout, stderr)
	}
	if status, stdout, stderr := seatrial(t, "run", "--config", "repo/seatrial.yaml", "--list"); status != 0 || !strings.Contains(stdout, "smoke") {
		t.Errorf("the list: %d, %s%s", status, stdout, stderr)
	}
}
