package cnihook_test

import (
	"strings"
	"testing"

	"github.com/seatrial/seatrial/internal/agents/cnihook"
	"github.com/seatrial/seatrial/internal/kube/apply"
)

func TestAnOfferThatCannotBeStoredIsRefused(t *testing.T) {
	for says, offer := range map[string]cnihook.Offer{
		`no provider "Flannel"`:         {Provider: "Flannel"},
		"ConfigMap huge-stand-in-0 has": {Provider: "Calico", Manifest: standIn("huge", 1, 1<<20)},
	} {
		if _, err := offer.Objects(); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %s", err, says)
		}
	}
}

func noOffer(f *fixture) {
	byChart, bySet := f.cluster("chart", "DevCluster", "{provider: Cilium}"), f.cluster("set", "DevCluster", ciliumSet)
	objects, err := cnihook.Offer{Provider: "Cilium", Manifest: standIn("next", 1, 0)}.Objects()
	must(f.T, err)
	must(f.T, apply.Objects(f.Context(), f.management, "", objects[:1]))
	f.fails(bySet, "CNIHookFailed", "only partly applied")

	f.offer(cnihook.Offer{Provider: "Cilium", Chart: chartOf("Cilium"), Values: "{{ .Typo }}"})
	f.fails(byChart, "CNIHookFailed", "the default values.yaml of Cilium fails as a Go template at line 1")
	f.offer(cnihook.Offer{Provider: "Cilium"})
	f.fails(byChart, "CNIHookFailed", "has no chart")
	f.fails(bySet, "CNIHookFailed", "has no manifest")

	must(f.T, f.management.Delete(f.Context(), objects[1]))
	f.fails(byChart, "CNIHookFailed", "no offer of Cilium")
}
