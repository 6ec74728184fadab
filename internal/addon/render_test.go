package addon

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/kube/fetch"
)

func write(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func render(t *testing.T, profile string, setting Setting) (*Rendered, error) {
	t.Helper()
	instances, err := Resolve(profiles(t, "a: "+profile), config.Addon{Name: "a"})
	if err != nil {
		t.Fatal(err)
	}
	setting.Vars = config.Variables{}.With(map[string]string{"N": "3", "EVIL": "x\nextra: true"})
	return instances[0].Render(t.Context(), setting)
}

func object(name string) string {
	return "{apiVersion: v1, kind: ConfigMap, metadata: {name: '" + name + "'}}"
}

func TestEachSourceGivesItsObjects(t *testing.T) {
	const template = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {{ .Values.n }}-{{ .Release.Namespace }}"
	write(t, map[string]string{
		"m.yaml":     "\ufeff" + object("m-${N}-${ADDON_VERSION}") + "\r\n---\r\n{apiVersion: v1, kind: List, items: [" + object("item") + "]}",
		"cm.yaml":    "{apiVersion: v1, kind: ConfigMap, metadata: {name: t}, data: {a.yaml: " + fmt.Sprintf("%q", template) + "}}",
		"v.yaml":     "{'n': file}",
		"empty.yaml": "# nothing\n",

		"c/Chart.yaml":                  "{apiVersion: v2, name: c, version: 1.0.0, dependencies: [{name: sub, condition: sub.enabled}]}",
		"c/values.yaml":                 "{'n': own, sub: {enabled: false}}",
		"c/crds/d.yaml":                 object("definition"),
		"c/templates/a.yaml":            template,
		"c/charts/sub/Chart.yaml":       "{apiVersion: v2, name: sub, version: 1.0.0}",
		"c/charts/sub/templates/a.yaml": object("sub"),
	})
	server := httptest.NewServer(http.FileServer(http.Dir(".")))
	defer server.Close()
	for profile, want := range map[string]string{
		"versions: [v1.0.0]; manifest: m.yaml":                            "m-3-v1.0.0 item",
		"manifest: " + server.URL + "/m.yaml":                             "m-3- item",
		"configMap: cm.yaml; valuesFile: v.yaml; namespace: own":          "file-own",
		"configMap: cm.yaml; valuesFile: v.yaml; values: {'n': '${N}'}":   "3-kube-system",
		"configMap: cm.yaml; values: {'n': a}; lab: {values: {'n': lab}}": "lab-kube-system",
		"chart: {path: c}": "definition own-kube-system",
		"chart: {path: c}; values: {sub: {enabled: true}}": "definition sub own-kube-system",

		"configMap: {data: {a.yaml: ''}}":                                               "a.yaml: the chart a makes no objects; check its templates and the values",
		"configMap: {data: {a.yaml: '{{ fail .Values.key }}'}}; values: {key: hunter2}": "a.yaml: rendering the chart a: execution error at (a/templates/a.yaml:1:3): <.Values.key>",
		"manifest: empty.yaml":                                                          "empty.yaml: the manifest has no objects; name the file that holds them",
		"configMap: m.yaml":                                                             "m.yaml: is not one ConfigMap of templates; give it one Helm template under each key of data",
		"configMap: cm.yaml; values:;   a: ${ABSENT}":                                   "a.yaml:6: variable ABSENT is not set; pass --var ABSENT=VALUE, export it, or add it to a run config's top-level variables",
		"manifest: " + strings.Replace(server.URL, "//", "//u:hunter2@", 1) + "/absent.yaml?token=hunter2": "there is no manifest at " + server.URL + "/absent.yaml; check the address and the version",
	} {
		rendered, err := render(t, profile, Setting{Remote: fetch.Download{}, Lab: true})
		got := fmt.Sprint(err)
		if err == nil {
			var names []string
			for _, o := range rendered.Objects {
				names = append(names, o.GetName())
			}
			got = strings.Join(names, " ")
		}
		if got != want {
			t.Errorf("%s:\n got %s\nwant %s", profile, got, want)
		}
	}
}

func TestAVariableInValuesKeepsItsTypeAndAddsNoStructure(t *testing.T) {
	rendered, err := render(t, "configMap: {data: {a.yaml: \""+object("a")+"\"}}; values:;   a: ${N};   b: '${N}';   c: ${EVIL}", Setting{})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := fmt.Sprintf("%#v", rendered.Values), `map[string]interface {}{"a":3, "b":"3", "c":"x\nextra: true"}`; got != want {
		t.Errorf("got %s", got)
	}
}

func TestWorkloadsAreReadFromAManifest(t *testing.T) {
	workload := func(kind, name, spec string) string {
		return fmt.Sprintf("---\n{apiVersion: apps/v1, kind: %s, metadata: {name: %s}, spec: {%s}}\n", kind, name, spec)
	}
	write(t, map[string]string{"m.yaml": workload("DaemonSet", "amd64", "template: {spec: {initContainers: [{image: i}], containers: [{image: c}]}}") +
		workload("DaemonSet", "s390x, namespace: own", "") + workload("Deployment", "operator", "") + workload("Deployment", "typha", "replicas: 0") +
		"---\n" + object("$${KEPT}")})
	rendered, err := render(t, "manifest: m.yaml", Setting{Literal: true})
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprint(rendered.Workloads, rendered.Images(), rendered.Objects[4].GetName())
	if want := "[{DaemonSet kube-system amd64 false true} {DaemonSet own s390x false true} {Deployment kube-system operator false false}] [c i]$${KEPT}"; got != want {
		t.Errorf("got %s", got)
	}
}

func TestEveryBundledProfileHasItsFilesAndItsDependencies(t *testing.T) {
	for _, profile := range Bundled() {
		instances, err := Resolve(Bundled(), config.Addon{Name: profile.Name})
		if err != nil || filepath.Base(filepath.Dir(profile.File)) != profile.Name {
			t.Fatalf("%s: %v", profile.File, err)
		}
		vars := map[string]string{}
		for name := range strings.FieldsSeq("IMAGE_REPOSITORY AGENTS_IMAGE ADDON_AGENTS_IMAGE REBOOT_AGENT_IMAGE CCM_IMAGE CLOUD_TOKEN CLOUD_ENDPOINT CLUSTER_NAME POD_CIDR SERVICE_CIDR CONTROL_PLANE_HOST CONTROL_PLANE_PORT") {
			vars[name] = "x"
		}
		for _, lab := range []bool{false, true} {
			_, err = instances[len(instances)-1].Render(t.Context(), Setting{Vars: config.Variables{}.With(vars), Remote: fetch.Sealed{}, Lab: lab})
			if err != nil && !fetch.IsUnavailable(err) {
				t.Errorf("%s: %v", profile.Name, err)
			}
		}
	}
}
