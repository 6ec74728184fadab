package recognition

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/data"
)

// Removal is why a component does not start with a flag.
type Removal struct {
	// Minor is the first that refuses it, or 0 if the component never had it.
	Minor int
	// ValueOnly says that the flag remains, and refuses this value.
	ValueOnly bool
}

var removals = sync.OnceValue(func() (byMinor map[int]map[string][]string) {
	source, err := data.Files.ReadFile("removed-flags.yaml")
	if err == nil {
		err = yaml.UnmarshalStrict(source, &byMinor)
	}
	if err != nil {
		panic("the embedded removed-flags.yaml is invalid: " + err.Error())
	}
	return byMinor
})

// Removed looks a flag up for a component at a minor. An empty value stands for one that is not known.
func Removed(component string, minor int, flag, value string) (removal Removal, removed bool) {
	for _, since := range slices.Sorted(maps.Keys(removals())) {
		if since > minor {
			break
		}
		for _, entry := range removals()[since][component] {
			if entry == flag {
				return Removal{Minor: since}, true
			}
			allowed, others := strings.CutPrefix(entry, flag+"!=")
			if !removed && value != "" && (entry == flag+"="+value || others && value != allowed) {
				removal, removed = Removal{Minor: since, ValueOnly: true}, true
			}
		}
	}
	return removal, removed
}
