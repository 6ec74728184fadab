package diagnose_test

import (
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
)

func TestAProvidersProfileIsHeldAgainstTheCluster(t *testing.T) {
	ccm := []snapshot.Workload{{Kind: "Deployment", Namespace: "kube-system", Name: "skyhook"}}
	for _, tc := range []struct {
		name     string
		provider snapshot.Provider
		check    string
		status   check.Status
		code     string
	}{
		{"IDs of the form", snapshot.Provider{IDFormat: `tin:////\w+`}, "provider-ids-match", check.Pass, ""},
		{"IDs that only start so", snapshot.Provider{Kinds: []string{"TinMachine"}, IDFormat: `tin:////[a-z]+`}, "provider-ids-match", check.Fail, "provider-id-mismatch"},
		{"another provider's machines", snapshot.Provider{Kinds: []string{"ZincMachine"}, IDFormat: `zinc://.+`}, "provider-ids-match", check.Pass, ""},
		{"an unreadable form", snapshot.Provider{IDFormat: `(`}, "provider-ids-match", check.Fail, "provider-id-mismatch"},
		{"each role in its subnet", snapshot.Provider{ControlPlaneSubnets: []string{"192.0.2.1/32"}, WorkerSubnets: []string{"192.0.2.2/32"}}, "node-addresses", check.Pass, ""},
		{"a worker outside", snapshot.Provider{WorkerSubnets: []string{"192.0.2.1/32"}}, "node-addresses", check.Fail, "node-address-wrong"},
		{"a tied CCM", snapshot.Provider{CCM: ccm, CCMVersion: "minor"}, "ccm-version", check.Fail, "ccm-version-skew"},
		{"an untied CCM", snapshot.Provider{CCM: ccm, CCMVersion: "none"}, "ccm-version", check.Skipped, ""},
		{"another CCM's rule", snapshot.Provider{CCM: []snapshot.Workload{{Kind: "Deployment", Name: "other"}}, CCMVersion: "minor"}, "ccm-version", check.Skipped, ""},
	} {
		t.Run(tc.name, func(t *testing.T) {
			w := healthy(t)
			w.asCell()
			w.ccmImage("example.test/tin:v1.26.0")
			w.intent.Provider = tc.provider
			if j := diagnose.Judge(w.snapshot()); status(j, tc.check) != tc.status || strings.Join(codes(j.Causes), " ") != tc.code {
				t.Errorf("want %s %s, got %s", tc.status, tc.code, show(t, j))
			}
		})
	}
}
