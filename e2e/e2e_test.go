package e2e

import "testing"

func TestE2E(t *testing.T) {
	Test(t, Options{Config: "../config/smoke.yaml", Artifacts: "../artifacts"})
}
