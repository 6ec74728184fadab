package cell

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/command"
	"github.com/seatrial/seatrial/internal/config/fault"
)

// Injects tells whether a fault is put into the cell's cluster once that is healthy.
func (p Plan) Injects() bool {
	own, _ := fault.Load(p.Fault) // the plan has reported an unknown one
	return own.Inject != nil || len(p.SharedFaults) > 0
}

// SharedFaultBundle is where a cell's bundle has the Snapshot and the result of one of its SharedFaults.
func SharedFaultBundle(bundle, code string) string { return filepath.Join(bundle, "faults", code) }

// Injects implements scenario.Actions.
func (r *Run) Injects() bool { return r.job.Injects() }

// InjectFaults tries each of the SharedFaults, or else puts in the cell's own fault and leaves it there.
func (r *Run) InjectFaults(ctx context.Context) error {
	if len(r.job.SharedFaults) == 0 {
		return r.try(ctx, r.manifests.fault, r.placeholders())
	}
	for _, code := range r.job.SharedFaults {
		if err := r.injectAndUndo(ctx, code); err != nil {
			return fmt.Errorf("%s: %w", code, err)
		}
	}
	return nil
}

// injectAndUndo saves what one fault comes to, and returns when the cluster is healthy again.
func (r *Run) injectAndUndo(ctx context.Context, code string) error {
	shared, err := fault.Load(code)
	if err != nil {
		return err
	}
	r.Printf("putting in %s", code)
	// The fault may take away a Node that its undo names.
	healthy, network, fill := r.live.Last, r.live.Network, r.placeholders()
	if err := r.try(ctx, shared, fill); err != nil {
		return err
	}
	result, bundle := r.result(nil), SharedFaultBundle(r.job.Bundle, code)
	result.FaultSeconds = r.live.Judged.Sub(r.injected).Seconds()
	if err := r.live.Last.Snapshot.Save(bundle); err != nil {
		return err
	}
	if shared.Probe {
		if err := r.copyJournal(bundle); err != nil {
			return err
		}
	}
	if err := writeVerified(bundle, result); err != nil {
		return err
	}
	r.live.Last, r.live.Network = healthy, network
	if err := r.kubectl(ctx, shared.Undo, fill); err != nil {
		return err
	}
	r.Printf("undid %s; waiting until the cluster is healthy again", code)
	stall := r.job.Config.Timeouts.Stall
	ctx, cancel := context.WithTimeoutCause(ctx, stall, fmt.Errorf("the cluster was not healthy %s after the fault was undone", stall))
	defer cancel()
	err = r.observer.Until(ctx, func(s *snapshot.Snapshot) bool { return diagnose.Judge(s).Verdict == diagnose.Pass })
	if err == nil && shared.Probe { // no Snapshot shows that traffic passes again
		err = r.Probe(ctx)
	}
	return err
}

// copyJournal gives another bundle the Journal's whole lines so far.
func (r *Run) copyJournal(bundle string) error {
	text, err := os.ReadFile(r.journalFile.Name())
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(bundle, filepath.Base(r.journalFile.Name())), text[:bytes.LastIndexByte(text, '\n')+1], 0o644)
}

// try injects a fault, and waits for any cause. With none, the stall limit ends the wait.
func (r *Run) try(ctx context.Context, f fault.Fault, fill *strings.Replacer) (err error) {
	r.injected = time.Now()
	defer func() { r.live.Judged = time.Now() }()
	r.live.Progress()
	if err := r.kubectl(ctx, f.Inject, fill); err != nil {
		return err
	}
	if f.Probe {
		return r.Probe(ctx)
	}
	r.live.Awaiting.Store(true)
	defer r.live.Awaiting.Store(false)
	r.live.Last, err = r.observer.Await(ctx, check.Check{ID: "fault-noticed", Judge: func(*snapshot.Snapshot) check.Result {
		return check.Result{Status: check.Pending, Message: "a fault was put in, and no rule has named a cause"}
	}})
	return err
}

// placeholders gives the names of the cluster and its Nodes to a fault's steps.
func (r *Run) placeholders() *strings.Replacer {
	words := []string{"${CLUSTER_NAME}", r.job.Cluster.Name}
	for _, node := range r.observer.Snapshot().Workload().List("Node") {
		role := "${WORKER_NODE}"
		if _, is := node.GetLabels()["node-role.kubernetes.io/control-plane"]; is {
			role = "${CONTROL_PLANE_NODE}"
		}
		words = append(words, role, node.GetName())
	}
	return strings.NewReplacer(words...)
}

func (r *Run) kubectl(ctx context.Context, steps []fault.Step, fill *strings.Replacer) error {
	for _, step := range steps {
		args := []string{"--kubeconfig", r.job.Store.Kubeconfig(r.job.Cluster.Name)}
		if step.Cluster == "management" {
			args = []string{"--kubeconfig", r.manager.Kubeconfig, "--namespace", r.job.Cluster.Name}
		}
		for _, arg := range step.Args {
			args = append(args, fill.Replace(arg))
		}
		cmd := command.New(ctx, "kubectl", args...)
		cmd.Stdin = strings.NewReader(fill.Replace(step.Stdin))
		if err := command.Run(cmd); err != nil {
			return err
		}
	}
	return nil
}

// visible is the earliest time at which the cell's fault could have been seen. It does not go by what any rule says.
func (r *Run) visible() time.Time {
	times := []time.Time{r.applied, r.injected, r.live.Began}
	if r.live.Last.Snapshot != nil && !r.manifests.fault.Early {
		var joined []time.Time
		for _, node := range r.live.Last.Snapshot.Workload().List("Node") {
			joined = append(joined, node.GetCreationTimestamp().Time)
		}
		if len(joined) > 0 {
			times = append(times, slices.MinFunc(joined, time.Time.Compare))
		}
	}
	return slices.MaxFunc(times, time.Time.Compare)
}
