package cell

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/suites"
)

func TestEachSharedSpecGetsACellAndItsFlavor(t *testing.T) {
	for keys, want := range map[string]string{
		"provider: {name: docker}, cells: [{name: a, suites: [upstream-quick-start]}]": "a classic [upstream-quick-start teardown]",
		"provider: {name: docker}, cells: [{name: a, suites: [upstream-node-drain, scale, upstream-md-scale]}]": "a classic [bring-up network scale teardown]; " +
			"a-md-scale classic [upstream-md-scale teardown]; a-node-drain topology [upstream-node-drain teardown]",
		"provider: {name: docker}, cells: [{name: a, upgradeFrom: v1.33.4, suites: [upstream-md-scale]}]": "a classic [bring-up network upgrade teardown]; " +
			"a-md-scale classic [upstream-md-scale teardown]",
		"provider: {name: docker}, matrix: {suites: [upstream-md-rollout, scale]}": "upstream-md-rollout kcp-md-taints [upstream-md-rollout teardown]; " +
			"scale classic [bring-up network scale teardown]",
		"provider: {name: acme, url: https://example.test/v1.0.0/components.yaml}, cells: [{name: a, suites: [upstream-md-remediation]}]":               "a md-remediation [upstream-md-remediation teardown]",
		"provider: {name: acme, url: https://example.test/v1.0.0/components.yaml}, cells: [{name: a, flavor: mine, suites: [upstream-md-remediation]}]": "a mine [upstream-md-remediation teardown]",
	} {
		trial, err := config.Parse("t.yaml", []byte("{apiVersion: seatrial.dev/v1, kind: Trial, defaults: {"+flannel+"}, "+keys+"}"), ".", ConfigOptions(nil))
		if err != nil {
			t.Fatal(keys, err)
		}
		var got []string
		for _, c := range trial.Cells {
			got = append(got, fmt.Sprint(c.Name, " ", c.TemplateName(), " ", SuiteNames(c)))
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%s gives %q", keys, got)
		}
	}
}

func TestTheBundledFlavorsFitTheirSpecsAndLintClean(t *testing.T) {
	var cells []string
	for _, suite := range suites.All() {
		if suite.SharedSpec() != nil {
			cells = append(cells, "suites: ["+suite.Name+"]")
		}
	}
	for _, keys := range append(cells, "template: machine-pool", "template: failure-domains", "template: dual-stack", "suites: [volumes]") {
		plan := specOf(t, flannel+", "+keys)
		needs, err := Examine(t.Context(), plan)
		findings, lintErr := Lint(t.Context(), plan)
		if err != nil || lintErr != nil || len(needs.Lacking)+len(findings) > 0 {
			t.Errorf("%s: %v, %v, %v and %+v", keys, err, lintErr, needs.Lacking, findings)
		}
	}
}

func TestATemplateThatLacksWhatASpecNeedsIsNotRun(t *testing.T) {
	for keys, want := range map[string]string{
		"template: classic, suites: [upstream-node-drain]":          "a Cluster with a ClusterClass",
		"template: machine-pool, suites: [upstream-md-scale]":       "a MachineDeployment",
		"template: classic, suites: [upstream-md-rollout]":          "the taint pre-existing-always-taint",
		"kubernetesVersion: v1.33.4, suites: [upstream-node-drain]": "only from Kubernetes v1.34",
	} {
		needs, err := Examine(t.Context(), specOf(t, flannel+", "+keys))
		if err != nil || !slices.ContainsFunc(needs.Lacking, func(why string) bool { return strings.Contains(why, want) }) {
			t.Errorf("%s: got %q and %v", keys, needs.Lacking, err)
		}
	}
}

func TestTheAddonsFollowTheClustersIPFamilies(t *testing.T) {
	for template, want := range map[string]string{"classic": "[IPv4]", "dual-stack": "[IPv4,IPv6]", "ipv6": "[IPv6]"} {
		if text, _ := rendered(t, specOf(t, flannel+", template: "+template)); !strings.Contains(text, "ipFamilies: "+want) {
			t.Errorf("the CCM of %s does not have %s", template, want)
		}
	}
	plan := specOf(t, flannel+", template: dual-stack")
	plan.Management.Subnets = []string{"172.18.0.0/16"}
	if _, err := render(t.Context(), plan); err == nil || !strings.Contains(err.Error(), "IPv6") {
		t.Errorf("a network without IPv6 gives %v", err)
	}
}

func TestOnlyRedactedCopiesLeaveASpecsFolder(t *testing.T) {
	const planted = "cGxhbnRlZC1zZWNyZXQtdmFsdWU="
	private, e := t.TempDir(), evidence{state: &state{job: Job{Bundle: t.TempDir()}}}
	for name, text := range map[string]string{
		"template.yaml": "{apiVersion: v1, kind: Secret, metadata: {name: kept}, data: {anything: " + planted + "}}",
		"broken.yaml":   "anything: " + planted + "\n\t{",
		"events.log":    "kept: https://admin:" + strings.TrimSuffix(planted, "=") + "@example.test",
	} {
		if err := os.WriteFile(filepath.Join(private, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if err := e.SaveRedacted(private, "upstream"); err != nil {
		t.Fatal(err)
	}
	copies, _ := filepath.Glob(filepath.Join(e.job.Bundle, "upstream", "*"))
	for _, name := range copies {
		if text, _ := os.ReadFile(name); !strings.Contains(string(text), "kept") || strings.Contains(string(text), planted[:20]) {
			t.Errorf("%s has %s", name, text)
		}
	}
	if len(copies) != 2 {
		t.Errorf("got %v", copies)
	}
}
