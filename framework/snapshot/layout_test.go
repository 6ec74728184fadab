package snapshot_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
)

// at writes a tree and returns its folder, or its one file.
func at(t *testing.T, files tree) string {
	dir := folder(t, files)
	for name := range files {
		if len(files) == 1 {
			return filepath.Join(dir, name)
		}
	}
	return dir
}

func loadAll(t *testing.T, files tree) []snapshot.Saved {
	t.Helper()
	all, err := snapshot.LoadAll(snapshot.Files{Dir: at(t, files)})
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func causes(all ...snapshot.Saved) string {
	var each []string
	for _, saved := range all {
		var codes []string
		for _, cause := range diagnose.Judge(saved.Snapshot).Causes {
			codes = append(codes, cause.Code)
		}
		each = append(each, fmt.Sprint(codes))
	}
	slices.Sort(each)
	return strings.Join(each, " ")
}

// plainCauses are recordings whose causes show with no Intent and no Journal.
var plainCauses = map[string]string{"healthy": "[]", "ccm-missing": "[ccm-missing]", "cni-missing": "[cni-missing]", "provider-id-mismatch": "[provider-id-mismatch]"}

func TestEachLayoutGivesTheSameCause(t *testing.T) {
	for name, want := range plainCauses {
		r := recorded(name)
		dumped, stream := r.dump("json")
		_, yamlStream := r.dump("yaml")
		logs, management := r.logFiles("pods/%s/%s.log"), asList(r.management)
		for layout, files := range map[string]tree{
			"plain":          r.plain(),
			"any names":      joined(logs, tree{"a": management, "b.out": asPowerShell(asYAML(r.workload)), "notes.md": "apiVersion: see\nthe docs", "template.yaml": other[:strings.Index(other, "  creation")]}),
			"one side named": joined(logs, tree{"management.yaml": management, "nodes.json": asList(r.workload)}),
			"one file":       {"all": asList(slices.Concat(r.workload, r.management))},
			"by kind":        joined(logs, byKind("capi-", r.management), byKind("", r.workload)),
			"e2e":            r.e2e("DaemonSet", "Deployment"),
			"dump folder":    joined(under("dump", dumped), tree{"capi.json": management}),
			"dump as a side": joined(under("workload", dumped), tree{"management.json": management}),
			"dump stream":    {"dump.txt": asPowerShell(stream), "capi.json": management},
			"YAML stream":    {"dump": yamlStream, "capi.json": management},
			"tar.gz":         {"download": asTarGz(under("_artifacts", r.e2e("DaemonSet", "Deployment")))},
			"zip":            {"a.zip": asZip(joined(under("saved", r.plain()), tree{"__MACOSX/saved/._workload.yaml": "\x00"}))},
			"tar.gz in zip":  {"a.zip": asZip(tree{"a.tar.gz": asTarGz(r.plain())})},
		} {
			t.Run(name+"/"+layout, func(t *testing.T) {
				all := loadAll(t, files)
				s := all[0].Snapshot
				if got := causes(all...); got != want || s.Cluster().GetName() != r.cluster || len(s.Workload().List("Pod")) != len(only(r.workload, "Pod")) {
					t.Errorf("got %s, want %s, from %d Pods", got, want, len(s.Workload().List("Pod")))
				}
				if verdict := diagnose.Judge(s).Verdict; name == "healthy" && verdict != diagnose.Pass {
					t.Errorf("%+v", diagnose.Judge(s))
				}
				for pod, text := range r.logs {
					if namespace, pod, _ := strings.Cut(pod, "/"); layout != "one file" && s.Log(namespace, pod) != text {
						t.Errorf("the log of %s is %q", pod, s.Log(namespace, pod))
					}
				}
			})
		}
	}
}

func TestPodsAndNodesAloneShowAMismatch(t *testing.T) {
	if got := causes(loadAll(t, recorded("provider-id-mismatch").e2e())...); got != "[provider-id-mismatch]" {
		t.Error(got)
	}
}

func TestEachOfSeveralClustersIsJudged(t *testing.T) {
	layouts := map[string]tree{}
	var management objects
	for name := range plainCauses {
		r := recorded(name)
		management = append(management, r.management...)
		dumped, _ := r.dump("json")
		for layout, files := range map[string]tree{
			"e2e": r.e2e("DaemonSet", "Deployment"), "bundles": under("cells/"+name, r.plain()), "dumps": under(name, dumped),
			"files": {name + ".json": asList(r.workload)}, "by kind": byKind(r.cluster+"-", r.workload),
		} {
			layouts[layout] = joined(layouts[layout], files)
		}
	}
	for layout, files := range layouts {
		t.Run(layout, func(t *testing.T) {
			want := "[] [ccm-missing] [cni-missing] [provider-id-mismatch]"
			if layout != "e2e" && layout != "bundles" {
				files["capi.json"] = asList(management)
				// One file has one "now", and the recordings are up to 15 minutes apart. By then a worker that was still joining is late.
				want = "[] [ccm-missing] [node-never-joined cni-missing] [node-never-joined provider-id-mismatch]"
			}
			given := snapshot.Files{Dir: at(t, files)}
			all := must(snapshot.LoadAll(given))
			if got := causes(all...); got != want {
				t.Error(got)
			}
			if _, err := snapshot.Load(given); err == nil || !strings.Contains(err.Error(), "--cluster one of") {
				t.Errorf("Load chose by itself: %v", err)
			}
			given.Cluster = all[2].Cluster
			if got := must(snapshot.LoadAll(given)); causes(got...) != causes(all[2]) {
				t.Errorf("%s gave %s", given.Cluster, causes(got...))
			}
		})
	}
}

func TestTheManagementClustersOwnNodesAreNotJudged(t *testing.T) {
	r := recorded("healthy")
	const host = `{apiVersion: v1, kind: Node, metadata: {name: host}}
---
{apiVersion: v1, kind: Pod, metadata: {name: capa, namespace: %s, labels: {cluster.x-k8s.io/provider: aws}}, spec: {nodeName: host}}
---
{apiVersion: v1, kind: Pod, metadata: {name: etcd-host, namespace: kube-system}, spec: {nodeName: host}}
`
	namespace := r.management[0].GetNamespace()
	all := loadAll(t, tree{"a": asList(r.management), "b": asList(r.workload), "c": fmt.Sprintf(host, namespace), namespace + "/capa.log": "denied\n"})
	s := all[0].Snapshot
	if len(all) != 1 || s.Workload().Get("Pod", "kube-system", "etcd-host") != nil || s.Providers().Get("Pod", namespace, "capa") == nil || s.Log(namespace, "capa") != "denied\n" {
		t.Errorf("%d clusters, the first with the Nodes %v", len(all), s.Workload().List("Node"))
	}
}

func TestEachLayoutsLogsAreRead(t *testing.T) {
	r := recorded("healthy")
	pod := only(r.workload, "Pod")[0]
	r.logs = map[string]string{pod.GetNamespace() + "/" + pod.GetName(): "early\n" + strings.Repeat("---\n{\n", 40) + "password=hunter2"}
	_, stream := r.dump("json")
	if got := loadAll(t, tree{"dump": stream})[0].Snapshot.Log(pod.GetNamespace(), pod.GetName()); !strings.HasPrefix(got, "early") || !strings.HasSuffix(got, "{\npassword=REDACTED\n") {
		t.Errorf("the log is %q", got)
	}
	files := joined(r.e2e(), tree{"clusters/bootstrap/logs/capa-system/capa/capa-1/manager.log": r.cluster + " is denied\nanother is fine\n"})
	if got := loadAll(t, files)[0].Snapshot.Log("capa-system", "capa-1"); got != r.cluster+" is denied\n" {
		t.Errorf("the controller's log is %q", got)
	}
	machine := only(r.management, "Machine")[0].GetName()
	files = joined(r.e2e(), tree{"clusters/" + r.cluster + "/machines/" + machine + "/kubelet.log": "no route\n"})
	if got := loadAll(t, files)[0].Snapshot.Log(snapshot.BootLogs, machine); got != "no route\n" {
		t.Errorf("the boot log is %q", got)
	}
}

func TestGapsSayWhatToFetch(t *testing.T) {
	r := recorded("healthy")
	_, partial := r.dump("json", "kube-system", "default")
	stripped := recorded("healthy")
	for _, o := range stripped.workload {
		o.SetManagedFields(nil)
	}
	for want, files := range map[string]tree{
		"":                                r.plain(),
		"no Node of the workload cluster": {"a": asList(r.management)},
		"kubectl get -n " + r.cluster:     {"a": asList(r.workload)},
		"no managed fields":               stripped.plain(),
		"only some namespaces":            {"a": asList(r.management), "b": partial},
		"DaemonSets, Deployments":         r.e2e(),
	} {
		all := loadAll(t, files)
		if gaps := all[0].Gaps; len(gaps) != min(len(want), 1) || !strings.Contains(fmt.Sprint(gaps), want) || causes(all...) != "[]" {
			t.Errorf("want %q and no cause, got %v and %s", want, gaps, causes(all...))
		}
	}
}
