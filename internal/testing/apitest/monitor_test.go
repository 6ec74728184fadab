package apitest

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/kubernetes"

	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
)

// These tests are here because the framework may not import this package.

func TestAMonitorSaysWhatIsMissingAndLeavesNothing(t *testing.T) {
	server := Start(t)
	client := kubernetes.NewForConfigOrDie(server.Config)
	if _, err := client.CoreV1().Nodes().Create(t.Context(), &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "a"}}, metav1.CreateOptions{}); err != nil {
		t.Fatal(err)
	}
	observer, err := cluster.Observe(t.Context(), cluster.Options{Workload: server.Config, Intent: snapshot.Intent{StallSeconds: 10}})
	if err != nil {
		t.Fatal(err)
	}
	_, err = observer.Monitor(t.Context(), "agents")
	if err == nil || !strings.Contains(err.Error(), "0 of 2 replicas; heartbeat on a has given no sample") {
		t.Fatalf("got %v", err)
	}
	sets, err := client.AppsV1().DaemonSets("").List(t.Context(), metav1.ListOptions{})
	if err != nil || len(sets.Items) != 1 {
		t.Fatalf("got %v, %v", sets, err)
	}
	if namespace, err := client.CoreV1().Namespaces().Get(t.Context(), sets.Items[0].Namespace, metav1.GetOptions{}); err != nil || namespace.DeletionTimestamp == nil {
		t.Errorf("got %v, %v", namespace, err)
	}
}

func TestAnOperationEndsAfterItsSamples(t *testing.T) {
	server := Start(t)
	client := kubernetes.NewForConfigOrDie(server.Config)
	deployments, err := client.AppsV1().Deployments("").Watch(t.Context(), metav1.ListOptions{ResourceVersion: "0"})
	if err != nil {
		t.Fatal(err)
	}
	defer deployments.Stop()
	var written strings.Builder
	observer, err := cluster.Observe(t.Context(), cluster.Options{Workload: server.Config, Journal: &written, Intent: snapshot.Intent{StallSeconds: 60}})
	if err != nil {
		t.Fatal(err)
	}
	go func() {
		if event := <-deployments.ResultChan(); event.Type == watch.Added {
			d := event.Object.(*appsv1.Deployment)
			d.Status = appsv1.DeploymentStatus{Replicas: 2, ReadyReplicas: 2, AvailableReplicas: 2}
			_, _ = client.AppsV1().Deployments(d.Namespace).UpdateStatus(t.Context(), d, metav1.UpdateOptions{}) // Monitor reports its absence
		}
	}()
	monitor, err := observer.Monitor(t.Context(), "agents")
	if err != nil {
		t.Fatal(err)
	}
	// No controller finishes the namespace's deletion, and an ended context does not wait for that.
	t.Cleanup(func() { _ = monitor.Close(t.Context()) })
	monitor.Begin(journal.Operation{Kind: journal.Scale})
	if err := errors.Join(monitor.End(t.Context()), observer.Close()); err != nil {
		t.Fatal(err)
	}
	var covered time.Time
	for line := range strings.Lines(written.String()) {
		var entry struct {
			Time    time.Time
			Type    string
			Samples []struct{ Spans []struct{ To time.Time } }
		}
		if err := json.Unmarshal([]byte(line), &entry); err != nil {
			t.Fatal(err)
		}
		for _, series := range entry.Samples {
			covered = series.Spans[len(series.Spans)-1].To
		}
		if entry.Type == "operation-ended" && !covered.Before(entry.Time) {
			return
		}
	}
	t.Errorf("no operation ended by %s, where the samples do", covered)
}
