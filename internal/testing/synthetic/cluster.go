// Package synthetic makes inputs of any size out of small recordings, for benchmarks.
package synthetic

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/snapshot"
)

// PodsPerNode counts the pods of kube-proxy and Flannel, and those of Deployments with replicas each.
const (
	PodsPerNode = 10
	replicas    = 20
)

// Cluster writes management.json and workload.json as `kubectl get -o json` would, for the recording of a healthy cluster grown to a number of Nodes.
// Each copy has names, IDs, addresses and times of its own.
func Cluster(recording, dir string, nodes int) error {
	s, err := snapshot.Load(snapshot.Files{Dir: recording})
	if err != nil {
		return err
	}
	g := grower{random: rand.New(rand.NewPCG(1, 2)), seen: s}
	machines := s.Management().List("Machine")
	g.worker = machines[len(machines)-1].GetName()
	management, workload := g.management(nodes), g.workload(nodes)
	return errors.Join(writeList(filepath.Join(dir, "management.json"), management), writeList(filepath.Join(dir, "workload.json"), workload))
}

type grower struct {
	random *rand.Rand
	seen   *snapshot.Snapshot
	worker string
}

// item is an object's JSON, indented as in a List.
type item = string

const indent = "    "

func itemOf(o *unstructured.Unstructured) item {
	text, _ := json.MarshalIndent(o.Object, indent+indent, indent) // it was decoded from JSON
	return string(text)
}

// widen gives the pods a range with room for every Node.
var widen = strings.NewReplacer("192.168.0.0/16", "192.0.0.0/8")

func (g grower) management(nodes int) (items []item) {
	for _, o := range g.seen.Management().All() {
		text := widen.Replace(itemOf(o))
		switch kind := o.GetKind(); {
		case kind == "MachineDeployment" || kind == "MachineSet":
			text = counted(text, nodes-1)
		case o.GetName() == g.worker && kind != "Secret":
			items = append(items, g.perNode(text, nodes)...)
		}
		items = append(items, text)
	}
	return items
}

func (g grower) workload(nodes int) (items []item) {
	for _, o := range g.seen.Workload().All() {
		text := widen.Replace(itemOf(o))
		node, _, _ := unstructured.NestedString(o.Object, "spec", "nodeName")
		switch owners := o.GetOwnerReferences(); {
		case o.GetKind() == "DaemonSet":
			text = counted(text, nodes)
		case o.GetName() == g.worker, node == g.worker && len(owners) > 0 && owners[0].Kind == "DaemonSet":
			if o.GetKind() == "Pod" {
				items = append(items, g.perNode(strings.ReplaceAll(text, o.GetName(), o.GetName()+"-"+g.worker), nodes)...)
			} else {
				items = append(items, g.perNode(text, nodes)...)
			}
		}
		items = append(items, text)
	}
	return append(items, g.applications(nodes, nodes*PodsPerNode-2*(nodes-2)-len(g.seen.Workload().List("Pod")))...)
}

var counts = regexp.MustCompile(`("(?:\w*[rR]eplicas|\w*NumberScheduled|numberReady|numberAvailable)": )\d+`)

func counted(text item, n int) item { return counts.ReplaceAllString(text, fmt.Sprint("${1}", n)) }

func (g grower) nodeName(n int) string { return fmt.Sprintf("%s-%d", g.worker, n) }

func address(base string, offset int) netip.Addr {
	b := netip.MustParseAddr(base).As4()
	return netip.AddrFrom4([4]byte{b[0], b[1] + byte(offset>>16), byte(offset >> 8), byte(offset)})
}

var (
	nodeAddress = regexp.MustCompile(`172\.18\.0\.\d+`)
	podAddress  = regexp.MustCompile(`192\.168\.\d+\.\d+`)
	own         = regexp.MustCompile(`containerd://\w+|kube-api-access-\w+|"resourceVersion": "\d+"|\n {16}"uid": "[\w-]+"|\d{4}-\d\d-\d\dT[\d:]{8}Z|` + nodeAddress.String() + "|" + podAddress.String())
)

// perNode copies what belongs to the recording's worker, for each further Node.
func (g grower) perNode(text item, nodes int) (items []item) {
	copyOf := g.copier(text)
	for n := 2; n < nodes; n++ {
		items = append(items, strings.ReplaceAll(copyOf(n, 0), g.worker, g.nodeName(n)))
	}
	return items
}

// copier returns what makes a copy of an object for a Node, with a host number in that Node's pod range.
func (g grower) copier(text item) func(node, host int) item {
	fields, between := own.FindAllString(text, -1), own.Split(text, -1)
	return func(node, host int) item {
		var out strings.Builder
		earlier, volume := time.Duration(g.random.IntN(30*24*3600))*time.Second, g.random.IntN(1<<20)
		for i, field := range fields {
			at, notTime := time.Parse(time.RFC3339, field)
			switch {
			case notTime == nil:
				field = at.Add(-earlier).Format(time.RFC3339)
			case strings.HasPrefix(field, "172."):
				field = address("172.19.0.0", node).String()
			case strings.HasPrefix(field, "192."):
				field = address("192.1.0.0", node<<8+host).String()
			case strings.HasPrefix(field, "containerd"):
				field = fmt.Sprintf("containerd://%016x%016x%016x%016x", g.random.Uint64(), g.random.Uint64(), g.random.Uint64(), g.random.Uint64())
			case strings.HasPrefix(field, "kube-api"):
				field = fmt.Sprintf("kube-api-access-%05x", volume)
			case strings.Contains(field, "uid"):
				field = fmt.Sprintf(`%s%012x"`, field[:len(field)-13], g.random.Int64N(1<<48))
			default:
				field = fmt.Sprintf(`"resourceVersion": "%d"`, g.random.Uint32())
			}
			out.WriteString(between[i] + field)
		}
		return out.String() + between[len(fields)]
	}
}

// applications are copies of CoreDNS under other names, each with its own image and arguments.
func (g grower) applications(nodes, pods int) (items []item) {
	isModel := func(o *unstructured.Unstructured) bool { return strings.HasPrefix(o.GetName(), "coredns-") }
	all := g.seen.Workload().List("Pod")
	pod := all[slices.IndexFunc(all, isModel)]
	home, _, _ := unstructured.NestedString(pod.Object, "spec", "nodeName")
	deployment, copyOf := counted(itemOf(g.seen.Workload().Get("Deployment", "kube-system", "coredns")), replicas), g.copier(itemOf(pod))
	var rename *strings.Replacer
	for i := range pods {
		if i%replicas == 0 {
			name := fmt.Sprint("app", i/replicas)
			rename = strings.NewReplacer("coredns", name, "kube-dns", name, "kube-system", fmt.Sprint("team", i/replicas/25))
			items = append(items, rename.Replace(deployment))
		}
		node := 2 + i%(nodes-2)
		text := strings.ReplaceAll(copyOf(node, 10+i/(nodes-2)), home, g.nodeName(node))
		items = append(items, rename.Replace(strings.ReplaceAll(text, pod.GetName(), fmt.Sprint(pod.GetName(), i))))
	}
	return items
}

func writeList(path string, items []item) error {
	const between = ",\n" + indent + indent
	return os.WriteFile(path, []byte("{\n"+indent+`"apiVersion": "v1",`+"\n"+indent+`"items": [`+between[1:]+strings.Join(items, between)+
		"\n"+indent+"],\n"+indent+`"kind": "List"`+"\n}\n"), 0o644)
}
