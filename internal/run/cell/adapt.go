package cell

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/internal/config"
)

// kubeadmSpecs says where each kind keeps a KubeadmConfig's spec.
var kubeadmSpecs = map[string]string{
	"KubeadmConfig": "spec", "KubeadmConfigTemplate": "spec.template.spec",
	"KubeadmControlPlane": "spec.kubeadmConfigSpec", "KubeadmControlPlaneTemplate": "spec.template.spec.kubeadmConfigSpec",
}

// containerSpecs says where each of CAPD's kinds describes a machine's container.
var containerSpecs = map[string]string{
	"DevMachine": "spec.backend.docker", "DevMachineTemplate": "spec.template.spec.backend.docker",
	"DockerMachine": "spec", "DockerMachineTemplate": "spec.template.spec",
	"DevMachinePool": "spec.backend.docker", "DevMachinePoolTemplate": "spec.template.spec.backend.docker",
	"DockerMachinePool": "spec.template", "DockerMachinePoolTemplate": "spec.template.spec.template",
}

// adapt lets the machines find their images in this lab, and notes which they are made from.
func (m *manifests) adapt() error {
	environment := m.plan.Environment
	files, err := environment.Mirror.NodeFiles(environment.Pulled...)
	for _, object := range m.objects {
		if path, ok := kubeadmSpecs[object.GetKind()]; ok {
			err = errors.Join(err, adaptKubeadm(object.Object, strings.Split(path, "."), files))
		}
		if path, ok := containerSpecs[object.GetKind()]; ok {
			err = errors.Join(err, m.adaptContainer(object.Object, strings.Split(path, ".")))
		}
	}
	return err
}

func adaptKubeadm(object map[string]any, path []string, files map[string]string) error {
	spec, _, _ := unstructured.NestedMap(object, path...)
	// The template's tags are empty where kubeadm is to choose, and Cluster API refuses a mapping that holds nothing.
	if settings, ok := spec["clusterConfiguration"].(map[string]any); ok && dropNulls(settings) {
		delete(spec, "clusterConfiguration")
	}
	if spec == nil {
		spec = map[string]any{}
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		list, _ := spec["files"].([]any)
		if !slices.ContainsFunc(list, func(item any) bool { file, _ := item.(map[string]any); return file["path"] == name }) {
			spec["files"] = append(list, map[string]any{"path": name, "content": files[name]})
		}
	}
	if len(spec) == 0 {
		return nil
	}
	return unstructured.SetNestedMap(object, spec, path...)
}

// dropNulls tells whether that emptied the mapping.
func dropNulls(mapping map[string]any) (emptied bool) {
	had := len(mapping)
	maps.DeleteFunc(mapping, func(_ string, value any) bool {
		inner, ok := value.(map[string]any)
		return value == nil || ok && dropNulls(inner)
	})
	return had > 0 && len(mapping) == 0
}

func (m *manifests) adaptContainer(object map[string]any, path []string) error {
	spec, found, _ := unstructured.NestedMap(object, path...)
	if !found && path[len(path)-1] == "docker" { // its backend is in memory
		return nil
	}
	if spec == nil {
		spec = map[string]any{}
	}
	image, _ := spec["customImage"].(string)
	// CAPD would pull an image of its own choice from its origin.
	mirror, usual := m.plan.Environment.Mirror, m.plan.Images()["NODE_IMAGE"]
	if !m.choosesImage && (mirror.URL != "" || mirror.Loaded(usual) || usual != NodeImage(m.plan.Config.KubernetesVersion)) {
		image = usual
	}
	if image != "" {
		m.machines, spec["customImage"] = append(m.machines, image), m.plan.Environment.Mirror.Name(image)
	}
	for _, name := range m.plan.Environment.Preload {
		if list, _ := spec["preLoadImages"].([]any); !slices.Contains(list, any(name)) {
			spec["preLoadImages"] = append(list, name)
		}
	}
	return unstructured.SetNestedMap(object, spec, path...)
}

// confine finds what would change an existing management cluster outside the cell's namespace, as far as names tell.
func (m *manifests) confine() {
	for _, object := range m.objects {
		if namespace := object.GetNamespace(); namespace != "" && namespace != m.plan.Cluster.Namespace() {
			m.lacking = append(m.lacking, outside(object))
		}
	}
	if len(m.extensions) > 0 {
		m.lacking = append(m.lacking, "it needs "+m.extensions[0].Name()+" in the management cluster, and Seatrial installs nothing in an existing one")
	}
	if m.plan.OwnsManagement() || m.plan.HasSuite(config.MoveSuite) {
		m.lacking = append(m.lacking, "it needs a management cluster of its own: run it without --kubeconfig")
	}
}

func outside(object *unstructured.Unstructured) string {
	return object.GetKind() + " " + object.GetName() + " is outside the cell's namespace, and Seatrial changes nothing else in an existing management cluster: " +
		"give it the namespace ${NAMESPACE}, or make it yourself and take it out of the cell's files"
}
