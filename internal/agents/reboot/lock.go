package reboot

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/retry"
)

// hold is one Node's share of the lock. Alone, it is the annotation's shape at a concurrency of 1.
type hold struct {
	NodeID   string       `json:"nodeID"`
	Metadata holdMetadata `json:"metadata"`
	Created  time.Time    `json:"created"`
	// TTL is in nanoseconds.
	TTL time.Duration `json:"TTL"`
}

type holdMetadata struct {
	// Unschedulable is whether the Node was cordoned before.
	Unschedulable bool `json:"unschedulable"`
	// BootID, which kured does not write, tells a restart of the host from a restart of the agent.
	BootID string `json:"bootID,omitempty"`
}

func (h hold) expired() bool { return h.TTL > 0 && time.Since(h.Created) >= h.TTL }

// lock is the annotation's shape at a higher concurrency. The other shape is read into it with MaxOwners 1.
type lock struct {
	MaxOwners int    `json:"maxOwners"`
	Locks     []hold `json:"locks"`

	resourceVersion string
}

func (l lock) of(node string) *hold {
	if i := slices.IndexFunc(l.Locks, func(h hold) bool { return h.NodeID == node }); i >= 0 {
		return &l.Locks[i]
	}
	return nil
}

func (a *Agent) readLock(ctx context.Context) (lock, error) {
	set, err := a.client.AppsV1().DaemonSets(a.namespace).Get(ctx, a.daemonSet, metav1.GetOptions{})
	if err != nil {
		return lock{}, fmt.Errorf("reading the lock: %w", err)
	}
	var either struct {
		hold
		lock
	}
	if text, found := set.Annotations[a.lockAnnotation]; found {
		if err := json.Unmarshal([]byte(text), &either); err != nil {
			return lock{}, fmt.Errorf("reading the lock %q: %w", text, err)
		}
	}
	if either.NodeID != "" {
		either.lock = lock{MaxOwners: 1, Locks: []hold{either.hold}}
	}
	either.resourceVersion = set.ResourceVersion
	return either.lock, nil
}

// writeLock fails with a conflict if the DaemonSet has changed since l was read.
func (a *Agent) writeLock(ctx context.Context, l lock) error {
	var value any
	if l.MaxOwners > 1 || len(l.Locks) > 0 {
		var shape any = l
		if l.MaxOwners == 1 {
			shape = l.Locks[0]
		}
		text, err := json.Marshal(shape)
		if err != nil {
			return err
		}
		value = string(text)
	}
	patch, err := json.Marshal(map[string]any{"metadata": map[string]any{
		"resourceVersion": l.resourceVersion, "annotations": map[string]any{a.lockAnnotation: value},
	}})
	if err != nil {
		return err
	}
	if _, err := a.client.AppsV1().DaemonSets(a.namespace).Patch(ctx, a.daemonSet, types.MergePatchType, patch, metav1.PatchOptions{}); err != nil {
		return fmt.Errorf("writing the lock: %w", err)
	}
	return nil
}

// retryOnConflict keeps the last error itself, because client-go's turns a request's timeout into nil.
func retryOnConflict(try func() error) (err error) {
	_ = retry.RetryOnConflict(retry.DefaultRetry, func() error {
		err = try()
		return err
	})
	return err
}

// acquire takes a share of the lock, but never beside one of rivals. If it cannot, it returns nil.
func (a *Agent) acquire(ctx context.Context, metadata holdMetadata, rivals []string) (own *hold, err error) {
	err = retryOnConflict(func() error {
		l, err := a.readLock(ctx)
		if err != nil {
			return err
		}
		l.Locks = slices.DeleteFunc(l.Locks, hold.expired)
		for _, other := range l.Locks {
			// A hold in the single shape, such as an operator's "manual", is not shared at any concurrency.
			if l.MaxOwners == 1 || len(l.Locks) >= a.concurrency || slices.Contains(rivals, other.NodeID) {
				a.say("waiting: " + other.NodeID + " holds the lock")
				return nil
			}
		}
		taken := hold{NodeID: a.node, Metadata: metadata, Created: time.Now().UTC(), TTL: a.lockTTL}
		l.MaxOwners, l.Locks = a.concurrency, append(l.Locks, taken)
		if err := a.writeLock(ctx, l); err != nil {
			return err
		}
		a.say("took the lock")
		own = &taken
		return nil
	})
	return own, err
}

func (a *Agent) release(ctx context.Context) error {
	return retryOnConflict(func() error {
		l, err := a.readLock(ctx)
		if err != nil || l.of(a.node) == nil {
			return err
		}
		l.Locks = slices.DeleteFunc(l.Locks, func(h hold) bool { return h.NodeID == a.node })
		return a.writeLock(ctx, l)
	})
}
