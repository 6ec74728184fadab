package config_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/seatrial/seatrial/internal/config"
)

func TestEachSampleImportsWhereItLies(t *testing.T) {
	samples, _ := filepath.Abs("../../../shared/samples/configs")
	if _, err := os.Stat(samples); err != nil {
		t.Skip("the sample configs are not beside this checkout")
	}
	for _, c := range []struct {
		value, candidate, previous, version, lacks string
		cells, others                              int
	}{
		{"docker.yaml", "docker v1.15.99", "v1.14", "v1.37.0-rc.1", `"../../../core/config/default" is absent`, 22, 4},
		{"azure-dev.yaml", "azure v1.27.99", "v1.26.0", "v1.34.3", "MANAGER_IMAGE", 39, 4},
		{"helm.yaml", "docker v1.13.4", "v1.12.10", "v1.34.0", `"${PWD}/config/default" is absent`, 2, 4},
		{"{file: caren.yaml, infrastructure: docker}", "docker ", "", "v1.34.3", "CAAPH_VERSION, CAPD_VERSION, CAPI_VERSION, E2E_IMAGE_TAG", 4, 5},
		{"{file: caren.yaml, infrastructure: aws}", "aws ", "", "v1.34.3", "CAPA_VERSION", 4, 5},
		{"caren.yaml\nprovider: {name: nutanix}\nvariables: {CAPX_VERSION: v1.9.0}", "nutanix v1.9.0", "", "v1.35.3", "capx/metadata.yaml", 7, 5},
	} {
		cells := parse(t, strings.Replace(importing, e2ePath, c.value, 1), samples, importOptions(nil))
		p := cells[0].Setup.Provider
		equal(t, []any{p.Name + " " + p.Candidate.Version, p.Previous.Version, len(p.Others), len(cells)}, []any{c.candidate, c.previous, c.others, c.cells})
		for _, cell := range cells {
			if cell.KubernetesVersion != c.version || cell.Flavor == "" || !strings.Contains(strings.Join(cell.Obstacles(), "\n"), c.lacks) {
				t.Errorf("%s: the cell %s has %s and lacks %q", c.value, cell.Name, cell.KubernetesVersion, cell.Obstacles())
			}
		}
	}
}

func TestAnImportIsTheSameHoweverItIsSaved(t *testing.T) {
	dir := repository(t, everyE2EKey)
	want := parse(t, importing, dir, importOptions(nil))
	crlf := strings.ReplaceAll(everyE2EKey, "\n", "\r\n")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{crlf, "\ufeff" + everyE2EKey, utf16, "---\n" + everyE2EKey + "---\n", strings.TrimSpace(everyE2EKey)} {
		write(t, filepath.Join(dir, e2ePath), text)
		equal(t, parse(t, importing, dir, importOptions(nil)), want)
	}
}

func TestAMutatedImportIsAcceptedOrRefusedAtALine(t *testing.T) {
	pieces := []string{
		"", "\n", " ", "\t", ":", "- ", "{", "}", "[", "]", ",", `"`, "#", "&a ", "*a", "<<: ", "!", "|", "(",
		"${", "${A}", "${A:1:-9}", "${PLANTED}", "$$", "---\n", " ~\n", " []\n", "\x00", "\xff", "é",
	}
	random, dir, accepted := rand.New(rand.NewPCG(5, 6)), repository(t, ""), 0
	for range 1000 {
		text := everyE2EKey
		for range 1 + random.IntN(3) {
			from := random.IntN(len(text))
			text = text[:from] + pieces[random.IntN(len(pieces))] + text[min(len(text), from+random.IntN(8)):]
		}
		write(t, filepath.Join(dir, e2ePath), text)
		trial, err := config.Parse("t.yaml", []byte(importing), dir, importOptions(map[string]string{"PLANTED": "?hunter2"}))
		if err != nil {
			errs, _ := errors.AsType[config.Errors](err)
			if len(errs) == 0 || strings.Contains(err.Error(), "hunter2") ||
				slices.ContainsFunc(errs, func(e config.Error) bool { return e.Line < 1 || e.Line > strings.Count(text, "\n")+2 }) {
				t.Fatalf("got %v from\n%s", err, text)
			}
			continue
		}
		accepted++
		for _, c := range trial.Cells {
			_, absent := os.Stat(c.Template)
			if c.Name == "" || c.CNI.Name == "" || c.KubernetesVersion == "" || c.Timeouts.Stall <= 0 || strings.Contains(fmt.Sprint(c.Obstacles()), "hunter2") ||
				absent != nil && c.Renders() && !config.IsRemote(c.Template) {
				t.Fatalf("accepted %+v from\n%s", c, text)
			}
		}
	}
	if accepted < 100 {
		t.Errorf("only %d were accepted, so the cells were hardly judged", accepted)
	}
}

func TestFlavorsOfAnyNameGiveDistinctCells(t *testing.T) {
	random, dir := rand.New(rand.NewPCG(7, 8)), repository(t, "")
	flavors, files := []string{"default", "topology"}, ""
	for len(flavors) < 60 {
		flavor := "a" + strings.Repeat("long-", random.IntN(8))
		for range 1 + random.IntN(3) {
			flavor += string("aA._-"[random.IntN(5)])
		}
		if !slices.Contains(flavors, flavor) {
			flavors = append(flavors, flavor)
			files += "    - {sourcePath: ../data/classy.yaml, targetName: cluster-template-" + flavor + ".yaml}\n"
		}
	}
	write(t, filepath.Join(dir, e2ePath), strings.Replace(everyE2EKey, "  - {name: v0.9.1", files+"  - {name: v0.9.1", 1))
	var got []string
	// Parse refuses a name that is no label, is too long or is repeated.
	for _, c := range parse(t, importing, dir, importOptions(nil)) {
		got = append(got, c.TemplateName())
	}
	equal(t, got, flavors)
}

func TestTheImportOfTheLiveTestLacksNothing(t *testing.T) {
	trial, err := config.Load("../../e2e/testdata/imported/trial.yaml", options())
	if err != nil {
		t.Fatal(err)
	}
	c := trial.Cells[0]
	equal(t, []any{len(trial.Cells), c.Name, c.CNI.Name, c.WorkerMachineCount, len(c.Obstacles()), len(trial.Provider.Others)}, []any{1, "external-ccm", "flannel", 1, 0, 3})
}

func TestARunSetsAllThatTheBundledTemplatesNeed(t *testing.T) {
	for _, name := range []string{"classic", "clusterclass", "topology"} {
		text, err := config.ReadText("../../data/templates/" + name + ".yaml")
		if unset := config.InspectTemplate(text, config.Variables{}).Unset; err != nil || len(unset) > 0 {
			t.Errorf("%s needs %v, which an imported copy of it would be said to lack: %v", name, unset, err)
		}
	}
}
