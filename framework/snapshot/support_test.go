package snapshot_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/framework/snapshot"
)

// supportBundle lays objects out as Troubleshoot does: typed Lists of the built-in kinds, and each custom kind as an array in JSON and in YAML.
func supportBundle(t *testing.T, root string, objects []*unstructured.Unstructured) tree {
	listings := map[string][]any{}
	for _, o := range objects {
		at := strings.ToLower(o.GetKind()) + "s"
		if group := o.GroupVersionKind().Group; strings.HasSuffix(group, "x-k8s.io") {
			at = "custom-resources/" + at + "." + group
		}
		at = strings.TrimSuffix(at+"/"+o.GetNamespace(), "/")
		listings[at] = append(listings[at], o.Object)
	}
	files := tree{
		root + "cluster-resources/daemonsets/empty.json": `{"kind": "DaemonSetList", "apiVersion": "apps/v1", "metadata": {"resourceVersion": "7"}, "items": null}`,
		root + "cluster-resources/pods/empty.json":       `{"kind": "PodList", "apiVersion": "v1", "metadata": {"resourceVersion": "7"}, "items": []}`,
		root + "version.yaml":                            "apiVersion: troubleshoot.sh/v1beta2\nkind: SupportBundle\nspec: {versionNumber: v0.1.0}\n",
		root + "run-pod/pod.json":                        `{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "a", "resourceVersion": "1"}}`,
		root + "cluster-resources/pods-errors.json":      `{"a": "forbidden"}`,
		root + "cluster-resources/groups.json":           `[{"name": "apps"}]`,
	}
	for at, items := range listings {
		at = root + "cluster-resources/" + at
		var content any = map[string]any{"apiVersion": "v1", "kind": "List", "items": items}
		if strings.Contains(at, "custom-resources") {
			text, err := yaml.Marshal(items)
			if err != nil {
				t.Fatal(err)
			}
			content, files[at+".yaml"] = items, string(text)
		}
		text, err := json.MarshalIndent(content, "", "  ")
		if err != nil {
			t.Fatal(err)
		}
		files[at+".json"] = string(text)
	}
	return files
}

func TestSupportBundlesGiveTheSameCause(t *testing.T) {
	for name, want := range plainCauses {
		r := recorded(name)
		all := loadAll(t, joined(supportBundle(t, "hub/", r.management), supportBundle(t, "spoke/", r.workload)))
		if got := causes(all...); got != want || len(all[0].Unread) > 0 || !all[0].Snapshot.Workload().Collected("DaemonSet") {
			t.Errorf("%s: got %s, and %v unread", name, got, all[0].Unread)
		}
	}
}

func TestAFileBesideASupportBundleIsRead(t *testing.T) {
	r := recorded("healthy")
	nodes, err := json.Marshal(map[string]any{"apiVersion": "v1", "kind": "List", "items": only(r.workload, "Node")})
	if err != nil {
		t.Fatal(err)
	}
	leases := supportBundle(t, "", only(r.workload, "Lease"))
	for _, beside := range []tree{{}, {"workload.yaml": string(nodes)}} {
		saved := loadAll(t, joined(supportBundle(t, "", r.management), leases, beside))[0]
		if saved.Snapshot.Workload().Collected("Node") != (len(beside) > 0) || len(saved.Unread) > 0 {
			t.Errorf("with %d files beside it: %v unread, and the Nodes %v", len(beside), saved.Unread, saved.Snapshot.Workload().List("Node"))
		}
	}
}

func TestASupportBundlesDamagedFile(t *testing.T) {
	r := recorded("healthy")
	home := only(r.management, "Machine")[0].GetNamespace()
	for at, bears := range map[string]bool{
		"custom-resources/widgets.example.test/" + home: false,
		"custom-resources/machines.cluster.x-k8s.io/b":  false,
		"pods/shop":          false,
		"events/kube-system": false,
		"pods/kube-system":   true,
		"pods/kube-flannel":  true,
		"nodes":              true,
		"custom-resources/machines.cluster.x-k8s.io/" + home: true,
	} {
		files := joined(supportBundle(t, "", r.management), supportBundle(t, "", r.workload))
		files["cluster-resources/"+at+".json"] = `{"kind": "List", "apiVersion": "v1", "items": [{"kind": ***HIDDEN***`
		all, err := snapshot.LoadAll(snapshot.Files{Dir: folder(t, files)})
		said := fmt.Sprint(err)
		if err == nil {
			said = fmt.Sprint(all[0].Gaps, all[0].Unread)
		}
		if bears != (err != nil) || !strings.Contains(said, at+".json:1") || err == nil && len(all[0].Snapshot.Missing())+len(all[0].Unread) > 0 {
			t.Errorf("%s: %s", at, said)
		}
	}
}

func TestALogNeedNotBeWhereABundleHasIt(t *testing.T) {
	r := recorded("healthy")
	for _, pod := range only(r.workload, "Pod") {
		deployment, _, made := strings.Cut(pod.GetName(), "-"+pod.GetLabels()["pod-template-hash"]+"-")
		if !made {
			continue
		}
		files := joined(supportBundle(t, "", r.workload), tree{deployment + ".log": "its words\n"})
		if got := loadAll(t, files)[0].Snapshot.Log(pod.GetNamespace(), pod.GetName()); got != "its words\n" {
			t.Errorf("%s has the log %q", pod.GetName(), got)
		}
		return
	}
	t.Fatal("the recording has no pod of a Deployment")
}

func TestASupportBundlesLogsKeepTheirPlaces(t *testing.T) {
	r := recorded("healthy")
	pod := only(r.workload, "Pod")[0]
	at := "cluster-resources/pods/logs/" + pod.GetNamespace() + "/" + pod.GetName()
	s := loadAll(t, joined(supportBundle(t, "", r.workload), tree{at + "/main.log": "again\n", at + "/main-previous.log": "first\nended\n"}))[0].Snapshot
	if file, line := s.LogSource(pod.GetNamespace()+"/"+pod.GetName(), 3); s.Log(pod.GetNamespace(), pod.GetName()) != "first\nended\nagain\n" || file != at+"/main.log" || line != 1 {
		t.Errorf("%q, whose last line is %s:%d", s.Log(pod.GetNamespace(), pod.GetName()), file, line)
	}
}
