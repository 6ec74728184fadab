// Package probe serves and dials inside a pod. It only reports what happened; the harness judges it.
//
// A request is a payload. Its answer is the server's identity, a newline and the same payload,
// so that one exchange carries as many bytes in each direction.
package probe

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"strconv"
	"sync"
	"time"
)

const (
	timeout     = 2 * time.Second
	concurrency = 96
	// A sound network may lose a datagram, as it may a segment that TCP then sends again.
	resendAfter = 500 * time.Millisecond

	smallPayload = 16
	maxPayload   = 1 << 20
	maxDatagram  = 1 << 16
	maxIdentity  = 1024
)

// Answer is what dialling one target gave.
type Answer struct {
	// Peer is the address that was reached, after any name was resolved.
	Peer string `json:"peer,omitempty"`
	// Identity is what the server there calls itself.
	Identity string `json:"identity,omitempty"`
	// Status is an HTTP status other than 200.
	Status int    `json:"status,omitempty"`
	Error  string `json:"error,omitempty"`
}

// Dial makes a request on a new connection to each target, and returns the answers in the same order.
// A target is http://HOST:PORT/PATH or udp://HOST:PORT, with ?size=BYTES for a payload of that size.
func Dial(ctx context.Context, targets []string) []Answer {
	answers := make([]Answer, len(targets))
	turns := make(chan struct{}, concurrency)
	var dialling sync.WaitGroup
	for i, target := range targets {
		turns <- struct{}{}
		dialling.Go(func() {
			defer func() { <-turns }()
			if err := answers[i].fetch(ctx, target); err != nil {
				answers[i].Error = err.Error()
			}
		})
	}
	dialling.Wait()
	return answers
}

func (a *Answer) fetch(ctx context.Context, text string) error {
	target, payload, err := parse(text)
	if err != nil {
		return err
	}
	network, exchange := "tcp", a.overHTTP
	if target.Scheme == "udp" {
		network, exchange = "udp", overUDP
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	connection, err := new(net.Dialer).DialContext(ctx, network, target.Host)
	if err != nil {
		return err
	}
	defer func() { _ = connection.Close() }()
	a.Peer = connection.RemoteAddr().String()

	reply, err := exchange(ctx, connection, target, payload)
	if err != nil {
		return fmt.Errorf("exchanging %d bytes with %s over %s: %w", len(payload), a.Peer, network, err)
	}
	identity, echo, _ := bytes.Cut(reply, []byte("\n"))
	a.Identity = string(identity[:min(len(identity), maxIdentity)])
	if !bytes.Equal(echo, payload) {
		return fmt.Errorf("%d bytes went to %s, and %d that differ came back", len(payload), a.Peer, len(echo))
	}
	return nil
}

func parse(text string) (target *url.URL, payload []byte, err error) {
	if target, err = url.Parse(text); err != nil || target.Scheme != "http" && target.Scheme != "udp" {
		return nil, nil, fmt.Errorf("%q is neither http://HOST:PORT nor udp://HOST:PORT", text)
	}
	size := smallPayload
	if query := target.Query(); query.Has("size") {
		if size, err = strconv.Atoi(query.Get("size")); err != nil || size < 1 || size > maxPayload {
			return nil, nil, fmt.Errorf("the size in %q is not from 1 to %d", text, maxPayload)
		}
	}
	payload = make([]byte, size)
	_, err = rand.Read(payload)
	return target, payload, err
}

func (a *Answer) overHTTP(ctx context.Context, connection net.Conn, target *url.URL, payload []byte) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, target.String(), bytes.NewReader(payload))
	if err != nil {
		return nil, err
	}
	transport := http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) { return connection, nil }}
	response, err := transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		a.Status = response.StatusCode
		return nil, errors.New(response.Status)
	}
	return io.ReadAll(io.LimitReader(response.Body, maxIdentity+maxPayload))
}

func overUDP(ctx context.Context, connection net.Conn, _ *url.URL, payload []byte) ([]byte, error) {
	reply := make([]byte, maxDatagram)
	for range timeout / resendAfter {
		if _, err := connection.Write(payload); err != nil {
			return nil, err
		}
		if err := connection.SetReadDeadline(time.Now().Add(resendAfter)); err != nil {
			return nil, err
		}
		if n, err := connection.Read(reply); !errors.Is(err, os.ErrDeadlineExceeded) || ctx.Err() != nil {
			return reply[:n], err
		}
	}
	return nil, os.ErrDeadlineExceeded
}
