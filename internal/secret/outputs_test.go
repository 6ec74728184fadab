package secret

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
)

var direct = regexp.MustCompile(`\b(os\.(WriteFile|Create|CreateTemp|OpenFile|CopyFS|Stdout|Stderr)|renameio\.\w+|fmt\.Print\w*|secret\.Unredacted)\b`)

// goRound has the files and folders that may write without a Document, and why.
var goRound = map[string]string{
	"hack": "tools", "bench": "tools", "examples": "users' code", "internal/apitest": "for tests", "internal/synthetic": "for tests",
	"internal/agents": "they run in clusters, and their logs are redacted as they are read",
	"internal/cache":  "private", "internal/images": "private", "internal/lab": "private", "internal/mirror": "private", "internal/record": "private",
	"internal/management": "private", "internal/helm": "private", "internal/cell/install.go": "a kubeconfig",

	"internal/secret":               "the way out itself",
	"cmd/seatrial/main.go":          "it makes the writers",
	"cmd/seatrial/init.go":          "the user's own config",
	"cmd/seatrial/plugin.go":        "a manifest to apply",
	"cmd/seatrial/shell.go":         "the user's own command",
	"e2e/e2e.go":                    "a progress.Log, which the supervisor relays",
	"internal/progress/board.go":    "it asks whether the output is a terminal",
	"framework/snapshot/save.go":    "objects go through redact.ForFile, and logs through RedactLog",
	"internal/artifacts/bundles.go": "copies go through redactBundle",
	"internal/artifacts/redact.go":  "it redacts the copies",
	"internal/cell/bundle.go":       "logs go through RedactLog, and the config is a Value",
	"internal/cell/provision.go":    "the Journal has its own writer",
	"internal/cell/managers.go":     "the Journal has its own writer",
	"internal/cell/inject.go":       "a copy of the Journal",
	"internal/conformance/runner":   "results go through its reduce, which keeps the specs' names",
	"internal/limit/read.go":        "a nameless file, under a key that is thrown away",
	"internal/owned/owned.go":       "the names and digests of files that were written",
	"internal/plugin/plugin.go":     "a path",
	"internal/supervisor/lab.go":    "private files, and logs through RedactLog",
	"internal/supervisor/worker.go": "private files, a NewWriter, and a stack through RedactLog",
}

func TestNoOutputGoesRoundDocument(t *testing.T) {
	root, read := os.DirFS("../.."), 0
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		exempt := goRound[name] != "" || strings.HasPrefix(name, "cmd/seatrial-") || name == "artifacts" || name != "." && strings.HasPrefix(name, ".")
		switch {
		case err != nil:
			return err
		case exempt && entry.IsDir():
			return fs.SkipDir
		case exempt, path.Ext(name) != ".go", strings.HasSuffix(name, "_test.go"):
			return nil
		}
		text, err := fs.ReadFile(root, name)
		if read++; direct.Match(text) {
			t.Errorf("%s uses %s: use secret.WriteFile or the command's writers, or add the file to goRound with the reason", name, direct.Find(text))
		}
		return err
	})
	if err != nil || read < 100 {
		t.Errorf("%d files were read: %v", read, err)
	}
}
