package release

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/scenario/operation"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

const (
	// QuietWindow is how long no object may change. Each change starts it again, until quietLimit has passed.
	QuietWindow = time.Minute
	quietLimit  = 3 * time.Minute
	// An object that changes less often than this may only be late to settle.
	churn = 3
)

// changes counts the writes to a cluster's objects.
type changes struct {
	seen  map[string]*object
	count map[string]int
	// latest says what each object's last write changed.
	latest map[string]string
}

// note takes in a Snapshot, and tells whether anything was written since the last.
func (c *changes) note(s *snapshot.Snapshot) (changed bool) {
	now := map[string]*object{}
	for _, o := range tree(s) {
		now[refs(o)[0]] = o
	}
	for key, is := range now {
		was := c.seen[key]
		if c.seen == nil || was != nil && was.GetResourceVersion() == is.GetResourceVersion() {
			continue
		}
		c.count[key]++
		c.latest[key], changed = written(was, is), true
	}
	changed = changed || c.seen != nil && len(now) != len(c.seen)
	c.seen = now
	return changed
}

func written(was, is *object) string {
	if was == nil {
		return "it was created"
	}
	var fields []string
	for _, difference := range differences("", was.Object, is.Object) {
		if !strings.HasPrefix(difference, ".metadata.resourceVersion ") && !strings.HasPrefix(difference, ".metadata.generation ") {
			fields = append(fields, difference[1:])
		}
	}
	return cmp.Or(facts.Some(fields, ", "), "metadata.managedFields, or a field that may hold a secret")
}

// Quiet waits until the cluster's objects have not changed for QuietWindow, and otherwise finds those that keep changing.
func Quiet(ctx context.Context, live *operation.Cluster) (v results.Finding) {
	c := changes{count: map[string]int{}, latest: map[string]string{}}
	for began := time.Now(); time.Since(began) < quietLimit; {
		changed, err := watch(ctx, live, QuietWindow, c.note)
		if err != nil {
			return results.Finding{Err: err}
		}
		if !changed {
			if v.Proof = fmt.Sprintf("the resourceVersions of %d objects did not change for %.0f s", len(c.seen), QuietWindow.Seconds()); len(c.seen) < 2 {
				v.Doubt = "the Cluster owns no object"
			}
			return v
		}
	}
	keys := slices.SortedFunc(maps.Keys(c.count), func(a, b string) int { return cmp.Or(c.count[b]-c.count[a], strings.Compare(a, b)) })
	for _, key := range keys {
		if o := c.seen[key]; o != nil && c.count[key] >= churn {
			find(&v, codeContract, refs(o), "Write an object only when it differs, and keep times and unordered lists out of its status",
				"%s of a settled cluster was written %d times in %.0f s. The last write changed %s", title(o), c.count[key], quietLimit.Seconds(), c.latest[key])
		}
	}
	v.Doubt = fmt.Sprintf("the objects were never quiet for %.0f s, and none kept changing: %s", QuietWindow.Seconds(), facts.Some(keys, ", "))
	return v
}
