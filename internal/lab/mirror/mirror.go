// Package mirror fetches what others have published: from its origin, from a mirror, or from what `images load` stored.
package mirror

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"strings"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/remote/transport"

	"github.com/seatrial/seatrial/internal/kube/fetch"
)

// Variable names the environment variable that wins over a config's mirror.
const Variable = "SEATRIAL_MIRROR"

var validURL = regexp.MustCompile(`^(?:(https?)://)?((?:[a-zA-Z0-9.-]+|\[[0-9a-fA-F:]+\])(?::\d{1,5})?)((?:/[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*)*)/?$`)

// Mirror is a way to what is published. It can be marshalled, so that a cell's process has the same.
type Mirror struct {
	// URL is [http://|https://]HOST[:PORT][/PATH], or empty for the origins. CA is the path of its authority's certificate.
	URL, CA string
	// Store is a folder that keeps what was fetched or loaded.
	Store string
	// Offline allows only what Store has. Anything else is fetch.Unavailable.
	Offline bool
}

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

// Validate reports a URL or a CA that cannot be used.
func (m Mirror) Validate() error {
	if m.URL == "" && m.CA == "" {
		return nil
	}
	_, err := m.registry()
	return err
}

// registry is a mirror's URL and CA, read. Its path is empty or starts with a slash.
type registry struct {
	scheme, host, path, ca string
	transport              *http.Transport
}

func (m Mirror) registry() (*registry, error) {
	if m.URL == "" {
		return nil, fmt.Errorf("no mirror is set; give --mirror, %s or the config's mirror", Variable)
	}
	parts := validURL.FindStringSubmatch(m.URL)
	if parts == nil { // The text may hold a password.
		return nil, errors.New("the mirror must be [http://|https://]HOST[:PORT][/PATH], with a lower-case path and no credentials; for those, use `docker login`")
	}
	r := &registry{scheme: "https", host: parts[2], path: parts[3], transport: http.DefaultTransport.(*http.Transport).Clone()}
	if parts[1] != "" {
		r.scheme = parts[1]
	}
	if m.CA == "" {
		return r, nil
	}
	if r.scheme == "http" {
		return nil, errors.New("the mirror has a CA, but its URL starts with http://; remove one of them")
	}
	text, err := os.ReadFile(m.CA)
	if err != nil {
		return nil, fmt.Errorf("reading the mirror's CA: %w", err)
	}
	// The system's authorities stay, since a registry may redirect to a public store.
	roots, err := x509.SystemCertPool()
	if err != nil {
		return nil, err
	}
	if !roots.AppendCertsFromPEM(text) || strings.Contains(string(text), "PRIVATE KEY") {
		return nil, fmt.Errorf("the mirror's CA %s must hold PEM certificates and no key", m.CA)
	}
	r.ca, r.transport.TLSClientConfig = string(text), &tls.Config{RootCAs: roots}
	return r, nil
}

// RoundTrip keeps to the URL's scheme, which the library would guess from the host.
func (r *registry) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.URL.Host == r.host {
		request = request.Clone(request.Context())
		request.URL.Scheme = r.scheme
	}
	return r.transport.RoundTrip(request)
}

// at gives the reference of a place. The host is set apart, or one without a dot would be taken for a user of Docker Hub.
func (r *registry) at(p place) (name.Reference, error) {
	host, err := name.NewRegistry(r.host)
	if err != nil {
		return nil, err
	}
	repository := host.Repo(strings.TrimPrefix(r.path+"/"+p.Repository, "/"))
	if p.Digest != "" {
		return repository.Digest(p.Digest), nil
	}
	return repository.Tag(p.Tag), nil
}

func options(ctx context.Context, more ...remote.Option) []remote.Option {
	return append(more, remote.WithContext(ctx), remote.WithAuthFromKeychain(authn.DefaultKeychain))
}

func (m Mirror) get(ctx context.Context, p place) (*remote.Descriptor, error) {
	r, err := m.registry()
	if err != nil {
		return nil, err
	}
	ref, err := r.at(p)
	if err != nil {
		return nil, err
	}
	found, err := remote.Get(ref, options(ctx, remote.WithTransport(r))...)
	if refusal := (*transport.Error)(nil); errors.As(err, &refusal) && refusal.StatusCode == http.StatusNotFound {
		return nil, unavailable("the mirror %s does not have %s; copy it there with `seatrial images push`", m.URL, p.Title)
	} else if err != nil {
		return nil, unavailable("fetching %s from the mirror %s, which `seatrial images push` fills: %w", p.Title, m.URL, bare(err))
	}
	return found, nil
}

// put writes an image or an index as it is, so its digest stays.
func (m Mirror) put(ctx context.Context, p place, content remote.Taggable) error {
	r, err := m.registry()
	if err != nil {
		return err
	}
	if p.Tag != "" {
		p.Digest = "" // a registry may collect what has no tag
	}
	ref, err := r.at(p)
	if err != nil {
		return err
	}
	if err := remote.Push(ref, content, options(ctx, remote.WithTransport(r))...); err != nil {
		return fmt.Errorf("pushing %s to %s: %w", p.Title, m.URL, bare(err))
	}
	return nil
}

func unavailable(format string, args ...any) error {
	return fetch.Unavailable{Err: fmt.Errorf(format, args...)}
}

func notStored(p place) error {
	return unavailable("%s is not stored, and nothing is fetched offline; bring it with `seatrial images save` and `images load`", p.Title)
}

// bare drops a request's URL from an error: after a redirect it may be a signed one.
func bare(err error) error {
	if failed := (*url.Error)(nil); errors.As(err, &failed) {
		return failed.Err
	}
	return err
}
