package cluster

import (
	"context"
	"fmt"
	"net/http"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"github.com/seatrial/seatrial/internal/observe"
)

// An API server that is not there yet sends no event, so it is asked at this interval.
const knockInterval = 500 * time.Millisecond

// connection is the way to the workload cluster, or why there is none.
type connection struct {
	config *rest.Config
	client kubernetes.Interface
	side   *observe.Side
	err    error
}

func (c *Cluster) connect(ctx context.Context) {
	for {
		made, err := c.knock(ctx)
		if ctx.Err() != nil {
			return
		}
		made.err = err
		c.update(func() { c.workload = made })
		if err == nil {
			return
		}
		select {
		case <-time.After(knockInterval):
		case <-ctx.Done():
			return
		}
	}
}

func (c *Cluster) knock(ctx context.Context) (connection, error) {
	bounded, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	config, err := c.workloadConfig(bounded)
	if err != nil {
		return connection{}, err
	}
	config = quiet(config)
	if c.options.Proxy != nil {
		config.Proxy = http.ProxyURL(c.options.Proxy)
	}
	ready, err := readiness(config)
	if err != nil {
		return connection{}, err
	}
	if err := ready(bounded); err != nil {
		return connection{}, fmt.Errorf("the workload API does not answer: %w", err)
	}
	transport, err := observe.Client(config, true)
	if err != nil {
		return connection{}, err
	}
	client, err := kubernetes.NewForConfigAndClient(config, transport)
	if err != nil {
		return connection{}, err
	}
	watcher, err := dynamic.NewForConfigAndClient(config, transport)
	if err != nil {
		return connection{}, err
	}
	return connection{config: config, client: client, side: observe.Watch(ctx, "workload", watcher, "", observe.WorkloadResources(), c.record)}, nil
}

func (c *Cluster) workloadConfig(ctx context.Context) (*rest.Config, error) {
	if c.options.Workload != nil {
		return c.options.Workload, nil
	}
	kubeconfig, err := c.Kubeconfig(ctx)
	if err != nil {
		return nil, err
	}
	return selfContained(kubeconfig)
}

// Kubeconfig reads the workload cluster's kubeconfig from the management cluster. It is a credential.
// With Options.Proxy, it has that as its proxy-url.
func (c *Cluster) Kubeconfig(ctx context.Context) ([]byte, error) {
	if c.options.Management == nil {
		return nil, fmt.Errorf("no management cluster is given for %s", c.options.Name)
	}
	client, err := kubernetes.NewForConfig(quiet(c.options.Management))
	if err != nil {
		return nil, err
	}
	secret, err := client.CoreV1().Secrets(c.options.Namespace).Get(ctx, c.options.Name+"-kubeconfig", metav1.GetOptions{})
	if err != nil {
		return nil, fmt.Errorf("reading the workload cluster's kubeconfig: %w", err)
	}
	return withProxy(secret.Data["value"], c.options.Proxy)
}

// Workload waits until the workload API has answered, and returns the way to it.
func (c *Cluster) Workload(ctx context.Context) (*rest.Config, error) {
	made, err := c.connected(ctx)
	if err != nil {
		return nil, err
	}
	return rest.CopyConfig(made.config), nil
}

func (c *Cluster) connected(ctx context.Context) (connection, error) {
	for {
		c.mu.Lock()
		made, changed := c.workload, c.changed
		c.mu.Unlock()
		if made.config != nil {
			return made, nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return connection{}, context.Cause(ctx)
		}
	}
}
