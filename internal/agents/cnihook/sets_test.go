package cnihook_test

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	utilyaml "sigs.k8s.io/cluster-api/util/yaml"

	"github.com/seatrial/seatrial/internal/agents/cnihook"
)

const (
	ciliumSet = "{provider: Cilium, strategy: ClusterResourceSet}"
	calicoSet = "{provider: Calico, strategy: ClusterResourceSet}"

	devInstallation = "calico-cni-crs-installation-devcluster"
	installation    = "{apiVersion: operator.tigera.io/v1, kind: Installation, metadata: {name: default}, spec: %s}"
)

// delivered returns what a set holds, read with the resource set controller's parser.
func (f *fixture) delivered(set string) []*object {
	f.Helper()
	var objects []*object
	for _, resource := range field(f.get("ClusterResourceSet/"+set), "spec.resources").([]any) {
		ref := resource.(map[string]any)
		for _, content := range field(f.get(fmt.Sprint(ref["kind"], "/", ref["name"])), "data").(map[string]any) {
			parsed, err := utilyaml.ToUnstructured([]byte(content.(string)))
			must(f.T, err)
			for i := range parsed {
				objects = append(objects, &parsed[i])
			}
		}
	}
	return objects
}

func (f *fixture) installed(cluster *object) any {
	f.Helper()
	f.succeeds(cluster)
	return f.delivered("calico-cni-installation-" + cluster.GetName())[0].Object["spec"]
}

func (f *fixture) selected(set string) (clusters []string) {
	f.Helper()
	selector, _, err := unstructured.NestedStringMap(f.get("ClusterResourceSet/"+set).Object, "spec", "clusterSelector", "matchLabels")
	must(f.T, err)
	for _, o := range f.objects() {
		if o.GetKind() == "Cluster" && labels.SelectorFromSet(selector).Matches(labels.Set(o.GetLabels())) {
			clusters = append(clusters, o.GetName())
		}
	}
	slices.Sort(clusters)
	return clusters
}

func ciliumBySet(f *fixture) {
	namespace := parse(f.T, "{apiVersion: v1, kind: Namespace, metadata: {name: stand-in}}")
	large := standIn("Cilium", 3, 400_000)
	f.offer(cnihook.Offer{Provider: "Cilium", Manifest: slices.Concat(large, namespace)})
	// The second name is the first with a part's number.
	for _, name := range []string{"c", "c-1"} {
		cluster, set := f.cluster(name, "DevCluster", ciliumSet), "cilium-cni-installation-"+name
		made := f.succeeds(cluster)
		f.equal("what was made", made, []string{"ClusterResourceSet/" + set, "ConfigMap/" + set, "ConfigMap/cilium-cni-part-1-" + name})
		for _, ref := range made {
			f.ownedBy(ref, cluster)
		}
		f.equal("the manifest", f.delivered(set), slices.Concat(namespace, large))
		f.equal("the Clusters", f.selected(set), []string{name})
		f.equal("the strategy", text(f.get(made[0]), "spec.strategy"), "Reconcile")
	}
}

func calicoBySet(f *fixture) {
	f.succeeds(f.cluster("other", "DevCluster", ciliumSet))
	first := f.cluster("first", "DevCluster", calicoSet)
	second := f.cluster("second", "DevCluster", calicoSet, "10.40.0.0/16", "10.41.0.0/16")
	own := func(name string) []string {
		return []string{"ClusterResourceSet/calico-cni-installation-" + name, "ConfigMap/calico-cni-installation-" + name}
	}
	shared := []string{"ClusterResourceSet/tigera-operator", "ConfigMap/tigera-operator-0", "ConfigMap/" + devInstallation}
	f.equal("what the first call made", f.succeeds(first), slices.Sorted(slices.Values(append(own("first"), shared...))))
	f.equal("the operator's Clusters", f.selected("tigera-operator"), []string{"first"})
	f.equal("what the second call made", f.succeeds(second), own("second"))
	f.equal("the operator's Clusters", f.selected("tigera-operator"), []string{"first", "second"})
	f.equal("the operator", f.delivered("tigera-operator"), standIn("Calico", 1, 0))

	const pool = "{cidr: %q, encapsulation: VXLAN, natOutgoing: Enabled}"
	for cluster, pools := range map[*object]any{first: f.yaml("["+pool+"]", "10.40.0.0/16"), second: f.yaml("["+pool+"]", "10.41.0.0/16")} {
		set := "calico-cni-installation-" + cluster.GetName()
		f.equal("the pools", field(f.delivered(set)[0], "spec.calicoNetwork.ipPools"), pools)
		f.equal("the Installation's Clusters", f.selected(set), []string{cluster.GetName()})
		for _, ref := range own(cluster.GetName()) {
			f.ownedBy(ref, cluster)
		}
	}
	before := f.versions()
	f.succeeds(first)
	f.equal("the versions after the first Cluster's call is repeated", f.versions(), before)
	for _, ref := range shared {
		f.ownedBy(ref, first, second)
	}
}

func calicoDefaults(f *fixture) { f.eachCalicoDefault("ClusterResourceSet", f.installed) }

func overrides(f *fixture) {
	f.installed(f.cluster("plain", "DevCluster", calicoSet))
	f.configMap(devInstallation, "installation.yaml", fmt.Sprintf(installation, "{calicoNetwork: {mtu: 1300}}"))
	f.configMap("calico-cni-crs-installation-tincluster", "any", fmt.Sprintf(installation, "{calicoNetwork: {ipPools: [{name: a, blockSize: 24}]}}"))
	f.configMap("tigera-operator-0", "manifests", "{apiVersion: v1, kind: Namespace, metadata: {name: the-users-stand-in}}")
	before := f.versions()

	f.equal("an edited copy", f.installed(f.cluster("edited", "DevCluster", calicoSet)), f.yaml("{calicoNetwork: {mtu: 1300, ipPools: [{cidr: 10.40.0.0/16}]}}"))
	f.equal("the user's own", f.installed(f.cluster("tin", "TinCluster", calicoSet)),
		f.yaml("{calicoNetwork: {ipPools: [{name: a, blockSize: 24, cidr: 10.40.0.0/16}]}}"))
	f.equal("the operator", f.delivered("tigera-operator")[0].GetName(), "the-users-stand-in")
	for ref, version := range before {
		if strings.HasPrefix(ref, "ConfigMap/") {
			f.equal("the version of "+ref, f.get(ref).GetResourceVersion(), version)
		}
	}
}

func smallerOffer(f *fixture) {
	for provider, set := range map[string]string{"Cilium": "cilium-cni-installation-cilium", "Calico": "tigera-operator"} {
		cluster := f.cluster(strings.ToLower(provider), "DevCluster", "{strategy: ClusterResourceSet, provider: "+provider+"}")
		for _, manifest := range [][]*object{standIn("earlier", 2, 600_000), standIn("later", 1, 0)} {
			f.offer(cnihook.Offer{Provider: provider, Manifest: manifest})
			f.succeeds(cluster)
			f.equal(provider, f.delivered(set), manifest)
		}
	}
}
