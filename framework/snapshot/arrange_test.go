package snapshot_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/kube/manifest"
)

const recordings = "../../data/recordings"

type (
	objects = []*unstructured.Unstructured
	tree    = map[string]string
)

// recording is a folder of data/recordings, to be arranged as other tools would have saved it.
type recording struct {
	cluster              string
	management, workload objects
	logs                 map[string]string
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func recorded(name string) recording {
	r := recording{logs: map[string]string{}}
	for file, into := range map[string]*objects{"management.yaml": &r.management, "workload.yaml": &r.workload} {
		for _, o := range must(manifest.Decode(string(must(os.ReadFile(filepath.Join(recordings, name, file)))))) {
			if *into = append(*into, o.Unstructured); o.GetKind() == "Cluster" {
				r.cluster = o.GetName()
			}
		}
	}
	if strings.HasSuffix(name, "-missing") {
		// A run stops at its verdict. With no Intent to say that nothing more is coming, the state must have held for longer.
		later := metav1.NewTime(must(snapshot.Load(snapshot.Files{Dir: filepath.Join(recordings, name)})).Now().Add(2 * time.Minute))
		node := only(r.workload, "Node")[0]
		node.SetManagedFields(append(node.GetManagedFields(), metav1.ManagedFieldsEntry{Manager: "kubelet", Time: &later}))
	}
	for _, log := range must(filepath.Glob(filepath.Join(recordings, name, "logs/*/*.log"))) {
		r.logs[filepath.Base(filepath.Dir(log))+"/"+strings.TrimSuffix(filepath.Base(log), ".log")] = string(must(os.ReadFile(log)))
	}
	return r
}

func only(all objects, kinds ...string) objects {
	return slices.DeleteFunc(slices.Clone(all), func(o *unstructured.Unstructured) bool { return !slices.Contains(kinds, o.GetKind()) })
}

func asYAML(all objects) string { return string(must(manifest.Encode(all))) }

func asList(all objects) string {
	return string(must(json.Marshal(map[string]any{"apiVersion": "v1", "kind": "List", "items": all})))
}

func asPowerShell(text string) string {
	return must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n")))
}

func joined(trees ...tree) tree {
	all := tree{}
	for _, one := range trees {
		maps.Copy(all, one)
	}
	return all
}

func under(folder string, files tree) tree {
	moved := tree{}
	for name, text := range files {
		moved[path.Join(folder, name)] = text
	}
	return moved
}

func (r recording) logFiles(pattern string) tree {
	files := tree{}
	for pod, text := range r.logs {
		namespace, name, _ := strings.Cut(pod, "/")
		files[fmt.Sprintf(pattern, namespace, name)] = text
	}
	return files
}

func (r recording) plain() tree {
	return joined(tree{"management.yaml": asList(r.management), "workload.yaml": asList(r.workload)}, r.logFiles("logs/%s/%s.log"))
}

func byKind(prefix string, all objects) tree {
	files := tree{}
	for _, o := range all {
		if name := prefix + strings.ToLower(o.GetKind()) + "s.txt"; files[name] == "" {
			files[name] = asList(only(all, o.GetKind()))
		}
	}
	return files
}

func byObject(all objects) tree {
	files := tree{}
	for _, o := range all {
		files[path.Join(o.GetNamespace(), o.GetKind(), o.GetName()+".yaml")] = string(must(yaml.Marshal(o.Object)))
	}
	return files
}

// e2e has what Cluster API's framework saves: the kinds of the providers' CRDs, and the workload's Pods and Nodes.
// A provider's suite may ask it for more kinds.
func (r recording) e2e(more ...string) tree {
	custom := slices.DeleteFunc(slices.Clone(r.management), func(o *unstructured.Unstructured) bool { return o.GetAPIVersion() == "v1" })
	return joined(
		under("clusters/bootstrap/resources", byObject(custom)),
		under("clusters/"+r.cluster+"/resources", byObject(only(r.workload, append(more, "Node", "Pod")...))),
		r.logFiles("clusters/"+r.cluster+"/machines/m/pods/%s_%s_0a1b/main/0.log"),
		under("clusters-afterDeletionTimedOut/"+r.cluster+"/resources", tree{"ns/Cluster/a.yaml": cluster}),
		tree{
			"clusters/bootstrap/" + r.cluster + "-cluster-template.yaml":                other,
			"clusters/bootstrap/logs/capi-system/manager/manager-1/m-log-metadata.json": `{"job": "capi-system/manager"}`,
			"repository/cluster-api/v1.14.2/components.yaml":                            "apiVersion: v1\nmetadata: ${UNSET\n",
			"junit.e2e_suite.1.xml": "<testsuites/>",
		})
}

// dump has the files of `kubectl cluster-info dump` in the order in which it prints them. With no namespaces, it has all.
func (r recording) dump(format string, namespaces ...string) (files tree, stream string) {
	files = tree{}
	add := func(name, text string) { files[name], stream = files[name]+text, stream+text }
	list := func(name, apiVersion, kind, namespace string) {
		items := []any{}
		for _, o := range only(r.workload, kind) {
			if item := maps.Clone(o.Object); o.GetNamespace() == namespace {
				delete(item, "kind")
				delete(item, "apiVersion")
				items = append(items, item)
			}
		}
		text := string(must(json.MarshalIndent(map[string]any{"kind": kind + "List", "apiVersion": apiVersion, "items": items}, "", "    "))) + "\n"
		if format == "yaml" {
			text = "---\n" + string(must(yaml.JSONToYAML([]byte(text))))
		}
		add(path.Join(namespace, name+"."+format), text)
	}
	if namespaces == nil {
		namespaces = []string{"default", "kube-node-lease", "kube-public", "kube-system"}
		for _, pod := range only(r.workload, "Pod") {
			namespaces = append(namespaces, pod.GetNamespace())
		}
	}
	list("nodes", "v1", "Node", "")
	for _, namespace := range slices.Compact(slices.Sorted(slices.Values(namespaces))) {
		list("events", "v1", "Event", namespace)
		list("services", "v1", "Service", namespace)
		list("daemonsets", "apps/v1", "DaemonSet", namespace)
		list("deployments", "apps/v1", "Deployment", namespace)
		list("replicasets", "apps/v1", "ReplicaSet", namespace)
		list("pods", "v1", "Pod", namespace)
		for _, pod := range only(r.workload, "Pod") {
			if key := namespace + "/" + pod.GetName(); pod.GetNamespace() == namespace {
				add(key+"/logs.txt", fmt.Sprintf("==== START logs for container c of pod %s ====\n%s==== END logs for container c of pod %[1]s ====\n", key, r.logs[key]))
			}
		}
	}
	return files, stream
}

func asZip(files tree) string {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for name, text := range files {
		must(must(w.Create(name)).Write([]byte(text)))
	}
	must(0, w.Close())
	return out.String()
}

func asTarGz(files tree) string {
	var out bytes.Buffer
	w := tar.NewWriter(&out)
	for name, text := range files {
		must(0, w.WriteHeader(&tar.Header{Name: "./" + name, Size: int64(len(text))}))
		must(w.Write([]byte(text)))
	}
	must(0, w.Close())
	return asGzip(out.String())
}

func asGzip(text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	must(w.Write([]byte(text)))
	must(0, w.Close())
	return out.String()
}
