package config

import (
	"reflect"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/seatrial/seatrial/framework/snapshot"
)

func networkOver(t *testing.T, network snapshot.Network, text string) (snapshot.Network, Errors) {
	t.Helper()
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		t.Fatal(err)
	}
	r := &reader{file: "f", literal: true, flattened: map[*yaml.Node]*[]entry{}}
	r.network(document.Content[0], &network)
	return network, r.errs
}

func TestANetworkIsLaidOverAnotherAndLeavesItAlone(t *testing.T) {
	const stock = "{nodePorts: {protocols: [TCP], nodes: workers}, loadBalancer: {annotations: {a: x, b: y}}}"
	base, _ := networkOver(t, snapshot.Network{}, stock)
	got, errs := networkOver(t, base, "{nodePorts: {protocols: [UDP]}, loadBalancer: {annotations: {a: null, c: true}}}")
	want := snapshot.Network{
		NodePorts:           snapshot.NodePorts{Protocols: []string{"UDP"}, Nodes: "workers"},
		BalancerAnnotations: map[string]string{"b": "y", "c": "true"},
	}
	if len(errs) > 0 || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, errs)
	}
	expanded := expandNetwork(base, func(_ string, texts []string) []string { return []string{strings.ToUpper(texts[0])} })
	if fresh, _ := networkOver(t, snapshot.Network{}, stock); !reflect.DeepEqual(base, fresh) || expanded.BalancerAnnotations["a"] != "X" {
		t.Errorf("the base is now %+v, and expands to %+v", base, expanded)
	}
}

func TestMistakesInANetwork(t *testing.T) {
	for text, want := range map[string]string{
		"nodeports: {}":                           `did you mean "nodePorts"`,
		"nodePorts: {protocols: []}":              "write nodes: none",
		"nodePorts: {protocols: TCP}":             "must be a list",
		"nodePorts: {protocols: [SCTP]}":          `unknown protocol "SCTP"`,
		"nodePorts: {nodes: worker}":              `did you mean "workers"`,
		"loadBalancer: {annotations: {a b: c}}":   "an annotation's key",
		"loadBalancer: {annotations: {a: [b,c]}}": "must be a single value",
	} {
		if _, errs := networkOver(t, snapshot.Network{}, text); len(errs) != 1 || !strings.Contains(errs.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, errs, want)
		}
	}
}

func TestTheBundledProfilesStockNetworks(t *testing.T) {
	want := map[string]snapshot.Network{
		"aws":       {NodePorts: snapshot.NodePorts{Protocols: []string{"TCP"}}},
		"openstack": {NodePorts: snapshot.NodePorts{Nodes: "workers"}},
		"hetzner":   {BalancerAnnotations: map[string]string{"load-balancer.hetzner.cloud/location": "${HCLOUD_REGION:=fsn1}"}},
	}
	for _, profile := range BundledProviders() {
		if got := profile.Expected.Network; !reflect.DeepEqual(got, want[profile.Name]) {
			t.Errorf("%s has %+v", profile.Name, got)
		}
	}
}
