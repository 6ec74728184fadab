package operation_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/judge/conformance"
	"github.com/seatrial/seatrial/internal/run/cell"
	"github.com/seatrial/seatrial/internal/scenario/operation"
	"github.com/seatrial/seatrial/internal/scenario/release"
)

const optOut = "example.test/no-reboot"

// faults has, for each check, what goes wrong and what the check then says.
var faults = map[string]map[string]string{
	operation.Upgraded:          {"the control plane stays": "n0 is still at v1.33.4", "the workers stay": "n1 is still at v1.33.4"},
	operation.RebootHeld:        {"the hold outlasts its pod": "n2 awaits its reboot", "the cordon stays": "still cordoned"},
	operation.RebootedTwice:     {"only one reboot works": "n2 has not noticed"},
	operation.RebootOptedOut:    {"the opt-out is ignored": "was rebooted", "an opted-out Node keeps the lock": "was cordoned"},
	operation.HarmlessApplied:   {"a harmless update is only said to be applied": "still has an update pending"},
	operation.OnlyAnnotated:     {"updates cannot be turned off": `="no", not "yes"`},
	operation.DisruptiveApplied: {"a disruptive update is only said to be applied": "still has an update pending"},
	operation.NodeRemoved:       {"the Node stays": "Node n2 still exists", "another controller removes the Node": "no DeletingNode Event"},
	operation.MachineReplaced:   {"the Machine stays": "Machine n2 still exists"},
	operation.WaitsForCNI:       {"the image has a CNI": "Ready before the CNI"},
	operation.Scaled:            {"nothing shrinks": "there are 1+2 Machines, not 1+1", "an instance stays": "outlive their Machines"},
}

var suites = map[string]func(*world, context.Context, *operation.Host) error{
	journal.Upgrade: (*world).upgrade, journal.Reboot: (*world).rebootNodes, journal.OSUpdate: (*world).updateOS,
	journal.Remediation: (*world).remediate, journal.Scale: (*world).scale,
}

func (w *world) upgrade(ctx context.Context, h *operation.Host) error {
	move := func(controlPlane bool, fault string) func(context.Context) error {
		return func(context.Context) error {
			for _, m := range w.machines {
				if m.controlPlane == controlPlane && w.fault != fault {
					m.version = w.intent.KubernetesVersion
				}
			}
			return nil
		}
	}
	return h.Upgrade(ctx, operation.Hop{
		Version: "v1.34.3", ControlPlane: move(true, "the control plane stays"), Workers: move(false, "the workers stay"),
		Addons: func(context.Context) error { return nil },
	})
}

func (w *world) rebootNodes(ctx context.Context, h *operation.Host) error {
	return h.Reboot(ctx, operation.Rebooter{Driver: w, OptOut: optOut})
}

func (w *world) updateOS(ctx context.Context, h *operation.Host) error {
	return h.UpdateOS(ctx, operation.Updater{
		Driver: w, Updates: config.Updates{Harmless: "harmless", Disruptive: "disruptive", Pending: "pending"},
		Automatic: func(_ context.Context, _ string, on bool) error { w.annotateOnly = !on; return nil },
	})
}

func (w *world) remediate(ctx context.Context, h *operation.Host) error {
	return h.Remediate(ctx, func(_ context.Context, node string) error {
		if w.fault != "another controller removes the Node" {
			w.events = append(w.events, &unstructured.Unstructured{Object: map[string]any{
				"apiVersion": "v1", "kind": "Event", "reason": "DeletingNode", "involvedObject": map[string]any{"kind": "Node", "name": node},
			}})
		}
		if w.named(node).nodeGone = w.fault != "the Node stays"; w.named(node).nodeGone && w.fault != "the Machine stays" {
			w.remove(node)
			w.add(false)
		}
		return nil
	}, journal.Budget{})
}

func (w *world) scale(ctx context.Context, h *operation.Host) error {
	early := newWorld("")
	for _, m := range early.machines {
		if w.fault != "the image has a CNI" {
			m.Status.Conditions[0].Status, m.Status.Conditions[0].Message = corev1.ConditionFalse, "NetworkReady=false"
		}
	}
	if !operation.ShowsNetwork(early.Snapshot()) {
		return errors.New("the CNI would be held back for ever")
	}
	if err := h.WaitedForCNI(early.Snapshot()); err != nil {
		return err
	}
	return h.Scale(ctx, operation.Scaler{
		Instances: func(context.Context) ([]string, error) { return slices.Clone(w.instances), nil },
		Resize: func(_ context.Context, size operation.Size) error {
			for controlPlane, want := range map[bool]int{true: size.ControlPlane, false: size.Workers} {
				group := slices.DeleteFunc(slices.Clone(w.machines), func(m *machine) bool { return m.controlPlane != controlPlane })
				for range want - len(group) {
					w.add(controlPlane)
				}
				for i := want; i < len(group) && w.fault != "nothing shrinks"; i++ {
					w.remove(group[i].Name)
				}
			}
			return nil
		},
	})
}

// play runs a suite, and gives the result of one check as a cell would report it.
func play(t *testing.T, suite, fault, id string) (result check.Result, err error) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(fault)
		h := &operation.Host{Observer: w, Management: w, Workload: w, Journal: journal.New(), Printf: func(string, ...any) {}}
		h.MonitorBy(w)
		err = suites[suite](w, t.Context(), h)
		all := slices.Concat(h.Last.Checks, h.Proved)
		if i := slices.IndexFunc(all, func(r check.Result) bool { return r.ID == id }); i >= 0 {
			result = all[i]
		}
	})
	return result, err
}

func TestEveryCheckOfASuiteHasAFault(t *testing.T) {
	for _, suite := range cell.ConfigOptions(nil).Catalog.Suites {
		for _, id := range cell.OperationIDs(suite) {
			// These have their faults in their own packages.
			if slices.Contains(slices.Concat(journal.IDs(suite), release.ContractIDs(), release.UpgradeIDs(), release.MoveIDs(), conformance.IDs()), id) {
				continue
			}
			t.Run(id, func(t *testing.T) {
				if suites[suite] == nil || len(faults[id]) == 0 {
					t.Fatal("no fault shows it")
				}
				if got, err := play(t, suite, "", id); err != nil || got.Status != check.Pass {
					t.Errorf("a sound cluster gives %+v and %v", got, err)
				}
				for fault, says := range faults[id] {
					got, err := play(t, suite, fault, id)
					if !errors.Is(err, operation.ErrFailed) || got.Status != check.Fail && got.Status != check.Pending || !strings.Contains(got.Message, says) {
						t.Errorf("%s: got %+v and %v, want %q", fault, got, err, says)
					}
				}
			})
		}
	}
}
