package config

import (
	"fmt"
	"net/url"
	"os"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
)

var (
	mirrorKeys = names{what: "mirror key", valid: []string{"url", "ca"}}
	imageKeys  = names{what: "image key", valid: []string{"name", "archive"}}

	repositoryName = regexp.MustCompile(`^[A-Za-z0-9][-.\w]*(:\d+)?(/[a-z0-9][-._a-z0-9]*)*$`)
	imageName      = regexp.MustCompile(`^[A-Za-z0-9][-.\w]*(:\d+)?(/[a-z0-9][-._a-z0-9]*)*(:\w[-.\w]*)?(@sha256:[0-9a-f]{64})?$`)
)

// readSetup reads the top-level keys that all cells share.
func (r setupReader) readSetup(f fields) Setup {
	s := Setup{Provider: r.provider(f.values["provider"]), Management: r.management(f.values["management"])}
	s.AgentRepository = r.matching(f.values["agentRepository"], "agentRepository", repositoryName,
		"write a repository with no scheme or tag, such as registry.example.com/seatrial")
	if n := f.values["maxParallel"]; r.count(n, "maxParallel", &s.MaxParallel) && s.MaxParallel == 0 {
		r.fail(n, "maxParallel cannot be 0", "write 1 or more")
	}
	s.Mirror, s.MirrorCA = r.mirror(f.values["mirror"])
	items, _ := r.list(f.values["images"], "images", "[example.com/my-ccm:dev]")
	for _, item := range items {
		image := r.short(item, "an image", "name", "example.com/my-ccm:dev", imageKeys)
		s.Images = append(s.Images, LocalImage{Name: r.image(image.values["name"]), Archive: r.optionalFile(image.values["archive"], "archive")})
	}
	if folder, ok := r.scalar(f.values["downloads"], "downloads"); ok && folder.text != "" {
		s.Downloads = r.absolute(folder.text)
		if _, err := os.ReadDir(s.Downloads); err != nil {
			r.fail(folder.node, fmt.Sprintf("downloads cannot be %s: %s", folder, reason(err)), pathFix(s.Downloads, "name a folder, relative to this file's"))
		}
	}
	return s
}

func (r setupReader) mirror(n *yaml.Node) (address, ca string) {
	f := r.short(n, "mirror", "url", "registry.example.com/mirror", mirrorKeys)
	s, ok := r.scalar(f.values["url"], "mirror")
	address = strings.TrimSuffix(s.text, "/")
	if ok && !repositoryName.MatchString(strings.TrimPrefix(strings.TrimPrefix(address, "https://"), "http://")) {
		// The value is not shown, since the likely mistake is a password in it.
		r.fail(s.node, "mirror is not a registry's address", "write HOST[:PORT][/PATH], with no user or password")
	}
	return address, r.optionalFile(f.values["ca"], "mirror.ca")
}

// short reads a mapping that must have the key main, or a single value that stands for that key.
func (r *reader) short(n *yaml.Node, what, main, example string, keys names) fields {
	if n == nil || resolve(n).Kind == yaml.ScalarNode {
		return fields{values: map[string]*yaml.Node{main: n}}
	}
	f := r.fields(n, what, "{"+main+": "+example+"}", keys)
	r.need(n, f, main, example)
	return f
}

func (r *reader) image(n *yaml.Node) string {
	return r.matching(n, "an image", imageName, "write an image's name, such as example.com/controller:dev")
}

// matching reads a value of the given form.
func (r *reader) matching(n *yaml.Node, what string, form *regexp.Regexp, fix string) string {
	s, ok := r.scalar(n, what)
	if ok && !form.MatchString(s.text) {
		r.fail(n, fmt.Sprintf("%s cannot be %s", what, s), fix)
		return ""
	}
	return s.text
}

func (r *reader) optionalFile(n *yaml.Node, what string) string {
	if s, ok := r.scalar(n, what); ok {
		return r.existingFile(s, what)
	}
	return ""
}

// address reports s unless it is a file's address. It does not show s, which may hold a token.
func (r *reader) address(s scalar, what string) string {
	if u, err := url.Parse(s.text); err != nil || !IsURL(s.text) || u.Host == "" {
		r.fail(s.node, what+" is not an address", "write https://HOST/PATH")
	}
	return s.text
}

var addressSecrets = regexp.MustCompile(`^(https?://)(?:[^/]*@)?([^?#]*).*`)

// PublicAddress drops an address's user, password and query. It leaves a path as it is.
func PublicAddress(address string) string { return addressSecrets.ReplaceAllString(address, "$1$2") }
