// Package cluster observes a live workload cluster together with its management objects.
// It records and waits. What it saw is judged by packages check and diagnose, as files would be.
package cluster

import (
	"context"
	"errors"
	"io"
	"net/url"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/observe"
)

const requestTimeout = 10 * time.Second

// Options says which cluster to observe.
type Options struct {
	// Management may be nil if Workload is not.
	Management *rest.Config
	// Workload, if nil, is read from the Cluster's kubeconfig Secret once that exists.
	Workload *rest.Config
	// Namespace and Name are the Cluster's, which need not exist yet.
	Namespace, Name string
	Intent          snapshot.Intent
	// Journal, if not nil, gets every change and probe result as a line of JSON.
	Journal io.Writer
	// Proxy, if not nil, is an HTTP proxy through which the workload's API and its load balancers are reached, with CONNECT.
	Proxy *url.URL
	// BootLog, if not nil, fetches what a Machine logged as it started, for a cause to quote.
	BootLog func(ctx context.Context, machine *unstructured.Unstructured) (string, error)
}

// Cluster is an observer. Its methods may be called concurrently.
type Cluster struct {
	options    Options
	journal    *observe.Journal
	stop       context.CancelFunc
	management *observe.Side
	// providers is watched apart, because a user may be allowed to read one namespace only.
	providers      *observe.Side
	providerClient kubernetes.Interface
	// related has what the cluster's objects own or name of other kinds, or in other namespaces.
	related *observe.Side

	mu sync.Mutex
	// changed is closed, and replaced, at each change.
	changed                 chan struct{}
	intent                  snapshot.Intent
	workload                connection
	logs                    map[string]string
	logsRead, relatedSought time.Time
}

// Observe starts to watch, and writes nothing to either cluster. It goes on until ctx ends or Close is called.
func Observe(ctx context.Context, options Options) (*Cluster, error) {
	if options.Management == nil && options.Workload == nil {
		return nil, errors.New("neither a management nor a workload cluster is given")
	}
	if options.Proxy != nil && options.Proxy.Scheme != "http" {
		return nil, errors.New("the proxy's URL must start with http://")
	}
	ctx, stop := context.WithCancel(ctx)
	c := &Cluster{options: options, intent: options.Intent, stop: stop, journal: observe.NewJournal(options.Journal), changed: make(chan struct{})}
	if options.Management != nil {
		resources, client, err := discover(options.Management)
		if err == nil {
			c.providerClient, err = kubernetes.NewForConfig(quiet(options.Management))
		}
		if err != nil {
			stop()
			return nil, err
		}
		c.management = observe.Watch(ctx, "management", client, options.Namespace, resources, c.record)
		c.providers = observe.Watch(ctx, "management", client, "", observe.ProviderResources(), c.record)
		// Its kinds have others' objects too, which do not belong in the Journal.
		c.related = observe.Watch(ctx, "management", client, "", nil, func(observe.Entry) { c.update(func() {}) })
	}
	go c.connect(ctx)
	return c, nil
}

// Intend replaces the Intent, for when the cluster is about to be changed.
func (c *Cluster) Intend(intent snapshot.Intent) { c.update(func() { c.intent = intent }) }

// RecordSteps puts in the Journal the checks that the caller's own steps have decided so far, and their causes.
// No Snapshot shows those, so `seatrial diagnose` takes them from the last such entry.
func (c *Cluster) RecordSteps(j diagnose.Judgement) {
	c.journal.Append(observe.Entry{Type: observe.Checked, Checks: j.Checks, Causes: j.Causes})
}

// Close ends the observation. It fails if the Journal could not be written in full.
func (c *Cluster) Close() error {
	c.stop()
	return c.journal.Close()
}

func discover(config *rest.Config) ([]observe.Resource, dynamic.Interface, error) {
	kinds, err := discoveryFor(config)()
	if err != nil {
		return nil, nil, err
	}
	resources, err := observe.ManagementResources(kinds)
	if err != nil {
		return nil, nil, err
	}
	client, err := dynamic.NewForConfig(quiet(config))
	return resources, client, err
}

func discoveryFor(config *rest.Config) func() (discovery.DiscoveryInterface, error) {
	return func() (discovery.DiscoveryInterface, error) {
		bounded := quiet(config)
		bounded.Timeout = requestTimeout
		return discovery.NewDiscoveryClientForConfig(bounded)
	}
}

// quiet copies a config, without client-side throttling and without printed deprecation warnings.
func quiet(config *rest.Config) *rest.Config {
	config = rest.CopyConfig(config)
	config.QPS, config.WarningHandler = -1, rest.NoWarnings{}
	return config
}

func (c *Cluster) record(entry observe.Entry) {
	c.journal.Append(entry)
	c.update(func() {})
}

// update changes what the lock guards, and wakes every wait.
func (c *Cluster) update(change func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	change()
	close(c.changed)
	c.changed = make(chan struct{})
}

// moment is a Snapshot with the state of the observation itself.
type moment struct {
	*snapshot.Snapshot
	management, workload observe.State
	// changed is closed once the moment is out of date.
	changed <-chan struct{}
}

func (c *Cluster) now() moment {
	c.mu.Lock()
	m, workload, logs, intent := moment{changed: c.changed}, c.workload, c.logs, c.intent
	c.mu.Unlock()

	m.management.Settled = true
	if c.management != nil {
		m.management = c.management.State()
		switch providers := c.providers.State(); {
		case providers.Err != nil:
		case providers.Settled:
			m.management.Objects = append(m.management.Objects, providers.Objects...)
			m.management.Kinds = append(m.management.Kinds, providers.Kinds...)
		default:
			m.management.Settled = false
		}
		m.management.Objects = withRelated(m.management.Objects, c.related.State().Objects)
	}
	m.workload = observe.State{Settled: workload.err != nil, Err: workload.err}
	if workload.side != nil {
		m.workload = workload.side.State()
	}
	input := snapshot.Input{
		Namespace: c.options.Namespace, Name: c.options.Name, Now: time.Now(), Intent: &intent,
		Management: m.management.Collection, Logs: logs,
	}
	// Half a cluster would look like a cluster with things missing.
	if m.workload.Settled {
		input.Workload = m.workload.Collection
	} else {
		input.WorkloadError = "the workload cluster has not been listed yet"
	}
	if m.workload.Err != nil {
		input.WorkloadError = snapshot.ReduceText(m.workload.Err.Error())
	}
	m.Snapshot = snapshot.New(input)
	return m
}

// Snapshot returns what is known now.
func (c *Cluster) Snapshot() *snapshot.Snapshot { return c.now().Snapshot }
