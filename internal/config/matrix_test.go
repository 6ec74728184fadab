package config_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/internal/config"
)

func expand(t *testing.T, text string) (*config.Trial, error) {
	t.Helper()
	return config.Parse("m.yaml", []byte(header+text), folder(t), options())
}

func cellNames(trial *config.Trial) (names []string) {
	for _, c := range trial.Cells {
		names = append(names, c.Name)
	}
	return names
}

func TestAMatrixBecomesNamedCells(t *testing.T) {
	for text, want := range map[string]string{
		"matrix: {cni: [cilium, flannel], template: [classic], kubernetesVersion: [v1.34.3, v1.33.4]}":                      "v1-34-3-cilium v1-34-3-flannel v1-33-4-cilium v1-33-4-flannel",
		"matrix: {cni: [cilium]}\ncells: [{name: own, cni: {name: flannel}}]":                                               "cilium own",
		"cells: [{name: net, cni: {name: cilium}, matrix: {suites: [[], reboot, [reboot, remediation]]}}]":                  "net net-reboot net-reboot-remediation",
		"matrix: {cni: [cilium, {name: cilium, valuesFile: secret.yaml}, {name: cilium, values: {a: b}}]}":                  "cilium cilium-secret cilium-values",
		"matrix: {cni: [cilium], template: [classic, my template.v2.yaml], cloudProvider: [none, tin]}":                     "classic-none classic-tin my-template-v2-none my-template-v2-tin",
		"matrix: {cni: [cilium, flannel], strategy: [Manifest, HelmAddon], exclude: [{cni: flannel, strategy: HelmAddon}]}": "cilium-manifest cilium-helmaddon flannel-manifest",
		"matrix: {cni: [{name: cilium, mode: Once}, flannel], exclude: [{cni: cilium}]}":                                    "flannel",
		"matrix: {cni: [cilium], suites: [[reboot, remediation], []], exclude: [{suites: reboot}]}":                         "default",
		"matrix: {cni: [cilium, flannel], exclude: [{cni: flannel}], include: [{cni: flannel, name: back}]}":                "cilium back",
		"matrix: {cni: [cilium], kubernetesVersion: [v1.34.3], include: [{cni: flannel, kubernetesVersion: v1.33.4}]}":      "v1-34-3-cilium v1-33-4-flannel",
		"matrix: {include: [{cni: cilium}, {cni: flannel}]}":                                                                "cilium flannel",
		"variables: {CNI: flannel}\nmatrix: {cni: [cilium, \"${CNI}\"], exclude: [{cni: flannel}]}":                         "cilium",
	} {
		trial, err := expand(t, text)
		if err != nil {
			t.Errorf("%s: %v", text, err)
		} else if got := strings.Join(cellNames(trial), " "); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestIncludeAddsKeysAndTheAxesWinOverDefaults(t *testing.T) {
	trial, err := expand(t, `defaults: {workerMachineCount: 2, cni: {name: flannel, strategy: HelmAddon}}
matrix:
  cni: [cilium, flannel]
  include:
  - {workerMachineCount: 3}
  - {cni: cilium, workerMachineCount: 4, optional: true}
`)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, c := range trial.Cells {
		got = append(got, fmt.Sprintln(c.CNI.Name, c.CNI.Strategy, c.WorkerMachineCount, c.Optional))
	}
	if want := []string{"cilium HelmAddon 4 true\n", "flannel HelmAddon 3 false\n"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestImpossibleCombinationsHaveTheirReasons(t *testing.T) {
	trial, err := expand(t, `matrix:
  cni: [cilium, flannel]
  strategy: [Manifest, HelmAddon]
  installedBy: [Seatrial, Hook]
  exclude: [{cni: flannel, strategy: HelmAddon, installedBy: Seatrial, reason: it has no chart}, {cni: calico}]
`)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, c := range trial.Impossible {
		got = append(got, c.Name+": "+c.Reason)
	}
	if want := []string{
		"cilium-manifest-hook: the hook has no strategy Manifest", "flannel-manifest-hook: the hook does not install flannel",
		"flannel-helmaddon-seatrial: it has no chart", "flannel-helmaddon-hook: the hook does not install flannel",
	}; !slices.Equal(got, want) || len(trial.Cells) != 4 {
		t.Errorf("got %q and the cells %v", got, cellNames(trial))
	}
	if hints := trial.Hints.Error(); !strings.HasPrefix(hints, "m.yaml:8: the entry excludes nothing") {
		t.Errorf("the hints are %q", hints)
	}
}

func TestAMistakeInAMatrixIsAnErrorAndNoImpossibleCombination(t *testing.T) {
	for text, want := range map[string]string{
		"matrix:\n  cni: [cilum, flannel]\n  strategy: [Manifest, HelmAddon]":                    `m.yaml:5: unknown CNI "cilum": did you mean "cilium"?`,
		"matrix:\n  cni: [cilium]\n  stratgy: [Manifest]":                                        `m.yaml:6: unknown matrix key "stratgy": did you mean "strategy"?`,
		"matrix:\n  cni: cilium":                                                                 "m.yaml:5: the axis cni must be a list",
		"matrix:\n  cni: []":                                                                     "m.yaml:5: the axis cni has no values",
		"matrix:\n  cni: [cilium, cilium]":                                                       "m.yaml:5: the generated name cilium is already that of a cell",
		"matrix: {}":                                                                             "m.yaml:4: the matrix has no axis",
		"matrix:\n  cni: [cilium]\n  exclude: [{strategy: Manifest}]":                            "m.yaml:6: strategy is no axis of this matrix",
		"matrix:\n  cni: [cilium]\n  exclude: [{}]":                                              "m.yaml:6: the entry would exclude every combination",
		"matrix:\n  cni: [cilium]\n  exclude: [{cni: cilium}]":                                   "m.yaml:5: no combination of the matrix is possible: each is excluded",
		"matrix:\n  strategy: [Manifest, HelmAddon]":                                             "m.yaml:5: no combination of the matrix is possible: the cell names no CNI",
		"matrix:\n  cni: [cilium]\n  include: [{cni: flannel, installedBy: Hook}]":               "m.yaml:6: the hook does not install flannel",
		"matrix:\n  cni: [cilium]\ncells: [{name: cilium, cni: {name: cilium}}]":                 `m.yaml:6: "cilium" already names the cell on line 5`,
		"matrix:\n  cni: &a [" + strings.Repeat("cilium, ", 99) + "cilium]\n  cloudProvider: *a": "m.yaml:5: the matrix has more than 4096 combinations",
	} {
		if _, err := expand(t, text); err == nil || !strings.HasPrefix(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

func TestEveryCombinationIsACellOrImpossibleUnderItsOwnName(t *testing.T) {
	axes := [][]string{
		{"cni", "cilium", "flannel"}, {"strategy", "HelmAddon", "Manifest", "ClusterResourceSet"}, {"installedBy", "Seatrial", "Hook"},
		{"kubernetesVersion", "v1.34.3", "v1.33.4"}, {"cloudProvider", "tin", "none"}, {"suites", "reboot", "remediation", "upgrade"},
	}
	random := rand.New(rand.NewPCG(8, 1))
	for range 40 {
		text, combinations := "matrix:\n", 1
		for _, at := range random.Perm(len(axes)) {
			values := axes[at][1 : 2+random.IntN(len(axes[at])-1)]
			text, combinations = text+"  "+axes[at][0]+": ["+strings.Join(values, ", ")+"]\n", combinations*len(values)
		}
		trial, err := expand(t, text)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		short := map[string]bool{}
		for _, c := range trial.Cells {
			short[c.ShortName()] = len(c.ShortName()) <= 30
		}
		if len(short) != len(trial.Cells) || len(trial.Cells)+len(trial.Impossible) != combinations || slices.ContainsFunc(trial.Cells, func(c config.Cell) bool { return !short[c.ShortName()] }) {
			t.Errorf("%s: %d impossible, and the cells %v", text, len(trial.Impossible), short)
		}
	}
}
