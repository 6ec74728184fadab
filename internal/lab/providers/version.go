package providers

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/mod/semver"
	clusterctlv1 "sigs.k8s.io/cluster-api/cmd/clusterctl/api/v1alpha3"
	clusterctlconfig "sigs.k8s.io/cluster-api/cmd/clusterctl/client/config"
	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/kube/fetch"
)

const versionMark = "{version}"

var (
	onGitHub      = regexp.MustCompile(`^https://github\.com/([^/]+/[^/]+)/releases/`)
	latest        = regexp.MustCompile(`/releases/latest/(download/)?`)
	versionInPath = regexp.MustCompile(`/(v\d+\.\d+\.\d+[^/]*)/`)
)

func exact(version string) bool { return version != "" && version != semver.MajorMinor(version) }

// locate gives the address of a published release's components, and its version if that is known.
func locate(ctx context.Context, remote fetch.Remote, release config.Release) (address, version string, err error) {
	if address, version = release.URL, release.Version; address == "" {
		if address, err = knownToClusterctl(ctx, release); err != nil {
			return "", "", err
		}
	}
	address = latest.ReplaceAllLiteralString(address, "/releases/download/"+versionMark+"/")
	if !strings.Contains(address, versionMark) {
		if found := versionInPath.FindStringSubmatch(address); found != nil && !exact(version) {
			version = found[1]
		}
		return address, version, nil
	}
	if !exact(version) {
		version, err = newest(ctx, remote, address, version)
	}
	return strings.ReplaceAll(address, versionMark, version), version, err
}

func knownToClusterctl(ctx context.Context, release config.Release) (string, error) {
	settings, err := clusterctlconfig.New(ctx, "", clusterctlconfig.InjectReader(clusterctlconfig.NewMemoryReader()))
	if err != nil {
		return "", err
	}
	known, err := settings.Providers().Get(release.Name, clusterctlv1.ProviderType(release.Type))
	if err != nil {
		return "", errors.New("clusterctl does not know where it is published; give provider.url, provider.manifest or provider.kustomize")
	}
	return known.URL(), nil
}

// newest finds the highest release, of one minor if that is given.
func newest(ctx context.Context, remote fetch.Remote, address, minor string) (version string, err error) {
	repository := onGitHub.FindStringSubmatch(address)
	if repository == nil {
		return "", errors.New("only GitHub's releases can be listed; give the whole version, such as v1.2.3")
	}
	text, err := remote.Manifest(ctx, "https://api.github.com/repos/"+repository[1]+"/releases?per_page=100")
	if err != nil {
		return "", fmt.Errorf("finding its newest release, since no whole version is given: %w", err)
	}
	var releases []struct {
		Tag               string `json:"tag_name"`
		Draft, Prerelease bool
	}
	if err := json.Unmarshal(text, &releases); err != nil {
		return "", fetch.Unavailable{Err: fmt.Errorf("reading the releases of %s: %w", repository[1], err)}
	}
	for _, r := range releases {
		final := !r.Draft && !r.Prerelease && semver.Prerelease(r.Tag) == ""
		if final && (minor == "" || semver.MajorMinor(r.Tag) == minor) && semver.Compare(r.Tag, version) > 0 {
			version = r.Tag
		}
	}
	if version == "" {
		return "", fmt.Errorf("the last 100 releases of %s have no %s; give the whole version", repository[1], cmp.Or(minor, "final one"))
	}
	return version, nil
}

// inSeries checks a version against a metadata.yaml. One that is not whole becomes patch 99, as unreleased builds do in Cluster API's tests.
func inSeries(name string, metadata []byte, version string) (string, error) {
	var file clusterctlv1.Metadata
	if err := yaml.Unmarshal(metadata, &file); err != nil {
		return "", config.Errors{{File: name, Problem: err.Error(), Fix: "fix the file"}}
	}
	found := ""
	for _, s := range file.ReleaseSeries {
		series := fmt.Sprintf("v%d.%d", s.Major, s.Minor)
		if (version == "" || series == semver.MajorMinor(version)) && semver.Compare(series, found) > 0 {
			found = series
		}
	}
	switch {
	case found == "":
		return "", config.Errors{{
			File: name, Problem: "releaseSeries has no entry for " + cmp.Or(semver.MajorMinor(version), "any version"),
			Fix: "add its major, minor and contract, without which clusterctl refuses the release",
		}}
	case exact(version):
		return version, nil
	}
	return found + ".99", nil
}
