package page

import (
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/launcher/flags"
	"github.com/go-rod/rod/lib/proto"
)

// chromium starts the one on PATH, and downloads nothing.
func chromium(t *testing.T) *rod.Browser {
	program, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not on PATH")
	}
	l := launcher.New().Context(t.Context()).Bin(program).Leakless(false).NoSandbox(os.Geteuid() == 0).Set("host-resolver-rules", "MAP * ~NOTFOUND")
	for _, flag := range []flags.Flag{"disable-gpu", "disable-quic", "disable-component-update"} {
		l.Set(flag)
	}
	address, err := l.Launch()
	must(t, err)
	browser := rod.New().ControlURL(address).NoDefaultDevice()
	t.Cleanup(func() {
		if browser.Close() != nil {
			l.Kill()
		}
		l.Cleanup()
	})
	must(t, browser.Connect())
	return browser
}

// tab is a page, loaded from a file.
type tab struct {
	*rod.Page
	t *testing.T
}

// load fails the test if the page ever makes a request, logs a message or opens a dialog.
func load(t *testing.T, browser *rod.Browser, html string) tab {
	file := filepath.Join(t.TempDir(), "report.html")
	must(t, os.WriteFile(file, []byte(html), 0o644))
	address := (&url.URL{Scheme: "file", Path: file}).String()
	p, err := browser.Page(proto.TargetCreateTarget{})
	must(t, err)

	const last = "the test has ended"
	var events []string
	var listening sync.WaitGroup
	listening.Go(p.EachEvent(
		func(e *proto.NetworkRequestWillBeSent) { events = append(events, "request "+e.Request.URL) },
		func(e *proto.LogEntryAdded) { events = append(events, "log "+e.Entry.Text) },
		func(e *proto.RuntimeExceptionThrown) { events = append(events, "exception "+e.ExceptionDetails.Text) },
		func(e *proto.PageJavascriptDialogOpening) {
			events = append(events, fmt.Sprint("dialog ", e.Message, proto.PageHandleJavaScriptDialog{}.Call(p)))
		},
		func(e *proto.RuntimeConsoleAPICalled) bool { return len(e.Args) == 1 && e.Args[0].Value.Str() == last },
	))
	t.Cleanup(func() {
		// Events come in order, so none is still on its way after this one.
		_, err := p.Eval(`text => console.log(text)`, last)
		must(t, err)
		listening.Wait()
		if !slices.Equal(events, []string{"request " + address}) {
			t.Errorf("want only the request for the file, and got %q", events)
		}
		must(t, p.Close())
	})
	must(t, p.Navigate(address))
	must(t, p.WaitLoad())
	b := tab{p, t}
	b.show("light", wide)
	return b
}

const wide, narrow = 1280, 380

func (b tab) show(scheme string, width int) {
	must(b.t, b.SetViewport(&proto.EmulationSetDeviceMetricsOverride{Width: width, Height: 720, DeviceScaleFactor: 1}))
	must(b.t, proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{{Name: "prefers-color-scheme", Value: scheme}}}.Call(b))
}

// ask returns the value of an expression, as text.
func (b tab) ask(expression string) string {
	b.t.Helper()
	result, err := b.Eval(`() => String(` + expression + `)`)
	must(b.t, err)
	return result.Value.Str()
}

func (b tab) want(expression, want string) {
	b.t.Helper()
	if got := b.ask(expression); got != want {
		b.t.Errorf("%.80s is %.600q, want %q", expression, got, want)
	}
}

func (b tab) openAll() { b.ask(`document.querySelectorAll("details").forEach(d => d.open = true)`) }

// photograph saves the top of the page, if SEATRIAL_SCREENSHOTS names a folder.
func (b tab) photograph(name string) {
	dir := os.Getenv("SEATRIAL_SCREENSHOTS")
	if dir == "" {
		return
	}
	size, err := proto.PageGetLayoutMetrics{}.Call(b)
	must(b.t, err)
	clip := &proto.PageViewport{Width: size.CSSContentSize.Width, Height: min(size.CSSContentSize.Height, 6000), Scale: 1}
	shot, err := proto.PageCaptureScreenshot{Clip: clip, CaptureBeyondViewport: true}.Call(b)
	must(b.t, err)
	must(b.t, os.MkdirAll(dir, 0o755))
	must(b.t, os.WriteFile(filepath.Join(dir, name+".png"), shot.Data, 0o644))
}

// unfold shows every cell whole.
func (b tab) unfold() { b.ask(`document.querySelector(".folded").className = ""`) }
