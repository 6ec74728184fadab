package helm

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"

	"helm.sh/helm/v4/pkg/registry"
	repo "helm.sh/helm/v4/pkg/repo/v1"
)

// fromRepository does without Helm's getter, whose errors hold a status only as text.
func fromRepository(ctx context.Context, client *http.Client, scratch string, address *url.URL, source Source) ([]byte, error) {
	indexAddress := address.JoinPath("index.yaml")
	text, err := get(ctx, client, indexAddress)
	if err != nil {
		return nil, err
	}
	file := filepath.Join(scratch, "index.yaml")
	if err := os.WriteFile(file, text, 0o600); err != nil {
		return nil, err
	}
	index, err := repo.LoadIndexFile(file)
	if err != nil {
		return nil, fmt.Errorf("%w: what it serves as index.yaml is not an index of charts", ErrNotFound)
	}
	entry, err := find(index, source)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrNotFound, err)
	}
	if len(entry.URLs) == 0 {
		return nil, fmt.Errorf("%w: the index gives no address for it", ErrNotFound)
	}
	archive, err := indexAddress.Parse(entry.URLs[0])
	if err != nil {
		return nil, fmt.Errorf("%w: the index gives a bad address for it", ErrNotFound)
	}
	if archive.Scheme == registry.OCIScheme {
		charts, err := registryClient(client, scratch, source.Credentials)
		if err != nil {
			return nil, err
		}
		return pull(charts, archive.Host+archive.Path)
	}
	return get(ctx, client, archive)
}

// find settles the version first, because Helm's index warns on standard error when a leading v is all that differs.
func find(index *repo.IndexFile, source Source) (*repo.ChartVersion, error) {
	var versions []string
	for _, entry := range index.Entries[source.Name] {
		versions = append(versions, entry.Version)
	}
	if len(versions) == 0 {
		return nil, repo.ErrNoChartName
	}
	version, err := registry.GetTagMatchingVersionOrConstraint(versions, source.Version)
	if err != nil {
		return nil, err
	}
	return index.Get(source.Name, version)
}

func get(ctx context.Context, client *http.Client, address *url.URL) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), nil)
	if err != nil {
		return nil, err
	}
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return nil, statusError(path.Base(address.Path), response.StatusCode)
	}
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnreachable, err)
	}
	return body, nil
}
