package config_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/internal/config"
)

const profileHeader = "apiVersion: seatrial.dev/v1\nkind: Addon\nname: mine\n"

func TestProfileErrors(t *testing.T) {
	t.Chdir(folder(t))
	// The first line after sound is line 5.
	const sound = profileHeader + "manifest: values.yaml\n"
	for text, want := range map[string]string{
		profileHeader:                                      "1: the addon has no source; give it, or each of its versions, manifest: FILE, chart: {repository: URL, name: NAME}, chart: {path: FOLDER} or configMap: FILE",
		profileHeader + "manifest: value.yaml":             `4: manifest cannot be "value.yaml": no such file or directory; did you mean "values.yaml"?`,
		profileHeader + "chart: {name: c}":                 "4: repository is missing; add repository: https://charts.example.com",
		profileHeader + "configMap: {data: {}}":            "4: the ConfigMap has no templates; write it as {data: {agent.yaml: TEMPLATE}}",
		sound + "configMap: values.yaml":                   "5: both manifest and configMap are given; keep one source",
		sound + "values: {a: b}":                           "5: a manifest takes no values; use variables in it, or make it a configMap of templates",
		profileHeader + "chart: {repository: '', name: c}": "4: repository is not a URL; start it with https:// or oci://",
		sound + "role: CNI":                                `5: unknown role "CNI": did you mean "cni"? (valid: cni, ccm, reboot-agent, cni-hook, helm-controller, chart-repository)`,
		sound + "versions: [1.0]":                          `5: a version cannot be "1.0"; write three numbers, such as v1.0.0`,
		sound + "versions: [1.0.0, 1.0.0]":                 `5: version "1.0.0" is listed twice; keep one`,
		sound + "workloads: [{kind: Pod}]":                 "5: name is missing; add name: agent\np.yaml:5: " + `unknown workload kind "Pod": did you mean "DaemonSet"? (valid: DaemonSet, Deployment, StatefulSet)`,
		sound + "namespace: My_Space":                      `5: namespace cannot be "My_Space"; use at most 53 lower-case letters, digits and hyphens, with no hyphen at either end`,
	} {
		if _, err := config.ParseProfile("p.yaml", []byte(text), nil); err == nil || err.Error() != "p.yaml:"+want {
			t.Errorf("%s\n got %v\nwant p.yaml:%s", text, err, want)
		}
	}
}

func TestAMutatedProfileIsAcceptedOrRefusedAtALine(t *testing.T) {
	t.Chdir(folder(t))
	const whole = profileHeader + `role: cni
chart: {repository: "oci://r.test", name: c}
values: &v {a: [1, "${B}"]}
lab: {manifest: values.yaml, values: *v}
dependencies: [a, {name: b, version: ^1}]
workloads: [{kind: DaemonSet, name: d, optional: true}]
versions:
- v1.0.0
- {name: v2.0.0, configMap: {data: {a: b}}}
`
	pieces := []string{"", "\n", " ", ":", "- ", "{", "}", "[", "]", ",", `"`, "#", "&v ", "*v", "<<: ", "~", "!"}
	random := rand.New(rand.NewPCG(7, 8))
	for range 2000 {
		from := random.IntN(len(whole))
		text := whole[:from] + pieces[random.IntN(len(pieces))] + whole[min(len(whole), from+random.IntN(8)):]
		profile, err := config.ParseProfile("p.yaml", []byte(text), nil)
		if errs, _ := errors.AsType[config.Errors](err); err != nil && (len(errs) == 0 || errs[0].Line < 1) {
			t.Fatalf("got %v from\n%s", err, text)
		}
		if err == nil {
			if version, ok := profile.Pick(); !ok || profile.Name == "" || version.Source.IsZero() {
				t.Fatalf("accepted %+v from\n%s", profile, text)
			}
		}
	}
}

func TestACellsAddons(t *testing.T) {
	dir := folder(t)
	write(t, filepath.Join(dir, "mine.yaml"), "\ufeff"+strings.ReplaceAll(profileHeader+"manifest: values.yaml\n", "\n", "\r\n"))
	cells := parse(t, header+`profiles: [mine.yaml]
defaults:
  cni: {name: cilium, version: v1.19.11, values: {token: hunter2}}
  cloudProvider: {name: tin, strategy: HelmAddon}
cells:
- name: a
  cni: {installedBy: Hook, version: ^1}
  helmController: caaph
  addons: [mine, {name: extra, manifest: secret.yaml, strategy: ClusterResourceSet, mode: Once}]
- name: b
  cni: {manifest: secret.yaml, values: {}}
  cloudProvider: none
  require: [network-policy]
`, dir, options())
	for i, want := range []string{
		`"cni":{"name":"cilium","version":"^1","strategy":"HelmAddon","installedBy":"Hook","values":["token"]},` +
			`"cloudProvider":{"name":"tin","strategy":"HelmAddon"},"helmController":{"name":"caaph","strategy":"Manifest"},` +
			`"addons":[{"name":"mine","strategy":"Manifest"},{"name":"extra","manifest":"/secret.yaml","strategy":"ClusterResourceSet","mode":"Once"}],"profiles":["/mine.yaml"],`,
		`"cni":{"name":"custom","manifest":"/secret.yaml","role":"cni","strategy":"Manifest","installedBy":"Seatrial"},` +
			`"cloudProvider":{"name":"none"},"profiles":["/mine.yaml"],"require":["network-policy"],`,
	} {
		text, err := json.Marshal(cells[i].Redacted())
		if got := strings.ReplaceAll(string(text), dir, ""); err != nil || !strings.Contains(got, want) || strings.Contains(got, "hunter2") {
			t.Errorf("got %s, %v\nwant %s", got, err, want)
		}
	}
}
