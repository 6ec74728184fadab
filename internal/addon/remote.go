package addon

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	chart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"

	"github.com/seatrial/seatrial/internal/helm"
)

// Remote fetches the sources that a profile gives by address.
type Remote interface {
	Chart(ctx context.Context, repository, name, version string) (*chart.Chart, error)
	Manifest(ctx context.Context, url string) ([]byte, error)
}

// Unavailable says that a source cannot be had here, through no mistake of the user's.
type Unavailable struct{ Err error }

func (u Unavailable) Error() string { return u.Err.Error() }

// IsUnavailable tells whether err is, or wraps, an Unavailable.
func IsUnavailable(err error) bool { return errors.As(err, new(Unavailable)) }

// Sealed has the folders of the charts that the sealed lab takes from Go modules, by [ChartKey], and downloads nothing.
type Sealed map[string]string

// ChartKey names a chart's version.
func ChartKey(name, version string) string { return strings.TrimSpace(name + " " + version) }

// Chart implements Remote.
func (s Sealed) Chart(_ context.Context, _, name, version string) (*chart.Chart, error) {
	dir, ok := s[ChartKey(name, version)]
	if !ok {
		return nil, Unavailable{Err: fmt.Errorf("the sealed lab has neither the chart %s nor its images", ChartKey(name, version))}
	}
	return loader.LoadDir(dir)
}

// Manifest implements Remote.
func (Sealed) Manifest(_ context.Context, url string) ([]byte, error) {
	return nil, Unavailable{Err: fmt.Errorf("the sealed lab has neither the manifest %s nor its images", url)}
}

// Download fetches each source from its address.
type Download struct{}

// Chart implements Remote.
func (Download) Chart(ctx context.Context, repository, name, version string) (*chart.Chart, error) {
	fetched, err := helm.Fetch(ctx, helm.Source{Repository: repository, Name: name, Version: version})
	if errors.Is(err, helm.ErrUnreachable) || errors.Is(err, helm.ErrRefused) {
		err = Unavailable{Err: err}
	}
	return fetched, err
}

// Manifest implements Remote.
func (Download) Manifest(ctx context.Context, url string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	response, err := (&http.Client{Timeout: 2 * time.Minute}).Do(request)
	if err != nil {
		return nil, Unavailable{Err: fmt.Errorf("fetching the manifest: %w", err)}
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode == http.StatusNotFound {
		return nil, fmt.Errorf("there is no manifest at %s; check the address and the version", request.URL.Redacted())
	}
	if response.StatusCode != http.StatusOK {
		return nil, Unavailable{Err: fmt.Errorf("fetching %s: %s", request.URL.Redacted(), response.Status)}
	}
	text, err := io.ReadAll(response.Body)
	if err != nil {
		return nil, Unavailable{Err: fmt.Errorf("fetching %s: %w", request.URL.Redacted(), err)}
	}
	return text, nil
}
