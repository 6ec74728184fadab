package views

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"k8s.io/apimachinery/pkg/util/version"
)

// Release is a version of Kubernetes 1, spelt as it was given.
type Release struct {
	text   string
	parsed *version.Version
}

var releaseForm = regexp.MustCompile(`^v?1\.\d+\.\d+([-+_][\w.+-]+)?$`)

// ParseRelease wants all three numbers, since Cluster API does.
func ParseRelease(text string) (Release, error) {
	parsed, err := version.ParseGeneric(text)
	if err != nil || !releaseForm.MatchString(text) {
		return Release{}, fmt.Errorf("%q is not a Kubernetes version: write it in full, such as v1.34.3", text)
	}
	if text[0] != 'v' {
		text = "v" + text
	}
	return Release{text, parsed}, nil
}

func (r Release) String() string { return r.text }

// MarshalText makes a Release a string in JSON.
func (r Release) MarshalText() ([]byte, error) { return []byte(r.text), nil }

func (r Release) minor() int { return int(r.parsed.Minor()) }

// compare ignores the suffixes that distributions add, such as +rke2r1 and -eks-1a2b.
func (r Release) compare(other Release) int {
	return cmp.Or(cmp.Compare(r.minor(), other.minor()), cmp.Compare(r.parsed.Patch(), other.parsed.Patch()))
}

func (r Release) same(other Release) bool { return r.compare(other) == 0 }

// releases reads those of the texts that are versions, oldest first.
func releases(texts ...string) []Release {
	var out []Release
	for _, text := range texts {
		if r, err := ParseRelease(text); err == nil {
			out = append(out, r)
		}
	}
	return ordered(out)
}

func ordered(lists ...[]Release) []Release {
	all := slices.Concat(lists...)
	slices.SortStableFunc(all, Release.compare)
	return slices.CompactFunc(all, Release.same)
}
