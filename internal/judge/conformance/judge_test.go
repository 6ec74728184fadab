package conformance

import (
	"fmt"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/diagnose"
)

// gist is the verdict, the status of each of IDs, and the causes. said is all that the outcome says.
func gist(o Outcome) (gist, said string) {
	words := []string{string(o.Verdict) + ":"}
	for _, c := range o.Checks {
		words, said = append(words, string(c.Status)), said+c.Message+"\n"
	}
	for _, c := range o.Causes {
		words, said = append(words, strings.TrimPrefix(c.Code, "conformance-")), said+c.Message+"\n"
	}
	return strings.Join(words, " "), said
}

func TestJudge(t *testing.T) {
	const (
		a, b, disruptive, other = "a " + tag, "b " + tag, "c [Disruptive] " + tag, "no conformance spec"
		quickSpec               = "[sig-node] Pods should be submitted and removed " + tag
		waited                  = "Unschedulable nodes= 1, maximum value\n\t-> Node n1 [[[ Ready=false, Taints=[], NonblockingTaints=x ]]]\n"

		good       = "pass: pass pass pass skipped skipped"
		bad        = "fail: pass fail pass skipped skipped failed"
		partial    = "inconclusive: pass pass unproven skipped skipped incomplete"
		empty      = "inconclusive: unproven unproven unproven skipped skipped incomplete"
		certifies  = "pass: pass pass pass pass skipped"
		fallsShort = "inconclusive: pass pass unproven unproven skipped incomplete"
		blocked    = "fail: fail pending pending pending skipped blocked"
	)
	usual, all, certified := modes[NonDisruptive], modes[Certified], record(`"mode": "certified-conformance"`)
	one := func(s Selection, parts ...string) files { return files{JUnitFile: junit(s, parts...)} }
	pulling := func(image string) string {
		return testcase("[It] "+b, "failed", failure("no pod")+"<system-err>"+escaped(`Failed to pull image "`+image+`": not found`)+"</system-err>")
	}
	for name, tt := range map[string]struct {
		files      files
		want, says string
	}{
		"quick":                    {one(modes[Quick], passes(quickSpec), skips(a, "")), good, "no certification: 1 spec ran: 1 passed, 0 failed; 1 of the 2"},
		"what is not selected":     {one(usual, passes(a), skips(disruptive, ""), skips(other, "")), good, "1 spec ran"},
		"another spec declines":    {one(Selection{Focus: "."}, passes(a), skips(other, "needs a cloud")), good, "1 spec ran"},
		"a required spec declines": {one(usual, passes(a), skips(b, "needs two Nodes")), partial, b + "\nit skipped itself: needs two Nodes"},
		"a selected spec is left":  {one(usual, passes(a), skips(b, "")), partial, "1 required spec did not run"},
		"all skipped":              {one(Selection{Focus: "typo"}, skips(a, "")), empty, "every spec was skipped"},
		"a clean-up is no spec":    {one(Selection{Focus: "typo"}, skips(a, ""), testcase("[DeferCleanup (Suite)]", "passed", "")), empty, "every spec was skipped"},
		"dry run":                  {one(usual, property("DryRun", "true"), passes(a)), empty, "it was a dry run"},
		"no JUnit":                 {files{LogFile: "Will run 2 of 9 specs"}, empty, "it left no JUnit"},
		"an empty JUnit":           {files{JUnitFile: ""}, empty, "has no test suite"},
		"interrupted":              {one(usual, property("SpecialSuiteFailureReason", "Interrupted by User"), passes(a)), partial, "Ginkgo says: Interrupted by User"},
		"not followed to its end":  {files{JUnitFile: junit(usual, passes(a)), RecordFile: record(`"cutOff": "the pod was deleted"`)}, partial, "cut off. the pod was deleted"},
		"fewer than planned":       {files{JUnitFile: junit(usual, passes(a)), LogFile: "Will run 2 of 9 specs"}, partial, "1 of the 2 specs that were planned"},
		"two of one name":          {files{JUnitFile: junit(usual, passes(a), passes(a)), LogFile: "Will run 2 of 9 specs"}, good, ""},
		"a label filter":           {one(Selection{}, property("LabelFilter", "x"), passes(a), skips(b, "")), good, "1 spec ran"},
		"failed nowhere":           {one(usual, property("SuiteSucceeded", "false"), passes(a)), partial, "does not say where"},

		"failures":                {one(usual, fails(b, "second"), fails(a, "first\n  of two"), passes(other)), bad, "2 of 3 specs failed\n• " + a + "\nfirst of two\n• " + b + "\nsecond\n"},
		"a pass hides no failure": {files{JUnitFile: junit(usual, fails(a, "no")), "junit_02.xml": junit(usual, passes(a))}, bad, "1 of 1 spec failed"},
		"failed and cut off":      {one(usual, fails(a, "no"), skips(b, "")), "fail: pass fail unproven skipped skipped failed incomplete", ""},
		"a failed set-up": {
			one(usual, testcase("[SynchronizedBeforeSuite]", "failed", failure("no DNS")), skips(a, "")),
			"fail: unproven fail unproven skipped skipped failed", "outside its specs\n• [SynchronizedBeforeSuite]\nno DNS",
		},
		"an absent stand-in image": {one(usual, passes(a), pulling(StandIns+"/kitten:1.7")), partial, "cannot make the image kitten:1.7"},
		"another absent image":     {one(usual, passes(a), pulling("registry.example/kitten:1.7")), bad, "no pod"},

		"certified by the list":    {files{JUnitFile: junit(all, passes(a), passes(b)), RecordFile: certified, ListFile: list(a, b)}, certifies, "all 2 conformance specs of v1.34.3"},
		"the list has more":        {files{JUnitFile: junit(all, passes(a)), ListFile: list(a, b)}, fallsShort, b + "\nthe JUnit does not have it"},
		"certified with a skip":    {files{JUnitFile: junit(usual, passes(a), skips(disruptive, "")), RecordFile: certified, ListFile: list(a, disruptive)}, fallsShort, disruptive},
		"certified by the length":  {files{JUnitFile: junit(all, series(424)...), RecordFile: certified}, certifies, "all 424"},
		"one short of the length":  {files{JUnitFile: junit(all, series(423)...), RecordFile: certified}, fallsShort, "v1.34.3 has 424 conformance specs, and the JUnit has 423"},
		"no list and no version":   {one(all, passes(a)), good, "put its " + ListFile + " beside"},
		"another version's tests":  {files{JUnitFile: junit(all, passes(a)), RecordFile: certified, ListFile: list(a), LogFile: "e2e test version: v1.33.4\n"}, fallsShort, "those of v1.33.4"},
		"certified with a failure": {files{JUnitFile: junit(all, passes(a), fails(b, "no")), ListFile: list(a, b)}, "fail: pass fail pass fail skipped failed", ""},

		"blocked before the start": {files{RecordFile: record(`"blockers": [{"node": "n1", "why": "is not Ready"}]`)}, blocked, "cannot start: Node n1 is not Ready"},
		"blocked in the log":       {files{LogFile: waited}, blocked, "Node n1 is as follows: Ready=false"},
		"a spec waited for a Node": {files{LogFile: waited, JUnitFile: junit(usual, fails(a, "no"))}, bad, a},
	} {
		t.Run(name, func(t *testing.T) {
			r, err := Read(tt.files.write(t))
			if err != nil {
				t.Fatal(err)
			}
			o := r.Judge()
			if got, said := gist(o); got != tt.want || !strings.Contains(said, tt.says) {
				t.Errorf("got %s, saying\n%swant %s, saying %q", got, said, tt.want, tt.says)
			}
			if got := o.Tally != nil && o.Tally.Certifiable; got != (tt.want == certifies) {
				t.Errorf("certifiable is %t", got)
			}
		})
	}
}

func TestPlugins(t *testing.T) {
	const results, inJUnit = "plugins/p/sonobuoy_results.yaml", "{status: passed, items: [{status: passed, meta: {file: results/global/r.xml}, items: [%s]}]}"
	for _, tt := range []struct {
		file, text string
		want       diagnose.Verdict
		says       string
	}{
		{results, fmt.Sprintf(inJUnit, "{status: passed, items: [{status: passed}, {status: skipped}]}"), diagnose.Pass, "p\n"},
		{results, fmt.Sprintf(inJUnit, "{status: passed, items: [{status: skipped}]}"), diagnose.Inconclusive, "p: it passed nothing"},
		{results, fmt.Sprintf(inJUnit, "{name: an empty suite, status: passed}"), diagnose.Inconclusive, "p: it passed nothing"},
		{results, "{status: passed, meta: {type: summary}}", diagnose.Inconclusive, "p: it passed nothing"},
		{results, "{status: failed, items: [{status: passed}, {name: dns, status: failed, details: {failure: no answer}}]}", diagnose.Fail, "1 test of Sonobuoy's other plugins failed\n• p: dns\nno answer"},
		{results, "{name: all, status: failed, items: [{status: passed}, {status: error}]}", diagnose.Fail, "• p: all"},
		{results, "{items: [{status: passed}, {name: dns}]}", diagnose.Inconclusive, "dns: its status is unknown"},
		{results, "{status: failed, items: [{status: passed}, {status: timeout}]}", diagnose.Inconclusive, "its status is timeout"},
		{results, "{status: failed, items: [{status: failed, meta: {file: errors/global/error.json}, details: {error: no image}}]}", diagnose.Inconclusive, "p: no image"},
		{"plugins/p/results/global/plugins/q/results/out", "text", diagnose.Inconclusive, "p: Sonobuoy has no results of it"},
		{"plugins/e2e/errors/global/error.json", `{"error": "Plugin timeout"}`, diagnose.Inconclusive, "Sonobuoy says: Plugin timeout"},
		{"plugins/e2e/definition.json", `{"Definition": {"spec": {"env": [{"name": "E2E_FOCUS", "value": "a|b"}]}}}`, diagnose.Inconclusive, "• b\nit was skipped"},
	} {
		// Ginkgo's first version wrote no status and no selection.
		found, err := Find(files{
			TestsInArchive + JUnitFile: `<testsuite tests="1"><testcase name="a"/><testcase name="b"><skipped/></testcase></testsuite>`, tt.file: tt.text,
		}.write(t), nil)
		if err != nil || len(found.Results) != 1 {
			t.Fatalf("%s: %d runs, %v", tt.text, len(found.Results), err)
		}
		o := found.Results[0].Judge()
		if _, said := gist(o); o.Verdict != tt.want || !strings.Contains(said, tt.says) {
			t.Errorf("%s: got %s, saying\n%swant %s, saying %q", tt.text, o.Verdict, said, tt.want, tt.says)
		}
	}
}

func TestFind(t *testing.T) {
	text := junit(modes[Quick], passes("a"))
	for want, in := range map[string]files{
		"[] false":         {JUnitFile: `<testsuite name="another suite"/>`, LogFile: "another log"},
		"[] true":          {"nodes.yaml": ""},
		"[/a /b/c] false":  {"a/" + JUnitFile: text, "a/PRODUCT.yaml": "", "b/c/" + LogFile: "Running Suite: " + suiteName},
		"[/run] true":      {"run/" + JUnitFile: text, "workload.yaml": ""},
		"[/archive] false": {"archive/" + TestsInArchive + JUnitFile: text, "archive/resources/cluster/nodes.json": ""},
	} {
		dir := in.write(t)
		found, err := Find(dir, nil)
		var sources []string
		for _, r := range found.Results {
			sources = append(sources, strings.TrimPrefix(r.Source, dir))
		}
		if got := fmt.Sprint(sources, found.Others); got != want || err != nil {
			t.Errorf("got %s, %v; want %s", got, err, want)
		}
	}
}

func TestUnreadableFilesAreNamed(t *testing.T) {
	for name, text := range map[string]string{
		JUnitFile: "<testsuite></testcase>", ListFile: "kind: Trial", RecordFile: `{"format": "seatrial-conformance/v9"}`, "plugins/p/sonobuoy_results.yaml": "[",
	} {
		if _, err := Read(files{name: text}.write(t)); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
