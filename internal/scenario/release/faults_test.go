package release

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/internal/scenario/operation"
)

type suite func(*world, context.Context, *operation.Host) error

func suiteOf(id string) suite {
	switch {
	case slices.Contains(ContractIDs(), id):
		return (*world).contract
	case slices.Contains(UpgradeIDs(), id):
		return (*world).upgrade
	}
	return (*world).move
}

func edit(kind, name, patch string) func(*world) {
	return func(w *world) { w.edit(kind, name, patch) }
}

func after(change func(*world)) func(*world) { return func(w *world) { w.after = change } }

// late makes a change when the controllers have run for a while.
func late(change func(*world)) func(*world) {
	return after(func(w *world) {
		began := time.Now()
		w.each = func(w *world) {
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

// faults has what goes wrong, the check that it turns red, the cause and what that says. With no cause, the check is unproven.
var faults = []struct {
	id, code, says string
	put            func(*world)
}{
	{contractCRDs, codeContract, "asks for v1beta3, and spec.versions serves only [v1beta2]", edit(crd, poolCRD, "metadata: {labels: {cluster.x-k8s.io/v1beta2: v1beta3_v1beta2}}")},
	{contractCRDs, codeContract, "has no label cluster.x-k8s.io/v1beta2 or cluster.x-k8s.io/v1beta1", edit(crd, machineCRD, "metadata: {labels: null}")},
	{contractCRDs, codeContract, "no boolean status.ready in v1beta2", edit(crd, machineCRD, "metadata: {labels: {cluster.x-k8s.io/v1beta2: null, cluster.x-k8s.io/v1beta1: v1beta2}}")},
	{contractCRDs, codeContract, `spec.scope "Cluster"`, edit(crd, poolCRD, "spec: {scope: Cluster}")},
	{contractCRDs, codeContract, `spec.names.listKind "Pools"`, edit(crd, poolCRD, "spec: {names: {listKind: Pools}}")},
	{contractCRDs, codeContract, `metadata.name "pools"`, edit(crd, poolCRD, "metadata: {name: pools}")},
	{contractCRDs, codeContract, "no string spec.providerID", func(w *world) {
		w.objects = append(w.objects, definition("OtherMachine", labelled, "providerID: {type: integer}", isProvisioned))
	}},
	{contractCRDs, "", "no object of the infrastructure provider", func(w *world) { w.remove(crd, "") }},
	{owners, codeContract, "DevMachine " + worker + " has metadata.ownerReferences []", edit("DevMachine", worker, "metadata: {ownerReferences: null}")},
	{owners, codeContract, "with the UID old]", edit("DevCluster", name, "metadata: {ownerReferences: [{apiVersion: v, kind: Cluster, name: "+name+", uid: old}]}")},
	{finalizers, codeContract, "DevCluster " + name + " has no metadata.finalizers", edit("DevCluster", name, "metadata: {finalizers: null}")},
	{objectsQuiet, codeContract, "changed status.conditions[Ready].message from", func(w *world) {
		w.each = func(w *world) {
			w.edit("DevMachine", worker, fmt.Sprintf("status: {conditions: [{type: Ready, status: 'True', message: at %d}]}", time.Now().Unix()))
		}
	}},
	{pauseKept, codeContract, "provisioned went from false back to true", func(w *world) { w.ignoresPause = true }},
	{pauseKept, codeContract, "status.ready went from false back to true", func(w *world) {
		w.edit("DevCluster", name, "status: {initialization: null, ready: true}")
		w.ignoresPause = true
	}},
	{pauseKept, "", "but also for 180 s after it", func(w *world) { w.idle = true }},

	{providersUpgraded, codeRefused, "the webhook denied it", func(w *world) { w.fails = true }},
	{providersUpgraded, "", "no controller wrote again", func(w *world) { w.idle = true }},
	{upgradeKept, codeRollout, "Machine new was created after the providers' upgrade. KubeadmControlPlane " + name + "-cp changed spec.kubeadmConfigSpec.verbosity from unset to 2", late(func(w *world) {
		w.edit("KubeadmControlPlane", "", "spec: {kubeadmConfigSpec: {verbosity: 2}}")
		w.clone(first, "new")
	})},
	{upgradeKept, codeRollout, "was deleted", after(edit("Machine", worker, "metadata: {deletionTimestamp: '2026-01-01T00:00:00Z'}"))},
	{upgradeKept, codeRollout, "to another", after(edit("Machine", worker, "metadata: {uid: another}"))},
	{stillScales, "unknown", "there are 1+1 Machines, not 1+2", func(w *world) { w.stuck = true }},

	{moveComplete, codeRefused, "the webhook denied it", func(w *world) { w.fails = true }},
	{moveComplete, codeLeftBehind, "names Secret site in spec.template.spec.files[0].contentFrom.secret", func(w *world) {
		w.objects = append(w.objects, parse("{apiVersion: v1, kind: Secret, metadata: {name: site, namespace: "+name+"}}"))
		w.edit("KubeadmConfigTemplate", "", "spec: {template: {spec: {files: [{contentFrom: {secret: {name: site, key: k}}}]}}}")
		w.after = func(w *world) { w.remove("Secret", "site") }
	}},
	{moveComplete, codeLeftBehind, "DevIdentity shared was moved and names Secret key in spec.clientSecret", func(w *world) {
		w.objects = append(w.objects, definition("DevIdentity", labelled, "", ""), parse("{apiVersion: v1, kind: Secret, metadata: {name: key, namespace: keys}}"),
			parse("{apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DevIdentity, metadata: {name: shared, namespace: keys}, spec: {clientSecret: {name: key}}}"))
		w.edit("DevCluster", name, "spec: {identityRef: {kind: DevIdentity, name: shared, namespace: keys}}")
		w.after = func(w *world) { w.remove("Secret", "key") }
	}},
	{moveKept, codeRollout, `to "docker:////other"`, late(edit("Machine", worker, "spec: {providerID: 'docker:////other'}"))},
	{moveKept, codeRollout, "Node " + worker + " changed its metadata.uid", late(func(w *world) { w.nodes.edit("Node", worker, "metadata: {uid: another}") })},
}

// play runs a suite for at most limit.
func play(t *testing.T, run suite, limit time.Duration, put func(*world)) (w *world, h *operation.Host, err error) {
	w = newWorld(t)
	put(w)
	synctest.Test(t, func(t *testing.T) {
		h = &operation.Host{Observer: w, Management: w.api, Journal: journal.New(), Printf: func(string, ...any) {}}
		h.MonitorBy(w)
		h.Last.Snapshot = w.Snapshot()
		ctx, cancel := context.WithTimeout(t.Context(), limit)
		defer cancel()
		err = run(w, ctx, h)
	})
	return w, h, err
}

func resultOf(h *operation.Host, id string) check.Result {
	for _, r := range slices.Concat(h.Last.Checks, h.Proved) {
		if r.ID == id {
			return r
		}
	}
	return check.Result{}
}

// leftovers lists what a suite has changed and not put back.
func (w *world) leftovers() (left []string) {
	for _, o := range w.objects {
		if field(o, "spec.paused") == true || o.GetAnnotations()[nudge] != "" || field(o, provisioned) == false || field(o, ready) == false {
			left = append(left, title(o))
		}
	}
	return left
}

func TestASoundReleasePasses(t *testing.T) {
	for _, ids := range [][]string{ContractIDs(), UpgradeIDs(), MoveIDs()} {
		w, h, err := play(t, suiteOf(ids[0]), time.Hour, func(*world) {})
		for _, id := range ids {
			if got := resultOf(h, id); err != nil || got.Status != check.Pass {
				t.Errorf("%s is %+v, with %v and %+v", id, got, err, h.Last.Judgement)
			}
		}
		if left := w.leftovers(); left != nil {
			t.Errorf("%s left %v changed", ids[0], left)
		}
	}
}

func TestEachFaultShows(t *testing.T) {
	shown := map[string]bool{}
	for _, f := range faults {
		t.Run(f.id, func(t *testing.T) {
			w, h, err := play(t, suiteOf(f.id), time.Hour, f.put)
			want, code := check.Unproven, ""
			if f.code != "" {
				want, shown[f.id], shown[f.code] = check.Fail, true, true
			}
			if len(h.Last.Causes) > 0 {
				code = h.Last.Causes[0].Code
			}
			if got := resultOf(h, f.id); got.Status != want || code != f.code || !strings.Contains(got.Message, f.says) || errors.Is(err, operation.ErrFailed) != (f.code != "") {
				t.Errorf("got %+v, %q and %v; want %s, %q and %q", got, code, err, want, f.code, f.says)
			}
			if left := w.leftovers(); left != nil && (f.id != providersUpgraded || !w.fails) {
				t.Errorf("%v left changed", left)
			}
		})
	}
	wanted := slices.Concat(ContractIDs(), UpgradeIDs(), MoveIDs())
	for _, rule := range Rules() {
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
		put      func(*world)
	}{
		{contractCRDs, "a kind of another group", func(w *world) {
			w.objects = append(w.objects, definition("VirtualMachine", "", "", ""))
			w.edit(crd, "virtualmachines.infrastructure.cluster.x-k8s.io", "spec: {group: compute.example.com}")
		}},
		{finalizers, "infrastructure that another manages", edit("DevCluster", name, "metadata: {finalizers: null, annotations: {"+managedBy+": ''}}")},
		{objectsQuiet, "one late write", func(w *world) {
			w.each = func(w *world) { w.each = nil; w.edit("DevCluster", name, "status: {note: late}") }
		}},
		{moveComplete, "a name that led nowhere before", edit("DevCluster", name, "spec: {secretName: absent}")},
	} {
		if _, h, err := play(t, suiteOf(c.id), time.Hour, c.put); err != nil || resultOf(h, c.id).Status != check.Pass {
			t.Errorf("%s gives %+v and %v", c.what, resultOf(h, c.id), err)
		}
	}
}

func TestAnInterruptEndsThePause(t *testing.T) {
	var provoked bool
	w, h, err := play(t, (*world).contract, quietWindow+pauseNotice+pauseWindow/2, func(w *world) {
		w.each = func(w *world) { provoked = provoked || w.paused() && len(w.leftovers()) > 1 }
	})
	if !provoked || !errors.Is(err, context.DeadlineExceeded) || w.leftovers() != nil || resultOf(h, pauseKept).ID != "" {
		t.Errorf("provoked: %t; got %v and %+v, and %v left changed", provoked, err, resultOf(h, pauseKept), w.leftovers())
	}
}

func TestTheLabsErrorIsNoVerdict(t *testing.T) {
	broken := errors.New("the engine is away")
	_, h, err := play(t, func(_ *world, ctx context.Context, h *operation.Host) error {
		return Move(ctx, h, func(context.Context) error { return broken })
	}, time.Hour, func(*world) {})
	if !errors.Is(err, broken) || len(h.Proved)+len(h.Last.Causes) > 0 {
		t.Errorf("got %v, %+v and %+v", err, h.Proved, h.Last.Causes)
	}
}
