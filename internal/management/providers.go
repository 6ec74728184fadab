package management

import (
	"context"
	"os"
	"path/filepath"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	clusterctlv1 "sigs.k8s.io/cluster-api/cmd/clusterctl/api/v1alpha3"
	clusterctl "sigs.k8s.io/cluster-api/cmd/clusterctl/client"
	clusterctlconfig "sigs.k8s.io/cluster-api/cmd/clusterctl/client/config"
	utilyaml "sigs.k8s.io/cluster-api/util/yaml"
)

var features = map[string]string{
	// The limiter holds each object's reconciles a second apart, which a lab with one cluster does not need.
	"EXP_RECONCILER_RATE_LIMITING": "false",
	// The topology template and the CNI hook need these.
	"CLUSTER_TOPOLOGY": "true", "EXP_RUNTIME_SDK": "true",
}

// installProviders does what `clusterctl init` does, from a repository in the lab's folder.
// It reads nothing of the user's own clusterctl settings.
func installProviders(ctx context.Context, spec Spec) error {
	repository := filepath.Join(spec.LabDir, "providers")
	settings := clusterctlconfig.NewMemoryReader()
	settings.Set("overridesFolder", filepath.Join(repository, "no-overrides"))
	for name, value := range features {
		settings.Set(name, value)
	}

	wanted := map[clusterctlv1.ProviderType][]string{}
	for _, provider := range spec.Providers {
		components, err := provider.publish(repository)
		if err != nil {
			return err
		}
		kind := clusterctlv1.ProviderType(provider.Type)
		if _, err := settings.AddProvider(provider.Name, kind, components); err != nil {
			return err
		}
		wanted[kind] = append(wanted[kind], provider.Name+":"+provider.Version)
	}
	if err := settings.Init(ctx, ""); err != nil {
		return err
	}
	configuration, err := clusterctlconfig.New(ctx, "", clusterctlconfig.InjectReader(settings))
	if err != nil {
		return err
	}
	client, err := clusterctl.New(ctx, "", clusterctl.InjectConfig(configuration))
	if err != nil {
		return err
	}
	_, err = client.Init(ctx, clusterctl.InitOptions{
		Kubeconfig:              clusterctl.Kubeconfig{Path: spec.kubeconfig()},
		CoreProvider:            wanted[clusterctlv1.CoreProviderType][0],
		BootstrapProviders:      wanted[clusterctlv1.BootstrapProviderType],
		ControlPlaneProviders:   wanted[clusterctlv1.ControlPlaneProviderType],
		InfrastructureProviders: wanted[clusterctlv1.InfrastructureProviderType],
	})
	return err
}

// publish lays the release out as clusterctl expects, with the lab's image, and returns its components' path.
func (p Provider) publish(repository string) (string, error) {
	dir := filepath.Join(repository, p.Label, p.Version)
	if err := os.RemoveAll(dir); err != nil {
		return "", err
	}
	if err := os.CopyFS(dir, os.DirFS(p.Dir)); err != nil {
		return "", err
	}
	path := filepath.Join(dir, "components.yaml")
	text, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	objects, err := utilyaml.ToUnstructured(text)
	if err != nil {
		return "", err
	}
	for i := range objects {
		if objects[i].GetKind() == "Deployment" {
			if err := p.tune(&objects[i]); err != nil {
				return "", err
			}
		}
	}
	if text, err = utilyaml.FromUnstructured(objects); err != nil {
		return "", err
	}
	return path, os.WriteFile(path, text, 0o600)
}

// tune sets the controller's image, and takes out what delays it: the election of one replica, and its probes' settings.
func (p Provider) tune(object *unstructured.Unstructured) error {
	var deployment appsv1.Deployment
	err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &deployment)
	if err != nil {
		return err
	}
	manager := &deployment.Spec.Template.Spec.Containers[0]
	manager.Image = p.Image
	manager.Args = slices.DeleteFunc(manager.Args, func(arg string) bool { return arg == "--leader-elect" })
	// On a busy host this probe times out, and the restart that follows loses more time than the wait would.
	manager.LivenessProbe = nil
	manager.ReadinessProbe.PeriodSeconds, manager.ReadinessProbe.TimeoutSeconds, manager.ReadinessProbe.FailureThreshold = 1, 5, 30
	object.Object, err = runtime.DefaultUnstructuredConverter.ToUnstructured(&deployment)
	return err
}
