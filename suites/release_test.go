package suites

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/scenario"
	"github.com/seatrial/seatrial/internal/scenario/release"
	"github.com/seatrial/seatrial/internal/scenario/results"
)

const codeContract, codeRollout, codeLeftBehind, codeRefused = "contract-broken", "unwanted-rollout", "move-left-behind", "provider-not-running"

var releaseSuites = []Suite{contractSuite, providerUpgradeSuite, moveSuite}

func suiteOfRelease(id string) string {
	for _, suite := range releaseSuites {
		if slices.Contains(suite.ids(), id) {
			return suite.Name
		}
	}
	return ""
}

func edit(kind, name, patch string) func(*controllers) {
	return func(w *controllers) { w.edit(kind, name, patch) }
}

func after(change func(*controllers)) func(*controllers) {
	return func(w *controllers) { w.after = change }
}

// late makes a change when the controllers have run for a while.
func late(change func(*controllers)) func(*controllers) {
	return after(func(w *controllers) {
		began := time.Now()
		w.each = func(w *controllers) {
			if time.Since(began) > 20*time.Second {
				w.each = nil
				change(w)
			}
		}
	})
}

const (
	machineCRD = "devmachines.infrastructure.cluster.x-k8s.io"
	poolCRD    = "devmachinepools.infrastructure.cluster.x-k8s.io"
)

// releaseFaults has what goes wrong, the check that it turns red, the cause and what that says. With no cause, the check is unproven.
var releaseFaults = []struct {
	id, code, says string
	put            func(*controllers)
}{
	{contractCRDs, codeContract, "asks for v1beta3, and spec.versions serves only [v1beta2]", edit(crd, poolCRD, "metadata: {labels: {cluster.x-k8s.io/v1beta2: v1beta3_v1beta2}}")},
	{contractCRDs, codeContract, "has no label cluster.x-k8s.io/v1beta2 or cluster.x-k8s.io/v1beta1", edit(crd, machineCRD, "metadata: {labels: null}")},
	{contractCRDs, codeContract, "no boolean status.ready in v1beta2", edit(crd, machineCRD, "metadata: {labels: {cluster.x-k8s.io/v1beta2: null, cluster.x-k8s.io/v1beta1: v1beta2}}")},
	{contractCRDs, codeContract, `spec.scope "Cluster"`, edit(crd, poolCRD, "spec: {scope: Cluster}")},
	{contractCRDs, codeContract, `spec.names.listKind "Pools"`, edit(crd, poolCRD, "spec: {names: {listKind: Pools}}")},
	{contractCRDs, codeContract, `metadata.name "pools"`, edit(crd, poolCRD, "metadata: {name: pools}")},
	{contractCRDs, codeContract, "no string spec.providerID", func(w *controllers) {
		w.objects = append(w.objects, definition("OtherMachine", labelled, "providerID: {type: integer}", isProvisioned))
	}},
	{contractCRDs, "", "no object of the infrastructure provider", func(w *controllers) { w.remove(crd, "") }},
	{ownerReferences, codeContract, "DevMachine " + worker + " has metadata.ownerReferences []", edit("DevMachine", worker, "metadata: {ownerReferences: null}")},
	{ownerReferences, codeContract, "with the UID old]", edit("DevCluster", name, "metadata: {ownerReferences: [{apiVersion: v, kind: Cluster, name: "+name+", uid: old}]}")},
	{finalizers, codeContract, "DevCluster " + name + " has no metadata.finalizers", edit("DevCluster", name, "metadata: {finalizers: null}")},
	{objectsQuiet, codeContract, "changed status.conditions[Ready].message from", func(w *controllers) {
		w.each = func(w *controllers) {
			w.edit("DevMachine", worker, fmt.Sprintf("status: {conditions: [{type: Ready, status: 'True', message: at %d}]}", time.Now().Unix()))
		}
	}},
	{pauseRespected, codeContract, "provisioned went from false back to true", func(w *controllers) { w.ignoresPause = true }},
	{pauseRespected, codeContract, "status.ready went from false back to true", func(w *controllers) {
		w.edit("DevCluster", name, "status: {initialization: null, ready: true}")
		w.ignoresPause = true
	}},
	{pauseRespected, "", "but also for 180 s after it", func(w *controllers) { w.idle = true }},

	{providersUpgraded, codeRefused, "the webhook denied it", func(w *controllers) { w.fails = true }},
	{providersUpgraded, "", "no controller wrote again", func(w *controllers) { w.idle = true }},
	{upgradeKeepsMachines, codeRollout, "Machine new was created after the providers' upgrade. KubeadmControlPlane " + name + "-cp changed spec.kubeadmConfigSpec.verbosity from unset to 2", late(func(w *controllers) {
		w.edit("KubeadmControlPlane", "", "spec: {kubeadmConfigSpec: {verbosity: 2}}")
		w.clone(first, "new")
	})},
	{upgradeKeepsMachines, codeRollout, "was deleted", after(edit("Machine", worker, "metadata: {deletionTimestamp: '2026-01-01T00:00:00Z'}"))},
	{upgradeKeepsMachines, codeRollout, "to another", after(edit("Machine", worker, "metadata: {uid: another}"))},
	{scalesAfterUpgrade, "unknown", "there are 1+1 Machines, not 1+2", func(w *controllers) { w.stuck = true }},

	{moveComplete, codeRefused, "the webhook denied it", func(w *controllers) { w.fails = true }},
	{moveComplete, codeLeftBehind, "names Secret site in spec.template.spec.files[0].contentFrom.secret", func(w *controllers) {
		w.objects = append(w.objects, parse("{apiVersion: v1, kind: Secret, metadata: {name: site, namespace: "+name+"}}"))
		w.edit("KubeadmConfigTemplate", "", "spec: {template: {spec: {files: [{contentFrom: {secret: {name: site, key: k}}}]}}}")
		w.after = func(w *controllers) { w.remove("Secret", "site") }
	}},
	{moveComplete, codeLeftBehind, "DevIdentity shared was moved and names Secret key in spec.clientSecret", func(w *controllers) {
		w.objects = append(w.objects, definition("DevIdentity", labelled, "", ""), parse("{apiVersion: v1, kind: Secret, metadata: {name: key, namespace: keys}}"),
			parse("{apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DevIdentity, metadata: {name: shared, namespace: keys}, spec: {clientSecret: {name: key}}}"))
		w.edit("DevCluster", name, "spec: {identityRef: {kind: DevIdentity, name: shared, namespace: keys}}")
		w.after = func(w *controllers) { w.remove("Secret", "key") }
	}},
	{moveKeepsMachines, codeRollout, `to "docker:////other"`, late(edit("Machine", worker, "spec: {providerID: 'docker:////other'}"))},
	{moveKeepsMachines, codeRollout, "Node " + worker + " changed its metadata.uid", late(func(w *controllers) { w.nodes.edit("Node", worker, "metadata: {uid: another}") })},
}

// playRelease runs the suite of a check, each of whose specs gets at most limit.
func playRelease(t *testing.T, id string, limit time.Duration, put func(*controllers)) (*controllers, check.Result, error) {
	w := newControllers(t)
	put(w)
	var focus scenario.Focus
	if suiteOfRelease(id) == contractSuite.Name {
		focus.Labels = checkLabel + id
	}
	err := play(t, w, suiteOfRelease(id), focus, limit)
	return w, results.Find(w.live.Judgement(), id), err
}

// leftovers lists what a suite has changed and not put back.
func (w *controllers) leftovers() (left []string) {
	for _, o := range w.objects {
		if field(o, "spec.paused") == true || o.GetAnnotations()["seatrial.dev/provoked"] != "" || field(o, provisioned) == false || field(o, ready) == false {
			left = append(left, facts.Title(o))
		}
	}
	return left
}

func TestASoundReleasePasses(t *testing.T) {
	for _, suite := range releaseSuites {
		w := newControllers(t)
		err := play(t, w, suite.Name, scenario.Focus{}, time.Hour)
		for _, id := range suite.ids() {
			if got := results.Find(w.live.Judgement(), id); err != nil || got.Status != check.Pass {
				t.Errorf("%s is %+v, with %v", id, got, err)
			}
		}
		if left := w.leftovers(); left != nil {
			t.Errorf("%s left %v changed", suite.Name, left)
		}
	}
}

func TestEachFaultOfAReleaseShows(t *testing.T) {
	shown := map[string]bool{}
	for _, f := range releaseFaults {
		t.Run(f.id, func(t *testing.T) {
			w, got, err := playRelease(t, f.id, time.Hour, f.put)
			want, code := check.Unproven, cmp.Or(codesOf(w.live.Judgement())...)
			if f.code != "" {
				want, shown[f.id], shown[f.code] = check.Fail, true, true
			}
			if got.Status != want || code != f.code || !strings.Contains(got.Message, f.says) || err == nil || w.live.Trouble != nil {
				t.Errorf("got %+v, %q and %v; want %s, %q and %q", got, code, err, want, f.code, f.says)
			}
			if left := w.leftovers(); left != nil && (f.id != providersUpgraded || !w.fails) {
				t.Errorf("%v left changed", left)
			}
		})
	}
	wanted := slices.Concat(contractSuite.ids(), providerUpgradeSuite.ids(), moveSuite.ids())
	for _, rule := range release.Rules() {
		wanted = append(wanted, rule.Code)
	}
	for _, name := range wanted {
		if !shown[name] {
			t.Errorf("no fault shows %s", name)
		}
	}
}

func TestWhatOnlyLooksLikeAFault(t *testing.T) {
	for _, c := range []struct {
		id, what string
		put      func(*controllers)
	}{
		{contractCRDs, "a kind of another group", func(w *controllers) {
			w.objects = append(w.objects, definition("VirtualMachine", "", "", ""))
			w.edit(crd, "virtualmachines.infrastructure.cluster.x-k8s.io", "spec: {group: compute.example.com}")
		}},
		{finalizers, "infrastructure that another manages", edit("DevCluster", name, "metadata: {finalizers: null, annotations: {cluster.x-k8s.io/managed-by: ''}}")},
		{objectsQuiet, "one late write", func(w *controllers) {
			w.each = func(w *controllers) { w.each = nil; w.edit("DevCluster", name, "status: {note: late}") }
		}},
		{moveComplete, "a name that led nowhere before", edit("DevCluster", name, "spec: {secretName: absent}")},
	} {
		if _, got, err := playRelease(t, c.id, time.Hour, c.put); err != nil || got.Status != check.Pass {
			t.Errorf("%s gives %+v and %v", c.what, got, err)
		}
	}
}

func TestAnInterruptEndsThePause(t *testing.T) {
	var provoked bool
	w, got, _ := playRelease(t, pauseRespected, release.PauseWindow, func(w *controllers) {
		w.each = func(w *controllers) { provoked = provoked || w.paused() && len(w.leftovers()) > 1 }
	})
	if !provoked || w.live.Trouble == nil || w.leftovers() != nil || got.Status != check.Pending {
		t.Errorf("provoked: %t; got %v and %+v, and %v left changed", provoked, w.live.Trouble, got, w.leftovers())
	}
}

func TestTheLabsErrorIsNoVerdict(t *testing.T) {
	w, got, _ := playRelease(t, moveComplete, time.Hour, func(w *controllers) { w.broken = errors.New("the engine is away") })
	if j := w.live.Judgement(); fmt.Sprint(w.live.Trouble) != w.broken.Error() || got.Status != check.Pending || j.Verdict != diagnose.Inconclusive {
		t.Errorf("got %v and %+v", w.live.Trouble, j)
	}
}
