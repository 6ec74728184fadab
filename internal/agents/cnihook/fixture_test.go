package cnihook_test

import (
	"fmt"
	"maps"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	runtimehooksv1 "sigs.k8s.io/cluster-api/api/runtime/hooks/v1alpha1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/internal/agents/cnihook"
	"github.com/seatrial/seatrial/internal/kube/apply"
)

// A fixture is one case's namespace, and an offer of every provider.
type fixture struct {
	*testing.T
	*servers
	namespace string
}

func (s *servers) run(t *testing.T, name string, test func(*fixture)) {
	t.Run(name, func(t *testing.T) {
		s.namespaces++
		f := &fixture{t, s, fmt.Sprint("case-", s.namespaces)}
		f.apply("{apiVersion: v1, kind: Namespace, metadata: {name: %s}}", f.namespace)
		for _, provider := range []string{"Cilium", "Calico", "Flow"} {
			f.offer(cnihook.Offer{Provider: provider, Chart: chartOf(provider), Manifest: standIn(provider, 1, 0)})
		}
		test(f)
	})
}

func chartOf(provider string) cnihook.Chart {
	return cnihook.Chart{Repository: "oci://charts.test/all", Name: strings.ToLower(provider) + "-chart", Version: "1.2.3"}
}

// standIn is a made-up manifest, in place of Cilium's or the Tigera operator's.
func standIn(name string, count, padding int) []*object {
	var objects []*object
	for i := range count {
		objects = append(objects, &object{Object: map[string]any{
			"apiVersion": "v1", "kind": "ConfigMap", "metadata": map[string]any{"name": fmt.Sprintf("%s-stand-in-%d", strings.ToLower(name), i)},
			"data": map[string]any{"text": "{{ kept }}\n---\n" + strings.Repeat("x", padding)},
		}})
	}
	return objects
}

func (f *fixture) offer(o cnihook.Offer) {
	f.Helper()
	objects, err := o.Objects()
	must(f.T, err)
	must(f.T, apply.Objects(f.Context(), f.management, "", objects))
}

func (f *fixture) apply(format string, args ...any) {
	f.Helper()
	must(f.T, apply.Objects(f.Context(), f.management, f.namespace, parse(f.T, fmt.Sprintf(format, args...))))
}

func (f *fixture) configMap(name, key, content string) {
	f.Helper()
	f.apply("{apiVersion: v1, kind: ConfigMap, metadata: {name: %s}, data: {%s: %q}}", name, key, content)
}

// cluster makes a Cluster whose variable has the given cni. Each pair of edits replaces text in its manifest.
func (f *fixture) cluster(name, infrastructure, cni string, edits ...string) *object {
	f.Helper()
	f.apply("%s", strings.NewReplacer(edits...).Replace(fmt.Sprintf(`
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: %[1]s
  labels: {cluster.x-k8s.io/cluster-name: %[1]s, cluster.x-k8s.io/provider: tin}
  annotations: {}
spec:
  clusterNetwork: {pods: {cidrBlocks: [10.40.0.0/16]}, services: {cidrBlocks: [10.50.0.0/16]}}
  controlPlaneEndpoint: {host: api.test, port: 6443}
  infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: %s, name: %[1]s}
  topology:
    classRef: {name: class}
    version: v1.34.3
    variables:
    - {name: workerConfig, value: 7}
    - {name: clusterConfig, value: {dns: {}, addons: {nfd: {}, cni: %[3]s}}}
`, name, infrastructure, cni)))
	return f.get("Cluster/" + name)
}

var apiVersions = map[string]string{
	"ConfigMap": "v1", "Secret": "v1", "Event": "v1", "Cluster": "cluster.x-k8s.io/v1beta2",
	"ClusterResourceSet": "addons.cluster.x-k8s.io/v1beta2", "HelmChartProxy": "addons.cluster.x-k8s.io/v1alpha1",
}

// objects returns the namespace's objects by "KIND/NAME".
func (f *fixture) objects() map[string]*object {
	f.Helper()
	all := map[string]*object{}
	for kind, version := range apiVersions {
		list := &unstructured.UnstructuredList{Object: map[string]any{"apiVersion": version, "kind": kind + "List"}}
		must(f.T, f.management.List(f.Context(), list, client.InNamespace(f.namespace)))
		for _, item := range list.Items {
			all[kind+"/"+item.GetName()] = &item
		}
	}
	return all
}

func (f *fixture) get(ref string) *object {
	f.Helper()
	kind, name, _ := strings.Cut(ref, "/")
	o := &object{Object: map[string]any{"apiVersion": apiVersions[kind], "kind": kind}}
	must(f.T, f.management.Get(f.Context(), client.ObjectKey{Namespace: f.namespace, Name: name}, o))
	return o
}

// versions asks only for metadata, since some ConfigMaps are near the server's limit.
func (f *fixture) versions() map[string]string {
	f.Helper()
	versions := map[string]string{}
	for kind, version := range apiVersions {
		list := &metav1.PartialObjectMetadataList{TypeMeta: metav1.TypeMeta{APIVersion: version, Kind: kind + "List"}}
		must(f.T, f.management.List(f.Context(), list, client.InNamespace(f.namespace)))
		for _, item := range list.Items {
			versions[kind+"/"+item.Name] = item.ResourceVersion
		}
	}
	return versions
}

// call calls the hook twice, and returns its answer and the objects that it made. The second call must change nothing.
func (f *fixture) call(cluster *object) (answer runtimehooksv1.AfterControlPlaneInitializedResponse, made []string) {
	f.Helper()
	post := func() map[string]string {
		must(f.T, f.exchange(f.Context(), http.MethodPost, hooks+"aftercontrolplaneinitialized/cni", map[string]any{"cluster": cluster}, &answer))
		return f.versions()
	}
	before, after := f.versions(), post()
	f.equal("the versions after a second call", post(), after)
	for _, ref := range slices.Sorted(maps.Keys(after)) {
		if before[ref] == "" {
			made = append(made, ref)
		}
	}
	return answer, made
}

func (f *fixture) succeeds(cluster *object) []string {
	f.Helper()
	answer, made := f.call(cluster)
	if answer.Status != runtimehooksv1.ResponseStatusSuccess {
		f.Fatalf("the hook failed: %s", answer.Message)
	}
	return made
}

// fails returns the Event that is all which a failed call may leave.
func (f *fixture) fails(cluster *object, reason, says string) *object {
	f.Helper()
	answer, made := f.call(cluster)
	if answer.Status != runtimehooksv1.ResponseStatusFailure || !strings.Contains(answer.Message, says) || len(made) != 1 {
		f.Fatalf("want a failure saying %q and one Event, got %+v and %v", says, answer, made)
	}
	event := f.get(made[0])
	f.equal("the Event", []string{text(event, "type"), text(event, "reason"), text(event, "message"), text(event, "involvedObject.uid")},
		[]string{"Warning", reason, answer.Message, string(cluster.GetUID())})
	if strings.Contains(answer.Message, planted) {
		f.Errorf("the message has a secret: %s", answer.Message)
	}
	return event
}

const planted = "planted"

func (f *fixture) equal(what string, got, want any) {
	f.Helper()
	if !reflect.DeepEqual(got, want) {
		f.Errorf("%s:\n got %.900s\nwant %.900s", what, fmt.Sprint(got), fmt.Sprint(want))
	}
}

func (f *fixture) yaml(format string, args ...any) (value any) {
	f.Helper()
	must(f.T, yaml.UnmarshalStrict(fmt.Appendf(nil, format, args...), &value))
	return value
}

func (f *fixture) ownedBy(ref string, clusters ...*object) {
	f.Helper()
	var got, want []string
	for _, owner := range f.get(ref).GetOwnerReferences() {
		got = append(got, fmt.Sprint(owner.APIVersion, owner.Kind, owner.Name, owner.UID))
	}
	for _, c := range clusters {
		want = append(want, fmt.Sprint(c.GetAPIVersion(), c.GetKind(), c.GetName(), c.GetUID()))
	}
	f.equal("the owners of "+ref, got, want)
}

func field(o *object, path string) any {
	value, _, _ := unstructured.NestedFieldNoCopy(o.Object, strings.Split(path, ".")...)
	return value
}

func text(o *object, path string) string {
	s, _ := field(o, path).(string)
	return s
}
