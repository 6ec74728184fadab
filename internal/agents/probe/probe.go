// Package probe serves and dials inside a pod. It only reports what happened; the harness judges it.
package probe

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"sync"
	"time"
)

const (
	timeout     = 2 * time.Second
	concurrency = 32
)

// Answer is what dialling one address gave.
type Answer struct {
	// Peer is the address that was reached, after any name was resolved.
	Peer string `json:"peer,omitempty"`
	// Identity is what the server there calls itself.
	Identity string `json:"identity,omitempty"`
	Error    string `json:"error,omitempty"`
}

// Handler answers every request with identity.
func Handler(identity string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, identity) })
}

// Dial makes a request on a new connection to each HOST:PORT, and returns the answers in the same order.
func Dial(ctx context.Context, addresses []string) []Answer {
	answers := make([]Answer, len(addresses))
	turns := make(chan struct{}, concurrency)
	var dialling sync.WaitGroup
	for i, address := range addresses {
		turns <- struct{}{}
		dialling.Go(func() {
			defer func() { <-turns }()
			if err := answers[i].fetch(ctx, address); err != nil {
				answers[i].Error = err.Error()
			}
		})
	}
	dialling.Wait()
	return answers
}

func (a *Answer) fetch(ctx context.Context, address string) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	connection, err := new(net.Dialer).DialContext(ctx, "tcp", address)
	if err != nil {
		return err
	}
	defer func() { _ = connection.Close() }()
	a.Peer = connection.RemoteAddr().String()

	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+address, nil)
	if err != nil {
		return err
	}
	transport := http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) { return connection, nil }}
	response, err := transport.RoundTrip(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	identity, err := io.ReadAll(io.LimitReader(response.Body, 1024))
	a.Identity = string(identity)
	return err
}
