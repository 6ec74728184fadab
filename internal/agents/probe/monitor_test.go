package probe

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

func listen(t *testing.T) net.Listener {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	return listener
}

// start runs a program, and returns a function that ends it and waits.
func start(t *testing.T, run func(context.Context) error) func() {
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- run(ctx) }()
	stop := sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(stop)
	return stop
}

// newNode has a workload that serves until it is stopped, and an etcd that answers with the given status.
func newNode(t *testing.T, etcd *atomic.Int32) (m Monitor, stopWorkload func()) {
	listener := listen(t)
	member := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(int(etcd.Load())) }))
	t.Cleanup(member.Close)
	return Monitor{History: t.TempDir(), Volatile: t.TempDir(), Workload: listener.Addr().String(), Etcd: member.URL, WarmUp: time.Hour},
		start(t, func(ctx context.Context) error { return Workload(ctx, listener, 0) })
}

func status(code int32) *atomic.Int32 {
	value := new(atomic.Int32)
	value.Store(code)
	return value
}

// awaitSpan returns a probe's history once that ends in a Span that is later than the call, and has failed or not.
func awaitSpan(t *testing.T, m Monitor, probe string, failed bool) []Span {
	t.Helper()
	for since := time.Now(); time.Since(since) < time.Minute; time.Sleep(writeInterval) {
		if spans := spansOf(t, m, probe); len(spans) > 0 && spans[len(spans)-1].From.After(since) && (spans[len(spans)-1].Error != "") == failed {
			return spans
		}
	}
	t.Fatalf("%s has no new Span with failed = %t", probe, failed)
	return nil
}

func spansOf(t *testing.T, m Monitor, probe string) []Span {
	page, err := readPage(m.History, nil)
	if err != nil {
		t.Fatal(err)
	}
	return slices.DeleteFunc(page.Spans, func(s Span) bool { return s.Probe != probe })
}

func TestOnlyARebootChangesTheBoot(t *testing.T) {
	m, _ := newNode(t, status(http.StatusOK))
	boot := func() string {
		defer start(t, m.Run)()
		spans := awaitSpan(t, m, "heartbeat", false)
		return spans[len(spans)-1].Boot
	}
	first, restarted := boot(), boot()
	m.Volatile = t.TempDir()
	if rebooted := boot(); first == "" || restarted != first || rebooted == first {
		t.Errorf("first %q, restarted %q, rebooted %q", first, restarted, rebooted)
	}
}

func TestAWorkloadThatStopsIsAnOutage(t *testing.T) {
	m, stopWorkload := newNode(t, status(http.StatusOK))
	start(t, m.Run)
	probes := []string{"workload-new", "workload-held"}
	for _, probe := range probes {
		awaitSpan(t, m, probe, false)
	}
	stopWorkload()
	for _, probe := range probes {
		spans := awaitSpan(t, m, probe, true)
		for i := range len(spans) - 1 {
			if !spans[i].To.Equal(spans[i+1].From) {
				t.Errorf("%+v does not meet %+v", spans[i], spans[i+1])
			}
		}
	}
}

func TestAWorkloadThatNeverWorksFailsOnlyAfterTheWarmUp(t *testing.T) {
	m, stopWorkload := newNode(t, status(http.StatusOK))
	stopWorkload()
	m.WarmUp = time.Second
	began := time.Now()
	start(t, m.Run)
	if first := awaitSpan(t, m, "workload-new", true)[0]; first.To.Sub(began) < m.WarmUp/2 {
		t.Errorf("%+v was recorded, of a run that began at %s", first, began)
	}
}

func TestEtcdIsRecordedFromItsFirstHealthOnEvenAfterARestart(t *testing.T) {
	etcd := status(http.StatusServiceUnavailable)
	m, _ := newNode(t, etcd)
	stop := start(t, m.Run)
	awaitSpan(t, m, "heartbeat", false)
	etcd.Store(http.StatusOK)
	if first := awaitSpan(t, m, "etcd", false)[0]; first.Error != "" {
		t.Errorf("before there was a member: %+v", first)
	}
	stop()
	etcd.Store(http.StatusServiceUnavailable)
	start(t, m.Run)
	awaitSpan(t, m, "etcd", true)
}

func TestAHeldConnectionMovesOnFromAReplicaThatEndsGracefully(t *testing.T) {
	old, next := listen(t), listen(t)
	ending, end := context.WithCancel(t.Context())
	defer end()
	start(t, func(context.Context) error { return Workload(ending, old, 100*time.Millisecond) })
	start(t, func(ctx context.Context) error { return Workload(ctx, next, 0) })
	held := caller{address: old.Addr().String()}
	defer held.hangUp()
	for held.connection == nil || held.connection.RemoteAddr().String() != next.Addr().String() {
		if err := held.call(t.Context()); err != nil {
			t.Fatal(err)
		}
		held.address = next.Addr().String()
		end()
	}
}

func TestAHeldConnectionFailsIfItIsClosedWithNoFarewell(t *testing.T) {
	listener := listen(t)
	go func() {
		if connection, err := listener.Accept(); err == nil {
			_, _ = connection.Read(make([]byte, 1))
			_ = connection.Close()
		}
	}()
	if held := (caller{address: listener.Addr().String()}); held.call(t.Context()) == nil || held.connection != nil {
		t.Error("the call succeeded, or kept its connection")
	}
}
