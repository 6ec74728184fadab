package observe

import (
	"cmp"
	"context"
	"net"
	"net/http"
	"time"

	"k8s.io/client-go/rest"
)

const (
	connectTimeout = 5 * time.Second
	pingAfter      = 2 * time.Second
	pingTimeout    = 5 * time.Second
)

// Client gives up within seconds a connection whose server has vanished. client-go's own takes 45 s,
// which only the whole process's environment can change. Without reuse, each request has a new connection.
func Client(config *rest.Config, reuse bool) (*http.Client, error) {
	config = rest.CopyConfig(config)
	config.UserAgent = cmp.Or(config.UserAgent, rest.DefaultKubernetesUserAgent())
	base := config.Transport
	if base == nil {
		security, err := rest.TLSConfigFor(config)
		if err != nil {
			return nil, err
		}
		transport := &http.Transport{
			Proxy: http.ProxyFromEnvironment, DialContext: (&net.Dialer{Timeout: connectTimeout}).DialContext,
			TLSClientConfig: security, TLSHandshakeTimeout: connectTimeout, IdleConnTimeout: time.Minute,
			DisableKeepAlives: !reuse, ForceAttemptHTTP2: reuse,
			HTTP2: &http.HTTP2Config{SendPingTimeout: pingAfter, PingTimeout: pingTimeout},
		}
		if config.Proxy != nil {
			transport.Proxy = config.Proxy
		}
		if config.Dial != nil {
			transport.DialContext = config.Dial
		}
		base = transport
	}
	wrapped, err := rest.HTTPWrappersForConfig(config, witnessed{base})
	return &http.Client{Transport: wrapped, Timeout: config.Timeout}, err
}

type witnessKey struct{}

// withWitness has a Client tell the outcome of each attempt at a request.
func withWitness(ctx context.Context, witness func(error)) context.Context {
	return context.WithValue(ctx, witnessKey{}, witness)
}

type witnessed struct{ http.RoundTripper }

func (w witnessed) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := w.RoundTripper.RoundTrip(request)
	if witness, ok := request.Context().Value(witnessKey{}).(func(error)); ok {
		witness(err)
	}
	return response, err
}
