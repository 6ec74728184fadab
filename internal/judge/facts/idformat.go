package facts

import (
	"fmt"
	"regexp"
	"slices"
)

// MalformedID is a provider ID that lacks the form which the Intent gives.
type MalformedID struct {
	// Owner is the Machine or the MachinePool.
	Owner   *Object
	Problem string
}

// MalformedIDs looks only at the management side, since a Node whose ID differs from its Machine's is a mismatch.
func (v *Cloud) MalformedIDs() []MalformedID {
	provider := v.Intent().Provider
	if provider.IDFormat == "" {
		return nil
	}
	// A format that does not compile matches nothing, so that it cannot pass unnoticed.
	format, err := regexp.Compile(`^(?:` + provider.IDFormat + `)$`)
	var found []MalformedID
	judge := func(owner *Object, kind string, ids ...string) {
		for _, id := range ids {
			if id != "" && (len(provider.Kinds) == 0 || slices.Contains(provider.Kinds, kind)) && (err != nil || !format.MatchString(id)) {
				found = append(found, MalformedID{owner, fmt.Sprintf("%s has the ID %s, which is not of the form %s", Title(owner), id, provider.IDFormat)})
			}
		}
	}
	for _, m := range v.Machines {
		if !m.Deleting {
			judge(m.Object, Str(m.Object, "spec", "infrastructureRef", "kind"), m.ID)
		}
	}
	for _, pool := range v.Pools {
		judge(pool, Str(pool, "spec", "template", "spec", "infrastructureRef", "kind"), PoolIDs(pool)...)
	}
	return found
}
