package cell

import (
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/data"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

// balancerSpecs says where each of CAPD's kinds describes the control plane's load balancer.
var balancerSpecs = map[string]string{
	"DevCluster": "spec.backend.docker", "DevClusterTemplate": "spec.template.spec.backend.docker",
	"DockerCluster": "spec", "DockerClusterTemplate": "spec.template.spec",
}

// closeBalancer gives HAProxy Seatrial's config, unless the template has its own. CAPD publishes the container's ports on every address
// of the host, and its own config has a statistics page with which anyone can disable the control plane.
func (m *manifests) closeBalancer() error {
	const name = "seatrial-haproxy"
	referred := false
	for _, object := range m.objects {
		at, ok := balancerSpecs[object.GetKind()]
		if !ok {
			continue
		}
		path := strings.Split(at, ".")
		if _, found, _ := unstructured.NestedFieldNoCopy(object.Object, path...); !found && path[len(path)-1] == "docker" { // its backend is in memory
			continue
		}
		path = append(path, "loadBalancer", "customHAProxyConfigTemplateRef", "name")
		if own := facts.Str(object, path...); own != "" {
			continue
		}
		if err := unstructured.SetNestedField(object.Object, name, path...); err != nil {
			return err
		}
		referred = true
	}
	if !referred {
		return nil
	}
	text, err := data.Files.ReadFile("templates/haproxy.cfg")
	clients := strings.Join(m.plan.Management.Subnets, " ")
	if clients == "" {
		clients = "0.0.0.0/0 ::/0"
	}
	// CAPD reads it again whenever it deletes a control-plane machine. So it has no owner, and the label makes clusterctl move it.
	settings := &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "v1", "kind": "ConfigMap",
		"metadata": map[string]any{"name": name, "labels": map[string]any{"clusterctl.cluster.x-k8s.io/move": ""}},
		"data":     map[string]any{"value": strings.ReplaceAll(string(text), "${CLIENTS}", clients)},
	}}
	m.objects = append([]*unstructured.Unstructured{settings}, m.objects...)
	return err
}
