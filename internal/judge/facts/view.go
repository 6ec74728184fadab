// Package facts joins a Snapshot's objects into the facts that checks and rules share.
package facts

import (
	"runtime"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/memo"
	"github.com/seatrial/seatrial/internal/kube/convert"
)

// Object is any object, read by field path.
type Object = unstructured.Unstructured

// View is a Snapshot with its joins. Its slices are in order of namespace and name.
type View struct {
	*snapshot.Snapshot
	// Nodes leaves out virtual ones, which have no machine, kubelet or agents of their own.
	Nodes     []*corev1.Node
	Pods      []*corev1.Pod
	Workloads []*Workload
	Machines  []*Machine
	Pools     []*Object
	// CCMs and CNIs are the workloads in each role that exist.
	CCMs, CNIs []*Workload
	// System are the workloads of the control plane, DNS and kube-proxy.
	System []*Workload
	// Deliveries are the resource sets' sources and the Helm charts that select the Cluster.
	Deliveries []*Delivery
	// Unneeded are the sets' sources that do not exist and that nothing waits for. They are not among the Deliveries.
	Unneeded []*Delivery

	// These answer the questions of one job each.
	Cloud      *Cloud
	Network    *Network
	Health     *Health
	Delivering *Delivering
	Future     *Future

	// Statements holds what package statement gathers, and Progress when the cluster last changed.
	Statements, Progress memo.Cell

	nodesByName map[string]*corev1.Node
	nodesByID   map[string][]*corev1.Node
	// machinesByID has the first Machine with each provider ID.
	machinesByID map[string]*Machine

	mutex sync.Mutex
	next  time.Time
}

// Cloud knows of the cloud controller manager, the kubelets' flags and provider IDs.
type Cloud struct {
	*View
	synced func() map[string]*Object
}

// Network knows of addresses, ranges, Services and kube-proxy.
type Network struct {
	*View
	announced func() map[string]*Object
}

// Health knows which objects, Nodes and system workloads are away from their goals, and what holds up a drain.
type Health struct {
	*View
	pulls       func() map[containerKey]time.Time
	leaseClock  func() time.Time
	unconverged func() []Trouble
}

// Delivering knows of addons, and of the resource sets and charts that bring them.
type Delivering struct{ *View }

// Future knows what a template that has not been applied would make.
type Future struct{ *View }

// Of returns the Snapshot's View, which is built once.
func Of(s *snapshot.Snapshot) *View {
	return memo.Get(s, func() *View {
		v := &View{Snapshot: s, nodesByName: map[string]*corev1.Node{}, nodesByID: map[string][]*corev1.Node{}}
		v.Nodes, v.Pods = slices.DeleteFunc(List[corev1.Node](s.Workload(), "", "Node"), isVirtual), List[corev1.Pod](s.Workload(), "", "Pod")
		for _, n := range v.Nodes {
			v.nodesByName[n.Name] = n
			if id := n.Spec.ProviderID; id != "" {
				v.nodesByID[id] = append(v.nodesByID[id], n)
			}
		}
		cloud, network, health := &Cloud{View: v}, &Network{View: v}, &Health{View: v}
		cloud.synced, network.announced = sync.OnceValue(cloud.syncedEvents), sync.OnceValue(network.announcedIPs)
		health.pulls, health.leaseClock = sync.OnceValue(health.firstPulls), sync.OnceValue(health.readLeaseClock)
		health.unconverged = sync.OnceValue(health.findUnconverged)
		v.Cloud, v.Network, v.Health, v.Delivering, v.Future = cloud, network, health, &Delivering{v}, &Future{v}
		v.joinMachines()
		v.machinesByID = map[string]*Machine{}
		for _, m := range slices.Backward(v.Machines) {
			v.machinesByID[m.ID] = m
		}
		delete(v.machinesByID, "")
		v.joinWorkloads()
		v.assignRoles()
		v.Delivering.joinDeliveries()
		v.Delivering.setAsideUnneeded()
		return v
	})
}

// Objects returns the objects of a kind in one API group, since other projects reuse names such as Node and Machine.
func Objects(side snapshot.Side, group, kind string) []*Object {
	var out []*Object
	for _, o := range side.List(kind) {
		if o.GroupVersionKind().Group == group {
			out = append(out, o)
		}
	}
	return out
}

// An object has little in common with those beyond its neighbours by name.
const worthACore, neighbours = 500, 256

// List is Objects, converted to one of Kubernetes' own types.
func List[T any](side snapshot.Side, group, kind string) []*T {
	objects := Objects(side, group, kind)
	if len(objects) == 0 {
		return nil
	}
	out, cores := make([]*T, len(objects)), min(runtime.GOMAXPROCS(0), 1+len(objects)/worthACore)
	var converting sync.WaitGroup
	for first := range cores {
		converting.Go(func() {
			converter := convert.Converter{}
			for i := first * len(objects) / cores; i < (first+1)*len(objects)/cores; i++ {
				if i%neighbours == 0 {
					clear(converter)
				}
				out[i] = typedBy[T](converter, objects[i].Object)
			}
		})
	}
	converting.Wait()
	return out
}

// Typed converts fields to one of Kubernetes' own types.
func Typed[T any](fields map[string]any) *T { return typedBy[T](nil, fields) }

func typedBy[T any](converter convert.Converter, fields map[string]any) *T {
	out := new(T)
	// An API server never sends a malformed object and Load refuses one. If one gets here anyway,
	// its remaining fields stay empty, which reads as not ready.
	if err := converter.Into(fields, out); err != nil && Unknown(fields) {
		return typedAround[T](fields)
	}
	return out
}

// Held reports whether d has passed since a moment. If not, Next will be no later than when it has.
func (v *View) Held(since time.Time, d time.Duration) bool {
	deadline := since.Add(d)
	if !deadline.After(v.Now()) {
		return true
	}
	v.mutex.Lock()
	defer v.mutex.Unlock()
	if v.next.IsZero() || deadline.Before(v.next) {
		v.next = deadline
	}
	return false
}

// Next is the earliest time at which an answer that Held has given changes, or zero.
func (v *View) Next() time.Time {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	return v.next
}

// Sees reports whether the workload side is current and has all of the kinds.
func (v *View) Sees(kinds ...string) bool {
	for _, kind := range kinds {
		if !v.Workload().Collected(kind) {
			return false
		}
	}
	return v.WorkloadError() == ""
}
