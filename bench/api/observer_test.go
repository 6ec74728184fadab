package api_test

import (
	"context"
	"fmt"
	"regexp"
	"sync"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/bench/figure"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
)

// Each change carries the time at which it was sent.
var stamp = regexp.MustCompile(`sent at ([\dT:.Z-]+)`)

// follower notes how late the changes come.
type follower struct {
	mu    sync.Mutex
	count int
	worst time.Duration
	all   chan struct{}
	want  int
}

func (f *follower) Write(text []byte) (int, error) {
	if found := stamp.FindSubmatch(text); found != nil {
		sent, err := time.Parse(time.RFC3339, string(found[1]))
		if err != nil {
			return 0, err
		}
		f.mu.Lock()
		defer f.mu.Unlock()
		f.worst = max(f.worst, time.Since(sent))
		if f.count++; f.count == f.want {
			close(f.all)
		}
	}
	return len(text), nil
}

// The baseline is a bare watch, which neither reduces, records nor judges.
func TestFollowingAThousandNodes(t *testing.T) {
	const nodes, rounds, writers = 1000, 6, 4
	s := start(t, nodes)
	ctx, stop := context.WithTimeout(t.Context(), 5*time.Minute)
	defer stop()
	ours, bare := &follower{all: make(chan struct{}), want: nodes * rounds}, &follower{all: make(chan struct{}), want: nodes * rounds}
	observer := s.observe(t, ours)
	go func() {
		_ = observer.Until(ctx, func(now *snapshot.Snapshot) bool { diagnose.Judge(now); return false })
	}() // it ends with ctx
	watch, err := s.api.Watch(ctx, &corev1.NodeList{}, &client.ListOptions{Raw: &metav1.ListOptions{ResourceVersion: s.nodes[nodes-1].ResourceVersion}})
	figure.Must(t, err)
	defer watch.Stop()
	go func() {
		for event := range watch.ResultChan() {
			if node, ok := event.Object.(*corev1.Node); ok {
				fmt.Fprint(bare, node.Status.Conditions)
			}
		}
	}()

	began := time.Now()
	var writing errgroup.Group
	for first := range writers {
		writing.Go(func() (err error) {
			for i := first; i < nodes*rounds && err == nil; i += writers {
				err = s.setReady(ctx, s.nodes[i%nodes], corev1.ConditionTrue, "sent at "+time.Now().UTC().Format(time.RFC3339Nano))
			}
			return err
		})
	}
	figure.Must(t, writing.Wait())
	fmt.Printf("the API server took %.0f changes a second\n", nodes*rounds/time.Since(began).Seconds())
	for _, f := range []*follower{ours, bare} {
		select {
		case <-f.all:
		case <-ctx.Done():
			t.Fatal("changes were lost")
		}
	}
	figure.Record(t, "observer-1000-nodes-worst-lag", "s", 0, []float64{ours.worst.Seconds()}, []float64{bare.worst.Seconds()})
}
