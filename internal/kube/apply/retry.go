package apply

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"regexp"
	"syscall"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

// defaultStall is that of a cell of container machines.
const defaultStall = 3 * time.Minute

var (
	// An API server reports a timeout of its own call, to a webhook or to etcd, only in the text of an internal error.
	timeoutText = regexp.MustCompile(`context deadline exceeded|i/o timeout|TLS handshake timeout|Client\.Timeout exceeded|client connection lost|` +
		`request timed out|request did not complete within|unable to return a response in the time allotted`)
	// A pod that misses its readiness probe is taken out of its webhook's Service.
	webhookAway = regexp.MustCompile(`failed calling webhook .*(connection refused|connection reset|no endpoints available|EOF)`)
)

// TimedOut tells whether err says that an API server, its etcd or a webhook did not answer in time. That is never a refusal.
func TimedOut(err error) bool {
	var network net.Error
	return err != nil && (errors.As(err, &network) && network.Timeout() || timeoutText.MatchString(err.Error()) ||
		apierrors.IsTimeout(err) || apierrors.IsServerTimeout(err) || apierrors.IsTooManyRequests(err))
}

type stallKey struct{}

// WithStall sets for how long Connect's client repeats a request that gets no answer.
func WithStall(ctx context.Context, stall time.Duration) context.Context {
	return context.WithValue(ctx, stallKey{}, stall)
}

// Stall is what WithStall has set, or else the default.
func Stall(ctx context.Context) time.Duration {
	if stall, set := ctx.Value(stallKey{}).(time.Duration); set {
		return stall
	}
	return defaultStall
}

// retrying repeats a request that gets no answer. At the stall it returns the last outcome.
type retrying struct{ next http.RoundTripper }

func (r retrying) RoundTrip(request *http.Request) (*http.Response, error) {
	ctx := request.Context()
	// client-go's discovery takes no context, so an interrupt could not end its wait.
	if ctx.Done() == nil || request.Body != nil && request.GetBody == nil {
		return r.next.RoundTrip(request)
	}
	deadline := time.Now().Add(Stall(ctx))
	var last error
	for pause := 100 * time.Millisecond; ; pause = min(2*pause, 2*time.Second) {
		response, err := r.next.RoundTrip(request)
		if err == nil && last != nil && request.Method == http.MethodPost && response.StatusCode == http.StatusConflict {
			// The earlier request may have made the object, so it must not be taken for someone else's.
			return nil, errors.Join(last, response.Body.Close())
		}
		if last = unanswered(response, err); last == nil || time.Now().After(deadline) {
			return response, err
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return nil, fmt.Errorf("%w, after: %w", context.Cause(ctx), last)
		}
		if request = request.Clone(ctx); request.GetBody != nil {
			if request.Body, err = request.GetBody(); err != nil {
				return nil, err
			}
		}
	}
}

// unanswered is nil for an outcome that another try would not change. Otherwise the response needs no closing.
func unanswered(response *http.Response, err error) error {
	if err != nil {
		// A load balancer hangs up while its backends miss their health checks.
		if TimedOut(err) || errors.Is(err, io.EOF) || errors.Is(err, syscall.ECONNRESET) {
			return err
		}
		return nil
	}
	if response.StatusCode < http.StatusInternalServerError {
		return nil
	}
	body, err := io.ReadAll(response.Body)
	err = errors.Join(err, response.Body.Close())
	response.Body = io.NopCloser(bytes.NewReader(body))
	switch {
	case err != nil:
		return err
	case webhookAway.Match(body):
		return errors.New("a webhook cannot be reached")
	case response.StatusCode == http.StatusGatewayTimeout, timeoutText.Match(body):
		return errors.New("the request timed out")
	}
	return nil
}
