// Package fetch gets charts and manifests by their address, and tells what cannot be had from a mistake.
package fetch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/seatrial/seatrial/internal/kube/limit"

	chart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"

	"github.com/seatrial/seatrial/internal/kube/helm"
)

// Remote fetches the sources that a profile gives by address.
type Remote interface {
	Chart(ctx context.Context, repository, name, version string) (*chart.Chart, error)
	Manifest(ctx context.Context, address string) ([]byte, error)
}

// Unavailable says that a source cannot be had here, through no mistake of the user's.
type Unavailable struct{ Err error }

func (u Unavailable) Error() string { return u.Err.Error() }

// IsUnavailable tells whether err is, or wraps, an Unavailable.
func IsUnavailable(err error) bool { return errors.As(err, new(Unavailable)) }

// Sealed has the folders of the charts that the sealed lab takes from Go modules, by [ChartKey], and downloads nothing.
type Sealed map[string]string

// ChartKey names a version of a repository's chart.
func ChartKey(repository, name, version string) string {
	return strings.TrimSuffix(repository, "/") + " " + name + " " + version
}

// Chart implements Remote.
func (s Sealed) Chart(_ context.Context, repository, name, version string) (*chart.Chart, error) {
	dir, ok := s[ChartKey(repository, name, version)]
	if !ok {
		title := strings.TrimSpace(name + " " + version)
		return nil, Unavailable{Err: fmt.Errorf("the sealed lab has neither the chart %s of %s nor its images", title, PublicAddress(repository))}
	}
	return loader.LoadDir(dir)
}

// Manifest implements Remote.
func (Sealed) Manifest(_ context.Context, address string) ([]byte, error) {
	return nil, Unavailable{Err: fmt.Errorf("the sealed lab has neither the manifest %s nor its images", PublicAddress(address))}
}

// PublicAddress gives an address without the parts that may hold a credential.
func PublicAddress(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return "an address that is not a URL"
	}
	return (&url.URL{Scheme: parsed.Scheme, Host: parsed.Host, Path: parsed.Path}).String()
}

// Download fetches each source from its address. It rides out a brief failure of the network or the host.
type Download struct {
	// transport is for files. Nil means Go's default.
	transport http.RoundTripper
}

// Chart implements Remote.
func (Download) Chart(ctx context.Context, repository, name, version string) (fetched *chart.Chart, err error) {
	err = Retry(ctx, func() (again bool, err error) {
		fetched, err = helm.Fetch(ctx, helm.Source{Repository: repository, Name: name, Version: version})
		return errors.Is(err, helm.ErrUnreachable), err
	})
	if errors.Is(err, helm.ErrUnreachable) || errors.Is(err, helm.ErrRefused) {
		err = Unavailable{Err: err}
	}
	return fetched, err
}

// Manifest implements Remote.
func (d Download) Manifest(ctx context.Context, address string) (text []byte, err error) {
	err = Retry(ctx, func() (again bool, err error) {
		text, again, err = d.get(ctx, address)
		return again, err
	})
	return text, err
}

func (d Download) get(ctx context.Context, address string) (text []byte, again bool, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, false, errors.New("the manifest's address is not a URL")
	}
	client := http.Client{Timeout: 2 * time.Minute, Transport: withGitHubToken{cmp.Or(d.transport, http.DefaultTransport)}}
	response, err := client.Do(request)
	if err != nil {
		// The client's own error quotes the whole address.
		return nil, true, Unavailable{Err: fmt.Errorf("fetching %s: %w", PublicAddress(address), errors.Unwrap(err))}
	}
	defer func() { _ = response.Body.Close() }()
	status := response.StatusCode
	if status == http.StatusNotFound {
		return nil, false, fmt.Errorf("there is no manifest at %s; check the address and the version", PublicAddress(address))
	}
	if status != http.StatusOK {
		again = status >= http.StatusInternalServerError || status == http.StatusTooManyRequests || status == http.StatusRequestTimeout
		return nil, again, Unavailable{Err: fmt.Errorf("fetching %s: %s%s", PublicAddress(address), response.Status, gitHubAdvice(request, status))}
	}
	text, err = limit.ReadAll(response.Body, limit.Source)
	if errors.Is(err, limit.TooLarge(limit.Source)) {
		return nil, false, fmt.Errorf("%s is no manifest: %w; check the address", PublicAddress(address), err)
	}
	if err != nil {
		return nil, true, Unavailable{Err: fmt.Errorf("fetching %s: %w", PublicAddress(address), err)}
	}
	return text, false, nil
}
