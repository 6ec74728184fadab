package config_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/judge/conformance"
)

func conformanceOptions() config.Options {
	o := options()
	o.Catalog.Suites = append(o.Catalog.Suites, config.Suite{Name: config.ConformanceSuite})
	return o
}

func TestConformanceSettingsAreLaidOverTheDefaults(t *testing.T) {
	dir := folder(t)
	cells := parse(t, header+`defaults:
  cni: {name: cilium}
  suites: [conformance]
  conformance:
    mode: certified-conformance
    focus: '\[sig-network\]'
    skip: Slow
    parallel: 4
    runner: sonobuoy
    plugins: [seatrial, values.yaml, "https://user:planted@example.test/p.yaml?sig=planted"]
    image: example.test/tests:v1
    busyboxImage: example.test/busybox:v1
    sonobuoyImage: example.test/sonobuoy:v1
    repoList: secret.yaml
    nonBlockingTaints: [example.test/gpu]
cells:
- name: a
- name: b
  conformance: {runner: hydrophone, plugins: [], nonBlockingTaints: [spot]}
`, dir, conformanceOptions())
	want := conformance.Settings{
		Mode: conformance.Certified, Focus: `\[sig-network\]`, Skip: "Slow", Parallel: 4, Runner: conformance.Sonobuoy,
		Plugins: []string{"seatrial", filepath.Join(dir, "values.yaml"), "https://user:planted@example.test/p.yaml?sig=planted"},
		Image:   "example.test/tests:v1", BusyboxImage: "example.test/busybox:v1", SonobuoyImage: "example.test/sonobuoy:v1",
		RepoList: filepath.Join(dir, "secret.yaml"), NonBlockingTaints: []string{"example.test/gpu"},
	}
	if shown, err := json.Marshal(cells[0].Redacted()); err != nil || strings.Contains(string(shown), "planted") || !strings.Contains(string(shown), "example.test/p.yaml") {
		t.Errorf("the record has %s, %v", shown, err)
	}
	equal(t, cells[0].Conformance, want)
	want.Runner, want.Plugins, want.NonBlockingTaints = conformance.Hydrophone, nil, []string{"spot"}
	equal(t, cells[1].Conformance, want)
}

func TestConformanceLengthensTheCellsLimit(t *testing.T) {
	cells := parse(t, header+`defaults: {cni: {name: cilium}, suites: [conformance]}
cells:
- {name: without, suites: []}
- {name: quick, conformance: {mode: quick}}
- {name: focused, conformance: {mode: quick, focus: DNS}}
- {name: usual}
- {name: stated, timeouts: {cell: 1h}}
`, t.TempDir(), conformanceOptions())
	const withSuite = 40 * time.Minute
	var got []time.Duration
	for _, cell := range cells {
		got = append(got, cell.Timeouts.Cell)
	}
	equal(t, got, []time.Duration{20 * time.Minute, withSuite, withSuite + config.ConformanceLimit, withSuite + config.ConformanceLimit, time.Hour})
}

func TestConformanceErrors(t *testing.T) {
	for line, want := range map[string]string{
		"conformance: quick":                                  "7: conformance must be a mapping",
		"conformance: {mod: quick}":                           `7: unknown conformance key "mod": did you mean "mode"?`,
		"conformance: {mode: quik}":                           `7: unknown conformance mode "quik": did you mean "quick"?`,
		"conformance: {runner: sonoboy}":                      `7: unknown conformance runner "sonoboy": did you mean "sonobuoy"?`,
		"conformance: {parallel: 0}":                          "7: conformance.parallel cannot be 0",
		"conformance: {parallel: -1}":                         `7: conformance.parallel cannot be "-1"`,
		"conformance: {focus: '[sig'}":                        `7: conformance.focus cannot be "[sig"`,
		"conformance: {skip: '('}":                            `7: conformance.skip cannot be "("`,
		"conformance: {image: a b}":                           `7: conformance.image cannot be "a b"`,
		"conformance: {repoList: absent.yaml}":                "absent.yaml",
		"conformance: {nonBlockingTaints: ['a=b:NoExecute']}": `7: a taint cannot be "a=b:NoExecute"`,
		"conformance: {runner: sonobuoy, plugins: [no.yaml]}": "no.yaml",
		"conformance: {plugins: [seatrial]}":                  "6: conformance.plugins are for Sonobuoy",
		"workerMachineCount: 0":                               "6: the suite conformance needs a worker",
	} {
		text := header + "defaults: {cni: {name: cilium}, suites: [conformance]}\ncells:\n- name: a\n  " + line
		if _, err := config.Parse("t.yaml", []byte(text), t.TempDir(), conformanceOptions()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got %v\nwant %s", line, err, want)
		}
	}
}
