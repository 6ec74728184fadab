package report

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/framework/diagnose"
)

// Qualifier follows the name of a cell that shares it with another in one run, as in smoke@aws. No config allows it in a name.
const Qualifier = "@"

// BaseName is the cell's name in its config.
func (c Cell) BaseName() string {
	name, _, _ := strings.Cut(c.Name, Qualifier)
	return name
}

// Same tells whether two outcomes are of one cell: they have one name, one provider and one resolved config.
func (c Cell) Same(other Cell) bool {
	return c.BaseName() == other.BaseName() && len(c.Differences(other)) == 0
}

// SameAttempt tells whether two reports have one outcome, as a merged report has those that it was made from.
func (c Cell) SameAttempt(other Cell) bool {
	return c.Started.Equal(other.Started) && c.Verdict == other.Verdict && c.Same(other)
}

// SameOverTime is Same for two runs, between which a cell's config may change.
func (c Cell) SameOverTime(other Cell) bool {
	return c.BaseName() == other.BaseName() && c.Provider == other.Provider
}

// Pair follows cells from one run to another. It gives each later cell the index of its earlier one, or -1.
func Pair(earlier, later []Cell) []int {
	paired := slices.Repeat([]int{-1}, len(later))
	for _, matches := range []func(a, b Cell) bool{Cell.Same, Cell.SameOverTime} {
		for i, now := range later {
			for j, then := range earlier {
				if paired[i] < 0 && matches(now, then) && !slices.Contains(paired, j) {
					paired[i] = j
				}
			}
		}
	}
	return paired
}

// Differences names the keys of the report in which two cells were set up differently. It is "config" if only one has a config.
func (c Cell) Differences(other Cell) (keys []string) {
	for key, equal := range map[string]bool{
		"provider": c.Provider == other.Provider, "template": c.Template == other.Template, "cni": c.CNI == other.CNI,
		"strategy": c.Strategy == other.Strategy, "cloudProvider": c.CloudProvider == other.CloudProvider,
		"kubernetesVersion": c.KubernetesVersion == other.KubernetesVersion, "suites": slices.Equal(c.Suites, other.Suites),
		"focus": slices.Equal(c.Focus, other.Focus),
	} {
		if !equal {
			keys = append(keys, key)
		}
	}
	switch {
	case c.unresolved() || other.unresolved():
	case (len(c.Config) == 0) != (len(other.Config) == 0):
		keys = append(keys, "config")
	default:
		for _, key := range slices.Concat(slices.Collect(maps.Keys(c.Config)), slices.Collect(maps.Keys(other.Config))) {
			if !reflect.DeepEqual(c.Config[key], other.Config[key]) {
				keys = append(keys, "config."+key)
			}
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// unresolved tells whether the cell did not run and has no whole config: it is another shard's, or its variables were not set.
func (c Cell) unresolved() bool {
	return c.Verdict == diagnose.NotRun && (c.Config == nil || c.Config["missing"] != nil)
}
