package cluster

import (
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/seatrial/seatrial/internal/judge/links"
	"github.com/seatrial/seatrial/internal/observe"
)

const (
	// A provider's new object of a kind that is not watched sends no event, so such kinds are looked for at this interval.
	relatedInterval = 30 * time.Second
	relatedTimeout  = 5 * time.Second
)

// followRelated starts to watch what the cluster's objects own or name, of whatever kind, and reports whether there is anything new.
// It does nothing if it has done so lately, unless force is set.
func (c *Cluster) followRelated(ctx context.Context, force bool) (added bool) {
	c.mu.Lock()
	due := c.related != nil && (force || time.Since(c.relatedSought) > relatedInterval)
	if due {
		c.relatedSought = time.Now()
	}
	c.mu.Unlock()
	if !due {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, relatedTimeout)
	defer cancel()
	finder, err := observe.NewFinder(ctx, quiet(c.options.Management), c.options.Namespace, c.management.State().Kinds)
	if err != nil { // what is watched already is still judged
		return false
	}
	// What is found may name more, as an identity does its Secret.
	for m := c.now(); c.related.Follow(finder.Related(m.Management().All(), c.options.Name)); added = true {
		for m = c.now(); !c.related.State().Settled; m = c.now() {
			select {
			case <-m.changed:
			case <-ctx.Done():
				return true
			}
		}
	}
	return added
}

// withRelated adds those of the related kinds' objects that the others own or name, or that are labelled as a cluster's.
func withRelated(objects, related []*unstructured.Unstructured) []*unstructured.Unstructured {
	if len(related) == 0 {
		return objects
	}
	// A check may have asked for the same kind, and a provider may run in the Cluster's namespace.
	known := sets.New[types.UID]()
	for _, o := range objects {
		known.Insert(o.GetUID())
	}
	related = slices.DeleteFunc(related, func(o *unstructured.Unstructured) bool {
		seen := known.Has(o.GetUID())
		known.Insert(o.GetUID())
		return seen
	})
	return append(objects, links.Reached(objects, related, "")...)
}
