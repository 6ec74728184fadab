package operation

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/lab/driver"
)

// The reboot suite's checks.
const (
	RebootHeld     = "reboot-held"
	RebootedTwice  = "rebooted-twice"
	RebootOptedOut = "reboot-opt-out"
)

// kured's contract, with --annotate-nodes. The label is the one that an agent's profile passes as --blocking-pod-selector.
const (
	sentinel      = "/var/run/reboot-required"
	inProgress    = "weave.works/kured-reboot-in-progress"
	lastNeeded    = "weave.works/kured-most-recent-reboot-needed"
	blockingLabel = "seatrial.dev/blocks-reboot"
)

// temptation is how long a Node that has opted out has its sentinel with the lock free: several of an agent's periods.
// An agent gives no sign that it has declined.
const temptation = 12 * time.Second

// Rebooter is a cluster's reboot agent, and the way to its nodes.
type Rebooter struct {
	Driver driver.Driver
	// OptOut is the annotation by which a Node refuses reboots, if the agent has one.
	OptOut string
}

// Reboot asks for a reboot of every Node while a pod holds back the last one's. Then it asks again of that Node,
// and of the first, which has opted out.
func (h *Host) Reboot(ctx context.Context, r Rebooter) error {
	all := journal.Operation{Kind: journal.Reboot, Name: "of every Node", Reboots: map[string]int{}, BlockingPods: []string{blockingLabel}}
	names := nodeNames(h.Observer.Snapshot())
	for _, name := range names {
		all.Reboots[name] = 1
	}
	others, last := names[:len(names)-1], names[len(names)-1]
	if err := h.During(ctx, all, func(ctx context.Context) error { return h.rebootAll(ctx, r, others, last) }); err != nil {
		return err
	}
	h.attest(RebootHeld, "a pod held back the reboot of %s until it ended, and the other Nodes went first", last)

	again := journal.Operation{Kind: journal.Reboot, Name: "of one Node again", Reboots: map[string]int{last: 1}, Undisturbed: others}
	was, _ := nodeNamed(h.Observer.Snapshot(), names[0])
	err := h.During(ctx, again, func(ctx context.Context) error { return h.rebootAgain(ctx, r, last, names[0]) })
	if how := disturbed(was, h.Observer.Snapshot()); how != "" && r.OptOut != "" {
		message := fmt.Sprintf("Node %s has opted out by %s, and was %s", was.Name, r.OptOut, how)
		if err == nil {
			return h.giveUp(RebootOptedOut, was.Name, "Have the agent leave such a Node alone, or correct the annotation in its profile", "%s", message)
		}
		// As a rule the Journal has stopped the operation, and has the cause.
		if errors.Is(err, ErrFailed) {
			h.Conclude(check.Result{ID: RebootOptedOut, Status: check.Fail, Message: message})
		}
	}
	if err != nil {
		return err
	}
	h.attest(RebootedTwice, "%s was rebooted a second time", last)
	if r.OptOut == "" {
		h.Conclude(check.Result{ID: RebootOptedOut, Status: check.Skipped, Message: "the agent's profile names no annotation to opt out by"})
	} else {
		h.attest(RebootOptedOut, "%s had %s, and was left alone while the lock was free and while another Node was rebooted", names[0], r.OptOut)
	}
	return nil
}

func (h *Host) rebootAll(ctx context.Context, r Rebooter, others []string, held string) error {
	h.Printf("rebooting every Node, and holding back %s; usually 40s a Node", held)
	before, blocker := h.Observer.Snapshot(), h.blockingPod(held)
	if err := h.Workload.Create(ctx, blocker); err != nil {
		return err
	}
	// The held Node asks first, so that it would be the first to go.
	heldDone, err := h.request(ctx, r, held)
	if err != nil {
		return err
	}
	if err := h.await(ctx, RebootHeld, func(s *snapshot.Snapshot) string {
		if node, _ := nodeNamed(s, held); node.Annotations[inProgress] == "" {
			return fmt.Sprintf("the agent on %s has not noticed %s", held, sentinel)
		}
		return ""
	}); err != nil {
		return err
	}
	othersDone, err := h.request(ctx, r, others...)
	if err != nil {
		return err
	}
	if err := h.await(ctx, RebootHeld, othersDone); err != nil {
		return err
	}
	// An agent uncordons before it says that it is through. The next drain would only wait for room.
	for _, name := range others {
		was, _ := nodeNamed(before, name)
		if is, _ := nodeNamed(h.Observer.Snapshot(), name); is.Spec.Unschedulable && !was.Spec.Unschedulable {
			return h.giveUp(RebootHeld, name, "Look at the agent's log", "The agent is through with Node %s, which is still cordoned", name)
		}
	}
	h.Printf("ending the pod that holds back %s", held)
	if err := h.Workload.Delete(ctx, blocker); err != nil {
		return err
	}
	return h.await(ctx, RebootHeld, heldDone)
}

func (h *Host) rebootAgain(ctx context.Context, r Rebooter, again, optedOut string) error {
	h.Printf("rebooting %s again", again)
	optsOut := r.OptOut != ""
	annotate := func(value string) error {
		patch := fmt.Appendf(nil, `{"metadata": {"annotations": {%q: %s}}}`, r.OptOut, value)
		return h.Workload.Patch(ctx, &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: optedOut}}, client.RawPatch(types.MergePatchType, patch))
	}
	if optsOut {
		if err := annotate(`"true"`); err != nil {
			return err
		}
		if _, err := h.request(ctx, r, optedOut); err != nil {
			return err
		}
		select {
		case <-time.After(temptation):
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
	done, err := h.request(ctx, r, again)
	if err == nil {
		err = h.await(ctx, RebootedTwice, done)
	}
	if err != nil || !optsOut {
		return err
	}
	if _, err := r.Driver.Run(ctx, optedOut, "rm -f "+sentinel); err != nil {
		return err
	}
	return annotate("null")
}

// request makes the sentinel on the Nodes. The function that it returns has nothing to say once their agents are through.
func (h *Host) request(ctx context.Context, r Rebooter, names ...string) (func(*snapshot.Snapshot) string, error) {
	h.Progress()
	earlier := map[string]string{}
	// The control plane is asked last, because a driver may need the API.
	for _, name := range slices.Backward(names) {
		node, _ := nodeNamed(h.Observer.Snapshot(), name)
		earlier[name] = node.Annotations[lastNeeded]
		if _, err := r.Driver.Run(ctx, name, "touch "+sentinel); err != nil {
			return nil, fmt.Errorf("asking for a reboot of %s: %w", name, err)
		}
	}
	return func(s *snapshot.Snapshot) string {
		var waits []string
		for _, name := range names {
			switch node, _ := nodeNamed(s, name); {
			case node.Annotations[lastNeeded] == earlier[name]:
				waits = append(waits, fmt.Sprintf("the agent on %s has not noticed %s", name, sentinel))
			case node.Annotations[inProgress] != "" && node.Spec.Unschedulable:
				waits = append(waits, name+" is cordoned for its reboot")
			case node.Annotations[inProgress] != "":
				waits = append(waits, name+" awaits its reboot")
			}
		}
		return strings.Join(waits, "; ")
	}, nil
}

func (h *Host) blockingPod(node string) *corev1.Pod {
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceDefault, Name: "seatrial-blocks-reboot", Labels: map[string]string{blockingLabel: "true"}},
		Spec: corev1.PodSpec{
			NodeName: node, TerminationGracePeriodSeconds: new(int64(1)), Tolerations: []corev1.Toleration{{Operator: corev1.TolerationOpExists}},
			Containers: []corev1.Container{{Name: "work", Image: h.ProbeImage, Command: []string{"seatrial-probe", "serve", ":8080", node}}},
		},
	}
}
