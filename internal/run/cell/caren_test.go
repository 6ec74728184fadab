package cell

import (
	"errors"
	"testing"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lab/record"
)

func TestCARENIsRefusedWhereItWouldSkipCalico(t *testing.T) {
	const header = "apiVersion: seatrial.dev/v1\nkind: Trial\nprovider: {name: docker}\ndefaults: {template: topology}\n"
	for keys, refused := range map[string]bool{
		"cniHook: caren, cni: {name: calico-operator, installedBy: Hook}": true,
		"cniHook: caren, cni: {name: cilium, installedBy: Hook}":          false,
		"cniHook: caren, cni: {name: calico-operator}":                    false,
		"cni: {name: calico-operator, installedBy: Hook}":                 false,
	} {
		trial, err := config.Parse("t.yaml", []byte(header+"cells: [{name: a, "+keys+"}]"), ".", ConfigOptions(nil))
		if err != nil {
			t.Fatal(err)
		}
		_, err = Lint(t.Context(), Plan{Config: trial.Cells[0], Cluster: record.Cluster{Name: "a-x"}})
		if _, clash := errors.AsType[Clash](err); clash != refused || !refused && err != nil {
			t.Errorf("%s: got %v", keys, err)
		}
	}
}
