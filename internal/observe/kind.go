package observe

import (
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/tools/cache"

	"github.com/seatrial/seatrial/framework/snapshot"
)

// kind is the store that one reflector fills. Its side's lock guards it.
type kind struct {
	side     *Side
	name     string
	resource Resource
	// objects is nil until the first list.
	objects map[cache.ObjectName]*unstructured.Unstructured
	err     error
	// expired is why objects is out of date until the next list. since is when the first of the two was set.
	expired error
	since   time.Time
}

func (k *kind) tell(entry Entry) {
	entry.Side, entry.Kind = k.side.name, k.name
	k.side.notify(entry)
}

// reached records the outcome of a request, and marks the start and the end of a gap.
func (k *kind) reached(err error) {
	k.side.mu.Lock()
	defer k.side.mu.Unlock()
	before := k.err
	k.err = err
	switch {
	case err != nil && before == nil:
		if k.expired == nil {
			k.since = time.Now()
		}
		k.tell(Entry{Type: GapBegan, Error: snapshot.ReduceText(err.Error())})
	case err == nil && before != nil:
		k.tell(Entry{Type: GapEnded})
	}
}

// expire records no gap, because the list that follows tells the Journal's reader what was lost.
func (k *kind) expire(err error) {
	k.side.mu.Lock()
	defer k.side.mu.Unlock()
	k.expired, k.since = err, time.Now()
}

func (k *kind) Add(object any) error { return k.Update(object) }

func (k *kind) Update(object any) error {
	reduced := snapshot.Reduce(object.(*unstructured.Unstructured))
	k.side.mu.Lock()
	defer k.side.mu.Unlock()
	k.objects[cache.MetaObjectToName(reduced)] = reduced
	k.tell(Entry{Type: Changed, Object: reduced})
	return nil
}

func (k *kind) Delete(object any) error {
	reduced := snapshot.Reduce(object.(*unstructured.Unstructured))
	k.side.mu.Lock()
	defer k.side.mu.Unlock()
	delete(k.objects, cache.MetaObjectToName(reduced))
	k.tell(Entry{Type: Deleted, Object: reduced})
	return nil
}

func (k *kind) Replace(list []any, _ string) error {
	objects := make(map[cache.ObjectName]*unstructured.Unstructured, len(list))
	entry := Entry{Type: Listed}
	for _, object := range list {
		reduced := snapshot.Reduce(object.(*unstructured.Unstructured))
		objects[cache.MetaObjectToName(reduced)] = reduced
		entry.Objects = append(entry.Objects, reduced)
	}
	k.side.mu.Lock()
	defer k.side.mu.Unlock()
	k.objects, k.expired = objects, nil
	k.tell(entry)
	return nil
}

func (*kind) Resync() error { return nil }
