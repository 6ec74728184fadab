// Package management stands up the kind clusters that run Cluster API and a provider, and the lab's cloud API beside them.
// It runs in a process that is inside the lab's network.
package management

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/data"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/kube/apply"
	"github.com/seatrial/seatrial/internal/lab/cache"
	"github.com/seatrial/seatrial/internal/lab/engine"
	"github.com/seatrial/seatrial/internal/lab/providers"
	"github.com/seatrial/seatrial/internal/lab/record"
	"github.com/seatrial/seatrial/internal/text/progress"
)

// limited bounds a change to a management cluster. That takes a minute, and the time to pull the providers' images.
func limited(ctx context.Context) (context.Context, context.CancelFunc) {
	limit := max(10*time.Minute, apply.Stall(ctx))
	return context.WithTimeoutCause(ctx, limit, fmt.Errorf("the management cluster was not ready within %s; on a slow machine, set timeouts.stall above that", limit))
}

// ErrRefused marks an error that is the provider's fault, and not the lab's.
var ErrRefused = errors.New("the provider failed")

// Spec is all that a management cluster is made from. It holds secrets.
type Spec struct {
	// LabDir is the lab's private folder.
	LabDir string
	// Name is the kind cluster's, and Kubeconfig the path of its kubeconfig.
	Name, Kubeconfig string
	// Existing says that the cluster is the user's, and Unused that each cell makes its own.
	Existing, Unused bool
	// Sealed says that the cluster does not outlive the host's kernel.
	Sealed    bool
	NodeImage string
	// IPv6 gives its pods an IPv6 address too, which makes each start a little later.
	IPv6 bool
	// Wanted is what the config says of it.
	Wanted config.Management
	// Images names what kubeadm and the bundled issuer run. kubeadm chooses what is empty.
	Images map[string]string
	// Socket is the engine's, for a provider that makes containers.
	Socket string
	// Subnets are those of the engine's network, once this cluster is on it. CAPD's control planes then take no connection from elsewhere.
	Subnets []string
	// NodeFiles are written to the node, and Preload names the images that are copied to it from the engine.
	NodeFiles map[string]string
	Preload   []string
	// CertManager is its manifest. Without one, the bundled issuer stands in.
	CertManager []byte
	Providers   []providers.Provider
	// Variables are those of the providers' components.
	Variables map[string]string
	Cloud     *Cloud
	// Stall is the longest of the run's cells.
	Stall time.Duration
}

// Own describes a further management cluster like this one.
func (s Spec) Own(name string, set []providers.Provider) Spec {
	s.Name, s.Kubeconfig, s.Providers = name, record.ClusterStore(s.LabDir).Kubeconfig(name), set
	return s
}

// SetUp makes the run's management cluster. In a kept lab it finds it made, and only brings the agents up to date.
func SetUp(ctx context.Context, spec Spec, log *progress.Log) (err error) {
	ctx = apply.WithStall(ctx, spec.Stall)
	switch {
	case spec.Existing:
		err = spec.examineExisting(ctx)
	// It is kind that makes the network.
	case spec.Unused && engine.Docker{}.Run(ctx, "network", "inspect", engine.Network) == nil:
	default:
		err = spec.createOrReuse(ctx, log)
	}
	if err != nil {
		return err
	}
	if spec.Cloud != nil {
		if err := spec.Cloud.start(ctx); err != nil {
			return fmt.Errorf("starting the instance API: %w", err)
		}
	}
	return Sweep(ctx, record.ClusterStore(spec.LabDir), func(c record.Cluster) bool { return !c.Kept }, log)
}

func (s Spec) createOrReuse(ctx context.Context, log *progress.Log) error {
	// A candidate that was rebuilt under the same tag is another candidate.
	var builds []string
	for _, p := range s.Providers {
		if !p.Built && slices.Contains(s.Preload, p.Controller()) {
			builds = append(builds, engine.Docker{}.ImageID(ctx, p.Controller()))
		}
	}
	marker, fingerprint := filepath.Join(s.LabDir, "management.ready"), cache.Hash([]any{s.Providers, s.variablesOf(s.Providers), builds, s.Wanted, s.IPv6})
	made, err := os.ReadFile(marker)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if err := s.Create(ctx, log); err != nil {
			return err
		}
		return os.WriteFile(marker, []byte(fingerprint), 0o600)
	case err != nil:
		return err
	case string(made) != fingerprint:
		return errors.New("the kept lab has another management cluster or other providers than this run's: remove it with `seatrial clean`")
	}
	log.Printf("reusing the kept management cluster")
	ctx, cancel := limited(ctx)
	defer cancel()
	api, err := s.prepare(ctx)
	if err != nil {
		return err
	}
	return awaitProviders(ctx, api)
}

// variablesOf leaves out the variables that only another release uses.
func (s Spec) variablesOf(set []providers.Provider) map[string]string {
	used := maps.Clone(s.Variables)
	maps.DeleteFunc(used, func(name, _ string) bool {
		return !slices.ContainsFunc(set, func(p providers.Provider) bool { return bytes.Contains(p.Components, []byte(name)) })
	})
	return used
}

// Start makes a kind cluster that is ready for the providers.
func (s Spec) Start(ctx context.Context, log *progress.Log) (api client.Client, err error) {
	err = log.Step("management cluster "+s.Name, 20*time.Second, func() error {
		if err := s.createCluster(ctx); err != nil {
			return fmt.Errorf("creating the kind cluster: %w", err)
		}
		api, err = s.prepare(ctx)
		return err
	})
	return api, err
}

// Create makes a kind cluster, installs the providers, and waits until they serve.
func (s Spec) Create(ctx context.Context, log *progress.Log) error {
	ctx, cancel := limited(ctx)
	defer cancel()
	api, err := s.Start(ctx, log)
	if err != nil {
		return err
	}
	tested := providers.Infrastructure(s.Providers)
	title := "Cluster API and " + tested.Name + " " + tested.Version
	err = log.Step(title, 20*time.Second, func() error {
		err := s.applyManifests(ctx, api)
		if err == nil {
			err = s.install(ctx)
		}
		if err != nil {
			return err
		}
		return awaitProviders(ctx, api)
	})
	if err != nil {
		return fmt.Errorf("installing %s: %w", title, err)
	}
	return nil
}

// prepare gives the node its files and images, and the cluster what issues certificates.
func (s Spec) prepare(ctx context.Context) (client.Client, error) {
	if err := s.furnishNode(ctx); err != nil {
		return nil, err
	}
	_, api, err := apply.Connect(s.Kubeconfig)
	if err != nil {
		return nil, err
	}
	name, manifest := "cert-manager.yaml", s.CertManager
	if manifest == nil {
		name = "issuer.yaml"
		if manifest, err = data.Files.ReadFile("management/" + name); err == nil {
			manifest, err = config.Expand(name, manifest, config.Variables{}.With(s.Images))
		}
		if err != nil {
			return nil, err
		}
	}
	objects, err := config.ParseObjects(name, manifest)
	if err == nil {
		err = apply.Objects(ctx, api, "", objects)
	}
	for _, object := range objects {
		// The stand-in has no webhook, so the providers can be installed while it starts.
		if err == nil && s.CertManager != nil {
			err = awaitServing(ctx, api, object)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("installing %s: %w", strings.TrimSuffix(name, ".yaml"), err)
	}
	return api, awaitIssuerKinds(ctx, api)
}
