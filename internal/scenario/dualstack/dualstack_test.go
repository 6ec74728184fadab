package dualstack

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/framework/snapshot"
)

func TestEachNodeAndPodNeedsBothFamilies(t *testing.T) {
	const v4, v6 = "192.0.2.1", "2001:db8::1"
	for _, c := range []struct {
		node, pod   [2]string
		hostNetwork bool
		want        string
	}{
		{node: [2]string{v4, v6}, pod: [2]string{v6, v4}, want: "1 Node and 1 pod have"},
		{node: [2]string{v4, v4}, pod: [2]string{v4, v6}, want: "Node n1 has no IPv6 address"},
		{node: [2]string{v4, v6}, pod: [2]string{v6, v6}, want: "Pod a/p has no IPv4 address"},
		{node: [2]string{v4, v6}, pod: [2]string{v4, v4}, hostNetwork: true, want: "no pod with a network of its own"},
	} {
		var objects []*unstructured.Unstructured
		err := yaml.Unmarshal(fmt.Appendf(nil, `
- {apiVersion: v1, kind: Node, metadata: {name: n1}, status: {addresses: [{type: InternalIP, address: %q}, {type: ExternalIP, address: %q}]}}
- {apiVersion: v1, kind: Pod, metadata: {namespace: a, name: p}, spec: {hostNetwork: %t}, status: {phase: Running, podIPs: [{ip: %q}, {ip: %q}]}}`,
			c.node[0], c.node[1], c.hostNetwork, c.pod[0], c.pod[1]), &objects)
		if err != nil {
			t.Fatal(err)
		}
		f := Addresses(snapshot.New(snapshot.Input{Workload: snapshot.Collection{Kinds: []string{"Node", "Pod"}, Objects: objects}}))
		got := f.Doubt + f.Proof
		if len(f.Causes) > 0 {
			got = f.Causes[0].Message
		}
		if !strings.HasPrefix(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

type answering struct {
	client.Client
	err error
}

func (a answering) Create(context.Context, client.Object, ...client.CreateOption) error { return a.err }

func TestOnlyARefusalOfTheServiceIsACause(t *testing.T) {
	if f := Services(t.Context(), answering{err: apierrors.NewInvalid(schema.GroupKind{Kind: "Service"}, "", nil)}); len(f.Causes) != 1 || f.Err != nil {
		t.Errorf("a refusal gives %+v", f)
	}
	if f := Services(t.Context(), answering{err: errors.New("no route")}); len(f.Causes) != 0 || f.Err == nil {
		t.Errorf("an outage gives %+v", f)
	}
}
