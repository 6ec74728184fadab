package addon

import (
	"testing"

	"github.com/seatrial/seatrial/internal/kube/fetch"
)

func TestAFolderOfDownloadsIsAskedFirstAndNeverLeft(t *testing.T) {
	write(t, map[string]string{"folder/example.test/v1/m.yaml": "\ufeffmine", "outside.yaml": "not mine"})
	downloads := Downloads{Folder: "folder", Remote: fetch.Sealed{}}
	if text, err := downloads.Manifest(t.Context(), "https://example.test/v1/m.yaml"); err != nil || string(text) != "mine" {
		t.Errorf("got %q, %v", text, err)
	}
	for _, address := range []string{"https://example.test/v2/m.yaml", "https://example.test/../../outside.yaml"} {
		if text, err := downloads.Manifest(t.Context(), address); !fetch.IsUnavailable(err) {
			t.Errorf("%s: got %q, %v", address, text, err)
		}
	}
}

func TestValuesForContainersHoldOnlyThere(t *testing.T) {
	const profile = `configMap: {data: {a.yaml: "{apiVersion: v1, kind: ConfigMap, metadata: {name: '{{ .Values.plugin }}'}}"}}; ` +
		`values: {plugin: bridge}; containerValues: {plugin: ptp}`
	for inContainers, want := range map[bool]string{false: "bridge", true: "ptp"} {
		r, err := render(t, profile, Setting{InContainers: inContainers})
		if err != nil || r.Objects[0].GetName() != want {
			t.Errorf("in containers: %t: got %v, %v", inContainers, r, err)
		}
	}
}
