// Package management stands up the kind cluster that runs Cluster API and CAPD, and the lab's cloud API beside it.
// It runs in a process that is inside the lab's network.
package management

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/data"
	"github.com/seatrial/seatrial/internal/apply"
	"github.com/seatrial/seatrial/internal/cache"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/images"
	"github.com/seatrial/seatrial/internal/progress"
	"github.com/seatrial/seatrial/internal/record"
)

// setUpLimit bounds the whole set-up, which usually takes under a minute.
const setUpLimit = 5 * time.Minute

// Spec is all that the set-up needs.
type Spec struct {
	// LabDir is the lab's private folder.
	LabDir                 string
	NodeImage, AgentsImage string
	Providers              []Provider
	CloudToken             string
}

// Provider is a release of a Cluster API provider.
type Provider struct {
	Name, Type, Label, Version, Image string
	// Dir holds components.yaml and metadata.yaml, and is named by their content.
	Dir string
}

// SetUp makes the management cluster. In a kept lab it finds it made, and only brings the agents up to date.
func SetUp(ctx context.Context, spec Spec, log *progress.Log) error {
	ctx, cancel := context.WithTimeoutCause(ctx, setUpLimit, fmt.Errorf("the management cluster was not ready within %s", setUpLimit))
	defer cancel()
	if err := startCloud(ctx, spec); err != nil {
		return fmt.Errorf("starting the instance API: %w", err)
	}
	marker, fingerprint := filepath.Join(spec.LabDir, "management.ready"), cache.Hash([]any{spec.Providers, features})
	made, err := os.ReadFile(marker)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err == nil {
		if string(made) != fingerprint {
			return errors.New("the kept lab runs other providers than this Seatrial's: remove it with `seatrial clean`")
		}
		log.Printf("reusing the kept management cluster")
		return spec.reuse(ctx, log)
	}
	if err := log.Step("management cluster", 20*time.Second, func() error { return createCluster(ctx, spec) }); err != nil {
		return fmt.Errorf("creating the kind cluster: %w", err)
	}
	if err := log.Step("Cluster API and CAPD", 20*time.Second, func() error { return spec.install(ctx) }); err != nil {
		return fmt.Errorf("installing Cluster API: %w", err)
	}
	return os.WriteFile(marker, []byte(fingerprint), 0o600)
}

// install adds the providers to a new cluster, and waits until they serve.
func (s Spec) install(ctx context.Context) error {
	api, err := s.applyIssuer(ctx)
	if err != nil {
		return err
	}
	if err := awaitIssuerKinds(ctx, api); err != nil {
		return err
	}
	if err := installProviders(ctx, s); err != nil {
		return err
	}
	return awaitWebhooks(ctx, api, len(s.Providers))
}

// reuse makes a kept cluster ready for another run.
func (s Spec) reuse(ctx context.Context, log *progress.Log) error {
	api, err := s.applyIssuer(ctx)
	if err != nil {
		return err
	}
	if err := awaitWebhooks(ctx, api, len(s.Providers)); err != nil {
		return err
	}
	swept, err := Sweep(ctx, api, record.Book(s.LabDir))
	for _, name := range swept {
		log.Printf("deleted the cluster %s, which an earlier run left", name)
	}
	return err
}

// applyIssuer returns the client that it applied the issuer with.
func (s Spec) applyIssuer(ctx context.Context) (client.Client, error) {
	_, api, err := apply.Connect(s.kubeconfig())
	if err != nil {
		return nil, err
	}
	manifest, err := s.render("issuer.yaml")
	if err != nil {
		return nil, err
	}
	objects, err := apply.Parse("issuer.yaml", manifest)
	if err != nil {
		return nil, err
	}
	return api, apply.Objects(ctx, api, "", objects)
}

func (s Spec) kubeconfig() string { return record.Book(s.LabDir).ManagementKubeconfig() }

func (s Spec) render(name string) ([]byte, error) {
	text, err := data.Files.ReadFile("management/" + name)
	if err != nil {
		return nil, err
	}
	return config.Expand(name, text, config.Variables{}.With(images.Variables()).With(map[string]string{"AGENTS_IMAGE": s.AgentsImage}))
}
