package observe

import (
	"context"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/snapshot"
)

// secretsFirst holds the other kinds' first lists back until the Secrets' values are known, so that the Journal gets no message that echoes one.
type secretsFirst struct {
	once   sync.Once
	learnt chan struct{}
}

func newSecretsFirst(resources []Resource) *secretsFirst {
	first := &secretsFirst{learnt: make(chan struct{})}
	if !slices.ContainsFunc(resources, func(r Resource) bool { return r.Kind == "Secret" }) {
		first.once.Do(func() { close(first.learnt) })
	}
	return first
}

// listed takes nil for a list that failed.
func (f *secretsFirst) listed(ctx context.Context, kind string, list *unstructured.UnstructuredList) {
	if kind == "Secret" {
		f.once.Do(func() {
			defer close(f.learnt)
			for i := 0; list != nil && i < len(list.Items); i++ {
				snapshot.Reduce(&list.Items[i])
			}
		})
	}
	select {
	case <-f.learnt:
	case <-ctx.Done():
	}
}
