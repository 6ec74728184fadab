package diagnose_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/seatrial/seatrial/framework/diagnose"
)

const tinLog = "tools/infrastructure-tin-a"

// logged has the provider's controller say something of an object, which is KIND/NAME, at some seconds.
func (w *world) logged(level, object, words string, seconds ...int) {
	kind, name, _ := strings.Cut(object, "/")
	text := fmt.Sprintf(`"Reconciler error" err=%q`, words)
	if level == "I" {
		text = fmt.Sprintf("%q", words)
	}
	for _, second := range seconds {
		w.logs[tinLog] += fmt.Sprintf("%s%s 1 a.go:1] %s controllerKind=%q %s=\"harbour/%s\"\n", level, at(second).Format("0102 15:04:05.000000"), text, kind, kind, name)
	}
}

// stuck is a cluster whose worker has been waiting for an hour, and says only that.
func stuck(t *testing.T) *world {
	w := healthy(t)
	w.provider("infrastructure-tin", 1)
	w.unprovisioned("reason: WaitingForHull, severity: Info")
	w.now = 3750
	return w
}

// backoff is when controller-runtime would try an object that has failed since second 150.
var backoff = []int{150, 151, 155, 160, 170, 191, 232, 314, 478, 805, 1460, 2460, 3460}

func (w *world) child(kind, owner, rest string) {
	w.manage(`{apiVersion: yard.example.test/v1, kind: %s, metadata: {name: deck0-part, namespace: harbour, creationTimestamp: @20, ownerReferences: [{kind: %s}]}, %s}`, kind, owner, rest)
}

const ofTin = "TinMachine, name: deck0"

var unlisted = []struct {
	name, object, says string
	apply              func(*world)
}{
	{"a child of an unknown kind logs an error", "Hull/harbour/deck0-part", "the slipway is flooded", func(w *world) {
		w.child("Hull", ofTin, "status: {ready: false}")
		w.logged("E", "Hull/deck0-part", "the slipway is flooded", backoff...)
	}},
	{"the child was not saved", "TinMachine/harbour/deck0", "the slipway is flooded", func(w *world) {
		w.logged("E", "Hull/deck0-part", "the slipway is flooded", backoff...)
	}},
	{"a step in a child's status has failed", "Hull/harbour/deck0-part", "steps[caulk].state: Failed", func(w *world) {
		w.child("Hull", ofTin, "status: {state: Failed, steps: [{name: plank, state: Done}, {name: caulk, state: Failed}]}")
	}},
	{"a pool has nothing left", "Berths/harbour/quay", "free: 0", func(w *world) {
		w.child("BerthClaim", ofTin, "spec: {poolRef: {kind: Berths, name: quay}}")
		w.manage(`{apiVersion: yard.example.test/v1, kind: Berths, metadata: {name: quay, namespace: harbour}, status: {berths: {free: 0, total: 2}}}`)
	}},
	{"an identity has no namespace", "Licence/master", "was revoked", func(w *world) {
		w.edit("TinMachine/deck0", `spec: {identityRef: {kind: Licence, name: master}}`)
		w.manage(`{apiVersion: yard.example.test/v1, kind: Licence, metadata: {name: master}, status: {conditions: [{type: Ready, status: "False", reason: Failed, message: it was revoked}]}}`)
	}},
	{"a Secret is absent", "TinMachine/harbour/deck0", "names Secret papers in spec.credentialsSecretRef", func(w *world) {
		w.edit("TinMachine/deck0", `spec: {credentialsSecretRef: {name: papers}}`)
	}},
	{"a host names its consumer", "Dock/harbour/north", "the gate is jammed", func(w *world) {
		w.edit("TinMachine/deck0", `metadata: {labels: {cluster.x-k8s.io/cluster-name: ketch}}`)
		w.manage(`{apiVersion: yard.example.test/v1, kind: Dock, metadata: {name: north, namespace: harbour}, spec: {consumerRef: {kind: TinMachine, name: deck0}}, status: {errorMessage: the gate is jammed}}`)
	}},
	{"only an Event says it", "TinMachine/harbour/deck0", "no rivets in stock", func(w *world) {
		w.manage(`{apiVersion: v1, kind: Event, metadata: {name: e, namespace: harbour}, type: Warning, reason: Build, message: no rivets in stock, count: 9,
			firstTimestamp: @150, lastTimestamp: @3500, involvedObject: {kind: TinMachine, name: deck0}}`)
	}},
	{"it was said once", "TinMachine/harbour/deck0", "size odd is not supported", func(w *world) { w.logged("E", "TinMachine/deck0", "size odd is not supported", 150) }},
	{"an origin comes before its mirror", "Hull/harbour/deck0-part", "the slipway is flooded to the sill", func(w *world) {
		w.child("Hull", ofTin, "status: {errorMessage: the slipway is flooded to the sill}")
		w.logged("E", "TinMachine/deck0", "building the hull: the slipway is flooded to the sill", backoff...)
	}},
	{"what repeats comes before what has stopped", "TinMachine/harbour/deck0", "the slipway is flooded", func(w *world) {
		w.logged("E", "TinMachine/deck0", "network quay not found", 20, 21, 25)
		w.logged("E", "TinMachine/deck0", "the slipway is flooded", backoff...)
	}},
	{"the words are deep in a long error", "TinMachine/harbour/deck0", "size odd is not supported", func(w *world) {
		w.logged("E", "TinMachine/deck0", strings.Repeat("doing a further step: ", 40)+"size odd is not supported. "+strings.Repeat("See the manual. ", 40), backoff...)
	}},
	{"it is paused", "TinMachine/harbour/deck0", "is paused by the annotation", func(w *world) {
		w.edit("TinMachine/deck0", `metadata: {annotations: {cluster.x-k8s.io/paused: ""}}`)
	}},
	{"a log mixes formats", "TinMachine/harbour/deck0", "the slipway is flooded", func(w *world) {
		w.logs[tinLog] = "E0102 03:00:01.000000 1 a.go:1] watch failed\n" + fmt.Sprintf(
			`{"ts":%d,"msg":"Reconciler error","err":"the slipway is flooded","controllerKind":"TinMachine","namespace":"harbour","name":"deck0"}`+"\n", at(3700).Unix())
	}},
	{"a child has timed out", "Hull/harbour/deck0-part", "steps[caulk].message: the step timed out", func(w *world) {
		w.child("Hull", ofTin, "status: {steps: [{name: caulk, message: the step timed out}]}")
	}},
	{"an error was got over", "TinMachine/harbour/deck0", "WaitingForHull", func(w *world) {
		w.logged("E", "TinMachine/deck0", "network quay not found", 150)
		w.logged("I", "TinMachine/deck0", "Found the network", 160)
	}},
	{"only a static pod's log says it", "Machine/harbour/deck0", "is forbidden", func(w *world) {
		w.edit("TinMachine/deck0", `status: {ready: true, conditions: null}`)
		w.logs["kube-system/beacon-deck0"] = "E0102 04:02:00.000000 1 leaderelection.go:1] error retrieving resource lock kube-system/beacon: leases is forbidden\n"
	}},
	{"a joining program of another name cannot connect", "Machine/harbour/deck0", "to the cluster at", func(w *world) {
		w.edit("TinMachine/deck0", `status: {ready: true, conditions: null}`)
		w.logs["machines/deck0"] = "Jan 02 03:02:30 deck0 diskd[1]: sda: failed to get its ID: no data available\n" +
			strings.Repeat("Jan 02 04:02:00 deck0 tow[2]: level=error msg=\"no connection to the cluster at 192.0.2.1:9000: i/o timeout\"\n", 3)
	}},
	{"the infrastructure cluster waits for the control plane", "TinMachine/harbour/helm0", "no berth of that size", func(w *world) {
		w.workload, w.uncollected = nil, workloadKinds
		w.edit("Machine/helm0 Machine/deck0", `spec: {providerID: null}, status: {phase: Provisioning, nodeRef: null}`)
		w.edit("TinMachine/helm0", `spec: {providerID: null}, status: {ready: false, addresses: null, conditions: null}`)
		w.edit("Cluster/ketch", `spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: TinCluster, name: ketch}},
			status: {conditions: [{type: ControlPlaneInitialized, status: "False", lastTransitionTime: @10}]}`)
		w.manage(`{apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: TinCluster, metadata: {name: ketch, namespace: harbour},
			status: {ready: true, conditions: [{type: Ready, status: "False", reason: CreationFailed, message: target not ready, lastTransitionTime: @10}]}}`)
		w.logged("E", "TinMachine/helm0", "no berth of that size", backoff...)
	}},
	{"each try gives the condition a new time", "TinMachine/harbour/deck0", "size odd is not supported", func(w *world) {
		w.edit("TinMachine/deck0", `status: {conditions: [{type: Ready, status: "False", severity: Warning, reason: Failed, lastTransitionTime: @3745,
			message: "size odd is not supported, request 0a1b2c3d-0000-4000-8000-000000000000"}]}`)
	}},
	{"a name has the words of an error", "TinMachine/harbour/deck0", "WaitingForHull", func(w *world) {
		w.edit(workers, `status: {conditions: [{type: Available, status: "False", reason: NotAvailable, message: "set missing-keel-x7: 0 available replicas"}]}`)
	}},
	{"a daemon complains at each start", "Machine/harbour/deck0", "connection refused", func(w *world) {
		w.edit("TinMachine/deck0", `status: {ready: true, conditions: null}`)
		w.logs["machines/deck0"] = strings.Repeat("Jan 02 04:02:00 deck0 systemd[1]: Started kubelet.service - the agent.\n"+
			"Jan 02 04:02:00 deck0 kubelet[3]: E0102 04:02:00.000000 3 a.go:1] \"Failed to set a limit\" err=\"permission denied\"\n"+
			"Jan 02 04:02:09 deck0 kubelet[3]: E0102 04:02:09.000000 3 a.go:1] \"Unable to register\" err=\"connection refused\"\n", 3)
	}},
	{"a command fails just after kubeadm has restarted the kubelet", "TinMachine/harbour/deck0", "two keys", func(w *world) {
		w.edit("TinMachine/deck0", `status: {conditions: [{type: Bootstrapped, status: "False", reason: Failed, message: "exited with status 1: two keys"}]}`)
		w.logs["machines/deck0"] = "Jan 02 04:02:00 deck0 systemd[1]: Started kubelet.service - the agent.\n" +
			"Jan 02 04:02:09 deck0 kubelet[3]: E0102 04:02:09.000000 3 a.go:1] \"Failed creating a mirror pod\" err=\"forbidden\"\n" +
			"Jan 02 04:02:16 deck0 systemd[1]: Started kubelet.service - the agent.\n" +
			"Jan 02 04:02:17 deck0 kubelet[4]: E0102 04:02:17.000000 4 a.go:1] \"Failed to read data\" err=\"checkpoint is not found\"\n"
	}},
	{"a wait is all there is", "TinMachine/harbour/deck0", "WaitingForHull", func(*world) {}},
	{"a node's boot log is noisy", "Machine/harbour/deck0", "token is invalid", func(w *world) {
		w.edit("TinMachine/deck0", `status: {ready: true, conditions: null}`)
		w.logs["machines/deck0"] = "Jan 02 03:02:30 deck0 diskd[1]: sda: No such file or directory\n" +
			"Jan 02 03:02:40 deck0 cloud-init[2]: error execution phase preflight: token is invalid\n" +
			"Jan 02 03:02:50 deck0 kubelet[3]: E0102 03:02:50.000000 3 run.go:1] \"command failed\" err=\"open /var/lib/kubelet/config.yaml: no such file or directory\"\n"
	}},
}

// chatters are what a management cluster says beside any fault.
var chatters = []func(*world){
	func(w *world) {
		w.logged("E", "TinMachine/deck0", `Operation cannot be fulfilled on tinmachines "deck0": the object has been modified`, 3600, 3700, 3740)
	},
	func(w *world) { w.logged("E", "TinMachine/helm0", "image jammy not found", 11, 12, 15) },
	func(w *world) {
		w.logged("E", "Cluster/ketch", "dial tcp 192.0.2.1:6443: connection refused", 20, 30, 60)
	},
	func(w *world) { w.logged("E", "TinMachine/yawl-deck0", "quota exceeded", backoff...) },
	func(w *world) {
		w.logs[tinLog] += "E0102 04:02:00.000000 1 a.go:1] \"Reconciler error\" err=\"access denied\" controllerKind=\"TinMachine\" TinMachine=\"elsewhere/deck0\"\n"
	},
	func(w *world) {
		w.logs[tinLog] += "E0102 04:02:00.000000 1 leaderelection.go:1] error retrieving resource lock tools/tin: forbidden\n2030/01/02 04:02:10 http: TLS handshake error from 10.0.0.1:4: EOF\n"
	},
	func(w *world) {
		w.edit("Machine/deck0", `status: {conditions: [{type: NodeHealthy, status: Unknown, reason: InspectionFailed, message: Waiting for TinMachine to report spec.providerID}]}`)
	},
}

func TestACauseWithNoRuleLeadsWithItsStatement(t *testing.T) {
	for i, fault := range unlisted {
		for round := range 6 {
			w, random := stuck(t), rand.New(rand.NewPCG(uint64(i), uint64(round)))
			fault.apply(w)
			for _, chatter := range chatters {
				if round > 0 && random.IntN(2) == 0 {
					chatter(w)
				}
			}
			j := diagnose.Judge(w.snapshot())
			if j.Verdict != diagnose.Fail || len(j.Causes[0].Evidence) == 0 {
				t.Fatalf("%s, round %d: %s", fault.name, round, show(t, j))
			}
			message, first := []rune(j.Causes[0].Message), j.Causes[0].Evidence[0]
			if len(message) > 600 || !strings.Contains(string(message[:min(len(message), 400)]), fault.says) || first.Object != fault.object || !strings.Contains(first.Text, fault.says) {
				t.Errorf("%s, round %d: %s", fault.name, round, show(t, diagnose.Judgement{Causes: j.Causes}))
				break
			}
		}
	}
}

func TestAPassingLineIsNoRefusal(t *testing.T) {
	for name, apply := range map[string]func(*world){
		"it is information": func(w *world) {
			w.logged("I", "TinMachine/deck0", "template jammy not found, cloning it", 151, 160, 170, 180)
		},
		"work went on": func(w *world) {
			w.logged("E", "TinMachine/deck0", `secret "papers" not found`, 151)
			w.logged("I", "TinMachine/deck0", "Laid the keel", 153)
		},
		"the object has changed since": func(w *world) {
			w.manage(`{apiVersion: v1, kind: Event, metadata: {name: e, namespace: harbour}, type: Warning, reason: Build, message: unauthorized,
				lastTimestamp: @140, involvedObject: {kind: TinMachine, name: deck0}}`)
		},
	} {
		w := stuck(t)
		w.now = 185
		apply(w)
		if j := diagnose.Judge(w.snapshot()); j.Verdict != diagnose.Inconclusive {
			t.Errorf("%s: %s", name, show(t, j))
		}
	}
}

func TestAnUnreadyChildOfAnyKindIsNoPass(t *testing.T) {
	for owner, want := range map[string]diagnose.Verdict{ofTin: diagnose.Fail, "TinMachine, name: anothers": diagnose.Pass} {
		w := healthy(t)
		w.child("Hull", owner, `status: {conditions: [{type: Ready, status: "False", reason: Failed, message: it leaks, lastTransitionTime: @20}]}`)
		w.now = 3750
		if j := diagnose.Judge(w.snapshot()); j.Verdict != want || want == diagnose.Fail && !strings.HasPrefix(j.Causes[0].Message, "Hull harbour/deck0-part says Ready=False (Failed): it leaks") {
			t.Errorf("%s: %s", owner, show(t, j))
		}
	}
}

func TestASpecThatKeepsFailingIsNotJustEdited(t *testing.T) {
	w := stuck(t)
	w.edit(controlPlane, `metadata: {generation: 2}, status: {observedGeneration: 1,
		conditions: [{type: MachinesCreated, status: "False", reason: Failed, message: a policy denied the request, lastTransitionTime: @150}]}`)
	if j := diagnose.Judge(w.snapshot()); j.Verdict != diagnose.Fail {
		t.Error(show(t, j))
	}
}

func TestAPoolsIDsMayBeOnlyOnItsInfrastructure(t *testing.T) {
	w := healthy(t)
	w.pooled("")
	w.edit("MachinePool/shoal", `spec: {providerIDList: null, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: TinPool, name: shoal}}}}`)
	w.manage(`{apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: TinPool, metadata: {name: shoal, namespace: harbour}, spec: {providerIDList: ["tin:////DECK0"]}}`)
	if j := diagnose.Judge(w.snapshot()); len(j.Causes) != 1 || j.Causes[0].Code != "provider-id-mismatch" {
		t.Error(show(t, j))
	}
}

func TestEvidenceSaysWhoHowOftenAndWhere(t *testing.T) {
	w := stuck(t)
	w.logged("E", "TinMachine/deck0", "the slipway is flooded", backoff...)
	cause := diagnose.Judge(w.snapshot()).Causes[0]
	want := diagnose.Statement{
		Source: "log", By: "infrastructure-tin-a", Object: "TinMachine/harbour/deck0", Text: "the slipway is flooded",
		Count: 13, First: at(150), Last: at(3460), File: "logs/" + tinLog + ".log", Line: 13,
	}
	const lead = "TinMachine harbour/deck0: the slipway is flooded (logged by infrastructure-tin-a, 13 times, since 2030-01-02T03:02:30Z)"
	if cause.Code != "infrastructure-failed" || cause.Evidence[0] != want || !strings.HasPrefix(cause.Message, lead) {
		t.Errorf("%+v", cause)
	}
}

func TestChatterFailsNoHealthyCluster(t *testing.T) {
	w := healthy(t)
	w.provider("infrastructure-tin", 1)
	w.now = 3750
	for _, chatter := range chatters[:len(chatters)-1] {
		chatter(w)
	}
	if j := diagnose.Judge(w.snapshot()); j.Verdict != diagnose.Pass || len(j.Warnings)+len(j.Suspects) > 0 {
		t.Error(show(t, j))
	}
}

func TestAnErrorThatNoConditionShows(t *testing.T) {
	everyMinute := func(from, to int) (seconds []int) {
		for ; from < to; from += 60 {
			seconds = append(seconds, from)
		}
		return seconds
	}
	for name, tc := range map[string]struct {
		want    string
		seconds []int
		message string
	}{
		"it backs off":             {"fail [not-converged] []", backoff, "Reconciler error"},
		"it goes on":               {"fail [not-converged] []", everyMinute(150, 3750), "Reconciler error"},
		"it has stopped":           {"pass [] []", everyMinute(150, 3400), "Reconciler error"},
		"it has just begun":        {"pass [] []", everyMinute(3500, 3750), "Reconciler error"},
		"the work goes on past it": {"pass [] [error-repeats]", backoff, "Failed to tag"},
	} {
		w := healthy(t)
		w.provider("infrastructure-tin", 1)
		w.now = 3750
		w.logged("E", "TinMachine/deck0", "access denied", tc.seconds...)
		w.logs[tinLog] = strings.ReplaceAll(w.logs[tinLog], "Reconciler error", tc.message)
		w.logged("I", "Cluster/ketch", "All is well", 3745)
		j := diagnose.Judge(w.snapshot())
		if got := fmt.Sprint(j.Verdict, " ", codes(j.Causes), codes(j.Warnings)); strings.ReplaceAll(got, " ", "") != strings.ReplaceAll(tc.want, " ", "") {
			t.Errorf("%s: got %s, want %s", name, got, tc.want)
		}
	}
}

// A cell's stall is 180 s. Its worker last changed at second 150.
func TestOnlyAnErrorThatPersistsEndsARunEarly(t *testing.T) {
	tries := backoff[:7]
	for name, tc := range map[string]struct {
		ends  bool
		apply func(*world)
	}{
		"it repeats": {true, func(w *world) { w.logged("E", "TinMachine/deck0", "the slipway is flooded", tries...) }},
		"a condition says it too, and its parts are made again and again": {true, func(w *world) {
			const words = "a policy denied the request for deck"
			w.edit(workers, `status: {conditions: [{type: ScalingUp, status: "True", reason: Failed, message: %q, lastTransitionTime: @150}]}`, words)
			w.manage(`{apiVersion: cluster.x-k8s.io/v1beta2, kind: MachineSet, metadata: {name: set, namespace: harbour, ownerReferences: [{kind: MachineDeployment, name: %q}]}}`, w.get(workers).GetName())
			w.manage(`{apiVersion: infrastructure.cluster.x-k8s.io/v1alpha1, kind: TinMachine, metadata: {name: deck1, namespace: harbour, creationTimestamp: @240, ownerReferences: [{kind: MachineSet, name: set}]}}`)
			for range 40 {
				w.logged("E", workers, "making a Machine: "+words, 238, 239, 240)
			}
		}},
		"it is recent":  {false, func(w *world) { w.logged("E", "TinMachine/deck0", "the slipway is flooded", 200, 210, 230, 240) }},
		"it is over":    {false, func(w *world) { w.logged("E", "TinMachine/deck0", "the slipway is flooded", tries[:5]...) }},
		"it times out":  {false, func(w *world) { w.logged("E", "TinMachine/deck0", "dial tcp 192.0.2.9:443: i/o timeout", tries...) }},
		"it is a limit": {false, func(w *world) { w.logged("E", "TinMachine/deck0", "failed: rate limit exceeded", tries...) }},
		"it is a step":  {false, func(w *world) { w.logged("E", "TinMachine/deck0", "failed: bootstrap.dataSecretName is nil", tries...) }},
		"the controller has got past it": {false, func(w *world) {
			w.logged("E", "TinMachine/deck0", "the slipway is flooded", tries[:6]...)
			w.logged("I", "TinMachine/deck0", "Launched", 232)
		}},
		"its object makes progress": {false, func(w *world) {
			w.logged("E", "TinMachine/deck0", "the slipway is flooded", tries...)
			w.child("Hull", ofTin, `status: {conditions: [{type: Planked, status: "True", lastTransitionTime: @230}]}`)
		}},
		"what it may wait for makes progress": {false, func(w *world) {
			w.logged("E", "TinMachine/deck0", "the slipway is flooded", tries...)
			w.edit("Pod/weft-helm0", `metadata: {creationTimestamp: @230}`)
		}},
	} {
		w := stuck(t)
		w.asCell()
		w.now = 241
		tc.apply(w)
		j := diagnose.Judge(w.snapshot())
		if tc.ends != (j.Verdict == diagnose.Fail) || !tc.ends && len(j.Suspects) == 0 {
			t.Errorf("%s: %s", name, show(t, j))
		}
	}
}

func TestALoopIsNoProgress(t *testing.T) {
	for name, apply := range map[string]func(*world){
		"of objects for a Machine that cannot be made": func(w *world) {
			w.manage(`{apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KubeadmConfig, metadata: {name: a, namespace: harbour, creationTimestamp: @3749, ownerReferences: [{kind: MachineSet, name: b}]}}`)
		},
		"of Machines that get no Node": func(w *world) {
			w.edit("Machine/deck0", `metadata: {creationTimestamp: @3700, labels: {cluster.x-k8s.io/deployment-name: ketch-md}, ownerReferences: [{kind: MachineSet, name: set}]}`)
			w.edit(workers, `status: {conditions: [{type: Available, status: "False", lastTransitionTime: @150}]}`)
			for _, second := range []int{2500, 3100} {
				w.manage(`{apiVersion: v1, kind: Event, metadata: {name: e%[1]d, namespace: harbour, creationTimestamp: @%[1]d}, involvedObject: {kind: Machine, name: set-%[1]d}}`, second)
			}
		},
		"of a fast clock's": func(w *world) {
			w.edit("Node/helm0", `status: {conditions: [{type: Ready, status: "True", lastTransitionTime: @90000}]}`)
		},
	} {
		w := stuck(t)
		apply(w)
		if j := diagnose.Judge(w.snapshot()); j.Verdict != diagnose.Fail {
			t.Errorf("%s: %s", name, show(t, j))
		}
	}
}

func TestAnAgentThatIsReadyBetweenCrashesIsNoPass(t *testing.T) {
	w := healthy(t)
	w.now = 3750
	w.rebootAgent("kured", "")
	w.run(podYAML, "kured-a", w.get("DaemonSet/kured").GetNamespace(), "DaemonSet", "kured", "deck0", "example.test/kured:1")
	w.edit("Pod/kured-a", `status: {containerStatuses: [{name: main, ready: true, restartCount: 6, state: {running: {startedAt: @3600}},
		lastState: {terminated: {exitCode: 1, reason: Error, startedAt: @3000, finishedAt: @3599}}}]}`)
	w.logs[w.get("Pod/kured-a").GetNamespace()+"/kured-a"] = "level=fatal msg=\"the lever is stuck\"\nlevel=info msg=Starting\n"
	if j := diagnose.Judge(w.snapshot()); j.Verdict != diagnose.Fail || !strings.Contains(j.Causes[0].Message, "the lever is stuck") {
		t.Error(show(t, j))
	}
}

func TestNoMessageIsLong(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world, _ *rand.Rand) {
		for _, o := range append(w.management, w.workload...) {
			eachMap(o.Object, func(m map[string]any) {
				if text, ok := m["message"].(string); ok {
					m["message"] = text + strings.Repeat(" und so weiter, ünd so fort", 60)
				}
			})
		}
		for _, c := range diagnose.Judge(w.snapshot()).Causes {
			if utf8.RuneCountInString(c.Message) > 600 || !utf8.ValidString(c.Message) || c.Evidence == nil {
				t.Errorf("%+v", c)
			}
		}
	})
}
