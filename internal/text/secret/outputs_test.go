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
	"hack": "tools", "bench": "tools", "examples": "users' code", "internal/testing/apitest": "for tests", "internal/testing/synthetic": "for tests",
	"internal/agents": "they run in clusters, and their logs are redacted as they are read",
	"internal/lab":    "private", "internal/kube/helm": "private", "internal/run/cell/delivery.go": "a kubeconfig",

	"internal/text/secret":                  "the way out itself",
	"internal/cli/main.go":                  "it makes the writers",
	"internal/cli/init.go":                  "the user's own config",
	"internal/cli/plugin.go":                "a manifest to apply",
	"internal/cli/shell.go":                 "the user's own command",
	"e2e/e2e.go":                            "a progress.Log, which the supervisor relays",
	"e2e/test.go":                           "the supervisor redacts what it prints",
	"internal/text/progress/board.go":       "it asks whether the output is a terminal",
	"framework/snapshot/save.go":            "objects go through redact.ForFile, and logs through RedactLog",
	"internal/report/artifacts/bundles.go":  "copies go through redactBundle",
	"internal/report/artifacts/redact.go":   "it redacts the copies",
	"internal/run/cell/bundle.go":           "logs go through RedactLog, and the config is a Value",
	"internal/run/cell/commands.go":         "a private file, which reaches the bundle as a log",
	"internal/scenario/upstream/request.go": "clusterctl's settings, in a private folder",
	"internal/config/kustomize.go":          "it silences kustomize",
	"internal/run/cell/provision.go":        "the Journal has its own writer",
	"internal/run/cell/release.go":          "the Journal has its own writer",
	"internal/run/cell/inject.go":           "a copy of the Journal",
	"internal/scenario/runner":              "results go through its reduce, which keeps the specs' names",
	"internal/kube/limit/read.go":           "a nameless file, under a key that is thrown away",
	"internal/report/owned/owned.go":        "the names and digests of files that were written",
	"internal/report/plugin/plugin.go":      "a path",
	"internal/run/supervisor/lab.go":        "private files, and logs through RedactLog",
	"internal/run/supervisor/worker.go":     "private files, a NewWriter, and a stack through RedactLog",
}

func TestNoOutputGoesRoundDocument(t *testing.T) {
	root, read := os.DirFS("../../.."), 0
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
