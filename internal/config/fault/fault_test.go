package fault

import "testing"

func TestAProviderEditIsJudgedByTheComponents(t *testing.T) {
	f, err := Load("contract-broken")
	if err != nil || !f.EditsProvider() || f.Missed(true) {
		t.Fatalf("%v; it edits a provider: %t; it missed the manifests: %t", err, f.EditsProvider(), f.Missed(true))
	}
	other := []byte("kind: Namespace\n")
	if !f.MissesProviders(other) || f.MissesProviders(other, []byte(f.Provider.Replace)) {
		t.Error("it must miss only components that lack its text")
	}
	if f, _ = Load("move-left-behind"); f.EditsProvider() || f.MissesProviders(other) || !f.Missed(true) {
		t.Error("a template's fault is judged by the template")
	}
}
