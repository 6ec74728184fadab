package helm

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"path/filepath"
	"strings"

	"github.com/Masterminds/semver/v3"
	"helm.sh/helm/v4/pkg/registry"
	"oras.land/oras-go/v2/errdef"
	"oras.land/oras-go/v2/registry/remote/auth"
	"oras.land/oras-go/v2/registry/remote/credentials"
	"oras.land/oras-go/v2/registry/remote/errcode"
)

func fromRegistry(client *http.Client, scratch string, address *url.URL, source Source) ([]byte, error) {
	charts, err := registryClient(client, scratch, source.Credentials)
	if err != nil {
		return nil, err
	}
	name := path.Join(address.Host, address.Path, source.Name)
	if _, err := semver.NewVersion(source.Version); err == nil && source.ExactTag {
		return pull(charts, name+":"+source.Version)
	}
	bare := strings.TrimPrefix(source.Version, "v")
	if _, err := semver.StrictNewVersion(bare); err == nil {
		// Helm leaves tags with a leading v out of its list of tags, so both spellings are asked for.
		archive, err := pull(charts, name+":"+bare)
		if errors.Is(err, ErrNotFound) {
			return pull(charts, name+":v"+bare)
		}
		return archive, err
	}
	tags, err := charts.Tags(name)
	if err != nil {
		return nil, registryError(err)
	}
	tag, err := registry.GetTagMatchingVersionOrConstraint(tags, source.Version)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrNotFound, err)
	}
	return pull(charts, name+":"+tag)
}

// registryClient has an authorizer of its own. Helm's falls back on the user's Docker logins, and runs the helpers that a config names.
func registryClient(client *http.Client, scratch string, dockerConfig []byte) (*registry.Client, error) {
	authorizer := auth.Client{Client: client, Cache: auth.NewCache()}
	if len(dockerConfig) > 0 {
		store, err := credentials.NewMemoryStoreFromDockerConfig(dockerConfig)
		if err != nil {
			return nil, errors.New("its credentials are not a Docker config.json") // the error may quote them
		}
		authorizer.Credential = credentials.Credential(store)
	}
	return registry.NewClient(registry.ClientOptHTTPClient(client), registry.ClientOptAuthorizer(authorizer),
		registry.ClientOptCredentialsFile(filepath.Join(scratch, "none.json")))
}

func pull(charts *registry.Client, reference string) ([]byte, error) {
	result, err := charts.Pull(reference)
	if err != nil {
		return nil, registryError(err)
	}
	return result.Chart.Data, nil
}

func registryError(err error) error {
	var answer *errcode.ErrorResponse
	switch {
	case errors.Is(err, errdef.ErrNotFound):
		return ErrNotFound
	case errors.Is(err, auth.ErrBasicCredentialNotFound):
		return fmt.Errorf("%w: it asks for credentials", ErrRefused)
	case errors.As(err, &answer):
		return statusError(answer.URL.Path, answer.StatusCode)
	}
	return err
}
