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
	"k8s.io/client-go/util/exec"

	"github.com/seatrial/seatrial/internal/judge/network"
	"github.com/seatrial/seatrial/internal/observe"
)

// A new Service or policy works only once each Node has programmed it, and no object tells when that is.
// So rounds of requests go on while fewer of them fail, and for convergence after that.
const (
	convergence   = 30 * time.Second
	roundInterval = 500 * time.Millisecond
	roundTimeout  = time.Minute
)

// repeat calls round until none of its requests fails, or their number has not fallen for patience.
func repeat(ctx context.Context, patience time.Duration, round func() (failed int, err error)) error {
	fewest, progressed := math.MaxInt, time.Now()
	for {
		failed, err := round()
		if err != nil {
			return err
		}
		if failed < fewest {
			fewest, progressed = failed, time.Now()
		}
		if failed == 0 || time.Since(progressed) >= patience {
			return nil
		}
		select {
		case <-time.After(roundInterval):
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

type planner func(from network.Endpoint, all []network.Endpoint) []network.Dial

// converge returns the last round between ends, which are the first of the pods.
func (p *probes) converge(ctx context.Context, ends []network.Endpoint, plan planner) (dials []network.Dial, err error) {
	patience := convergence
	if p.troubled() {
		patience = 0
	}
	err = repeat(ctx, patience, func() (int, error) {
		dials, err = p.round(ctx, ends, plan)
		return len(network.Failed(dials)), err
	})
	return dials, err
}

func (p *probes) round(ctx context.Context, ends []network.Endpoint, plan planner) ([]network.Dial, error) {
	ctx, cancel := context.WithTimeout(ctx, roundTimeout)
	defer cancel()
	group, ctx := errgroup.WithContext(ctx)
	plans := make([][]network.Dial, len(ends))
	for i, from := range ends {
		// Each pod starts with another, or all the large datagrams would meet in one socket's buffer.
		plans[i] = plan(from, slices.Concat(ends[i:], ends[:i]))
		group.Go(func() error {
			if err := p.dial(ctx, probeName(i), plans[i]); err != nil {
				return fmt.Errorf("running the probe on %s: %w", from.Node, err)
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	dials := slices.Concat(plans...)
	p.cluster.journal.Append(observe.Entry{Type: observe.Probed, Dials: dials})
	return dials, nil
}

// dial has one pod make its requests. It is reached through its kubelet, which does not need the network under test.
func (p *probes) dial(ctx context.Context, pod string, dials []network.Dial) error {
	var open []*network.Dial
	command := []string{probeProgram, "send"}
	for i := range dials {
		if dials[i].Error == "" {
			open, command = append(open, &dials[i]), append(command, dials[i].Target())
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
	if err := executor.StreamWithContext(ctx, remotecommand.StreamOptions{Stdout: &output}); errors.As(err, new(exec.CodeExitError)) {
		return fmt.Errorf("%w; check that %s is of this version of Seatrial", err, p.image)
	} else if err != nil {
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
