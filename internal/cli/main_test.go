package cli

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/lab/record"
)

func seatrial(t *testing.T, args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	status = execute(t.Context(), args, strings.NewReader(""), &out, &errs)
	return status, out.String(), errs.String()
}

const header = "apiVersion: seatrial.dev/v1\nkind: Trial\nprovider: {name: docker}\ncells:\n"

const profile = "apiVersion: seatrial.dev/v1\nkind: Addon\nmanifest: template.yaml\n"

// inScratch works in a new folder with some configs, and with a cache that does not exist.
func inScratch(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv(cache.DirVariable, "cache")
	for name, text := range map[string]string{
		"two.yaml":      header + "- {name: a, cni: {name: flannel}}\n- {name: b, cni: {name: cilium}}\n",
		"key.yaml":      header + "- name: a\n  cni: {name: flannel}\n  workerMachineCont: 2\n",
		"value.yaml":    header + "- name: a\n  cni: {name: flanel}\n",
		"unset.yaml":    header + "- name: a\n  cni: {name: flannel}\n  template: template.yaml\n",
		"cycle.yaml":    "profiles: [a.yaml, b.yaml]\n" + header + "- {name: a, cni: {name: flannel}, addons: [a]}\n",
		"missing.yaml":  "profiles: [a.yaml]\n" + header + "- {name: a, cni: {name: flannel}, addons: [a]}\n",
		"a.yaml":        profile + "name: a\ndependencies: [b]\n",
		"b.yaml":        profile + "name: b\ndependencies: [a]\n",
		"hook.yaml":     header + "- {name: a, cni: {name: cilium, installedBy: Hook}}\n",
		"template.yaml": "apiVersion: v1\nkind: Cluster\nmetadata:\n  name: ${CLUSTER_NAM}\n",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestBadInputExitsTwoBeforeAnythingIsMade(t *testing.T) {
	inScratch(t)
	for command, wanted := range map[string][]string{
		"run --config key.yaml":                             {"key.yaml:7:", `did you mean "workerMachineCount"`},
		"run --config value.yaml":                           {"value.yaml:6:", `did you mean "flannel"`},
		"run --config unset.yaml":                           {"template.yaml:4:", "CLUSTER_NAME"},
		"run --config unset.yaml --var CLUSTER_NAM=x":       {"template.yaml: the template has no Cluster"},
		"run --config absent.yaml":                          {"absent.yaml"},
		"run --config two.yaml --fault ccm-mising":          {`did you mean "ccm-missing"`},
		"run --config two.yaml --fault pod-cidr-mismatch":   {"cell b: the fault changes nothing"},
		"run --config two.yaml --select cni:cilum":          {`did you mean "cni:cilium"`},
		"run --config two.yaml --select cell:a&&cell:b":     {"matches no cell"},
		"run --config two.yaml --select (":                  {"is not a label filter"},
		"run --config two.yaml --var planted":               {"--var NAME=VALUE"},
		"run --config two.yaml --lab elsewhere":             {`"sealed"`},
		"run --confg two.yaml":                              {`did you mean "--config"`},
		"lint --config two.yaml":                            {"seatrial lint [FILE...]", "--output"},
		"images --config key.yaml":                          {"key.yaml:7:"},
		"diagnose":                                          {"nothing to judge"},
		"diagnose absent":                                   {"absent"},
		"diagnose . -o jsn":                                 {`did you mean "json"`},
		"verify --kubeconfig absent":                        {"--kubeconfig", "absent"},
		"verify --kubeconfig absent --probe --probe-image=": {"--probe-image"},
		"rnu": {"run"},

		"run --config cycle.yaml":               {"b.yaml:5: the dependencies form a cycle: a -> b -> a"},
		"run --config missing.yaml":             {"a.yaml:5: a dependency is missing: a -> b"},
		"run --config hook.yaml":                {"classic.yaml: the Cluster has no spec.topology"},
		"install-cni --values valeus.yaml":      {"valeus.yaml: cannot be read"},
		"install-cni cilum":                     {`did you mean "cilium"`},
		"install-cni flannel --manifest a.yaml": {"--manifest stands alone"},
		"install-cni cilium --version newest":   {"cilium has no version newest"},
		"install-cni --kubeconfig absent":       {"--kubeconfig", "absent"},

		"verify --kubeconfig absent --probe --require network-polcy":                      {`did you mean "network-policy"`},
		"verify --kubeconfig absent --probe --skip dns":                                   {"valid: network-policy, load-balancer"},
		"verify --kubeconfig absent --require load-balancer":                              {"need --probe"},
		"verify --kubeconfig absent --probe --require load-balancer --skip load-balancer": {"choose one"},
	} {
		status, stdout, stderr := seatrial(t, strings.Fields(command)...)
		for _, want := range wanted {
			if status != badUsage || stdout != "" || !strings.Contains(stderr, want) || strings.Contains(stderr, "planted") {
				t.Errorf("%s: status %d and %q, want 2 and %q", command, status, stderr, want)
			}
		}
	}
	for _, folder := range []string{"cache", "artifacts"} {
		if _, err := os.Stat(folder); err == nil {
			t.Errorf("%s was made", folder)
		}
	}
}

func TestSelect(t *testing.T) {
	inScratch(t)
	for filter, want := range map[string]string{"": "a b ", "cni:cilium": "b ", "!cell:b": "a ", "suite:network && cell:a": "a "} {
		status, stdout, stderr := seatrial(t, "run", "--config", "two.yaml", "--list", "-o", "json", "--select", filter)
		var list struct{ Cells []struct{ Name string } }
		if err := json.Unmarshal([]byte(stdout), &list); err != nil || status != 0 {
			t.Fatalf("status %d, %v: %s", status, err, stderr)
		}
		got := ""
		for _, cell := range list.Cells {
			got += cell.Name + " "
		}
		if got != want {
			t.Errorf("%q selects %q, want %q", filter, got, want)
		}
	}
}

func TestAnUnfitHostExitsThreeWithAReport(t *testing.T) {
	inScratch(t)
	t.Setenv("PATH", "")
	status, _, stderr := seatrial(t, "run", "--config", "two.yaml")
	if status != inconclusive || !strings.Contains(stderr, "Install Go") {
		t.Errorf("status %d: %s", status, stderr)
	}
	var report struct {
		Verdict string
		Cells   []struct{ Verdict string }
	}
	text, _ := os.ReadFile(filepath.Join("artifacts", "report.json"))
	if err := json.Unmarshal(text, &report); err != nil || report.Verdict != "inconclusive" || report.Cells[1].Verdict != "not-run" {
		t.Errorf("the report is %s: %v", text, err)
	}
}

func TestDoctorNamesWhatAKilledRunLeft(t *testing.T) {
	inScratch(t)
	records := record.ClusterStore(filepath.Join("cache", "lab"))
	if err := errors.Join(records.Add(record.Cluster{Name: "left"}), records.Add(record.Cluster{Name: "meant", Kept: true})); err != nil {
		t.Fatal(err)
	}
	if _, stdout, stderr := seatrial(t, "doctor", "-o", "json"); !strings.Contains(stdout, `"An earlier run did not delete left"`) {
		t.Errorf("%s%s", stdout, stderr)
	}
}

func TestShellAndCleanWithNoLab(t *testing.T) {
	inScratch(t)
	if status, _, stderr := seatrial(t, "shell", "--", "true"); status != inconclusive || !strings.Contains(stderr, "--keep") {
		t.Errorf("shell: status %d: %s", status, stderr)
	}
	if status, stdout, stderr := seatrial(t, "clean"); status != 0 || stdout != "no lab was running\n" {
		t.Errorf("clean: status %d: %s%s", status, stdout, stderr)
	}
}
