package management

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	clusterctlv1 "sigs.k8s.io/cluster-api/cmd/clusterctl/api/v1alpha3"
	clusterctl "sigs.k8s.io/cluster-api/cmd/clusterctl/client"
	clusterctlconfig "sigs.k8s.io/cluster-api/cmd/clusterctl/client/config"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/kube/apply"
	"github.com/seatrial/seatrial/internal/lab/providers"
)

// clusterctl returns a client whose repository, in the lab's folder, has the providers.
// It reads nothing of the user's own clusterctl settings.
func (s Spec) clusterctl(ctx context.Context) (clusterctl.Client, error) {
	repository := filepath.Join(s.LabDir, "providers", s.Name)
	settings := clusterctlconfig.NewMemoryReader()
	for name, value := range s.Variables {
		settings.Set(name, value)
	}
	settings.Set("overridesFolder", filepath.Join(repository, "no-overrides"))
	for _, p := range s.Providers {
		if p.Type == config.PlainManifest {
			continue
		}
		manifest, err := s.manifestOf(p)
		if err != nil {
			return nil, err
		}
		dir := filepath.Join(repository, p.Label(), p.Version)
		components := filepath.Join(dir, "components.yaml")
		err = errors.Join(os.MkdirAll(dir, 0o700), os.WriteFile(components, manifest, 0o600), os.WriteFile(filepath.Join(dir, "metadata.yaml"), p.Metadata, 0o600))
		if err == nil {
			_, err = settings.AddProvider(p.Name, clusterctlv1.ProviderType(p.Type), components)
		}
		if err != nil {
			return nil, err
		}
	}
	if err := settings.Init(ctx, ""); err != nil {
		return nil, err
	}
	configuration, err := clusterctlconfig.New(ctx, "", clusterctlconfig.InjectReader(settings))
	if err != nil {
		return nil, err
	}
	return clusterctl.New(ctx, "", clusterctl.InjectConfig(configuration))
}

func (s Spec) manifestOf(p providers.Provider) ([]byte, error) {
	return p.Given(s.Preload, config.Variables{}.With(s.Variables)).Manifest()
}

func byType(set []providers.Provider) (core string, others map[clusterctlv1.ProviderType][]string) {
	others = map[clusterctlv1.ProviderType][]string{}
	for _, p := range set {
		if kind := clusterctlv1.ProviderType(p.Type); kind == clusterctlv1.CoreProviderType {
			core = p.Name + ":" + p.Version
		} else {
			others[kind] = append(others[kind], p.Name+":"+p.Version)
		}
	}
	return core, others
}

// install does what `clusterctl init` does.
func (s Spec) install(ctx context.Context) error {
	client, err := s.clusterctl(ctx)
	if err != nil {
		return err
	}
	core, of := byType(s.Providers)
	_, err = client.Init(ctx, clusterctl.InitOptions{
		Kubeconfig: clusterctl.Kubeconfig{Path: s.Kubeconfig}, CoreProvider: core,
		BootstrapProviders: of[clusterctlv1.BootstrapProviderType], ControlPlaneProviders: of[clusterctlv1.ControlPlaneProviderType],
		InfrastructureProviders: of[clusterctlv1.InfrastructureProviderType], IPAMProviders: of[clusterctlv1.IPAMProviderType],
		RuntimeExtensionProviders: of[clusterctlv1.RuntimeExtensionProviderType], AddonProviders: of[clusterctlv1.AddonProviderType],
	})
	return s.blame(ctx, "clusterctl init", err)
}

// Upgrade does what `clusterctl upgrade apply` does for each provider whose version changes, and waits until they serve.
func (s Spec) Upgrade(ctx context.Context, to []providers.Provider) error {
	ctx, cancel := limited(ctx)
	defer cancel()
	core, of := byType(slices.DeleteFunc(slices.Clone(to), func(next providers.Provider) bool {
		return slices.ContainsFunc(s.Providers, func(p providers.Provider) bool { return p.Label() == next.Label() && p.Version == next.Version })
	}))
	s.Providers = to
	client, err := s.clusterctl(ctx)
	if err != nil {
		return err
	}
	err = client.ApplyUpgrade(ctx, clusterctl.ApplyUpgradeOptions{
		Kubeconfig: clusterctl.Kubeconfig{Path: s.Kubeconfig}, CoreProvider: core,
		BootstrapProviders: of[clusterctlv1.BootstrapProviderType], ControlPlaneProviders: of[clusterctlv1.ControlPlaneProviderType],
		InfrastructureProviders: of[clusterctlv1.InfrastructureProviderType], IPAMProviders: of[clusterctlv1.IPAMProviderType],
		RuntimeExtensionProviders: of[clusterctlv1.RuntimeExtensionProviderType], AddonProviders: of[clusterctlv1.AddonProviderType],
	})
	if err != nil {
		return s.blame(ctx, "clusterctl upgrade", err)
	}
	_, api, err := apply.Connect(s.Kubeconfig)
	if err != nil {
		return err
	}
	return awaitProviders(ctx, api)
}

// Move does what `clusterctl move` does, from a kubeconfig's cluster to this one.
func (s Spec) Move(ctx context.Context, from, namespace string) error {
	client, err := s.clusterctl(ctx)
	if err != nil {
		return err
	}
	err = client.Move(ctx, clusterctl.MoveOptions{
		FromKubeconfig: clusterctl.Kubeconfig{Path: from}, ToKubeconfig: clusterctl.Kubeconfig{Path: s.Kubeconfig}, Namespace: namespace,
	})
	if err != nil && answers(ctx, from) != nil {
		return err
	}
	return s.blame(ctx, "clusterctl move", err)
}

// blame lays an error of clusterctl's at the provider's door, as long as the cluster itself is well.
// A timeout is nobody's fault. clusterctl has already repeated the request.
func (s Spec) blame(ctx context.Context, doing string, err error) error {
	if err != nil && ctx.Err() != nil {
		return fmt.Errorf("%s: %w", doing, context.Cause(ctx))
	}
	if err == nil || apply.TimedOut(err) || answers(ctx, s.Kubeconfig) != nil {
		return err
	}
	return fmt.Errorf("%w: %s: %w", ErrRefused, doing, err)
}
