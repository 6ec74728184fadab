// Package observe keeps a current, reduced copy of one cluster's objects, and tells of every change.
package observe

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/fields"

	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/tools/cache"

	"github.com/seatrial/seatrial/framework/snapshot"
)

// Side watches one cluster. Its watches resume after an API server's restart, and list again when they expire.
type Side struct {
	name, namespace string
	notify          func(Entry)
	// start follows a resource for as long as the Side lives.
	start func(*kind, Resource)

	mu    sync.Mutex
	kinds []*kind
}

// State is a Side at one moment.
type State struct {
	snapshot.Collection
	// Settled tells whether every kind has been listed or refused.
	Settled bool
	// Err is why a watch is down or has expired, and Since is when it went down.
	Err   error
	Since time.Time
}

// Watch follows the resources in a namespace, or in all if that is empty, until ctx ends.
func Watch(ctx context.Context, name string, client dynamic.Interface, namespace string, resources []Resource, notify func(Entry)) *Side {
	// Failures are reported through State and the Journal.
	ctx = logr.NewContext(ctx, logr.Discard())
	first := newSecretsFirst(resources)
	side := &Side{name: name, namespace: namespace, notify: notify, start: func(k *kind, resource Resource) {
		go k.run(ctx, client.Resource(resource.GroupVersionResource).Namespace(cmp.Or(resource.Namespace, namespace)), first)
	}}
	side.mu.Lock()
	defer side.mu.Unlock()
	for _, resource := range resources {
		side.add(resource)
	}
	return side
}

func (s *Side) add(resource Resource) {
	k := &kind{side: s, name: resource.Kind, resource: resource}
	s.kinds = append(s.kinds, k)
	s.start(k, resource)
}

// Follow also watches these resources, and reports whether any is new.
func (s *Side) Follow(resources []Resource) (added bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, resource := range resources {
		if !slices.ContainsFunc(s.kinds, func(k *kind) bool { return k.resource == resource }) {
			s.add(resource)
			added = true
		}
	}
	return added
}

// WatchKinds also follows these kinds, as far as the cluster says that it serves them. It reports whether any is new.
// A Side of one namespace follows only kinds that have namespaces.
func (s *Side) WatchKinds(connect func() (discovery.DiscoveryInterface, error), kinds []string) (added bool) {
	watched := func(name string) bool {
		return slices.ContainsFunc(s.kinds, func(k *kind) bool { return k.name == name })
	}
	s.mu.Lock()
	kinds = slices.DeleteFunc(slices.Clone(kinds), watched)
	s.mu.Unlock()
	if len(kinds) == 0 {
		return false
	}
	client, err := connect()
	if err != nil {
		return false
	}
	served := resourcesOf(client, kinds, s.namespace != "")
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, resource := range served {
		// Of two groups with one kind the first counts, as it does for kubectl.
		if !watched(resource.Kind) {
			s.add(resource)
			added = true
		}
	}
	return added
}

func (k *kind) run(ctx context.Context, api dynamic.ResourceInterface, first *secretsFirst) {
	narrow := func(options *metav1.ListOptions) {
		if options.LabelSelector = k.resource.Selector; k.resource.Name != "" {
			options.FieldSelector = fields.OneTermEqualSelector("metadata.name", k.resource.Name).String()
		}
	}
	// A streamed list may be retried without end and without an error, so plain lists are asked for.
	source := plainLists{&cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			narrow(&options)
			list, err := api.List(ctx, options)
			if err != nil && ctx.Err() == nil {
				k.reached(err)
			}
			first.listed(ctx, k.name, list)
			return list, err
		},
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			narrow(&options)
			return k.watch(ctx, api, options)
		},
	}}
	// The default grows to a minute, through which a cluster that is back would go unseen.
	backoff := wait.Backoff{Duration: 250 * time.Millisecond, Factor: 2, Steps: 2, Jitter: 0.25}
	cache.NewReflectorWithOptions(source, &unstructured.Unstructured{}, k, cache.ReflectorOptions{Backoff: &backoff}).RunWithContext(ctx)
}

// watch does not take client-go's word for success. A load balancer with no backend accepts a connection and drops it;
// client-go then tries for ten seconds in silence, and returns an empty watch with no error.
func (k *kind) watch(ctx context.Context, api dynamic.ResourceInterface, options metav1.ListOptions) (watch.Interface, error) {
	var last error
	stream, err := api.Watch(withWitness(ctx, func(err error) {
		if last = err; err != nil && ctx.Err() == nil {
			k.reached(err)
		}
	}), options)
	if err == nil && last != nil {
		stream.Stop()
		stream, err = nil, last
	}
	if ctx.Err() == nil {
		k.reached(err)
	}
	if err != nil {
		return nil, err
	}
	return k.follow(stream), nil
}

// follow notes an expiry. A server accepts a watch that it cannot resume, and says so only in the stream;
// the reflector then lists after a backoff, through which the objects are as old as the outage was long.
func (k *kind) follow(stream watch.Interface) watch.Interface {
	events := make(chan watch.Event)
	followed := watch.NewProxyWatcher(events)
	go func() {
		defer close(events)
		defer stream.Stop()
		for {
			select {
			case <-followed.StopChan():
				return
			case event, open := <-stream.ResultChan():
				if !open {
					return
				}
				if event.Type == watch.Error {
					if err := apierrors.FromObject(event.Object); apierrors.IsResourceExpired(err) || apierrors.IsGone(err) {
						k.expire(err)
					}
				}
				select {
				case events <- event:
				case <-followed.StopChan():
					return
				}
			}
		}
	}()
	return followed
}

type plainLists struct{ *cache.ListWatch }

func (plainLists) IsWatchListSemanticsUnSupported() bool { return true }

// State returns what is known now. A kind that may not be read is left out, as not collected.
func (s *Side) State() State {
	s.mu.Lock()
	defer s.mu.Unlock()
	state := State{Settled: true}
	for _, k := range s.kinds {
		if k.objects == nil && (apierrors.IsForbidden(k.err) || apierrors.IsNotFound(k.err)) {
			continue
		}
		if err := cmp.Or(k.err, k.expired); err != nil && (state.Err == nil || k.since.Before(state.Since)) {
			state.Err, state.Since = fmt.Errorf("watching %s in the %s cluster: %w", k.name, s.name, err), k.since
		}
		if k.objects == nil {
			state.Settled = false
			continue
		}
		state.Kinds = append(state.Kinds, k.name)
		state.Objects = slices.AppendSeq(state.Objects, maps.Values(k.objects))
	}
	return state
}
