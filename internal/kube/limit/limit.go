// Package limit bounds what a file from outside can cost to read. Nesting needs nothing here: the parsers stop at 10,000 levels.
package limit

import (
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"strings"

	yamlv3 "go.yaml.in/yaml/v3"
	"sigs.k8s.io/yaml"
)

// The limits, in bytes.
const (
	// Saved is for a file of a saved cluster. That of 5,000 Nodes and 50,000 pods has about 830 MB as JSON.
	Saved = 4 << 30
	// Held is for what is kept in memory whole: a pipe's content, an archive, and all that it unpacks to.
	Held = 1 << 30
	// Source is for a config, a template or a manifest.
	Source = 64 << 20
	// Aliased is what YAML's aliases may add to a file.
	Aliased = 16 << 20
)

// TooLarge is the error of what holds more than so many bytes.
type TooLarge int64

func (e TooLarge) Error() string {
	if e >= 1<<30 {
		return fmt.Sprintf("it holds more than %d GiB", e>>30)
	}
	return fmt.Sprintf("it holds more than %d MiB", e>>20)
}

// Size gives the length of a file, or 0 for a stream, and refuses one above most.
func Size(r io.Reader, most int64) (int64, error) {
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Size() > most {
			return 0, TooLarge(most)
		} else if err == nil {
			return info.Size(), nil
		}
	}
	return 0, nil
}

// Aliases is the line on which aliases have added too much.
type Aliases int

// Problem is the error without its line.
func (Aliases) Problem() string {
	return fmt.Sprintf("the aliases repeat more than %d MiB", Aliased>>20)
}

func (e Aliases) Error() string { return fmt.Sprintf("line %d: %s", int(e), e.Problem()) }

var anchor, alias = regexp.MustCompile(`&[\w-]+[\s,\]}]`), regexp.MustCompile(`\*[\w-]`)

// YAML returns Aliases or nil. The parsers count only values, so they would repeat a long string without end.
// Text that is no YAML is left to them.
func YAML(text string) error {
	if !anchor.MatchString(text) || !alias.MatchString(text) {
		return nil
	}
	// A value takes memory even if it is empty.
	const least = 16
	var added int
	var excess error
	sizes := map[*yamlv3.Node]int{}
	var size func(*yamlv3.Node) int
	size = func(n *yamlv3.Node) int {
		if n.Alias != nil && excess == nil {
			if added += sizes[n.Alias]; added > Aliased {
				excess = Aliases(n.Line)
			}
			return sizes[n.Alias]
		}
		sum := least + len(n.Value)
		for _, child := range n.Content {
			sum += size(child)
		}
		if n.Anchor != "" {
			sizes[n] = sum
		}
		return sum
	}
	for decoder := yamlv3.NewDecoder(strings.NewReader(text)); excess == nil; {
		var document yamlv3.Node
		if decoder.Decode(&document) != nil {
			break
		}
		size(&document)
	}
	return excess
}

// Unmarshal is Kubernetes' YAML decoder, within the limit.
func Unmarshal(text string, into any) error {
	if err := YAML(text); err != nil {
		return err
	}
	return yaml.Unmarshal([]byte(text), into)
}
