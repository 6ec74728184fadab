// Package helm fetches charts and keeps releases, through the Helm SDK. It uses nothing of the user's own Helm settings or cache.
package helm

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	chart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
)

const fetchTimeout = 2 * time.Minute

// Fetch wraps one of these when it can tell whose fault a failure is.
var (
	ErrUnreachable = errors.New("the chart's host cannot be reached")
	ErrRefused     = errors.New("the chart's host refuses access")
	ErrNotFound    = errors.New("the repository has no such chart or version")
)

// Source says where a chart is.
type Source struct {
	// Repository is the URL of a chart repository, or an oci:// path without the chart's name.
	Repository string
	Name       string
	// Version is a version, with or without a leading v, or a range. Empty means the latest.
	Version string
	// ExactTag takes a version for a registry's tag, letter for letter, as Helm's command does.
	ExactTag bool
	// CA is PEM. It replaces the system's authorities.
	CA       []byte
	Insecure bool
	// Credentials is a Docker config.json, for an OCI registry.
	Credentials []byte
}

// Fetch downloads a chart.
func Fetch(ctx context.Context, source Source) (*chart.Chart, error) {
	address, err := url.Parse(source.Repository)
	if err != nil || address.Host == "" {
		// The text may hold a password.
		return nil, fmt.Errorf("fetching chart %s: its repository is not a URL", source.Name)
	}
	fetched, err := fetch(ctx, address, source)
	if err != nil {
		public := url.URL{Scheme: address.Scheme, Host: address.Host, Path: address.Path}
		return nil, fmt.Errorf("fetching chart %s from %s: %w", strings.TrimSpace(source.Name+" "+source.Version), &public, err)
	}
	return fetched, nil
}

func fetch(ctx context.Context, address *url.URL, source Source) (*chart.Chart, error) {
	ctx, cancel := context.WithTimeout(ctx, fetchTimeout)
	defer cancel()
	transport := http.DefaultTransport.(*http.Transport).Clone()
	defer transport.CloseIdleConnections()
	// Some hosts label an archive as gzip-encoded, and Go would unpack it.
	transport.DisableCompression = true
	transport.TLSClientConfig = &tls.Config{InsecureSkipVerify: source.Insecure}
	if len(source.CA) > 0 {
		transport.TLSClientConfig.RootCAs = x509.NewCertPool()
		if !transport.TLSClientConfig.RootCAs.AppendCertsFromPEM(source.CA) {
			return nil, errors.New("its CA holds no PEM certificate")
		}
	}
	client := &http.Client{Transport: bound{ctx, transport}}
	scratch, err := os.MkdirTemp("", "seatrial-chart-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()

	var archive []byte
	switch address.Scheme {
	case "https", "http":
		archive, err = fromRepository(ctx, client, scratch, address, source)
	case "oci":
		archive, err = fromRegistry(client, scratch, address, source)
	default:
		err = errors.New("a repository's URL starts with https://, http:// or oci://")
	}
	if failed := (*url.Error)(nil); errors.As(err, &failed) {
		// The URL is left out: after a redirect it may be a signed one.
		return nil, fmt.Errorf("%w: %w", ErrUnreachable, failed.Err)
	}
	if err != nil {
		return nil, err
	}
	return loader.LoadArchive(bytes.NewReader(archive))
}

func statusError(what string, code int) error {
	fault := ErrUnreachable
	switch code {
	case http.StatusNotFound, http.StatusGone:
		fault = ErrNotFound
	case http.StatusUnauthorized, http.StatusForbidden:
		fault = ErrRefused
	}
	return fmt.Errorf("%w: %s: %d %s", fault, what, code, http.StatusText(code))
}
