// Package views shows a Snapshot as a table of Nodes, an upgrade plan or a graph of objects.
//
// The models hold a cluster's text as it was read. Each writer escapes it for its own format.
package views

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

type object = unstructured.Unstructured

// at returns the value at a path of an object, which may be nil. A value that is absent or of another type is zero.
func at[T any](o *object, path ...string) T {
	return facts.Field[T](cmp.Or(o, &object{}).Object, path...)
}

func nodes(s *snapshot.Snapshot) []*corev1.Node {
	return facts.List[corev1.Node](s.Workload(), "", "Node")
}

func machines(s *snapshot.Snapshot) []*object {
	return facts.Objects(s.Management(), facts.Group, "Machine")
}

// nodesUnseen says why the Snapshot's Nodes cannot be relied on, or is nil if they can.
func nodesUnseen(s *snapshot.Snapshot) error {
	switch {
	case s.WorkloadError() != "":
		return fmt.Errorf("the workload cluster was not read: %s", s.WorkloadError())
	case !s.Workload().Collected("Node"):
		return errors.New("the Nodes were not collected: give the workload cluster too, with the right to list them")
	}
	return nil
}

func clusterName(s *snapshot.Snapshot) string {
	if c := s.Cluster(); c != nil {
		return c.GetNamespace() + "/" + c.GetName()
	}
	return ""
}

// classOf returns the namespace and the name of a Cluster's class, in either API version.
func classOf(cluster *object) (namespace, name string) {
	field := func(path string) string { return facts.Str(cluster, strings.Split(path, ".")...) }
	return cmp.Or(field("spec.topology.classRef.namespace"), field("spec.topology.classNamespace"), field("metadata.namespace")),
		cmp.Or(field("spec.topology.classRef.name"), field("spec.topology.class"))
}
