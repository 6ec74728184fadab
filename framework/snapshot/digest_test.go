package snapshot_test

import (
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/snapshot"
)

func TestNoPlainDigestOfASecretIsKept(t *testing.T) {
	const hex = "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"
	for _, text := range []string{
		object("Secret", "type: addons.cluster.x-k8s.io/resource-set\nstringData: {a: b}"),
		object("Secret", "reduced: {keys: [a], hash: 'sha256:%s', contentHash: 'sha256:%[1]s'}", hex),
		object("ConfigMap", "reduced: {contentHash: 'sha256:%s'}", hex),
		object("ClusterResourceSetBinding", "spec: {bindings: [{resources: [{kind: Secret, hash: 'sha256:%s'}, {kind: ConfigMap, hash: 'sha256:%[1]s'}]}]}", hex),
		object("Deployment", "spec: {template: {metadata: {annotations: {checksum/secret: %s, example.test/values-hash: %[1]s}}}}", hex),
		object("Machine", "status: {userDataSHA256: %s}", hex),
	} {
		once := snapshot.Reduce(parse(t, text))
		got := dump(t, once)
		if strings.Contains(got, "sha256:") || strings.Contains(got, hex[:16]) || !strings.Contains(got, "REDACTED-") || dump(t, snapshot.Reduce(once)) != got {
			t.Errorf("got %s", got)
		}
	}
	kept := parse(t, object("Pod", "spec: {image: {digest: 'sha256:%s'}, imageID: 'a@sha256:%[1]s', selector: {pod-template-hash: 5d8f7c9b64}}", hex))
	if got := dump(t, snapshot.Reduce(kept)); got != dump(t, kept) {
		t.Errorf("got %s", got)
	}
}
