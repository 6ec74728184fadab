package cluster

import (
	"context"
	"errors"
	"io"
	"net/http"
	"regexp"
	"strings"
	"time"

	"k8s.io/client-go/rest"

	"github.com/seatrial/seatrial/internal/judge/sample"
	"github.com/seatrial/seatrial/internal/observe"
)

const (
	apiInterval = 200 * time.Millisecond
	// apiTimeout is well over the 2 s after which /readyz gives up on etcd and says so.
	apiTimeout = 5 * time.Second
	// After a longer pause between two attempts the harness was not running, and cannot speak for that time.
	pauseLimit = 5 * time.Second
)

var failedReadyCheck = regexp.MustCompile(`\[-\]\S+`)

// readiness returns a way to ask the API server whether it is ready, on a new connection each time.
func readiness(config *rest.Config) (func(context.Context) error, error) {
	client, err := observe.Client(config, false)
	if err != nil {
		return nil, err
	}
	server, _, err := rest.DefaultServerUrlFor(config)
	if err != nil {
		return nil, err
	}
	url := strings.TrimSuffix(server.String(), "/") + "/readyz"
	return func(ctx context.Context) error {
		request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
		if err != nil {
			return err
		}
		response, err := client.Do(request)
		if err != nil {
			return err
		}
		defer func() { _ = response.Body.Close() }()
		body, err := io.ReadAll(io.LimitReader(response.Body, 16<<10))
		if response.StatusCode != http.StatusOK {
			return errors.New(strings.Join(append([]string{response.Status}, failedReadyCheck.FindAllString(string(body), 5)...), " "))
		}
		return err
	}, nil
}

// probeAPI gives each attempt's outcome to the time from its start to the next one's. Attempts overlap, so one that hangs delays none.
func probeAPI(ctx context.Context, try func(context.Context) error, into *samples) {
	type attempt struct {
		start   time.Time
		outcome chan error
	}
	attempts := make(chan attempt, 2*apiTimeout/apiInterval)
	go func() {
		defer close(attempts)
		for tick := time.Tick(apiInterval); ctx.Err() == nil; <-tick {
			a := attempt{time.Now().UTC(), make(chan error, 1)}
			go func() {
				bounded, cancel := context.WithTimeout(ctx, apiTimeout)
				defer cancel()
				a.outcome <- try(bounded)
			}()
			attempts <- a
		}
	}()
	last := <-attempts
	for next := range attempts {
		span := sample.Span{From: last.start, To: next.start}
		if err := <-last.outcome; err != nil {
			span.Error = err.Error()
		}
		if ctx.Err() == nil && span.To.Sub(span.From) < pauseLimit {
			into.add(source{probe: sample.API}, span)
		}
		last = next
	}
}
