package config_test

import (
	"strings"
	"testing"

	"github.com/seatrial/seatrial/internal/config"
)

func TestErrors(t *testing.T) {
	// The first line after cell is line 7.
	const (
		cell     = header + "defaults: {cni: {name: cilium}}\ncells:\n- name: a\n"
		unquoted = `YAML takes the braces of an unquoted ${...} for part of the {...} or [...] around it; quote the value, as in {name: "${NAME}"}`
		example  = "{name: smoke, cni: {name: cilium}}"
	)
	dir, o := folder(t), options()
	o.Vars = map[string]string{"SECRET": "hunter2!", "BLANK": ""}
	for _, tt := range []struct{ text, want string }{
		{"# nothing\n", "1: the file is empty; start with apiVersion: seatrial.dev/v1 and kind: Trial"},
		{"hello", "1: the config must be a mapping, not a single value; write it as keys and values, starting with apiVersion: seatrial.dev/v1"},
		{cell + "---\nkind: Trial\n", "8: a second YAML document starts here; keep one Trial in a file"},
		{"kind: Trial", "1: apiVersion is missing; add apiVersion: seatrial.dev/v1\n1: provider is missing; add provider: {name: docker}\n" +
			"1: cells is missing; add cells: [" + example + "]"},
		{strings.NewReplacer("/v1", "/v2", "Trial", "Trail", "docker", "AWS").Replace(cell),
			`1: unknown apiVersion "seatrial.dev/v2": did you mean "seatrial.dev/v1"? (valid: seatrial.dev/v1)` + "\n" +
				`2: unknown kind "Trail": did you mean "Trial"? (valid: Trial)` + "\n" +
				`3: provider.name cannot be "AWS"; use at most 53 lower-case letters, digits and hyphens, with no hyphen at either end`},
		{header + "cells: []", "4: there are no cells; add one, such as " + example},
		{header + "cells: {name: a}", "4: cells must be a list, not a mapping; write it as [" + example + "]"},
		{header + "cells:\n- name: a", "5: the cell names no CNI; add cni: {name: cilium} to it or to defaults"},
		{header + "cells:\n- name: a\n  cni: cilium", "6: cni must be a mapping, not a single value; write it as {name: cilium}"},
		{header + "cells:\n- cni: {name: cilium}", "5: the cell has no name; add one, such as name: smoke"},

		{cell + "  cni: {name: cilum}", `7: unknown CNI "cilum": did you mean "cilium"? (valid: cilium, flannel)`},
		{cell + "  timeouts: {stal: 1m}", `7: unknown timeouts key "stal": did you mean "stall"? (valid: stall, cell)`},
		{cell + "  kubernetesVersion: 1.34", `7: a Kubernetes version cannot be "1.34"; write a v and three numbers, such as v1.34.3`},
		{cell + "  name: b", `7: key "name" is already set on line 6; keep one`},
		{cell + "- name: a", `7: "a" already names the cell on line 6; give each cell its own name`},
		{cell + "- &b {name: b}\n- *b", `8: "b" already names the cell on line 7; give each cell its own name`},
		{cell + "- name: My_Cell", `7: a cell's name cannot be "My_Cell"; use lower-case letters, digits and hyphens, with no hyphen at either end`},
		{cell + "- name: " + strings.Repeat("x", 30) + "\n- name: " + strings.Repeat("x", 31), "8: the cell's name has 31 characters; shorten it to 30"},
		{cell + "  workerMachineCount: -1", `7: workerMachineCount cannot be "-1"; write a whole number that is not negative`},
		{cell + "  workerMachineCount: 1.5", `7: workerMachineCount cannot be "1.5"; write a whole number that is not negative`},
		{cell + "  workerMachineCount:", "7: workerMachineCount has no value; give it one or remove it"},
		{cell + "  controlPlaneMachineCount: 2", "7: controlPlaneMachineCount must be odd, for etcd's quorum; use 1, 3 or 5, or 0 for a control plane that has no Machines"},
		{cell + "  optional: yes", `7: optional cannot be "yes"; write true or false`},
		{cell + "  timeouts: {cell: 20}", `7: timeouts.cell cannot be "20"; write a positive duration with its unit, such as 90s or 5m`},
		{cell + "  suites: reboot", "7: suites must be a list, not a single value; write it as [network]"},
		{cell + "  template: clasic", `7: unknown template "clasic": did you mean "classic"? (valid: classic)`},
		{cell + "  template: t/x.yaml", `7: template cannot be "t/x.yaml": no such file or directory; give a path relative to this file's folder`},
		{cell + "  resources: [secret.yml]", `7: a resource cannot be "secret.yml": no such file or directory; did you mean "secret.yaml"?`},
		{cell + "  cni:\n    valuesFile: ${BLANK}", `8: valuesFile cannot be the value of "${BLANK}": not a regular file; name a file`},
		{cell + "versions:\n- name: v1.34.3\n- name: v1.34.3", "9: version v1.34.3 is already listed on line 8; join the two entries"},
		{cell + "- &b {name: b, optional: 1}\n- {<<: *b, name: c}", `7: optional cannot be "1"; write true or false`},
		{cell + "- &b {name: b, <<: *b}", "7: a mapping is merged into itself; remove this alias"},

		{cell + "  suites: [upgrade]", "6: the suite upgrade has no version to start from; add upgradeFrom"},
		{cell + "  upgradeFrom: v1.34.3", "6: v1.34.3 to v1.34.3 is no upgrade; list upgradeFrom oldest first, and below kubernetesVersion"},
		{cell + "  upgradeFrom: v1.32.3", "6: the upgrade from v1.32.3 to v1.34.3 skips a minor; list each minor in upgradeFrom"},
		{cell + "  suites: [remediation]\n  workerMachineCount: 0", "6: the suite remediation has no Machine to destroy; give the cell a worker, or three control-plane Machines"},
		{cell + "  suites: [os-update]\n  rebootAgent: kured", "6: the suite os-update cannot offer updates to kured; give that agent a profile with the key updates, or remove the suite"},
		{cell + "  upgradeFrom: v1.33.4\n  upgradeCommand: [no-such-program]", "6: upgradeCommand cannot be run: executable file not found in $PATH; " +
			"name an executable file by its path from this config, or a program on the PATH"},
		{cell + "  upgradeFrom: v1.33.4\n  upgradeCommand: [sh]\n  suites: [remediation]", "6: after an upgrade in place, new Machines would have the old version; " +
			"move the suites scale and remediation to another cell"},
		{cell + "  cni: {upgradeFrom: ^1}", "6: cni.upgradeFrom moves the CNI during an upgrade, and the cell has none; add upgradeFrom to the cell"},
		{cell + "  upgradeFrom: v1.33.4\n  cni: {upgradeFrom: ^1}", "6: cni.upgradeFrom and cni.version are both v1.19.11; start from another version"},
		{cell + "  upgradeFrom: v1.33.4\n  cni: {upgradeFrom: ^0}", "6: cilium has no version ^0; use one of: v1.19.11"},
		{cell + "  suites: [reboot]\n  workerMachineCount: 0", "6: the suite reboot needs 2 Nodes; set workerMachineCount to 1 or more"},
		{cell + "  nodeDriver: []", "7: nodeDriver is an empty command; write container, pod, or a command's arguments as a list"},

		{cell + "  cni: {strategy: Helm}", `7: unknown strategy "Helm": did you mean "HelmAddon"? (valid: Manifest, ClusterResourceSet, HelmAddon)`},
		{cell + "  cni: {version: ^2}", "6: cilium has no version ^2; use one of: v1.19.11"},
		{cell + "  cni: {version: newest}", `7: version cannot be "newest"; write a version such as v1.2.3, or a range such as ^1.2`},
		{cell + "  cni: {name: flannel, installedBy: Hook}", "6: the hook does not install flannel; remove installedBy, or use one of: cilium"},
		{cell + "  cni: {installedBy: Hook, strategy: Manifest}", "6: the hook has no strategy Manifest; use HelmAddon or ClusterResourceSet"},
		{cell + "  cni: {installedBy: Hook, strategy: ClusterResourceSet, values: {a: b}}", "6: the hook takes values only by HelmAddon; remove the values, or change the strategy"},
		{cell + "  cni: {imagePullSecret: s}", "6: cni.imagePullSecret is for the hook; add installedBy: Hook, or name the Secret in the chart's values"},
		{cell + "  cni: {values: &v {a: *v}}", "7: values cannot be read; give no key twice, and no alias inside its own anchor"},
		{cell + "  cloudProvider: non", `7: unknown cloud provider "non": did you mean "none"? (valid: tin, none)`},
		{cell + "  cloudProvider: {strategy: HelmAddon}", "6: cloudProvider has no name; write cloudProvider: {name: tin}"},
		{cell + "  addons: [cilium]", "6: the cell has the addon cilium twice; keep one"},
		{cell + "  addons: [values.yaml]", "7: the addon has no name; write {name: PROFILE} or {name: NAME, manifest: FILE}"},
		{cell + "  addons: [{name: none, manifest: values.yaml}]", "7: the name none is reserved; choose another"},
		{cell + "  cni: {manifest: values.yaml, version: ^1}", "6: custom is one manifest, so its version is no range; write a version such as v1.2.3, or none"},
		{cell + "  require: [dns]", `7: unknown optional probe "dns": did you mean "load-balancer"? (valid: network-policy, load-balancer)`},
		{cell + "  cni: {name: mine}\nprofiles: [mine.yaml]", `8: a profile cannot be "mine.yaml": no such file or directory; give a path relative to this file's folder`},

		{cell + "  cni: {name: ${CNI}}", "7: " + unquoted},
		{cell + "  suites: [\n    \"${A}\",\n    ${B:=network}]", "9: " + unquoted},
		{cell + "  cni: {name: cilium\n  optional: ${X}\n", "7: invalid YAML: did not find expected ',' or '}'; check the indentation, quotes and brackets"},
		{cell + "  optional: true\n quarantined: true\n", "8: invalid YAML: did not find expected key; check the indentation, quotes and brackets"},
		{cell + "  optional:\u00a0true\n", "7: invalid YAML: could not find expected ':'; replace the no-break space on this line or the one above with a plain space"},
		{cell + "\toptional: true\n", "7: invalid YAML: found a tab character that violates indentation; indent with spaces, not tabs"},
		{cell + "  variables:\n    A: |\n      one\n      ${NOWHERE}\n",
			"10: variable NOWHERE is not set; pass --var NOWHERE=VALUE, export it, or add it to a run config's top-level variables"},

		{cell + "  cni:\n    name: ${SECRET}", `8: the value of "${SECRET}" is not a known CNI: did you mean "flannel"? (valid: cilium, flannel)`},
		{cell + "  workerMachineCount: ${SECRET}", `7: workerMachineCount cannot be the value of "${SECRET}"; write a whole number that is not negative`},
		{cell + "variables: [A=hunter2]", "7: variables must be a mapping, not a list; write it as {NAME: value}"},
		{cell + "variables: {A=hunter2}", "7: a variable's name must be letters, digits and underscores, and not start with a digit; write NAME: value"},
		{cell + "variables: {A: x,hunter2}", `7: a variable has no value; write NAME: "value", or NAME: "" for an empty one`},
		{cell + "variables:\n  A: {hunter2}", "8: variable A must be a single value, not a mapping; write one value, in quotes if it has brackets or a colon"},
		{cell + "variables:\n  A: !hunter2\n", "8: variable A has a YAML tag; remove the tag, or quote a value that starts with !"},
		{cell + "variables:\n  A: *hunter2\n", "8: invalid YAML: an alias has no anchor; define the &anchor above, or quote a value that starts with *"},

		{cell + "  optional: 1\nvariables: 1", `7: optional cannot be "1"; write true or false` + "\n" +
			"8: variables must be a mapping, not a single value; write it as {NAME: value}"},
	} {
		want := "t.yaml:" + strings.ReplaceAll(tt.want, "\n", "\nt.yaml:")
		if _, err := config.Parse("t.yaml", []byte(tt.text), dir, o); err == nil || err.Error() != want {
			t.Errorf("%s\n got %v\nwant %s", tt.text, err, want)
		}
	}
}
