// Package reboot is the reboot agent. It follows kured's contract, and also applies OS updates.
package reboot

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes"

	"github.com/seatrial/seatrial/internal/command"
)

// Agent looks after one Node. What must outlast a reboot is in the lock, and not here.
type Agent struct {
	Options
	client   kubernetes.Interface
	required prometheus.Gauge
	said     string
	// goingDown is set before the reboot command first runs, and commanded once it has succeeded.
	goingDown, commanded bool
}

// New returns an agent that has not started.
func New(options Options, client kubernetes.Interface) *Agent {
	return &Agent{Options: options, client: client, required: prometheus.NewGauge(prometheus.GaugeOpts{
		Name: "kured_reboot_required", Help: "Whether the host asks for a reboot.", ConstLabels: prometheus.Labels{"node": options.node},
	})}
}

// Run works until ctx ends. It fails only if it cannot serve its metric.
func (a *Agent) Run(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(a.metricsHost, strconv.Itoa(a.metricsPort)))
	if err != nil {
		return fmt.Errorf("serving the metric: %w", err)
	}
	registry, mux := prometheus.NewRegistry(), http.NewServeMux()
	registry.MustRegister(a.required)
	mux.Handle("/metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	server := &http.Server{Handler: mux, ReadHeaderTimeout: 10 * time.Second}
	defer func() { _ = server.Close() }()
	go func() { log.Print("serving the metric: ", server.Serve(listener)) }()
	// The metric stays fresh through a long period or a long drain. A step reports the same errors.
	go wait.UntilWithContext(ctx, func(ctx context.Context) { _, _ = a.rebootRequired(ctx) }, time.Minute)

	a.say(fmt.Sprintf("looking after %s every %s", a.node, a.period))
	for ctx.Err() == nil {
		delay := a.period
		if err := a.step(ctx); err != nil {
			a.say(err.Error())
			delay = a.soon()
		}
		sleep(ctx, wait.Jitter(delay, 0.1))
	}
	return nil
}

// soon is the delay before another try at something that is under way.
func (a *Agent) soon() time.Duration { return min(a.period, 5*time.Second) }

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}

// say logs a state once, however many periods it lasts.
func (a *Agent) say(state string) {
	if state != a.said {
		log.Print(state)
	}
	a.said = state
}

func (a *Agent) rebootRequired(ctx context.Context) (bool, error) {
	required, err := a.host.test(ctx, cmp.Or(a.sentinelCommand, command.Quote("test", "-e", a.sentinel)))
	switch {
	case err != nil:
		return false, fmt.Errorf("checking the sentinel: %w", err)
	case required:
		a.required.Set(1)
	default:
		a.required.Set(0)
	}
	return required, nil
}
