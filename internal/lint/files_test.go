package lint

import (
	"slices"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/internal/config"
)

const hostedCCM = `apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: a}
spec:
  controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: a}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata: {name: a}
spec:
  kubeadmConfigSpec:
    initConfiguration: {nodeRegistration: {kubeletExtraArgs: [{name: cloud-provider, value: external}]}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tin-ccm}
spec:
  template:
    spec:
      containers: [{name: main, image: tin, args: [--cloud-provider=tin, FLAG]}]
`

func TestACCMWithAKubeconfigIsNotJudgedAgainstTheNodes(t *testing.T) {
	for flag, judged := range map[string]bool{"--v=2": true, "--kubeconfig=": true, "--kubeconfig=/a/value": false, "--kubeconfig, /a/value": false} {
		findings, _, err := Files([]File{{"a", []byte(strings.Replace(hostedCCM, "FLAG", flag, 1))}}, config.Options{}.Lookup(nil))
		if err != nil || slices.ContainsFunc(findings, func(f Finding) bool { return strings.HasPrefix(f.Code, "ccm-") }) != judged {
			t.Errorf("%s: %v, %v", flag, findings, err)
		}
	}
}
