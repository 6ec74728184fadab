package mirror

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"github.com/google/go-containerregistry/pkg/name"
)

// A registry's name has a dot or a port, or is localhost, so no image is under these.
const (
	filesRoot  = "seatrial-files"
	chartsRoot = "seatrial-charts"
)

var (
	unsafeRun    = regexp.MustCompile(`[^a-z0-9]{2,}|[^a-z0-9./]`)
	versionPart  = regexp.MustCompile(`/v?\d+\.\d+\.\d+(-(alpha|beta|rc)[.\d]*)?/`)
	exactVersion = regexp.MustCompile(`^v?\d+\.\d+\.\d+([-+][\w.+-]+)?$`)
)

// place is where something published is in any mirror. It holds no credential.
type place struct {
	// Title is the published name, which for an image is its whole reference.
	Title      string `json:"title"`
	Repository string `json:"repository"`
	Tag        string `json:"tag,omitempty"`
	Digest     string `json:"digest,omitempty"`
	// fixed says that what is published there does not change.
	fixed bool
}

func (p place) isImage() bool {
	return !strings.HasPrefix(p.Repository, filesRoot+"/") && !strings.HasPrefix(p.Repository, chartsRoot+"/")
}

func hash(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text)))[:24] }

// slug is for people to read. The hash in the tag tells apart what it runs together.
func slug(text string) string {
	text = unsafeRun.ReplaceAllString(strings.ToLower(text), "-")
	return strings.Trim(text[:min(len(text), 160)], "-./")
}

// folder is a registry's name in a mirror. No host's name has an underscore.
func folder(host string) string {
	return strings.NewReplacer(":", "_", "[", "ip6-", "]", "").Replace(strings.ToLower(strings.ReplaceAll(host, "::", "x")))
}

// image is a published image's reference, spelt out.
type image struct {
	place
	host, path string
}

func parseImage(ref string) (image, error) {
	tagged, digest, pinned := strings.Cut(ref, "@")
	tag, err := name.NewTag(tagged, name.WithDefaultTag(""))
	if err == nil && pinned {
		_, err = name.NewDigest(ref)
	}
	if err != nil { // What is before an @ may be a password.
		return image{}, fmt.Errorf("the image %q is not [REGISTRY/]PATH[:TAG][@sha256:DIGEST]", ref[strings.LastIndex(ref, "@")+1:])
	}
	i := image{host: tag.RegistryStr(), path: tag.RepositoryStr(), place: place{Tag: tag.TagStr(), Digest: digest}}
	if i.host == name.DefaultRegistry {
		i.host = "docker.io"
	}
	if i.Tag == "" && !pinned {
		i.Tag = name.DefaultTag
	}
	i.Repository, i.Title = folder(i.host)+"/"+i.path, i.host+"/"+i.path
	if i.Tag != "" {
		i.Title += ":" + i.Tag
	}
	if pinned {
		i.Title += "@" + digest
	}
	return i, nil
}

// loadedAs is the image's name after `docker load`, which records no digest. The tag beside a digest may be the user's own.
func (i image) loadedAs() string {
	if i.Digest == "" {
		return i.Title
	}
	return i.host + "/" + i.path + ":seatrial-" + strings.TrimPrefix(i.Digest, "sha256:")
}

func artifactPlace(root, address, suffix, version string) (place, error) {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" {
		return place{}, errors.New("the address of a published file or chart is not a URL") // it may hold a password
	}
	path := strings.TrimSuffix(parsed.EscapedPath(), "/") + suffix
	title := parsed.Scheme + "://" + parsed.Host + path
	return place{
		Title: strings.TrimSpace(title + " " + version), Repository: root + "/" + cmp.Or(slug(parsed.Host+path), "other"),
		Tag:   hash(title + "?" + parsed.RawQuery + " " + strings.TrimPrefix(version, "v")),
		fixed: parsed.RawQuery == "" && versionPart.MatchString(path) && !strings.Contains(path, "latest"),
	}, nil
}

func filePlace(address string) (place, error) { return artifactPlace(filesRoot, address, "", "") }

func chartPlace(c Chart) (place, error) {
	p, err := artifactPlace(chartsRoot, c.Repository, "/"+c.Name, c.Version)
	if p.fixed = exactVersion.MatchString(c.Version); p.fixed {
		version := slug(strings.TrimPrefix(c.Version, "v"))
		p.Tag = version[:min(len(version), 64)] + "-" + p.Tag
	}
	return p, err
}
