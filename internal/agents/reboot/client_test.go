package reboot

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
)

func TestADrainOutlastsABudgetThatIsStillBeingProcessed(t *testing.T) {
	var evictions atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == "/api/v1":
			w.Header().Set("Content-Type", "application/json")
			fmt.Fprint(w, `{"groupVersion":"v1","resources":[{"name":"pods/eviction","kind":"Eviction","group":"policy","version":"v1"}]}`)
		case r.Method == http.MethodPost && evictions.Add(1) <= 2:
			w.Header().Set("Retry-After", "10")
			w.WriteHeader(http.StatusTooManyRequests)
		default:
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(server.Close)
	client, err := Connect(&rest.Config{Host: server.URL})
	if err != nil {
		t.Fatal(err)
	}
	drainer := New(Options{period: time.Millisecond}, client).drainer(t.Context())
	if err := drainer.DeleteOrEvictPods([]corev1.Pod{{ObjectMeta: metav1.ObjectMeta{Namespace: "n", Name: "p"}}}); err != nil || evictions.Load() != 3 {
		t.Errorf("after %d evictions: %v", evictions.Load(), err)
	}
}
