package runner

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/judge/conformance"
	"github.com/seatrial/seatrial/internal/report/owned"
)

const bearer = "Bearer plantedplantedplanted"

func TestReduce(t *testing.T) {
	const secret = `{"kind":"Secret","data":{"a":"planted"}}`
	for _, tt := range []struct{ name, text, want string }{
		{"e2e.log", "sent " + bearer + "\n", "sent Bearer REDACTED\n"},
		{"e2e.log", secret + specRule + `data: {"a":"kept"}`, `{"kind":"Secret","data":REDACTED}` + specRule + `data: {"a":"kept"}`},
		{"conformance.yaml", "- codename: 'password: kept'", ""},
		{"a.xml", "<?xml version='1.0'?>\n<a  name='password: kept' message='x'><![CDATA[<b>]]>&#34;<c/></a>", ""},
		{"a.xml", `<property name="FocusStrings" value="password: kept"/>`, ""},
		{"a.xml", `<a>&lt; &#34;password&#34;: &#34;planted&#34;</a>`, `<a>&lt; &#34;password&#34;: &#34;REDACTED&#34;</a>`},
		{"a.xml", `<x:a x:b="&amp;" message="` + bearer + `"></x:a>`, `<x:a x:b="&amp;" message="Bearer REDACTED"></x:a>`},
		{"a.xml", `<property name="password" value="planted"/><!-- ` + bearer + ` -->`, `<property name="password" value="REDACTED"/><!-- Bearer REDACTED -->`},
		{"a.xml", `<a><b message="` + bearer, `<a><b message="Bearer REDACTED`},
		{"p/sonobuoy_results.yaml", "{status: failed, details: {password: planted, lines: [" + bearer + "]}}", "details:\n  lines:\n  - Bearer REDACTED\n  password: REDACTED\nstatus: failed\n"},
	} {
		if tt.want == "" {
			tt.want = tt.text
		}
		if got := reduce(tt.name, tt.text); got != tt.want {
			t.Errorf("%s\n got %s\nwant %s", tt.name, got, tt.want)
		}
	}
}

// saved lists a folder's files, none of which may have a planted credential.
func saved(t *testing.T, dir string) (names []string) {
	t.Helper()
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(name, owned.Dir) {
			return err
		}
		text, err := os.ReadFile(filepath.Join(dir, name))
		if names = append(names, name); strings.Contains(string(text), "planted") {
			t.Errorf("%s has a credential: %s", name, text)
		}
		return err
	}))
	return names
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestSaveKeepsTheVerdictAndReplacesAnEarlierRun(t *testing.T) {
	s := session{Request: Request{Dir: t.TempDir(), Printf: t.Logf}, record: conformance.Record{Format: conformance.RecordFormat}}
	const name = "should mount the token: automatically"
	results, err := s.save(map[string]string{
		"junit_02.xml":         `<testsuite><testcase name="` + name + `"><failure>&lt;nil&gt; for ` + bearer + `</failure></testcase></testsuite>`,
		"plugins/p/results/gz": "\x1f\x8bplanted", "plugins/p/results/text": bearer,
	})
	must(t, err)
	if o := results.Judge(); o.Verdict != diagnose.Fail || !strings.Contains(o.Causes[0].Message, name+"\n<nil> for Bearer REDACTED") {
		t.Errorf("got %+v", o)
	}
	if got := saved(t, s.Dir); !slices.Equal(got, []string{"conformance.json", "junit_02.xml", "plugins/p/results/text"}) {
		t.Errorf("saved %v", got)
	}

	must(t, s.checkFolder())
	results, err = s.save(map[string]string{conformance.JUnitFile: passingJUnit})
	must(t, err)
	if got := saved(t, s.Dir); results.Judge().Verdict != diagnose.Pass || !slices.Equal(got, []string{"conformance.json", "junit_01.xml"}) {
		t.Errorf("%s of %v", results.Judge().Verdict, got)
	}
}

func TestAFolderWithTheUsersOwnFilesIsRefused(t *testing.T) {
	for _, name := range []string{conformance.ListFile, conformance.RecordFile, conformance.PluginFolder, conformance.LogFile, "junit_02.xml"} {
		w := newWorld(t)
		must(t, os.WriteFile(filepath.Join(w.request.Dir, name), []byte("mine"), 0o600))
		if _, err := Run(t.Context(), w.request); !errors.Is(err, ErrUsage) || w.calls() != "" || !slices.Equal(saved(t, w.request.Dir), []string{name}) {
			t.Errorf("%s: %v, after %q", name, err, w.calls())
		}
	}
}
