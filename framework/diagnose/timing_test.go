package diagnose_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
)

// slowStart is a healthy cell on a loaded machine: Cluster API connects a minute after the first Node,
// Flannel crashes three times, and the CCM crashes twice before it leads.
func slowStart(t *testing.T, now int) *world {
	w := healthy(t)
	w.now = now
	w.edit("Deployment/skyhook "+ccmPod, `metadata: {creationTimestamp: @120}`)
	w.edit("ClusterResourceSetBinding/ketch", `spec: {bindings: [{clusterResourceSetName: cargo, resources: [{kind: Secret, name: cargo, applied: true, lastAppliedTime: @120}]}]}`)
	switch {
	case now < 120:
		w.uninitialised()
		w.withoutCCM()
		w.setNotApplied("False")
	// The binding's change is seen before the Deployment.
	case now < 122:
		w.uninitialised()
		w.withoutCCM()
	case now < 135:
		w.leaderless()
		w.edit(ccmPod, `spec: {nodeName: null}, status: {conditions: [{type: PodScheduled, status: "False"}], containerStatuses: null}`)
	case now < 180:
		w.leaderless()
		w.waiting(ccmPod, "CrashLoopBackOff", "", 1+(now-135)/25)
	case now < 185:
		w.uninitialised()
	case now < 215:
		w.unpaired()
	}
	switch {
	case now < 70:
		w.withoutCNI()
		w.edit("Node/helm0", `metadata: {labels: null}, spec: {podCIDR: null}`)
	case now < 85:
		w.networkless()
		w.edit("Node/helm0", `spec: {podCIDR: null}`)
		w.waiting("Pod/weft-helm0", "ContainerCreating", "", 0)
	case now < 160:
		w.waiting("Pod/weft-helm0 Pod/weft-deck0", "CrashLoopBackOff", "", 1+(now-85)/25)
	}
	if now < 90 {
		w.withoutWorker()
	}
	if now < 120 {
		w.edit("Cluster/ketch", `status: {conditions: [{type: Available, status: "False"}, {type: ControlPlaneInitialized, status: "False"}]}`)
	}
	return w
}

func TestASlowStartHasNoCause(t *testing.T) {
	for now := 60; now <= 220; now += 4 {
		for _, cell := range []bool{true, false} {
			w := slowStart(t, now)
			if cell {
				w.asCell()
			}
			want := diagnose.Inconclusive
			if now >= 215 {
				want = diagnose.Pass
			}
			if j := diagnose.Judge(w.snapshot()); j.Verdict != want || len(j.Warnings) > 0 {
				t.Fatalf("at second %d: %s", now, show(t, j))
			}
		}
	}
}

// With no further event, a wait that wakes at each Next must have the cause within a minute of the first Node.
func TestACellsFaultIsNamedWithinAMinute(t *testing.T) {
	for code, apply := range map[string]func(*world){
		"ccm-missing": (*world).withoutSet,
		"cni-missing": func(*world) {},
	} {
		w := slowStart(t, 61)
		w.asCell()
		apply(w)
		j := diagnose.Judge(w.snapshot())
		for len(j.Causes) == 0 && j.Next.After(at(w.now)) {
			w.now = int(j.Next.Sub(epoch).Seconds())
			j = diagnose.Judge(w.snapshot())
		}
		if len(j.Causes) == 0 || j.Causes[0].Code != code || w.now <= 61 || w.now > 120 {
			t.Errorf("%s: at second %d: %s", code, w.now, show(t, j))
		}
	}
}

func TestNextIsTheStallLimit(t *testing.T) {
	w := healthy(t)
	w.asCell()
	w.intent.StallSeconds = 400
	never := check.Check{ID: "mine", Judge: func(*snapshot.Snapshot) check.Result { return check.Result{Status: check.Pending, Message: "not yet"} }}
	if j := diagnose.Judge(w.snapshot(), never); !j.Next.Equal(at(520)) || j.Verdict != diagnose.Inconclusive {
		t.Errorf("next %v in %s", j.Next, show(t, j))
	}
	w.now = 520
	if j := diagnose.Judge(w.snapshot(), never); status(j, "mine") != check.Fail || !slices.Equal(codes(j.Causes), []string{"unknown"}) {
		t.Error(show(t, j))
	}
}

func TestAContainerThatCannotStartMakesNoProgress(t *testing.T) {
	w := healthy(t)
	w.asCell()
	w.now = 900
	w.edit("Pod/weft-deck0", `status: {containerStatuses: [{name: main, restartCount: 6, state: {waiting: {reason: CrashLoopBackOff}},
		lastState: {terminated: {reason: StartError, exitCode: 128, startedAt: "1970-01-01T00:00:00Z", finishedAt: @890}}}]}`)
	never := check.Check{ID: "mine", Judge: func(*snapshot.Snapshot) check.Result { return check.Result{Status: check.Pending, Message: "not yet"} }}
	w.edit("Lease/cloud-controller-manager", `spec: {renewTime: @899}`)
	if j := diagnose.Judge(w.snapshot(), never); status(j, "mine") != check.Fail {
		t.Error(show(t, j))
	}
}

func TestAFailingExtraCheckHasACause(t *testing.T) {
	red := check.Check{ID: "mine", Judge: func(*snapshot.Snapshot) check.Result { return check.Result{Status: check.Fail, Message: "no"} }}
	if j := diagnose.Judge(healthy(t).snapshot(), red); j.Verdict != diagnose.Fail || len(j.Causes) != 1 {
		t.Error(show(t, j))
	}
}

func TestVerdictOf(t *testing.T) {
	for _, tc := range []struct {
		statuses []check.Status
		want     diagnose.Verdict
	}{
		{nil, diagnose.Inconclusive},
		{[]check.Status{check.Skipped}, diagnose.Inconclusive},
		{[]check.Status{check.Pass, check.Skipped}, diagnose.Pass},
		{[]check.Status{check.Pass, check.Unproven}, diagnose.Inconclusive},
		{[]check.Status{check.Pass, ""}, diagnose.Inconclusive},
		{[]check.Status{check.Pending, check.Fail}, diagnose.Fail},
	} {
		var results []check.Result
		for _, s := range tc.statuses {
			results = append(results, check.Result{Status: s})
		}
		if got := diagnose.VerdictOf(results); got != tc.want {
			t.Errorf("%v: got %s, want %s", tc.statuses, got, tc.want)
		}
	}
}

func TestWantedLogs(t *testing.T) {
	w := healthy(t)
	for _, name := range []string{"books-0", "books-1"} {
		w.run(podYAML, name, "shop", "StatefulSet", "books", "deck0", "example.test/books:1")
	}
	w.waiting("Pod/books-1", "CrashLoopBackOff", "", 2)
	w.waiting("Pod/weft-deck0", "ContainerCreating", "", 0)
	want := []string{"kube-system/skyhook-5d-a", "shop/books-1", "overlay/weft-helm0"}
	if got := diagnose.WantedLogs(w.snapshot()); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestASlowProviderGetsAStall(t *testing.T) {
	for says, slow := range map[string]func(*world){
		"does not pass its readiness probe": func(w *world) {
			w.withoutWorker()
			w.provider("cluster-api", 0)
			w.edit("Pod/cluster-api-a", `status: {conditions: [{type: Ready, status: "False", lastTransitionTime: @100}],
				containerStatuses: [{name: main, ready: false, state: {running: {startedAt: @10}}}]}`)
			w.logs["tools/cluster-api-a"] = "E0102 Reconciler error: harmless\nhttp: TLS handshake error from 10.0.0.1:4: harmless EOF\n"
		},
		"does not answer in time": func(w *world) {
			w.edit(workers, `spec: {replicas: 2}, status: {conditions: [{type: MachinesCreated, status: "False", message: 'failed calling webhook "a": context deadline exceeded'}]}`)
		},
	} {
		w := healthy(t)
		w.intent.StallSeconds = 180
		slow(w)
		if j := diagnose.Judge(w.snapshot()); j.Verdict != diagnose.Inconclusive {
			t.Errorf("before the stall: %s", show(t, j))
		}
		w.now = 400
		w.edit("Lease/cloud-controller-manager", `spec: {renewTime: @399}`)
		j := diagnose.Judge(w.snapshot())
		if len(j.Causes) == 0 || j.Causes[0].Code != "provider-not-running" || !strings.Contains(j.Causes[0].Message, says) || strings.Contains(j.Causes[0].Message, "harmless") {
			t.Errorf("after the stall: %s", show(t, j))
		}
	}
}

func TestASlowPullIsNoStall(t *testing.T) {
	const event = `{apiVersion: v1, kind: Event, metadata: {name: %[1]s.%[3]s, namespace: %[2]s}, reason: %[3]s, firstTimestamp: @%[4]d,
		involvedObject: {kind: Pod, name: %[1]s, uid: %[5]q, fieldPath: "spec.containers{main}"}}`
	for _, name := range []string{"weft-helm0", "skyhook-5d-a"} {
		for _, c := range []struct {
			state, outcome string
			ended          int
			nodeReady      string
			want           diagnose.Verdict
		}{
			{"ContainerCreating", "", 0, "False", diagnose.Inconclusive},
			{"ContainerCreating", "Pulled", 890, "False", diagnose.Inconclusive},
			{"ErrImagePull", "Failed", 890, "False", diagnose.Inconclusive},
			{"ContainerCreating", "Pulled", 100, "False", diagnose.Fail},
			{"ErrImagePull", "Failed", 100, "False", diagnose.Fail},
			{"ContainerCreating", "", 0, "Unknown", diagnose.Fail},
		} {
			w := healthy(t)
			w.asCell()
			w.now = 900
			w.unavailable()
			w.edit("Lease/cloud-controller-manager", `spec: {renewTime: @899}`)
			w.edit("Node/helm0", `status: {conditions: [{type: Ready, status: %q, lastTransitionTime: @60}]}`, c.nodeReady)
			w.waiting("Pod/"+name, c.state, "", 0)
			pod := w.get("Pod/" + name)
			w.run(event, name, pod.GetNamespace(), "Pulling", 90, pod.GetUID())
			if c.outcome != "" {
				w.run(event, name, pod.GetNamespace(), c.outcome, c.ended, pod.GetUID())
			}
			if j := diagnose.Judge(w.snapshot()); j.Verdict != c.want {
				t.Errorf("%s, %+v: %s", name, c, show(t, j))
			}
		}
	}
}
