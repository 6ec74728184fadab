package operation

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
)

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
		f := Hop{Client: kubernetes.NewForConfigOrDie(&rest.Config{Host: server.URL})}.Drain(t.Context(), "a", time.Minute)
		if (f.Err == nil) != blocks || blocks && f.Causes[0].Code != "drain-blocked" {
			t.Errorf("%s: got %+v", message, f)
		}
	}
}
