package config_test

import (
	"errors"
	"testing"

	"github.com/seatrial/seatrial/internal/config"
)

func FuzzParseGivesCellsOrNamesAFile(f *testing.F) {
	f.Add(header + "defaults: &d {cni: {name: cilium}, workerMachineCount: \"${N:=2}\"}\ncells:\n- {<<: *d, name: a, timeouts: {stall: 1m}, suites: [reboot]}\n")
	f.Add(header + "matrix:\n  cni: [cilium, flannel]\n  strategy: [Manifest, HelmAddon]\n  exclude: [{cni: flannel}]\n  include: [{cni: cilium, optional: true}]\n")
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, text string) {
		trial, err := config.Parse("t.yaml", []byte(text), dir, options())
		if problems, placed := errors.AsType[config.Errors](err); err != nil && (!placed || problems[0].File == "") {
			t.Errorf("the error names no file: %v", err)
		}
		if err == nil && len(trial.Cells) == 0 {
			t.Error("there is no cell")
		}
	})
}
