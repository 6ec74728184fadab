package deliver

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"text/template"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/config/fault"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/kube/helm"
	"github.com/seatrial/seatrial/internal/testing/apitest"
	"github.com/seatrial/seatrial/internal/testing/helmtest"
)

func TestMain(m *testing.M) { apitest.Main(m) }

var must = helmtest.Must

const definition = `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: KINDs.example.test},
  spec: {group: example.test, scope: Namespaced, names: {kind: KIND, plural: KINDs},
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}}
---
{apiVersion: example.test/v1, kind: KIND, metadata: {name: one}}`

func settings(name, value string) string {
	return fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {name: %s}, data: {key: %q}}", name, value)
}

// manifest is an addon in a namespace of its own name.
func manifest(t *testing.T, choice config.Addon, documents ...string) *addon.Rendered {
	objects, err := config.ParseObjects("test", []byte(strings.Join(documents, "\n---\n")))
	must(t, err)
	return &addon.Rendered{Instance: addon.Instance{Choice: choice, Profile: config.Profile{Namespace: choice.Name, Release: choice.Name}}, Objects: objects}
}

// One server is both clusters. It runs no controller, so a request stays a request.
func TestDelivery(t *testing.T) {
	server := apitest.Start(t, "addons.cluster.x-k8s.io_clusterresourcesets")
	helmtest.Deploy(t, server.Config, "seatrial-helm")
	api, err := client.New(server.Config, client.Options{})
	must(t, err)
	target := Target{Management: api, Namespace: "default", Cluster: "c", Workload: func(context.Context) (client.Client, error) { return api, nil }}
	expect := func(t *testing.T, namespace, want string) {
		t.Helper()
		var list corev1.ConfigMapList
		must(t, api.List(t.Context(), &list, client.InNamespace(namespace)))
		var got []string
		for _, item := range list.Items {
			got = append(got, item.Name+"="+item.Data["key"])
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s has %v, want %s", namespace, got, want)
		}
	}

	for mode, want := range map[string]string{config.Reconcile: "both=2 new=2", config.Once: "both=1 new=2 old=1"} {
		t.Run("a manifest in the mode "+mode, func(t *testing.T) {
			choice := config.Addon{Name: strings.ToLower(mode), Strategy: config.Manifest, Mode: mode}
			first := manifest(t, choice, settings("both", "1"), settings("old", "1"), strings.ReplaceAll(definition, "KIND", choice.Name))
			second := manifest(t, choice, settings("both", "2"), settings("new", "2"))
			must(t, target.Deliver(t.Context(), first, nil))
			must(t, target.Deliver(t.Context(), second, first))
			expect(t, choice.Name, want)
			must(t, target.Withdraw(t.Context(), second))
			must(t, target.Withdraw(t.Context(), first))
			expect(t, choice.Name, "")
		})
	}

	t.Run("a large resource set has several sources", func(t *testing.T) {
		large := strings.Repeat("x", 600<<10)
		a := manifest(t, config.Addon{Name: "set", Strategy: config.ClusterResourceSet, Mode: config.Once}, settings("a", large), settings("b", large))
		must(t, target.Deliver(t.Context(), a, nil))
		set := object(addonsGroup+"/v1beta2", setKind, "default", Name(a))
		must(t, api.Get(t.Context(), client.ObjectKeyFromObject(set), set))
		resources, _, _ := unstructured.NestedSlice(set.Object, "spec", "resources")
		var held []string
		for _, resource := range resources {
			var source corev1.Secret
			must(t, api.Get(t.Context(), client.ObjectKey{Namespace: "default", Name: resource.(map[string]any)["name"].(string)}, &source))
			objects, err := config.ParseObjects("source", source.Data["objects.yaml"])
			must(t, err)
			for _, o := range objects {
				held = append(held, o.GetNamespace()+"/"+o.GetName())
			}
		}
		if strategy := facts.Str(set, "spec", "strategy"); len(resources) != 2 || strings.Join(held, " ") != "/set set/a set/b" || strategy != "ApplyOnce" {
			t.Errorf("%d sources hold %v, under %s", len(resources), held, strategy)
		}
	})

	t.Run("Helm installs a manifest as it is", func(t *testing.T) {
		a := manifest(t, config.Addon{Name: "wrapped", Strategy: config.HelmAddon},
			"{apiVersion: v1, kind: Namespace, metadata: {name: wrapped}}", settings("a", "{{ text }}"), strings.ReplaceAll(definition, "KIND", "wrapped"))
		must(t, target.Deliver(t.Context(), a, nil))
		packaged, namespace, err := target.chartOf(a)
		must(t, err)
		_, err = helm.Ensure(t.Context(), server.Config, helm.Release{Name: "wrapped", Namespace: namespace, Chart: packaged})
		must(t, err)
		expect(t, "wrapped", "a={{ text }}")
	})
}

func TestValuesComeThroughATemplateUnchanged(t *testing.T) {
	values := map[string]any{"a": "{{ .Release.Name }} {{{", "{{": "}}"}
	text, err := literal(values)
	must(t, err)
	var out strings.Builder
	must(t, template.Must(template.New("").Parse(text)).Execute(&out, nil))
	if want, _ := yaml.Marshal(values); out.String() != string(want) {
		t.Errorf("got %s", out.String())
	}
}

func TestARequestKeepsWhatTheTemplateSays(t *testing.T) {
	cluster := manifest(t, config.Addon{}, `{apiVersion: v1, kind: Cluster, metadata: {name: c}, spec: {topology: {variables: [
	  {name: other, value: 1}, {name: clusterConfig, value: {addons: {nfd: {}, cni: {provider: Calico, values: own}}}}]}}}`).Objects[0]
	cni := addon.Instance{Choice: config.Addon{Strategy: config.HelmAddon}, Profile: config.Profile{HookProvider: "Cilium"}}
	must(t, Request(cluster, cni, fault.Edit{}))
	const want = "map[topology:map[variables:[map[name:other value:1] map[name:clusterConfig value:map[addons:map[cni:map[provider:Cilium strategy:HelmAddon values:own] nfd:map[]]]]]]]"
	if got := fmt.Sprint(cluster.Object["spec"]); got != want {
		t.Errorf("got %s", got)
	}
}

// diary is an Observer that notes each wait, and ends it at once.
type diary struct {
	sync.Mutex
	lines []string
}

func (d *diary) note(line string) {
	d.Lock()
	defer d.Unlock()
	d.lines = append(d.lines, line)
}

func (d *diary) Until(_ context.Context, done func(*snapshot.Snapshot) bool) error {
	d.note(fmt.Sprint("waited, up in an empty cluster: ", done(snapshot.New(snapshot.Input{}))))
	return nil
}

func TestAnAddonIsSentAfterItsDependencyIsUp(t *testing.T) {
	addons := []snapshot.Addon{{Name: "top", Dependencies: []string{"base"}}, {Name: "base", Workloads: []snapshot.Workload{{Kind: "Deployment", Name: "d"}}}}
	var d diary
	must(t, InOrder(t.Context(), &d, addons, func(_ context.Context, i int) error { d.note(addons[i].Name); return nil }))
	if want := []string{"base", "waited, up in an empty cluster: false", "top"}; !slices.Equal(d.lines, want) {
		t.Errorf("got %q", d.lines)
	}
}
