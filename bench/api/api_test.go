// Package api_test measures the observer against a real API server, on which it changes Nodes itself.
package api_test

import (
	"context"
	"fmt"
	"io"
	"testing"
	"time"

	"github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/cluster-api/test/framework"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/bench/figure"
	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/testing/apitest"
)

func TestMain(m *testing.M) { apitest.Main(m) }

type server struct {
	config *rest.Config
	api    client.WithWatch
	nodes  []*corev1.Node
}

// start gives a server copies of a recorded Node.
func start(t *testing.T, count int) server {
	figure.Wanted(t)
	s := server{config: apitest.Start(t).Config}
	s.config.QPS = -1
	var err error
	s.api, err = client.NewWithWatch(s.config, client.Options{})
	figure.Must(t, err)
	recorded, err := snapshot.Load(snapshot.Files{Dir: "../../data/recordings/healthy"})
	figure.Must(t, err)
	for i := range count {
		node := &corev1.Node{}
		figure.Must(t, runtime.DefaultUnstructuredConverter.FromUnstructured(recorded.Workload().List("Node")[1].Object, node))
		node.ObjectMeta = metav1.ObjectMeta{Name: fmt.Sprint("node-", i), Labels: node.Labels}
		node.Spec = corev1.NodeSpec{ProviderID: "docker:////" + node.Name}
		node.Status.Addresses = []corev1.NodeAddress{{Type: corev1.NodeInternalIP, Address: fmt.Sprintf("10.1.%d.%d", i/250, 1+i%250)}}
		figure.Must(t, s.api.Create(t.Context(), node))
		s.nodes = append(s.nodes, node)
	}
	return s
}

func (s server) observe(t *testing.T, journal io.Writer) *cluster.Cluster {
	observer, err := cluster.Observe(t.Context(), cluster.Options{Workload: s.config, Journal: journal, Intent: snapshot.Intent{Since: time.Now()}})
	figure.Must(t, err)
	t.Cleanup(func() { figure.Must(t, observer.Close()) })
	figure.Must(t, observer.Until(t.Context(), func(now *snapshot.Snapshot) bool { return len(now.Workload().List("Node")) == len(s.nodes) }))
	return observer
}

func (s server) setReady(ctx context.Context, node *corev1.Node, status corev1.ConditionStatus, message string) error {
	for i, c := range node.Status.Conditions {
		if c.Type == corev1.NodeReady {
			node.Status.Conditions[i] = corev1.NodeCondition{Type: c.Type, Status: status, Message: message, LastHeartbeatTime: metav1.Now(), LastTransitionTime: metav1.Now()}
		}
	}
	return s.api.Status().Update(ctx, node)
}

// Both sides wait for the same change, which comes at evenly spread points of the baseline's interval.
func TestTheOverheadOfAWait(t *testing.T) {
	const runs, interval = 5, 10 * time.Second
	s, ctx := start(t, 3), t.Context()
	observer, node := s.observe(t, io.Discard), s.nodes[0]
	gomega.RegisterTestingT(t)
	var ours, theirs []float64
	for i := range runs {
		figure.Must(t, s.setReady(ctx, node, corev1.ConditionFalse, ""))
		figure.Must(t, observer.Until(ctx, func(now *snapshot.Snapshot) bool { return check.NodesReady.Run(now).Status == check.Pending }))
		seatrial, sent := make(chan time.Time, 1), make(chan time.Time, 1)
		go func() {
			seen, err := observer.Await(ctx, check.NodesReady)
			seatrial <- time.Now()
			if result := check.NodesReady.Run(seen.Snapshot); err != nil || result.Status != check.Pass {
				t.Errorf("the wait ended with %v and %v", result, err)
			}
		}()
		time.AfterFunc(interval*time.Duration(2*i+1)/(2*runs), func() {
			at := time.Now()
			if err := s.setReady(ctx, node, corev1.ConditionTrue, ""); err != nil {
				t.Error(err)
			}
			sent <- at
		})
		framework.WaitForNodesReady(ctx, framework.WaitForNodesReadyInput{
			Lister: s.api, KubernetesVersion: s.nodes[1].Status.NodeInfo.KubeletVersion, Count: len(s.nodes), WaitForNodesReady: []any{"10m", interval},
		})
		returned, changed := time.Now(), <-sent
		ours, theirs = append(ours, (<-seatrial).Sub(changed).Seconds()), append(theirs, returned.Sub(changed).Seconds())
	}
	figure.Record(t, "harness-overhead", "s", 0.1, ours, theirs)
}
