package addon

import (
	"context"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"

	chart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/kube/fetch"
)

// Downloads gives the files and charts that a folder has at HOST/PATH, and asks its Remote for the others.
type Downloads struct {
	Folder string
	fetch.Remote
}

// Manifest implements Remote.
func (d Downloads) Manifest(ctx context.Context, address string) ([]byte, error) {
	if file, ok := d.find(address, ""); ok {
		return config.ReadText(file)
	}
	return d.Remote.Manifest(ctx, address)
}

// Chart implements Remote.
func (d Downloads) Chart(ctx context.Context, repository, name, version string) (*chart.Chart, error) {
	if file, ok := d.find(repository, name+"-"+version+".tgz"); ok {
		return loader.LoadFile(file)
	}
	return d.Remote.Chart(ctx, repository, name, version)
}

// find counts a file that cannot be examined as found, so that reading it tells why.
func (d Downloads) find(address, name string) (file string, found bool) {
	parsed, err := url.Parse(address)
	if d.Folder == "" || err != nil {
		return "", false
	}
	file = filepath.Join(d.Folder, path.Join("/", parsed.Host, parsed.Path, name))
	_, err = os.Stat(file)
	return file, !errors.Is(err, fs.ErrNotExist)
}
