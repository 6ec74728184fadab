package reboot

import (
	"net/http"
	"path"
	"time"

	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
)

// Connect returns the client that an Agent needs.
func Connect(config *rest.Config) (kubernetes.Interface, error) {
	config = rest.CopyConfig(config)
	// An API server that reboots leaves its connections unanswered.
	config.Timeout, config.QPS = 15*time.Second, -1
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { return promptRefusals{next} })
	return kubernetes.NewForConfig(config)
}

// promptRefusals leaves it to the drain to try an eviction again. A budget whose status is behind its spec asks for a wait of 10 s,
// which client-go repeats until the request times out, and a drain takes a timeout for a failure.
type promptRefusals struct{ next http.RoundTripper }

func (p promptRefusals) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := p.next.RoundTrip(request)
	if err == nil && response.StatusCode == http.StatusTooManyRequests && path.Base(request.URL.Path) == "eviction" {
		response.Header.Del("Retry-After")
	}
	return response, err
}
