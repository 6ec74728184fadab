package config_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/seatrial/seatrial/internal/config"
)

const header = "apiVersion: seatrial.dev/v1\nkind: Trial\nprovider: {name: docker}\n"

// everyKey uses each key of the format at least once.
const everyKey = header + `variables:
  REGION: north
  ZONE: ${REGION}-1
  A: top
  B: top
  C: top
  D: top
versions:
- name: v1.33.4
  variables: {B: version, C: version, D: version}
defaults:
  kubernetesVersion: v1.33.4
  workerMachineCount: ${WORKERS:=2} # ${IN_A_COMMENT}
  cni:
    name: cilium
    valuesFile: values.yaml
  resources: [secret.yaml]
  suites: [reboot, network, reboot]
  timeouts:
    stall: 90s
  variables: {C: defaults, D: defaults}
cells:
- name: first
  variables: {D: 1.10}
- name: second
  template: my template.v2.yaml
  kubernetesVersion: v1.34.3
  controlPlaneMachineCount: 3
  workerMachineCount: 0
  cni:
    name: flannel
    strategy: Manifest
    installedBy: Seatrial
    valuesFile: ""
  resources: []
  suites: [teardown]
  optional: true
  quarantined: True
  timeouts:
    cell: 1h
`

var budgets = config.Budgets{API: 10 * time.Second, Workload: 2 * time.Second, Remediation: 90 * time.Second, FailedPercent: 10}

// docker is the set-up of a config that only names that provider.
func docker(variables map[string]string) config.Setup {
	return config.Setup{Provider: config.Provider{
		Name: "docker", Profile: config.ProviderProfile{Name: "docker"}, Variables: variables,
		Candidate: config.Release{Name: "docker", Type: config.InfrastructureProvider},
	}}
}

func options() config.Options {
	return config.Options{Catalog: config.Catalog{
		Providers: []config.ProviderProfile{{Name: "docker"}},
		Templates: []string{"classic"},
		Profiles: config.Profiles{
			{Name: "cilium", Role: "cni", HookProvider: "Cilium", Versions: []config.Version{{Name: "v1.19.11"}}},
			{Name: "flannel", Role: "cni", Versions: []config.Version{{Name: "v0.28.11"}, {Name: "v0.27.0"}}},
			{Name: "kured", Role: config.RoleRebootAgent, Versions: []config.Version{{}}},
			{Name: "tin", Role: "ccm", Versions: []config.Version{{}}},
			{Name: "caaph", Role: config.RoleHelmController, Versions: []config.Version{{}}},
		},
		Suites: []config.Suite{
			{Name: "bring-up", InEveryCell: true}, {Name: "network", InEveryCell: true}, {Name: "teardown", InEveryCell: true},
			{Name: "upgrade"}, {Name: "reboot", MinNodes: 2}, {Name: "os-update", MinNodes: 2}, {Name: "remediation"},
		},
		KubernetesVersions: []string{"v1.34.3", "v1.33.4", "v1.32.3"},
	}}
}

func env(values map[string]string) func(string) (string, bool) {
	return func(name string) (string, bool) {
		value, ok := values[name]
		return value, ok
	}
}

// folder holds the files that everyKey names.
func folder(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	for _, name := range []string{"values.yaml", "secret.yaml", "my template.v2.yaml"} {
		write(t, filepath.Join(dir, name), "")
	}
	return dir
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func parse(t *testing.T, text, dir string, o config.Options) []config.Cell {
	t.Helper()
	trial, err := config.Parse("t.yaml", []byte(text), dir, o)
	if err != nil {
		t.Fatal(err)
	}
	return trial.Cells
}

func equal(t *testing.T, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("\n got %+v\nwant %+v", got, want)
	}
}

func TestBuiltInDefaults(t *testing.T) {
	dir := t.TempDir()
	equal(t, parse(t, header+"cells: [{name: smoke, cni: {name: flannel}}]", dir, options()), []config.Cell{{
		File: "t.yaml", Dir: dir, Line: 4, Proofs: config.Proofs{Waivers: map[string]config.Waiver{}},
		Name: "smoke", Setup: docker(map[string]string{}), Provider: "docker", Template: "classic", KubernetesVersion: "v1.34.3",
		ControlPlaneMachineCount: 1, WorkerMachineCount: 1,
		CNI:       config.Addon{Name: "flannel", Strategy: "Manifest", InstalledBy: "Seatrial"},
		Budgets:   budgets,
		Timeouts:  config.Timeouts{Stall: 3 * time.Minute, Cell: 20 * time.Minute},
		Variables: map[string]string{},
	}})
}

func TestLoadResolvesEveryKeyHoweverTheFileIsSaved(t *testing.T) {
	dir := folder(t)
	t.Chdir(filepath.Dir(dir))
	path := filepath.Join(filepath.Base(dir), "trial.yaml")
	setup := docker(map[string]string{"REGION": "north", "ZONE": "north-1", "A": "top", "B": "top", "C": "top", "D": "top"})
	line := func(of string) int {
		before, _, _ := strings.Cut(everyKey, of)
		return strings.Count(before, "\n") + 1
	}
	want := []config.Cell{{
		File: path, Dir: dir, Line: line("name: first"), Proofs: config.Proofs{Waivers: map[string]config.Waiver{}},
		Name: "first", Setup: setup, Provider: "docker", Template: "classic", KubernetesVersion: "v1.33.4",
		ControlPlaneMachineCount: 1, WorkerMachineCount: 2,
		CNI:       config.Addon{Name: "cilium", Strategy: "Manifest", InstalledBy: "Seatrial", ValuesFile: filepath.Join(dir, "values.yaml")},
		Resources: []string{filepath.Join(dir, "secret.yaml")},
		Suites:    []string{"reboot"},
		Budgets:   budgets,
		Timeouts:  config.Timeouts{Stall: 90 * time.Second, Cell: 40 * time.Minute},
		Variables: map[string]string{"REGION": "north", "ZONE": "north-1", "A": "top", "B": "version", "C": "defaults", "D": "1.10"},
	}, {
		File: path, Dir: dir, Line: line("name: second"), Proofs: config.Proofs{Waivers: map[string]config.Waiver{}},
		Name: "second", Setup: setup, Provider: "docker", Template: filepath.Join(dir, "my template.v2.yaml"), KubernetesVersion: "v1.34.3",
		ControlPlaneMachineCount: 3, WorkerMachineCount: 0,
		CNI:      config.Addon{Name: "flannel", Strategy: "Manifest", InstalledBy: "Seatrial"},
		Optional: true, Quarantined: true,
		Budgets:   budgets,
		Timeouts:  config.Timeouts{Stall: 90 * time.Second, Cell: time.Hour},
		Variables: map[string]string{"REGION": "north", "ZONE": "north-1", "A": "top", "B": "top", "C": "defaults", "D": "defaults"},
	}}
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(everyKey)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	for name, text := range map[string]string{
		"plain":           everyKey,
		"CRLF":            strings.ReplaceAll(everyKey, "\n", "\r\n"),
		"BOM":             "\ufeff" + everyKey,
		"UTF-16LE":        utf16(unicode.LittleEndian),
		"UTF-16BE":        utf16(unicode.BigEndian),
		"empty documents": "---\n# nothing\n---\n" + everyKey + "---\n",
	} {
		t.Run(name, func(t *testing.T) {
			write(t, path, text)
			got, err := config.Load(path, options())
			equal(t, err, nil)
			if name == "empty documents" {
				got.Cells[0].Line -= 3
				got.Cells[1].Line -= 3
			}
			equal(t, []any{got.Path, got.Provider, got.Hints, got.Cells}, []any{path, setup.Provider, config.Errors(nil), want})
		})
	}
}

func TestLoadOfAMissingFile(t *testing.T) {
	t.Chdir(folder(t))
	_, err := config.Load("value.yaml", options())
	equal(t, err.Error(), `value.yaml: cannot be read: no such file or directory; did you mean "values.yaml"?`)
	_, err = config.Load(".", options())
	equal(t, err.Error(), `.: cannot be read: is a directory; check the path`)
}

func TestAnchorsAndMergeKeys(t *testing.T) {
	cells := parse(t, header+`cells:
- &a {name: a, workerMachineCount: 4, cni: &net {name: flannel}}
- &b {name: b, workerMachineCount: 5, optional: true, cni: *net}
- name: c
  <<: [*a, *b]
`, ".", options())
	want := cells[0]
	want.Name, want.Line, want.Optional = "c", 7, true
	equal(t, cells[2], want)
	equal(t, cells[1].CNI.Name, "flannel")
}

func TestAValueCannotInjectYAML(t *testing.T) {
	o := options()
	o.Vars = map[string]string{"V": "x\n  optional: true # ${OTHER}"}
	cell := parse(t, header+"cells:\n- name: a\n  cni: {name: cilium}\n  variables:\n    W: ${V}\n", ".", o)[0]
	equal(t, cell.Variables, map[string]string{"W": o.Vars["V"]})
	equal(t, cell.Optional, false)
}

func TestEachStageOfAnUpgradeHasItsOwnVariables(t *testing.T) {
	cells := parse(t, header+`versions:
- {name: v1.33.4, variables: {CCM: old}}
- {name: v1.34.3, variables: {CCM: new}}
defaults: {cni: {name: flannel}, upgradeFrom: [v1.32.3, v1.33.4]}
cells:
- {name: a, suites: [reboot], variables: {OWN: a}, nodeDriver: [ssh, "{address}"], budgets: {workload: 5s}}
- {name: b, upgradeFrom: []}
`, ".", options())
	equal(t, cells[0].Stages(), []config.Stage{
		{Version: "v1.32.3", Variables: map[string]string{"OWN": "a"}},
		{Version: "v1.33.4", Variables: map[string]string{"OWN": "a", "CCM": "old"}},
		{Version: "v1.34.3", Variables: map[string]string{"OWN": "a", "CCM": "new"}},
	})
	equal(t, cells[0].Suites, []string{"upgrade", "reboot"})
	equal(t, cells[0].NodeDriver, config.NodeDriver{Kind: "command", Command: []string{"ssh", "{address}"}})
	equal(t, []time.Duration{cells[0].Budgets.Workload, cells[0].Timeouts.Cell}, []time.Duration{5 * time.Second, 80 * time.Minute})
	equal(t, len(cells[1].Stages())+len(cells[1].Suites), 1)
}

func TestTheCNIMovesInTheLastHop(t *testing.T) {
	cell := parse(t, header+"cells: [{name: a, upgradeFrom: [v1.32.3, v1.33.4], cni: {name: flannel, upgradeFrom: ^0.27}}]", ".", options())[0]
	var ranges []string
	for _, stage := range cell.Stages() {
		ranges = append(ranges, cell.At(stage).CNI.Version)
	}
	equal(t, ranges, []string{"^0.27", "^0.27", ""})
}

func TestACommandsPathIsRelativeToTheConfig(t *testing.T) {
	dir := t.TempDir()
	equal(t, os.Symlink("/bin/sh", filepath.Join(dir, "up.sh")), nil)
	cell := parse(t, header+`cells: [{name: a, cni: {name: flannel}, upgradeFrom: v1.33.4, upgradeCommand: [./up.sh, ./x], nodeDriver: [./elsewhere]}]`, dir, options())[0]
	equal(t, cell.UpgradeCommand, []string{filepath.Join(dir, "up.sh"), "./x"})
	equal(t, cell.NodeDriver.Command, []string{"./elsewhere"})
}

func TestLabels(t *testing.T) {
	cell := parse(t, everyKey, folder(t), options())[1]
	equal(t, cell.Labels(), []string{"cell:second", "template:my-template.v2", "cni:flannel", "strategy:Manifest", "version:v1.34.3"})
	for template, want := range map[string]string{
		"classic": "template:classic", "/t/a(1),b&c|d!.yaml": "template:a-1--b-c-d-", "/t/.yaml": "template:.yaml",
	} {
		equal(t, config.Cell{Template: template}.Labels()[1], want)
	}
}

func TestRedacted(t *testing.T) {
	dir := folder(t)
	got, err := json.Marshal(parse(t, everyKey, dir, options())[0].Redacted())
	equal(t, err, nil)
	equal(t, strings.ReplaceAll(string(got), dir, ""), `{"name":"first","provider":{"name":"docker"},"template":"classic","kubernetesVersion":"v1.33.4",`+
		`"controlPlaneMachineCount":1,"workerMachineCount":2,`+
		`"cni":{"name":"cilium","strategy":"Manifest","installedBy":"Seatrial","valuesFile":"/values.yaml"},`+
		`"resources":["/secret.yaml"],"suites":["reboot"],"optional":false,"quarantined":false,`+
		`"timeouts":{"cell":"40m0s","stall":"1m30s"},"variables":["A","B","C","D","REGION","ZONE"]}`)
}
