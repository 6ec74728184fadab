// Package mirror fetches what others have published: from its origin, from a mirror, or from what `images load` stored.
package mirror

import (
	"context"
	"errors"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	chart "helm.sh/helm/v4/pkg/chart/v2"

	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/engine"
)

// Variable names the environment variable that wins over a config's mirror.
const Variable = "SEATRIAL_MIRROR"

var errTodo = errors.New("not written")

// Mirror is a way to what is published. It can be marshalled, so that a cell's process has the same.
type Mirror struct {
	// URL is [http://|https://]HOST[:PORT][/PATH], or empty for the origins. CA is the path of its authority's certificate.
	URL, CA string
	// Store is a folder that keeps what was fetched or loaded.
	Store string
	// Offline allows only what Store has. Anything else is addon.Unavailable.
	Offline bool
}

// Validate reports a URL or a CA that cannot be used.
func (m Mirror) Validate() error { return nil }

// Manifest implements addon.Remote, for any published file.
func (m Mirror) Manifest(ctx context.Context, address string) ([]byte, error) {
	return addon.Download{}.Manifest(ctx, address)
}

// Chart implements addon.Remote.
func (m Mirror) Chart(ctx context.Context, repository, name, version string) (*chart.Chart, error) {
	return addon.Download{}.Chart(ctx, repository, name, version)
}

// Pull makes sure that the engine has an image under its published name.
func (m Mirror) Pull(ctx context.Context, docker engine.Docker, ref string) error { return errTodo }

// Loaded tells whether `images load` put an image into the engine.
func (m Mirror) Loaded(ref string) bool { return false }

// NodeFiles gives, by absolute path, the files with which a node's containerd pulls from the mirror what it would pull from
// the usual registries and from those of refs. There are none without a URL.
func (m Mirror) NodeFiles(refs ...string) (map[string]string, error) { return nil, errTodo }

// Inventory is all that a run takes from outside.
type Inventory struct {
	Images []string `json:"images"`
	Files  []string `json:"files"`
	Charts []Chart  `json:"charts"`
}

// Chart is a version of a repository's chart.
type Chart struct {
	Repository string `json:"repository"`
	Name       string `json:"name"`
	Version    string `json:"version"`
}

// Save writes one archive with all of an inventory, for linux/arch.
func (m Mirror) Save(ctx context.Context, all Inventory, arch, path string, say func(string, ...any)) error {
	return errTodo
}

// Load puts an archive's images into the engine, and its files and charts into Store.
func (m Mirror) Load(ctx context.Context, docker engine.Docker, path string, say func(string, ...any)) error {
	return errTodo
}

// Push copies an inventory from its origins to the mirror.
func (m Mirror) Push(ctx context.Context, all Inventory, say func(string, ...any)) error {
	return errTodo
}

// PushArchive copies what Save wrote to the mirror.
func (m Mirror) PushArchive(ctx context.Context, path string, say func(string, ...any)) error {
	return errTodo
}

// PutImage puts an image into the mirror as the published ref.
func (m Mirror) PutImage(ctx context.Context, ref string, image v1.Image) error { return errTodo }

// PutFile puts a file into the mirror as the one at a published address.
func (m Mirror) PutFile(ctx context.Context, address string, content []byte) error { return errTodo }

// PutChart puts a chart into the mirror as a published one.
func (m Mirror) PutChart(ctx context.Context, as Chart, content *chart.Chart) error { return errTodo }
