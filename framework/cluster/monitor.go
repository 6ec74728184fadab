package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/observe"
)

const (
	sampleInterval = time.Second
	// collectLimit is how long End waits for a Node's history.
	collectLimit = 30 * time.Second
)

// Monitor runs the continuous probes, and marks operations in the Journal. It serves one operation at a time.
type Monitor struct {
	cluster   *Cluster
	workload  connection
	namespace string
	samples   *samples
	operation atomic.Pointer[journal.Operation]

	stop    context.CancelFunc
	running sync.WaitGroup
	// pods has the name of the monitor's pod on each Node, and unread why a Node's last read failed.
	pods   atomic.Pointer[map[string]string]
	unread sync.Map
}

// Monitor starts the continuous probes, from an image that has seatrial-probe of this version. It returns when the replicated
// workload is up and every Node has given a good sample of each probe, and fails if that takes longer than the Intent's stall limit.
// The probes outlast ctx, and run until Close.
func (c *Cluster) Monitor(ctx context.Context, image string) (*Monitor, error) {
	limit := facts.Of(c.Snapshot()).StallLimit()
	ctx, cancel := context.WithTimeoutCause(ctx, limit, fmt.Errorf("%s have passed", limit))
	defer cancel()
	workload, err := c.connected(ctx)
	if err != nil {
		return nil, fmt.Errorf("starting the continuous probes: %w, and the workload API has not answered", err)
	}
	ready, err := readiness(workload.config)
	if err != nil {
		return nil, err
	}
	life, stop := context.WithCancel(context.WithoutCancel(ctx))
	m := &Monitor{cluster: c, workload: workload, samples: newSamples(c.journal), stop: stop}
	if err = m.create(ctx, image); err == nil {
		m.running.Go(func() { probeAPI(life, ready, m.samples) })
		m.running.Go(func() { m.collect(life) })
		err = m.await(ctx, m.unready)
	}
	if err != nil {
		// An ended context spares the wait for the namespace.
		cancel()
		return nil, errors.Join(fmt.Errorf("starting the continuous probes: %w", err), m.Close(ctx))
	}
	return m, nil
}

// Begin marks the start of an operation.
func (m *Monitor) Begin(op journal.Operation) {
	m.operation.Store(&op)
	m.cluster.journal.Append(observe.Entry{Type: observe.OperationBegan, Operation: &op})
}

// End marks the present as the end of the operation, once the Journal has every Node's samples up to it.
// A Node that cannot be read within 30 s is left uncovered, which is no error. The end is marked even if ctx ends.
func (m *Monitor) End(ctx context.Context) error {
	op, end := m.operation.Swap(nil), time.Now().UTC()
	if op == nil {
		return errors.New("no operation has begun")
	}
	bounded, cancel := context.WithTimeout(ctx, collectLimit)
	defer cancel()
	err := m.await(bounded, func() []string { return m.uncovered(end) })
	m.samples.flush()
	m.cluster.journal.Append(observe.Entry{Time: end, Type: observe.OperationEnded, Operation: op})
	if ctx.Err() == nil {
		return nil
	}
	return err
}

// Close stops the probes and removes what they made, even after ctx has ended. A Node that cannot be reached keeps its history.
// Close waits for the namespace to go only while ctx lasts, and if every Node was reached: a dead Node's pods never go.
func (m *Monitor) Close(ctx context.Context) error {
	m.stop()
	m.running.Wait()
	m.samples.flush()
	if m.namespace == "" {
		return nil
	}
	lasting, remover := context.WithoutCancel(ctx), probes{connection: m.workload}
	reached := m.forget(lasting)
	if err := remover.delete(lasting, "namespaces", "", m.namespace); err != nil || !reached || ctx.Err() != nil {
		return err
	}
	return remover.awaitGone(ctx, &corev1.Namespace{}, "namespaces", "", m.namespace, namespaceLimit)
}

// forget erases the Nodes' histories, and tells whether it reached them all.
func (m *Monitor) forget(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	pods := m.monitorPods()
	outcomes := make(chan error, len(pods))
	for _, pod := range pods {
		go func() { outcomes <- m.program(pod, "forget", m.historyDir(), m.volatileDir())(ctx, nil, io.Discard) }()
	}
	var failed error
	for range pods {
		select {
		case err := <-outcomes:
			failed = cmp.Or(failed, err)
		case <-ctx.Done():
			return false
		}
	}
	return failed == nil
}

// await asks what is missing each time that the samples are flushed, until nothing is.
func (m *Monitor) await(ctx context.Context, missing func() []string) error {
	for {
		flushed := m.samples.nextFlush()
		lacks := missing()
		if len(lacks) == 0 {
			return nil
		}
		select {
		case <-flushed:
		case <-ctx.Done():
			return fmt.Errorf("%w, and %s", context.Cause(ctx), strings.Join(lacks, "; "))
		}
	}
}
