package logs_test

import (
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/seatrial/seatrial/internal/judge/logs"
)

var noon = time.Date(2030, 1, 2, 12, 0, 5, 0, time.UTC)

func TestEachFormatGivesTheSameError(t *testing.T) {
	const object = `"controllerKind": "TinMachine", "TinMachine": {"name": "deck0", "namespace": "harbour"}, "error": "no \"jammy\" here"`
	const klog = `E0102 12:00:05.123456       1 controller.go:1] `
	const fields = ` controller="tinmachine" controllerKind="TinMachine" TinMachine="harbour/deck0" Cluster="harbour/ketch" reconcileID="a"`
	for name, text := range map[string]string{
		"klog":               klog + `"Reconciler error" err="no \"jammy\" here"` + fields,
		"klog, many lines":   klog + "\"Reconciler error\" err=<\n\tno \"jammy\"\n\there\n >" + fields,
		"klog, with JSON":    klog + `"Reconciler error" err="no \"jammy\" here" controllerKind="TinMachine" TinMachine={"name":"deck0","namespace":"harbour"}`,
		"klogr":              klog + `controller/tinmachine "msg"="Reconciler error" "error"="no \"jammy\" here" "name"="deck0" "namespace"="harbour" "reconciler kind"="TinMachine"`,
		"klog's JSON":        `{"ts":1893585605123.4,"msg":"Reconciler error",` + object + `}`,
		"zap's JSON":         `{"level":"error","ts":"2030-01-02T12:00:05Z","msg":"Reconciler error",` + object + `}`,
		"zap's console":      "2030-01-02T13:00:05.000+0100\tERROR\tcontrollers\tReconciler error\t{" + object + "}\n\t/go/src/a.go:1",
		"zap, in seconds":    "1.893585605e+09\tERROR\tReconciler error\t{" + object + "}",
		"logfmt":             `time="2030-01-02T12:00:05Z" level=error error="no \"jammy\" here" TinMachine=harbour/deck0`,
		"from a runtime":     "2030-01-02T12:00:05.1Z stderr F " + klog + `"Reconciler error" err="no \"jammy\" here"` + fields,
		"with a pod's name":  "[pod/tin-a/manager] 2030-01-02T12:00:05.1Z " + klog + `"Reconciler error" err="no \"jammy\" here"` + fields,
		"in a journal, CRLF": "Jan  2 12:00:05 deck0 tin[7]: " + klog + `"Reconciler error" err="no \"jammy\" here"` + fields + "\r\n",
	} {
		all := logs.Fold(text)
		if len(all) != 1 {
			t.Errorf("%s: %+v", name, all)
			continue
		}
		e := all[0]
		if strings.Join(strings.Fields(e.Text()), " ") != `no "jammy" here` || e.Level != logs.Error ||
			e.Subject != (logs.Ref{Kind: "TinMachine", Namespace: "harbour", Name: "deck0"}) || !logs.Dated(e.Time, noon).Truncate(time.Second).Equal(noon) {
			t.Errorf("%s: %+v", name, e)
		}
	}
}

func TestATimeWithNoYearCrossesNewYear(t *testing.T) {
	if got := logs.Dated(logs.Parse("I1231 23:59:00.000000 1 a.go:1] hello").Time, noon); got.Year() != 2029 {
		t.Error(got)
	}
}

func line(second int, level, namespace, name, words string) string {
	return fmt.Sprintf("%s%s 1 a.go:1] \"Reconciler error\" err=%q TinMachine=\"%s/%s\"\n", level, noon.Add(time.Duration(second)*time.Second).Format("0102 15:04:05.000000"), words, namespace, name)
}

// Whatever is left out, each thing that was said keeps its count, its times and the line of its last saying.
func TestACondensedLogSaysAllThatTheWholeDid(t *testing.T) {
	for seed := range uint64(4) {
		random := rand.New(rand.NewPCG(21, seed))
		var whole strings.Builder
		for i := range 4000 {
			words := fmt.Sprintf("%s, request %x", []string{"no quota", "no image", "too\nlong"}[random.IntN(3)], 1000+i*16)
			whole.WriteString(line(i, "IE"[random.IntN(2):][:1], "harbour", fmt.Sprint("deck", random.IntN(1+i/100)), words))
		}
		once, err := logs.Condense(strings.NewReader(whole.String()), logs.Scope{})
		if err != nil || len(once.Text) >= whole.Len() {
			t.Fatalf("%d of %d bytes: %v", len(once.Text), whole.Len(), err)
		}
		want, got := logs.Fold(whole.String()), logs.Fold(once.Text)
		if len(got) != len(want) {
			t.Fatalf("%d things, want %d", len(got), len(want))
		}
		for i, w := range want {
			if g := got[i]; g.Count != w.Count || !g.First.Equal(w.First) || !g.Time.Equal(w.Time) || g.Text() != w.Text() || once.Lines[g.Line-1] != w.Line {
				t.Fatalf("seed %d: got %+v, want %+v", seed, g, w)
			}
		}
	}
}

// chatter is a log in which nothing is said twice, after one error.
func chatter(size int) io.Reader {
	r, w := io.Pipe()
	go func() {
		written, _ := io.WriteString(w, line(0, "E", "harbour", "deck0", "no quota"))
		for i := 0; written < size; i++ {
			n, _ := io.WriteString(w, line(i, "I", "harbour", fmt.Sprint("deck", i), strings.Repeat("all is well ", 20))+line(i, "E", "elsewhere", "deck0", "theirs"))
			written += n
		}
		_ = w.Close()
	}()
	return r
}

func TestALongLogKeepsItsErrorInBoundedSpace(t *testing.T) {
	got, err := logs.Condense(chatter(4<<20), logs.Scope{Namespaces: []string{"harbour"}, Cluster: "ketch"})
	if err != nil || len(got.Text) > 3<<19 || !strings.Contains(got.Text, "no quota") || strings.Contains(got.Text, "theirs") {
		t.Errorf("%d bytes, starting with %.200q: %v", len(got.Text), got.Text, err)
	}
}

func TestALineWithNoEndIsCutAtAWord(t *testing.T) {
	got, err := logs.Condense(strings.NewReader("a "+strings.Repeat("x", 1<<20)+"\nnext\n"), logs.Scope{})
	if err != nil || got.Text != "a \nnext\n" {
		t.Errorf("%.100q: %v", got.Text, err)
	}
}

func TestLinesKeepTheirNumbersPastARedactedKey(t *testing.T) {
	got, _ := logs.Condense(strings.NewReader("a\nBEGIN\nkey\nEND\nb\n"), logs.Scope{})
	if text, lines := got.Redacted(strings.NewReplacer("BEGIN\nkey\nEND", "gone").Replace); text != "a\ngone\nb\n" || fmt.Sprint(lines) != "[1 2 5]" {
		t.Error(text, lines)
	}
}

func TestAKeyIsKeptOrLeftOutWhole(t *testing.T) {
	var whole strings.Builder
	for _, body := range []string{"first", "second", "third"} {
		whole.WriteString("-----BEGIN RSA PRIVATE KEY-----\n" + body + "\n-----END RSA PRIVATE KEY-----\n")
	}
	got, err := logs.Condense(io.MultiReader(strings.NewReader(whole.String()), chatter(300<<10)), logs.Scope{})
	if err != nil || !strings.HasPrefix(got.Text, whole.String()) {
		t.Errorf("%.300q: %v", got.Text, err)
	}
}

func TestAStreamThatBreaksGivesNoHalfLine(t *testing.T) {
	got, err := logs.Condense(io.MultiReader(strings.NewReader("whole\nhal"), iotest.ErrReader(io.ErrUnexpectedEOF)), logs.Scope{})
	if err == nil || got.Text != "whole\n" {
		t.Errorf("%q: %v", got.Text, err)
	}
}

func TestATimeMayBeInAnyUnit(t *testing.T) {
	for _, number := range []string{"1798209545", "1798209545000.1", "1798209545000000", "1.798209545e18"} {
		if at := logs.Parse(`{"msg":"a","ts":` + number + `}`).Time; at.Unix() != 1798209545 {
			t.Errorf("%s is %s", number, at)
		}
	}
	if at := logs.Parse(`{"msg":"a","ts":1e300}`).Time; !at.IsZero() {
		t.Error(at)
	}
}

func FuzzCondense(f *testing.F) {
	for _, seed := range []string{line(0, "E", "a", "b", "c"), "E0102 \"", `{"ts":`, "E0102 12:00:05.1 1 a] \"a\" b={ c=[ d=<\n", "[ 1.0] a[1]: b", "1.9e+99\tINFO\t\t{", "\n\n x"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, err := logs.Condense(strings.NewReader(text), logs.Scope{})
		if err != nil || len(got.Lines) != strings.Count(got.Text, "\n") {
			t.Fatalf("%d numbers for %q: %v", len(got.Lines), got.Text, err)
		}
		for _, e := range logs.Fold(got.Text) {
			if e.Line < 1 || e.Line > len(got.Lines) {
				t.Fatalf("%+v in %q", e, got.Text)
			}
		}
	})
}

func BenchmarkCondense(b *testing.B) {
	for _, size := range []int{10 << 20, 100 << 20} {
		b.Run(fmt.Sprint(size>>20, "MB"), func(b *testing.B) {
			b.SetBytes(int64(size))
			for b.Loop() {
				if _, err := logs.Condense(chatter(size), logs.Scope{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
