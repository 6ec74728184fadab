package diagnose_test

import (
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
)

func TestAnAbsentSourceFailsOnlyWhereItIsNeeded(t *testing.T) {
	const code = "resource-set-source-missing"
	onlySource := func(name string) func(*world) {
		return func(w *world) {
			w.edit("ClusterResourceSet/cargo", `spec: {resources: [{kind: Secret, name: %s}]}`, name)
			w.remove("Deployment/skyhook " + ccmPod)
			w.intent.ExpectCCM = true
		}
	}
	for _, tc := range []struct {
		name             string
		status           check.Status
		causes, warnings string
		apply            func(*world)
	}{
		{"all has arrived", check.Pass, "", code, func(*world) {}},
		{"all has arrived in a cell", check.Pass, "", code, (*world).asCell},
		{"only the management side is seen", check.Pass, "", code, func(w *world) { w.uncollected = workloadKinds }},
		{"the CCM is on its way from another source", check.Pending, "", code, func(w *world) { w.uninitialised(); w.withoutCCM(); w.setNotApplied("False") }},
		{"the harness is sending the CNI", check.Pending, "", code, func(w *world) { w.asCell(); w.withoutCNI(); w.intent.Addons[1].Sending = true }},
		{"the CCM runs outside", check.Skipped, "", code, onlySource("trust")},
		{"the CCM has gone, and its Lease has yet to lapse", check.Fail, code, "", onlySource("cloud-controller-manager")},
		{"the CNI is absent", check.Fail, code, "", (*world).withoutCNI},
		{"the set is an addon's", check.Fail, code, "", func(w *world) { w.asCell(); w.intent.Addons[0].Delivery = "ClusterResourceSet/cargo" }},
	} {
		t.Run(tc.name, func(t *testing.T) {
			w := healthy(t)
			w.edit("ClusterResourceSet/cargo", `spec: {resources: [{kind: Secret, name: cargo}, {kind: ConfigMap, name: trust}]}`)
			tc.apply(w)
			j := diagnose.Judge(w.snapshot())
			if status(j, "addons-delivered") != tc.status || strings.Join(codes(j.Causes), " ") != tc.causes || strings.Join(codes(j.Warnings), " ") != tc.warnings {
				t.Errorf("got %s", show(t, j))
			}
		})
	}
}
