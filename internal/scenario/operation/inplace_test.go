package operation

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"github.com/seatrial/seatrial/framework/snapshot"
)

type emptyObserver struct{ Observer }

func (emptyObserver) Snapshot() *snapshot.Snapshot {
	return snapshot.New(snapshot.Input{Now: time.Now(), Intent: &snapshot.Intent{StallSeconds: 60}})
}

func TestOfServerErrorsOnlyTwoBudgetsBlockADrain(t *testing.T) {
	for message, blocks := range map[string]bool{"This pod has more than one PodDisruptionBudget": true, "etcdserver: leader changed": false} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Type", "application/json")
			switch r.URL.Path {
			case "/api/v1":
				fmt.Fprint(w, `{"groupVersion":"v1","resources":[{"name":"pods/eviction","kind":"Eviction","group":"policy","version":"v1"}]}`)
			case "/api/v1/pods":
				fmt.Fprint(w, `{"apiVersion":"v1","kind":"PodList","items":[{"metadata":{"namespace":"n","name":"p"}}]}`)
			default:
				w.WriteHeader(http.StatusInternalServerError)
				fmt.Fprintf(w, `{"apiVersion":"v1","kind":"Status","status":"Failure","code":500,"message":%q}`, message)
			}
		}))
		t.Cleanup(server.Close)
		h, hop := &Host{Observer: emptyObserver{}}, Hop{InPlace: &InPlace{Client: kubernetes.NewForConfigOrDie(&rest.Config{Host: server.URL})}}
		err := h.upgradeNode(t.Context(), hop, corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "a"}, Spec: corev1.NodeSpec{Unschedulable: true}}, "worker")
		if err == nil || errors.Is(err, ErrFailed) != blocks || blocks && h.Last.Causes[len(h.Last.Causes)-1].Code != "drain-blocked" {
			t.Errorf("%s: got %v and %+v", message, err, h.Last.Causes)
		}
	}
}
