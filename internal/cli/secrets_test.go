package cli

import (
	"encoding/base64"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/report"
)

func filesUnder(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	if err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			var text []byte
			text, err = os.ReadFile(path)
			files[strings.TrimPrefix(path, dir+"/")] = string(text)
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return files
}

// asRun makes a run's folder whose one cell has these files as its bundle, and was judged so. Nothing in it is redacted.
func asRun(t *testing.T, bundle map[string]string, j diagnose.Judgement) string {
	t.Helper()
	dir := t.TempDir()
	run := report.Run{Cells: []report.Cell{{Schema: report.Schema, Name: "a", Bundle: "cells/a", Judgement: j}}}
	run.Conclude()
	text, err := json.Marshal(run)
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{dir + "/report.json": string(text), dir + "/cells/a/config.yaml": "cell: {}"}
	for name, text := range bundle {
		files[dir+"/cells/a/"+name] = text
	}
	put(t, files)
	return dir
}

// reportsOf gives all that the command report prints and writes.
func reportsOf(t *testing.T, run string) map[string]string {
	t.Helper()
	to, outputs := t.TempDir(), map[string]string{}
	for format, more := range map[string][]string{"text": {"--artifacts", to}, "json": nil, "markdown": nil, "html": nil} {
		status, stdout, stderr := seatrial(t, append([]string{"report", run, "-o", format}, more...)...)
		if outputs["report."+format] = stdout; status == badUsage || stderr != "" {
			t.Fatalf("report exited %d: %s", status, stderr)
		}
	}
	for name, text := range filesUnder(t, to) {
		outputs["artifacts/"+name] = text
	}
	return outputs
}

// outputsOf gives all that Seatrial can make of a folder of kubectl's output.
func outputsOf(t *testing.T, dir string) map[string]string {
	t.Helper()
	outputs := map[string]string{}
	for command, formats := range map[string]string{
		"diagnose": "text json", "status": "text wide json", "plan": "text json", "graph": "tree mermaid dot json", "lint": "text json sarif github",
	} {
		for format := range strings.FieldsSeq(formats) {
			path := dir
			if command == "lint" {
				path += "/management.yaml"
			}
			_, stdout, stderr := seatrial(t, command, path, "-o", format)
			if outputs[command+"."+format], outputs[command+"."+format+".stderr"] = stdout, stderr; stdout == "" && command != "lint" {
				t.Fatalf("%s printed nothing: %s", command, stderr)
			}
		}
	}
	// This is what verify --save and a cell do with a Snapshot.
	s, err := snapshot.Load(snapshot.Files{Dir: dir})
	saved := t.TempDir()
	if err != nil || s.Save(saved) != nil {
		t.Fatalf("it was not loaded or not saved: %v", err)
	}
	for name, text := range filesUnder(t, saved) {
		outputs["saved/"+name] = text
	}
	for from, bundle := range map[string]string{"saved": saved, "raw": dir} {
		for name, text := range reportsOf(t, asRun(t, filesUnder(t, bundle), diagnose.Judge(s))) {
			outputs[from+"/"+name] = text
		}
	}
	return outputs
}

func wantNone(t *testing.T, outputs map[string]string, texts ...string) {
	t.Helper()
	for name, output := range outputs {
		for _, text := range texts {
			if at := strings.Index(output, text); at >= 0 {
				t.Errorf("%s has %q", name, output[max(0, at-80):min(len(output), at+40)])
			}
		}
		format, content := filepath.Ext(name), []byte(output)
		if output != "" && (format == ".json" && !json.Valid(content) || format == ".xml" && xml.Unmarshal(content, new(any)) != nil) {
			t.Errorf("%s is not valid", name)
		}
	}
}

func TestAnEchoIsRemovedThoughItsSecretIsReadLaterAndItIsCutShort(t *testing.T) {
	const value = `ech0ed "p@ss" w/rd&echoed`
	encoded := base64.StdEncoding.EncodeToString([]byte(value))
	files, dir := map[string]string{}, t.TempDir()
	for name, text := range filesUnder(t, recordings+"/provider-id-mismatch") {
		files[filepath.Join(dir, name)] = text
	}
	message := strings.Repeat(fmt.Sprintf("login as %s or %q or %s or %s failed; ", value, value, url.QueryEscape(value), encoded), 9)
	management := regexp.MustCompile(`(?m)^( +)message: .*(\n +  [^\n:]*$)*\n( +observedGeneration:)`).
		ReplaceAllString(files[dir+"/management.yaml"], fmt.Sprintf("${1}message: %q\n${3}", message))
	namespace := regexp.MustCompile(`(?m)^  namespace: .*`).FindString(management)
	files[dir+"/management.yaml"] = management + "---\napiVersion: v1\nkind: Secret\nmetadata:\n  name: cloud\n" + namespace + "\ndata: {password: " + encoded + "}\n"
	put(t, files)
	outputs := outputsOf(t, dir)
	if wantNone(t, outputs, "ech0", "echoed", encoded[:8]); !strings.Contains(outputs["graph.json"], "login as REDACTED or") {
		t.Errorf("the graph does not quote the message: %s", outputs["graph.json"])
	}
}

func TestAnEarlierReportLosesItsCredentialsAndDigests(t *testing.T) {
	bundle := filesUnder(t, recordings+"/resource-set-stale")
	const journalDigest, quotedDigest = "sha256:0123456789abcdef", "sha256:fedcba987654"
	bundle["journal-moved.jsonl"] = `{"type":"changed","object":{"kind":"Secret","reduced":{"keys":["a"],"hash":"` + journalDigest + `"}}}` + "\n" +
		`{"type":"changed","object":{"kind":"Secret","reduced":{"hash":"` + journalDigest
	bundle["nodes/a.log"] = "+ curl -u admin:Zq1earlierXy9 x\n"
	secrets := []string{journalDigest, quotedDigest, "earlierXy9"}
	for _, m := range regexp.MustCompile(`(?:hash|contentHash): (sha256:\w+)`).FindAllStringSubmatch(bundle["management.yaml"], -1) {
		secrets = append(secrets, m[1])
	}
	if len(secrets) < 6 {
		t.Fatalf("the recording has too few digests: %q", secrets)
	}
	outputs := reportsOf(t, asRun(t, bundle, diagnose.Judgement{Verdict: diagnose.Fail, Causes: []diagnose.Cause{{
		Code: "unknown", Message: strings.Repeat("word ", 16) + "curl -u admin:Zq2earlierXy9 gave <password>Zq3earlierXy9</password>\n" +
			"Secret a has changed since it was applied (from " + quotedDigest + " to " + quotedDigest + ")",
	}}}))
	wantNone(t, outputs, secrets...)

	copied, files := t.TempDir(), map[string]string{}
	for name, text := range outputs {
		if name, ok := strings.CutPrefix(name, "artifacts/cells/a/"); ok && name != "journal-moved.jsonl" {
			files[filepath.Join(copied, name)] = text
		}
	}
	put(t, files)
	if status, stdout, stderr := seatrial(t, "diagnose", copied); status != 1 || !strings.Contains(stdout, "resource-set-stale") {
		t.Errorf("the copy exited %d: %s%s", status, stdout, stderr)
	}
	again := reportsOf(t, asRun(t, filesUnder(t, copied), diagnose.Judgement{Verdict: diagnose.Fail}))
	if again["artifacts/cells/a/management.yaml"] != files[copied+"/management.yaml"] {
		t.Error("a second copy differs from the first")
	}
}

func TestAnErrorHasNoCredential(t *testing.T) {
	status, _, stderr := seatrial(t, "diagnose", "https://me:Zq4errorXy9@example.test/a?sig=Zq5errorXy9")
	if status != badUsage || strings.Contains(stderr, "errorXy9") || !strings.Contains(stderr, "example.test") {
		t.Errorf("it exited %d: %s", status, stderr)
	}
}
