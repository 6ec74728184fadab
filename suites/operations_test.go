package suites

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/seatrial/seatrial/internal/lab/driver"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/scenario"
	"github.com/seatrial/seatrial/internal/scenario/operation"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

const optOut = "example.test/no-reboot"

// operationFaults has, for each check, what goes wrong and what the check then says.
var operationFaults = map[string]map[string]string{
	upgraded:             {"the control plane stays": "n0 is still at v1.33.4", "the workers stay": "n1 is still at v1.33.4"},
	rebootHeld:           {"the hold outlasts its pod": "n2 awaits its reboot", "the cordon stays": "still cordoned"},
	rebootedTwice:        {"only one reboot works": "n2 has not noticed"},
	rebootOptOut:         {"the opt-out is ignored": "was rebooted", "an opted-out Node keeps the lock": "was cordoned"},
	harmlessApplied:      {"a harmless update is only said to be applied": "still has an update pending"},
	onlyAnnotated:        {"updates cannot be turned off": `="no", not "yes"`},
	disruptiveApplied:    {"a disruptive update is only said to be applied": "still has an update pending"},
	nodeRemoved:          {"the Node stays": "Node n2 is dead", "another controller removes the Node": "no DeletingNode Event"},
	machineReplaced:      {"the Machine stays": "Machine n2 still exists"},
	controlPlaneReplaced: {"the control plane is not repaired": "is dead, and still exists"},
	waitForCNI:           {"the image has a CNI": "Ready before the CNI"},
	scaled:               {"nothing shrinks": "there are 1+2 Machines, not 1+1", "an instance stays": "outlive their Machines"},
}

func (w *agents) Hops(context.Context) ([]operation.Hop, error) {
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
	return []operation.Hop{{
		Version: "v1.34.3", ControlPlane: move(true, "the control plane stays"), Workers: move(false, "the workers stay"),
		Addons: func(context.Context, string) error { return nil },
	}}, nil
}

func (w *agents) NodeDriver(context.Context) (driver.Driver, error) { return w, nil }

func (*agents) PrepareReboots(context.Context) (func(context.Context) error, error) {
	return func(context.Context) error { return nil }, nil
}

func (*agents) RebootAgent() config.Profile {
	return config.Profile{OptOutAnnotation: optOut, Updates: config.Updates{Harmless: "harmless", Disruptive: "disruptive", Pending: "pending"}}
}

func (w *agents) SetAutomaticUpdates(_ context.Context, _ string, on bool) error {
	w.annotateOnly = !on
	return nil
}

func (w *agents) DestroyInstance(_ context.Context, machine *unstructured.Unstructured) error {
	node, controlPlane := machine.GetName(), w.named(machine.GetName()).controlPlane
	if controlPlane && w.fault == "the control plane is not repaired" {
		return nil
	}
	if w.fault != "another controller removes the Node" {
		w.events = append(w.events, &unstructured.Unstructured{Object: map[string]any{
			"apiVersion": "v1", "kind": "Event", "reason": "DeletingNode", "involvedObject": map[string]any{"kind": "Node", "name": node},
		}})
	}
	if w.named(node).nodeGone = w.fault != "the Node stays"; w.named(node).nodeGone && w.fault != "the Machine stays" {
		w.remove(node)
		w.add(controlPlane)
	}
	return nil
}

func (w *agents) BeforeCNI() *snapshot.Snapshot {
	early := newAgents("")
	for _, m := range early.machines {
		if w.fault != "the image has a CNI" {
			m.Status.Conditions[0].Status, m.Status.Conditions[0].Message = corev1.ConditionFalse, "NetworkReady=false"
		}
	}
	return early.Snapshot()
}

func (w *agents) Instances(context.Context) ([]string, error) { return slices.Clone(w.instances), nil }

func (w *agents) Resize(_ context.Context, size operation.Size) error {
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
}

func TestEveryCheckOfAnOperationHasAFault(t *testing.T) {
	for _, suite := range All() {
		// These have their faults in their own packages, or in releaseFaults.
		elsewhere := []string{config.AddonsSuite, config.ConformanceSuite, config.CommandsSuite, config.DualStackSuite, config.VolumesSuite, failureDomains}
		if suite.InEveryCell || suite.shared != nil || slices.Contains(elsewhere, suite.Name) || suiteOfRelease(suite.Checks[0].ID) != "" {
			continue
		}
		newAgents := func(fault string) *agents {
			w := newAgents(fault)
			if w.intent.ExpectCCM = true; suite.Name == journal.Remediation {
				w.add(true)
				w.add(true)
			}
			return w
		}
		sound := newAgents("")
		err := play(t, sound, suite.Name, scenario.Focus{}, time.Hour)
		for _, id := range suite.ids() {
			t.Run(id, func(t *testing.T) {
				if got := results.Find(sound.live.Judgement(), id); err != nil || got.Status != check.Pass {
					t.Errorf("a sound cluster gives %+v and %v", got, err)
				}
				if len(operationFaults[id]) == 0 {
					t.Fatal("no fault shows it")
				}
				for fault, says := range operationFaults[id] {
					w := newAgents(fault)
					err := play(t, w, suite.Name, scenario.Focus{}, time.Hour)
					j := w.live.Judgement()
					got := results.Find(j, id)
					if err == nil || got.Status != check.Fail || !strings.Contains(got.Message, says) || slices.Contains(codesOf(j), results.SpecFailed.Code) || w.live.Trouble != nil {
						t.Errorf("%s: got %+v, %v and %v, want %q", fault, got, codesOf(j), w.live.Trouble, says)
					}
				}
			})
		}
	}
}

func TestWithNoCloudProviderAKubeletIsStoppedAndNoCCMIsCredited(t *testing.T) {
	w := newAgents("")
	err := play(t, w, journal.Remediation, scenario.Focus{}, time.Hour)
	for id, want := range map[string]check.Status{machineReplaced: check.Pass, nodeRemoved: check.Skipped, controlPlaneReplaced: check.Skipped} {
		if got := results.Find(w.live.Judgement(), id); err != nil || got.Status != want {
			t.Errorf("got %+v and %v, want %s", got, err, want)
		}
	}
}

func TestAnAgentsWordProvesNothingThatTheJournalDidNotSee(t *testing.T) {
	for _, suite := range []Suite{rebootSuite, osUpdateSuite} {
		w := newAgents("")
		w.live.Journal = journal.New()
		_ = play(t, w, suite.Name, scenario.Focus{}, time.Hour)
		for _, id := range suite.ids() {
			if got := results.Find(w.live.Judgement(), id); got.Status != check.Unproven {
				t.Errorf("got %+v", got)
			}
		}
	}
}
