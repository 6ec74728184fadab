package cli

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// inRepository runs a command in a folder, and returns its exit status and all that it printed.
func inRepository(t *testing.T, dir, line string) (int, string) {
	t.Helper()
	t.Chdir(dir)
	t.Setenv("PATH", "/bin"+string(os.PathListSeparator)+"/usr/bin")
	t.Setenv("DOCKER_HOST", "unix://"+filepath.Join(dir, "no-engine"))
	var out bytes.Buffer
	return execute(t.Context(), strings.Fields(line), strings.NewReader(""), &out, &out), out.String()
}

// says requires each part, and the absence of each that starts with a minus.
func says(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if part, absent := strings.CutPrefix(part, "-"); strings.Contains(text, part) == absent {
			t.Errorf("%q should be there: %t, in\n%s", part, !absent, text)
		}
	}
}

func TestEachSmallRepositoryGivesItsRightResult(t *testing.T) {
	cases, _ := filepath.Abs("../../../shared/cases/adoption")
	if _, err := os.Stat(cases); err != nil {
		t.Skip("not run: the folder of shared cases is absent")
	}
	const v = " --var KUBERNETES_VERSION=v1.34.3 --var CLUSTER_NAME=a"
	for _, c := range []struct {
		folder, command string
		status          int
		parts           []string
	}{
		{"01", "lint --strict seatrial.yaml", 1, []string{"will not run", `cluster-template.yaml" is absent`}},
		{"01", "run --list", 0, []string{"Will not run", `cluster-template.yaml" is absent`}},
		{"01", "lint --strict remediation.yaml", 1, []string{"will not run", "agentRepository"}},
		{"01", "run --list --config remediation.yaml", 0, []string{"Will not run", "agentRepository"}},
		{"02", "lint t.yaml" + v, 0, []string{"warning: ccm-version-skew"}},
		{"03", "init --force", 0, []string{"-absent"}},
		{"04", "run --list", 0, []string{"default", "-blueprint"}},
		{"05/off", "init --force", 0, []string{"cloudProvider: none", "installedBy: Template", "-cilium"}},
		{"06", "lint --strict t.yaml" + v, 0, nil},
		{"07", "lint --strict t.yaml --var NAMESPACE=team" + v, 0, nil},
		{"08", "lint --strict", 0, nil},
		{"09/ko", "init --force", 0, []string{"ko build", "image: localhost/cluster-api-provider-pebble:dev"}},
		{"09/imported", "init --force", 0, []string{"build registry.example.com/pebble:main"}},
		{"10", "init --force", 0, []string{"export FROM_MAKE"}},
		{"11", "init --force", 0, []string{"pebble v0.3.99", "-LAST_RELEASE"}},
		{"12", "init --force", 0, []string{"import: e2e/config/conf.yaml"}},
		{"14", "run --list", 0, []string{"smoke", "PEBBLE_ZONE", "agentRepository"}},
		{"15", "lint ." + v, 2, []string{"a.yaml:3", "replicaz"}},
		{"16", "lint seatrial.yaml", 0, []string{"-odd"}},
	} {
		t.Run(c.folder+" "+c.command, func(t *testing.T) {
			dir := t.TempDir()
			if err := os.CopyFS(dir, os.DirFS(filepath.Join(cases, c.folder))); err != nil {
				t.Fatal(err)
			}
			status, text := inRepository(t, dir, c.command)
			if written, _ := os.ReadFile("seatrial.yaml"); strings.HasPrefix(c.command, "init") {
				text += string(written)
			}
			if status != c.status {
				t.Errorf("exit status %d, want %d:\n%s", status, c.status, text)
			}
			says(t, text, c.parts...)
		})
	}
}

const acmeTemplate = `apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: "${CLUSTER_NAME}"}
spec: {clusterNetwork: {pods: {cidrBlocks: [10.0.0.0/16]}, services: {cidrBlocks: ["${SERVICES:=10.1.0.0/16}"]}}}
`

func acme(t *testing.T, config string, files map[string]string) string {
	dir := t.TempDir()
	files["seatrial.yaml"] = "apiVersion: seatrial.dev/v1\nkind: Trial\nprovider: {name: acme}\nagentRepository: localhost/agents\n" +
		"defaults: {cni: {installedBy: Template}, cloudProvider: none}\n" + config
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestOnlyARunRunsTheCommandsUnderBefore(t *testing.T) {
	dir := acme(t, "before:\n- echo \"$WORD\" >made.yaml\n- exit 7\ncells: [{name: a, template: made.yaml}]\n", map[string]string{})
	for _, command := range []string{"lint --strict", "run --list"} {
		status, text := inRepository(t, dir, command)
		if _, err := os.Stat("made.yaml"); status != 0 || !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s gives %d and %v", command, status, err)
		}
		says(t, text, "Not yet checked", "made.yaml")
	}
	_, text := inRepository(t, dir, "run --skip-before")
	says(t, text, `template cannot be "made.yaml"`)

	status, text := inRepository(t, dir, "run --var WORD=;exit")
	says(t, text, `seatrial.yaml:8: the command "exit 7" failed`)
	if made, _ := os.ReadFile("made.yaml"); status != 2 || string(made) != ";exit\n" {
		t.Errorf("got %d and %q", status, made)
	}
}

func TestAllThatACellLacksIsNamedAtOnce(t *testing.T) {
	dir := acme(t, "cells: [{name: a, template: flavor, resources: [one.yaml], commands: [{name: c, run: [no-such-program]}]}]\n", map[string]string{
		"one.yaml":                  "{apiVersion: v1, kind: ConfigMap, metadata: {name: '${FIRST}'}}",
		"flavor/kustomization.yaml": "bases: [cluster.yaml]\ncommonAnnotations: {a: '${SECOND}'}\n", "flavor/cluster.yaml": acmeTemplate,
	})
	for _, command := range []string{"lint --strict", "run --list", "run"} {
		_, text := inRepository(t, dir, command)
		says(t, text, "FIRST, SECOND", "no-such-program")
	}
}

func TestAProfileIsJudgedThroughItsConfig(t *testing.T) {
	dir := acme(t, "cells: [{name: a, template: t.yaml}]\n", map[string]string{
		"t.yaml":    acmeTemplate,
		"acme.yaml": "apiVersion: seatrial.dev/v1\nkind: Provider\nname: acme\nlist: [echo, '{cluster}']\nsweep: [./absent.sh, '{cluster}']\n",
		"own.yaml":  "apiVersion: seatrial.dev/v1\nkind: Trial\nprovider: {name: acme, profile: acme.yaml}\ncells: [{name: a, template: t.yaml, cni: {name: flannel}}]\n",
	})
	for _, command := range []string{"lint .", "run --config own.yaml --list"} {
		status, text := inRepository(t, dir, command)
		if says(t, text, "absent.sh of the command sweep"); status == badUsage {
			t.Errorf("%s: %s", command, text)
		}
	}
}

func TestAWaivedFindingIsShownAndStopsNothing(t *testing.T) {
	dir := acme(t, "cells: [{name: a, template: t.yaml, waive: {cidr-overlap: It is meant}}]\n", map[string]string{"t.yaml": acmeTemplate})
	for format, part := range map[string]string{"text": "Waived: It is meant", "json": `"waived": "It is meant"`, "sarif": "suppressions", "github": "::notice"} {
		status, text := inRepository(t, dir, "lint --strict --var SERVICES=10.0.0.0/24 -o "+format)
		if says(t, text, part); status != 0 {
			t.Errorf("%s: exit status %d", format, status)
		}
	}
	status, text := inRepository(t, dir, "lint --strict")
	if says(t, text, "seatrial.yaml:6: warning: waiver-unneeded"); status != 1 {
		t.Errorf("exit status %d", status)
	}
}

func TestAMistakeInANewKeyHasItsLine(t *testing.T) {
	const cell = "cells:\n- name: a\n  template: t.yaml\n"
	for config, want := range map[string]string{
		cell + "  checks:\n  - name: b\n    assert: |\n      true &&\n      objet.spec\n":           "seatrial.yaml:13: assert is not a valid expression: undeclared reference to 'objet'",
		cell + "  checks: [{name: b, workload: Nodes, assert: 'true'}]\n":                           `seatrial.yaml:9: Nodes is no kind; did you mean "Node"?`,
		cell + "  checks: [{name: dns, assert: 'true'}]\n":                                          "seatrial.yaml:9: dns is a built-in check",
		cell + "  waive: {dns: }\n":                                                                 "seatrial.yaml:9: the waiver of dns has no reason",
		cell + "  waive: {node-ready: why}\n":                                                       `did you mean "nodes-ready"?`,
		cell + "  expect: {cause: infrastructure-fails}\n":                                          `did you mean "infrastructure-failed"?`,
		cell + "  commands: [{name: b}]\n":                                                          "seatrial.yaml:9: run is missing",
		cell + "  waive: {lint/cidr-overlap: why}\n":                                                `did you mean "cidr-overlap"?`,
		"variables: {API_TOKEN: hunter2-9fQ3xL}\n" + cell + "  expect: {message: '${API_TOKEN}'}\n": "seatrial.yaml:10: expect.message holds a credential",
		cell + "  skip: [dns]\n":                                                                    "seatrial.yaml:9: only network-policy and load-balancer can be skipped",
		cell + "  proxy: socks5://me:hunter2@example.test\n":                                        "seatrial.yaml:9: proxy is not an HTTP proxy's address",
		"providers: [{name: other, drop: true}]\n" + cell:                                           "seatrial.yaml:6: no imported provider",
		"providers: [{name: other}]\n" + cell:                                                       "seatrial.yaml:6: type is missing",
		"management: {kindConfig: kind.yaml}\n" + cell:                                              "kind.yaml:3: field nodez not found",
	} {
		dir := acme(t, config, map[string]string{"t.yaml": acmeTemplate, "kind.yaml": "kind: Cluster\napiVersion: kind.x-k8s.io/v1alpha4\nnodez: []\n"})
		status, text := inRepository(t, dir, "lint")
		if says(t, text, want, "-hunter2"); status != 2 {
			t.Errorf("%s: exit status %d", config, status)
		}
	}
}
