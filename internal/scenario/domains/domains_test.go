package domains

import (
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/framework/snapshot"
)

const (
	asList    = "[{name: '1', controlPlane: true}, {name: '2', controlPlane: true}, {name: '3'}]"
	asMapping = "{'1': {controlPlane: true}, '2': {controlPlane: true}, '3': {}}"
)

// cluster takes each Machine as ROLE:DOMAIN:ZONE.
func cluster(t *testing.T, offered, machines string) *snapshot.Snapshot {
	in := snapshot.Input{Name: "c", Management: snapshot.Collection{Kinds: []string{"Cluster", "Machine", "AcmeCluster"}}, Workload: snapshot.Collection{Kinds: []string{"Node"}}}
	add := func(to *snapshot.Collection, format string, args ...any) {
		object := &unstructured.Unstructured{}
		if err := yaml.Unmarshal(fmt.Appendf(nil, format, args...), object); err != nil {
			t.Fatal(err)
		}
		to.Objects = append(to.Objects, object)
	}
	add(&in.Management, "{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: c}, spec: {infrastructureRef: {kind: AcmeCluster, name: c}}}")
	add(&in.Management, "{apiVersion: infrastructure.cluster.x-k8s.io/v1, kind: AcmeCluster, metadata: {name: c}, status: {failureDomains: %s}}", offered)
	for i, machine := range strings.Fields(machines) {
		parts := strings.Split(machine, ":")
		add(&in.Management, "{apiVersion: cluster.x-k8s.io/v1beta2, kind: Machine, metadata: {name: m%d, labels: {cluster.x-k8s.io/%s: ''}}, "+
			"spec: {clusterName: c, failureDomain: '%s'}, status: {nodeRef: {name: n%[1]d}}}", i, parts[0], parts[1])
		add(&in.Workload, "{apiVersion: v1, kind: Node, metadata: {name: n%d, labels: {topology.kubernetes.io/zone: '%s'}}}", i, parts[2])
	}
	return snapshot.New(in)
}

func TestJudge(t *testing.T) {
	for _, c := range []struct{ machines, zone, want string }{
		{"control-plane:1:1 control-plane:2:2 control-plane:1:1 worker:3:3 worker::9", "", "pass: each of 4 Nodes is in the zone of its Machine or pool; the control plane has 2 in 1, 1 in 2"},
		{"control-plane:1:north-1 worker:3:north-3", ".+-{failureDomain}", "pass: each of 2 Nodes is in the zone of its Machine or pool; the control plane's spread was not tested"},
		{"control-plane:1:north-11", ".+-{failureDomain}", `fail: Node n0 has the zone "north-11"`},
		{"control-plane:1:1 worker:3:1", "", `fail: Node n1 has the zone "1", and its Machine m1 is in the failure domain 3`},
		{"control-plane:1:", "", `fail: Node n0 has the zone ""`},
		{"control-plane:1:1 control-plane:1:1 control-plane:1:1", "", "fail: The control plane's Machines are not spread evenly: 3 in 1, 0 in 2"},
		{"control-plane::1", "", "fail: Machine m0 is in no failure domain"},
		{"control-plane:3:3", "", "fail: Machine m0 is in the failure domain 3, which is not for the control plane"},
		{"worker:4:4", "", "fail: Machine m0 is in the failure domain 4, and the infrastructure cluster offers 1, 2, 3"},
		{"worker::1", "", "unproven"},
	} {
		for _, offered := range []string{asList, asMapping} {
			f := Judge(cluster(t, offered, c.machines), c.zone)
			got := "pass: " + f.Proof
			if len(f.Causes) > 0 {
				got = "fail: " + f.Causes[0].Message
			} else if f.Doubt != "" {
				got = "unproven"
			}
			if !strings.HasPrefix(got, c.want) {
				t.Errorf("%s: got %s, want %s", c.machines, got, c.want)
			}
		}
	}
	if f := Judge(cluster(t, "[]", "control-plane::"), ""); f.Doubt == "" {
		t.Errorf("with none on offer: %+v", f)
	}
}
