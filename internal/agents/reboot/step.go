package reboot

import (
	"context"
	"errors"
	"fmt"
	"log"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/kubectl/pkg/drain"
)

// step does one period's work. It may be cut off anywhere, since the next one starts from the lock and the host.
// An error asks for that next step soon.
func (a *Agent) step(ctx context.Context) error {
	if a.goingDown {
		return a.reboot(ctx)
	}
	boot, err := a.host.bootID()
	if err != nil {
		return err
	}
	node, err := a.readNode(ctx)
	if err != nil {
		return err
	}
	l, err := a.readLock(ctx)
	if err != nil {
		return err
	}
	need, err := a.inspect(ctx, node)
	if err != nil {
		return err
	}
	own := l.of(a.node)
	if own != nil && own.Metadata.BootID != boot {
		return a.finish(ctx, *own, boot, false)
	}
	if own == nil && need.updates == harmless && a.updateCommand != "" && a.allowed(node) {
		if need, err = a.update(ctx, node); errors.Is(err, errUpdate) {
			log.Print(err)
		} else if err != nil {
			return err
		}
	}

	// The host's commands may have taken minutes, in which someone may have cordoned the Node.
	if node, err = a.readNode(ctx); err != nil {
		return err
	}
	proceed, rivals, err := a.mayProceed(ctx, node, need)
	switch {
	case err != nil:
		return err
	case !proceed && own != nil:
		return a.finish(ctx, *own, boot, need.reboot)
	case !proceed && (!need.reboot || node.Annotations[optOut] == "true"):
		return a.annotate(ctx, node, map[string]string{rebootInProgress: ""})
	case !proceed:
		return nil
	case own == nil:
		if own, err = a.acquire(ctx, holdMetadata{node.Spec.Unschedulable, boot}, rivals); own == nil {
			return err
		}
	}
	return a.disrupt(ctx, node, *own, need)
}

func (a *Agent) allowed(node *corev1.Node) bool {
	return !a.annotateOnly && node.Annotations[optOut] != "true" && a.window.contains(time.Now())
}

func (a *Agent) disruptiveUpdate(need needs) bool {
	return need.updates == disruptive && a.updateCommand != ""
}

// mayProceed says whether the Node should be drained now, and which Nodes must not be down beside it.
func (a *Agent) mayProceed(ctx context.Context, node *corev1.Node, need needs) (proceed bool, rivals []string, err error) {
	if !need.reboot && !a.disruptiveUpdate(need) {
		return false, nil, nil
	}
	if !a.allowed(node) {
		a.say("waiting: the time window, --annotate-only or " + optOut + " keeps this Node as it is")
		return false, nil, nil
	}
	if need.reboot {
		if err := a.announceReboot(ctx, node); err != nil {
			return false, nil, err
		}
	}
	pod, err := a.blockingPod(ctx)
	if err != nil {
		return false, nil, err
	}
	if pod != "" {
		a.say("waiting: the pod " + pod + " blocks the reboot")
		return false, nil, nil
	}
	return a.etcdAllows(ctx, node)
}

func (a *Agent) etcdAllows(ctx context.Context, node *corev1.Node) (allows bool, others []string, err error) {
	etcd, err := a.etcdMembers(ctx, node)
	if obstacle := etcd.obstacle(a.node); obstacle != "" {
		a.say("waiting: " + obstacle)
		return false, nil, nil
	}
	return err == nil, etcd.others(a.node), err
}

// disrupt does what needs the lock.
func (a *Agent) disrupt(ctx context.Context, node *corev1.Node, own hold, need needs) error {
	giveBack := func() error { return a.finish(ctx, own, own.Metadata.BootID, need.reboot) }
	sleep(ctx, a.drainDelay)
	a.say("draining")
	if err := a.cordon(ctx, node, true); err != nil {
		return err
	}
	if err := drain.RunNodeDrain(a.drainer(ctx), a.node); err != nil {
		log.Print("the drain failed: ", err)
		if !a.forceReboot {
			return giveBack()
		}
	}
	// A drain or an update can take long, so etcd is asked again after each.
	if a.disruptiveUpdate(need) {
		allows, _, err := a.etcdAllows(ctx, node)
		if !allows {
			return errors.Join(err, giveBack())
		}
		if need, err = a.update(ctx, node); errors.Is(err, errUpdate) {
			log.Print(err)
			return giveBack()
		} else if err != nil {
			return err
		}
	}
	if !need.reboot {
		return giveBack()
	}
	sleep(ctx, a.rebootDelay)
	if allows, _, err := a.etcdAllows(ctx, node); !allows {
		return errors.Join(err, giveBack())
	}
	if err := a.announceReboot(ctx, node); err != nil {
		return err
	}
	a.goingDown = true
	return a.reboot(ctx)
}

// reboot keeps the lock even if the command fails, because a shutdown can kill the command that began it.
func (a *Agent) reboot(ctx context.Context) error {
	if a.commanded {
		return nil
	}
	a.say("rebooting")
	if _, err := a.host.Run(ctx, a.rebootCommand); err != nil {
		return fmt.Errorf("rebooting: %w", err)
	}
	a.commanded = true
	return nil
}

// finish gives the Node back to the scheduler and the lock to the other Nodes, once the Node is well.
func (a *Agent) finish(ctx context.Context, own hold, boot string, stillWaiting bool) error {
	node, err := a.readNode(ctx)
	if err != nil {
		return err
	}
	// A quick reboot never shows as NotReady, so only a status from this boot counts.
	if !nodeReady(node) || node.Status.NodeInfo.BootID != boot {
		return fmt.Errorf("keeping the lock until the Node is Ready with the boot ID %s", boot)
	}
	if own.Metadata.BootID != "" && own.Metadata.BootID != boot {
		etcd, err := a.etcdMembers(ctx, node)
		if err != nil {
			return err
		}
		// The next Node would take a status from before the reboot for a healthy member.
		if m, found := etcd[a.node]; found && (!m.healthy || m.started.Before(own.Created.Truncate(time.Second))) {
			return errors.New("keeping the lock until this Node's etcd member is healthy again")
		}
	}
	if !own.Metadata.Unschedulable {
		if err := a.cordon(ctx, node, false); err != nil {
			return err
		}
	}
	if !stillWaiting {
		if err := a.annotate(ctx, node, map[string]string{rebootInProgress: ""}); err != nil {
			return err
		}
	}
	sleep(ctx, a.lockReleaseDelay)
	if err := a.release(ctx); err != nil {
		return err
	}
	a.say("released the lock")
	return nil
}
