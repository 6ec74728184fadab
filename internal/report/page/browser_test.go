package page

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/report/compare"
)

func TestInChromium(t *testing.T) {
	browser := chromium(t)
	for name, run := range map[string]func(*testing.T) *report.Run{"passing": passingRun, "failing": failingRun, "hundred": hundredCells} {
		t.Run(name, func(t *testing.T) {
			b := load(t, browser, written(t, run(t)))
			b.show("dark", wide)
			b.photograph(name + "-dark")
			b.show("light", narrow)
			b.photograph(name + "-narrow")
			b.show("light", wide)
			b.photograph(name + "-light")
			b.checkLinks()
			b.useKeyboard()
			b.openAll()
			b.photograph(name + "-open")
			b.checkContrast()
			b.checkWidths()
		})
	}
	t.Run("night", func(t *testing.T) {
		b := load(t, browser, written(t, redNight(t)))
		for _, width := range []int{wide, narrow} {
			b.show("dark", width)
			b.ask(`scrollTo(0, 0)`)
			b.want(`["h3", ".cause code", ".fix"].map(part => document.querySelector("#failures " + part).getBoundingClientRect().bottom < innerHeight)`, "true,true,true")
		}
		b.want(`document.querySelector("#failures .again code").innerText`, "seatrial run --config config/nightly.yaml --select cell:provider-id-mismatch")
		b.tabTo("body > .skip")
		b.press(input.Enter)
		b.followProof("providerID: docker:////smoke-cbdvb-cp-gdw88")
		b.checkContrast()
		b.checkWidths()
	})
	t.Run("outages", func(t *testing.T) {
		b := load(t, browser, written(t, concluded(recorded(t, "reboot-without-drain"), recorded(t, "reboot-concurrent"), recorded(t, "etcd-quorum-lost"))))
		b.unfold()
		for _, width := range []int{wide, narrow} {
			b.show("light", width)
			b.want(`document.querySelectorAll(".lane g.outage").length > 5`, "true")
			b.want(hiddenOutages, "")
		}
	})
	t.Run("comparison", func(t *testing.T) {
		var html strings.Builder
		must(t, WriteComparison(&html, compare.Runs(greenNight(t), redNight(t))))
		b := load(t, browser, html.String())
		b.photograph("comparison")
		b.checkLinks()
		b.want(`document.querySelector("section").id + " " + document.querySelector("section h3").innerText`, "regressions provider-id-mismatch")
		b.want(`(([old, now]) => old.top == now.top && old.right < now.left)([...document.querySelectorAll("article .sides > div")].map(e => e.getBoundingClientRect()))`, "true")
		b.followProof("providerID: docker:////smoke-cbdvb-cp-gdw88")
		b.checkContrast()
		b.checkWidths()
	})
	t.Run("planted", func(t *testing.T) {
		b := load(t, browser, written(t, plantedRun(t)))
		b.openAll()
		b.unfold()
		text := b.ask(`document.body.innerText`)
		for _, place := range []string{"run", "cell", "axis", "again", "cause", "check", "note", "node", "taint", "addon", "log", "peer"} {
			if !strings.Contains(text, place+shown) {
				t.Errorf("what was planted as %q does not read as text", place)
			}
		}
		if !strings.Contains(text, shown+"\nsecond line") {
			t.Error("a message lost its line break")
		}
		if strings.ContainsAny(b.ask(`document.documentElement.outerHTML`), "\x1b\u202e") {
			t.Error("the page has a raw escape or a bidirectional character")
		}
		b.want(`document.querySelectorAll("#planted, img, script, [onerror]").length`, "0")
		b.want(`[...document.links].filter(a => a.protocol != "file:")`, "")
		b.checkWidths()
	})
}

// hiddenOutages lists the outages that are under 3 pixels wide, or that have another kind of bar over any part.
const hiddenOutages = `[...document.querySelectorAll(".lane g.outage rect")].filter(bar => {
  bar.scrollIntoView({block: "center", inline: "center"})
  const r = bar.getBoundingClientRect(), middle = r.left + r.width / 2
  return r.width < 3 || [middle - 1, middle, middle + 1].some(x => !document.elementFromPoint(x, r.top + r.height / 2).closest("g.outage"))
}).map(bar => bar.parentElement.textContent)`

func (b tab) checkLinks() {
	b.want(`[...document.querySelectorAll("a[href^='#']")].filter(a => !document.getElementById(a.hash.slice(1))).map(a => a.hash)`, "")
}

// followProof goes by keyboard from the first cause to the line that it quotes, which it leaves open.
func (b tab) followProof(line string) {
	b.t.Helper()
	const open = `[...document.querySelectorAll(".excerpt")].filter(e => e.checkVisibility()).length`
	b.want(open, "0")
	b.tabTo(".proof")
	b.press(input.Enter)
	b.tabTo(".excerpt a")
	b.press(input.Enter)
	b.want(open, "0")
	b.tabTo(".proof")
	b.press(input.Enter)
	b.want(open, "1")
	b.want(`document.activeElement.querySelector("mark").innerText.trim()`, line)
	b.want(`(r => document.activeElement.contains(document.elementFromPoint(r.left + 20, r.top + 5)))(document.activeElement.getBoundingClientRect())`, "true")
}

func (b tab) press(key input.Key) { must(b.t, b.Keyboard.Type(key)) }

// tabTo presses Tab until a selector matches what has the focus, which must then be outlined and in view.
func (b tab) tabTo(selector string) {
	b.t.Helper()
	for range 30 {
		b.press(input.Tab)
		if b.ask(fmt.Sprintf(`document.activeElement.matches(%q)`, selector)) == "true" {
			b.want(`getComputedStyle(document.activeElement).outlineStyle`, "solid")
			b.want(`(r => r.top >= -1 && r.top < innerHeight)(document.activeElement.getBoundingClientRect())`, "true")
			return
		}
	}
	b.t.Fatalf("Tab does not reach %s", selector)
}

func (b tab) useKeyboard() {
	b.tabTo("body > .skip")
	b.press(input.Enter)
	b.want(`document.activeElement.id`, b.ask(`document.querySelector("#failures, #cells").id`))
	b.tabTo(".cell h3 a")
	b.press(input.Enter)
	b.tabTo(":target footer a[href='#matrix']")
	b.press(input.Enter)

	b.tabTo(".entry")
	anchor := b.ask(`document.activeElement.hash`)
	b.press(input.Enter)
	b.want(`"#" + document.activeElement.id`, anchor)
	b.tabTo(anchor + " summary")
	const checks = `document.querySelector(":target .checks").checkVisibility()`
	b.want(checks, "false")
	b.press(input.Enter)
	b.want(checks, "true")
	b.want(`document.querySelectorAll(".scroll:not([tabindex='0'])").length`, "0")
	// The other checks are to see a cell with a timeline, also on a folded page.
	b.ask(`location.hash = document.querySelector(".cell:has(.timeline)").id`)
}

// colours gives a line to each distinct pair: the least contrast that WCAG AA allows it, its two colours, and an example.
const colours = `(() => {
  const pairs = new Map()
  const behind = e => (c => c == "rgba(0, 0, 0, 0)" ? behind(e.parentElement) : c)(getComputedStyle(e).backgroundColor)
  for (const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT); texts.nextNode();) {
    const e = texts.currentNode.parentElement, text = texts.currentNode.data.trim()
    if (!text || !e.checkVisibility()) continue
    const s = getComputedStyle(e), drawn = e instanceof SVGElement
    pairs.set([4.5, drawn ? s.fill : s.color, drawn && s.stroke != "none" ? s.stroke : behind(e)].join("|"), text.split("\n")[0])
  }
  for (const e of document.querySelectorAll("g rect")) pairs.set([3, getComputedStyle(e).stroke, behind(e)].join("|"), "a bar's outline")
  return [...pairs].map(pair => pair.join("|")).join("\n")
})()`

func (b tab) checkContrast() {
	for _, scheme := range []string{"light", "dark"} {
		b.show(scheme, wide)
		if page := b.luminance(b.ask(`getComputedStyle(document.body).backgroundColor`)); page < 0.5 != (scheme == "dark") {
			b.t.Errorf("the %s page has a luminance of %.2f", scheme, page)
		}
		for line := range strings.SplitSeq(b.ask(colours), "\n") {
			part := strings.SplitN(line, "|", 4)
			least, err := strconv.ParseFloat(part[0], 64)
			must(b.t, err)
			front, back := b.luminance(part[1])+0.05, b.luminance(part[2])+0.05
			if ratio := max(front, back) / min(front, back); ratio < least {
				b.t.Errorf("in %s, the contrast is %.2f for %s", scheme, ratio, line)
			}
		}
	}
}

// luminance is WCAG's relative luminance of an opaque colour.
func (b tab) luminance(colour string) (sum float64) {
	var rgb [3]float64
	_, err := fmt.Sscanf(colour, "rgb(%g, %g, %g)", &rgb[0], &rgb[1], &rgb[2])
	must(b.t, err)
	for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
		if c := rgb[i] / 255; c <= 0.04045 {
			sum += weight * c / 12.92
		} else {
			sum += weight * math.Pow((c+0.055)/1.055, 2.4)
		}
	}
	return sum
}

func (b tab) checkWidths() {
	for _, width := range []int{narrow, wide} {
		b.show("light", width)
		b.want(`document.documentElement.scrollWidth - document.documentElement.clientWidth`, "0")
	}
}
