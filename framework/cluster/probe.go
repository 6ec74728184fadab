package cluster

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net/http"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/tools/remotecommand"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/internal/network"
	"github.com/seatrial/seatrial/framework/internal/observe"
)

// A new Service works only once each Node's proxy has programmed it, and no object tells when that is.
// So rounds of requests go on while fewer of them fail, and for convergence after that.
const (
	convergence   = 30 * time.Second
	roundInterval = 500 * time.Millisecond
	roundTimeout  = time.Minute
)

// Probe puts a pod and a Service on every Node, and judges pod-network, service-network and dns by the traffic
// between every pair. The checks pass only on one round in which every request succeeds. image must have the
// program seatrial-probe. Probe removes what it made.
func (c *Cluster) Probe(ctx context.Context, image string) (_ diagnose.Judgement, err error) {
	workload, err := c.connected(ctx)
	if err != nil {
		return diagnose.Judgement{}, err
	}
	pods := probePods{connection: workload, image: image}
	defer func() { err = errors.Join(err, pods.remove(ctx)) }()
	if err := pods.create(ctx, c.Snapshot()); err != nil {
		return diagnose.Judgement{}, fmt.Errorf("creating the network probes: %w", err)
	}
	if err := c.awaitPods(ctx, &pods); err != nil {
		return diagnose.Judgement{}, err
	}

	fewest, progressed := math.MaxInt, time.Now()
	for {
		dials, err := pods.round(ctx)
		if err != nil {
			return diagnose.Judgement{}, err
		}
		c.journal.Append(observe.Entry{Type: observe.Probed, Dials: dials})
		failed := len(network.Failed(dials))
		if failed < fewest {
			fewest, progressed = failed, time.Now()
		}
		if failed == 0 || time.Since(progressed) > convergence || pods.troubled() {
			return network.Judge(dials), nil
		}
		select {
		case <-time.After(roundInterval):
		case <-ctx.Done():
			return diagnose.Judgement{}, context.Cause(ctx)
		}
	}
}

func (p *probePods) round(ctx context.Context) ([]network.Dial, error) {
	ctx, cancel := context.WithTimeout(ctx, roundTimeout)
	defer cancel()
	group, ctx := errgroup.WithContext(ctx)
	plans := make([][]network.Dial, len(p.endpoints))
	for i, from := range p.endpoints {
		plans[i] = network.Plan(from, p.endpoints)
		group.Go(func() error {
			if err := p.dial(ctx, probeName(i), plans[i]); err != nil {
				return fmt.Errorf("running the probe on %s: %w", from.Node, err)
			}
			return nil
		})
	}
	err := group.Wait()
	return slices.Concat(plans...), err
}

// dial has one pod make its requests. It is reached through its kubelet, which does not need the network under test.
func (p *probePods) dial(ctx context.Context, pod string, dials []network.Dial) error {
	var open []*network.Dial
	command := []string{probeProgram, "dial"}
	for i := range dials {
		if dials[i].Error == "" {
			open, command = append(open, &dials[i]), append(command, dials[i].Address)
		}
	}
	if len(open) == 0 {
		return nil
	}
	request := p.client.CoreV1().RESTClient().Post().Namespace(p.namespace).Resource("pods").Name(pod).SubResource("exec").
		VersionedParams(&corev1.PodExecOptions{Container: "probe", Command: command, Stdout: true}, scheme.ParameterCodec)
	executor, err := remotecommand.NewSPDYExecutor(p.config, http.MethodPost, request.URL())
	if err != nil {
		return err
	}
	var output bytes.Buffer
	if err := executor.StreamWithContext(ctx, remotecommand.StreamOptions{Stdout: &output}); err != nil {
		return err
	}
	var answers []network.Answer
	if err := json.Unmarshal(output.Bytes(), &answers); err != nil {
		return err
	}
	if len(answers) != len(open) {
		return fmt.Errorf("it gave %d answers to %d requests", len(answers), len(open))
	}
	for i, answer := range answers {
		open[i].Answer = answer
	}
	return nil
}
