package redact

import (
	"fmt"
	"maps"
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/internal/text/memoize"
	"github.com/seatrial/seatrial/internal/text/secret"
)

var (
	// Charts and controllers note such a digest of a Secret, of values or of user data, so as to notice when it changes.
	digestName = memoize.Func(regexp.MustCompile(`(?i)hash|checksum|digest|sha-?(1|256|512)|md5`).MatchString)
	digest     = regexp.MustCompile(`^(\w+:)?[\w+/-]{8,}=*$`)
	// These are parts of objects' names, and selectors hold them.
	namingDigest = regexp.MustCompile(`(template|revision)-hash$`)
)

// isDigest is false of an image's digest, and of a ConfigMap's, which Object sees to.
func isDigest(key, value string, parent map[string]any) bool {
	switch {
	case len(value) < 8, !digestName(key), !digest.MatchString(value), !strings.ContainsAny(value, "0123456789"), namingDigest.MatchString(key):
		return false
	case key == "contentHash" && parent["keys"] == nil, key == "hash" && parent["kind"] == "ConfigMap":
		return false
	}
	return !strings.HasPrefix(value, "sha256:") || !strings.Contains(strings.ToLower(key), "digest")
}

// keySourceDigests changes a ConfigMap or a ClusterResourceSetBinding in place. A Reducer leaves these digests plain, since
// only that way can the binding's be compared with the data in files that kubectl wrote.
func keySourceDigests(o *unstructured.Unstructured) {
	key := func(fields map[string]any, name string) {
		if plain, ok := fields[name].(string); ok {
			fields[name] = secret.KeyDigest(plain)
		}
	}
	summary, _ := o.Object["reduced"].(map[string]any)
	key(summary, "contentHash")
	spec, _ := o.Object["spec"].(map[string]any)
	for _, set := range mapsIn(spec["bindings"]) {
		for _, resource := range mapsIn(set["resources"]) {
			key(resource, "hash")
		}
	}
}

func mapsIn(list any) (out []map[string]any) {
	items, _ := list.([]any)
	for _, item := range items {
		if m, ok := item.(map[string]any); ok {
			out = append(out, m)
		}
	}
	return out
}

// withoutHash is for a Secret that was reduced when a summary still had a hash of the data.
func withoutHash(in map[string]any) map[string]any {
	summary, _ := in["reduced"].(map[string]any)
	if summary["hash"] == nil {
		return in
	}
	in, summary = maps.Clone(in), maps.Clone(summary)
	delete(summary, "hash")
	in["reduced"] = summary
	return in
}

// Change is " (from A to B)", or empty if a source's digests say nothing to a reader or may be of credentials.
func Change(source *unstructured.Unstructured, from, to string) string {
	if source.GetKind() != "ConfigMap" || strings.Contains(fmt.Sprint(from, to, source.Object["data"]), Mark) {
		return ""
	}
	return fmt.Sprintf(" (from %.19s to %.19s)", from, to)
}
