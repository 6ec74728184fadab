package snapshot_test

import (
	"encoding/base64"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/kube/manifest"
	"github.com/seatrial/seatrial/internal/text/secret"
)

func reduceAll(text string) string {
	var out strings.Builder
	for _, o := range must(manifest.Decode(text)) {
		out.Write(must(snapshot.Reduce(o.Unstructured).MarshalJSON()))
	}
	return out.String()
}

func TestAValueThatWasMetIsRemovedWhereItHasNoName(t *testing.T) {
	reduceAll(`{apiVersion: v1, kind: Secret, metadata: {name: s}, stringData: {password: known-1-named, other: Known2WithNoSuchName, host: worker-1.zone-a.example.com,
  token: connection, cloud.conf: "[Global]\napi-key = known-3-in-a-file\n"}}
---
{apiVersion: v1, kind: Pod, metadata: {name: p}, spec: {containers: [{env: [{name: DB_PASSWORD, value: known-4-in-a-pod}, {name: X, value: Kn0wn5RandomLookingKey}]}]}}
---
{apiVersion: v1, kind: Thing, metadata: {name: t, annotations: {a/last-applied: '{"password":"known-6-earlier"}'}}, spec: {credentials: {key: Kn0wn7InAMap}}}`)
	for _, value := range []string{
		"known-1-named", "Known2WithNoSuchName", "known-3-in-a-file", "known-4-in-a-pod", "Kn0wn5RandomLookingKey", "known-6-earlier", "Kn0wn7InAMap",
	} {
		if got := snapshot.ReduceText("refused " + value + " twice"); got != "refused REDACTED twice" {
			t.Errorf("got %q", got)
		}
		for _, before := range []string{"", "a", "ab"} {
			if got := snapshot.ReduceText(base64.StdEncoding.EncodeToString([]byte(before + value + "!"))); len(got) > len("YWJREDACTED1234==") {
				t.Errorf("%s in base64 leaves %q", value, got)
			}
		}
	}
	const ordinary = "the connection to worker-1.zone-a.example.com was refused in PWD=/srv/app, with /etc/cloud/key.json"
	secret.Declare("CLOUD_CREDENTIALS", "/etc/cloud/key.json")
	if got := snapshot.ReduceText(ordinary); got != ordinary {
		t.Errorf("got %q", got)
	}
}

func TestAVariablesValueIsRemovedFromObjectsButNotFromNames(t *testing.T) {
	secret.Declare("CLOUD_SECRET", "declared-value")
	secret.Declare("REGION", "declared-region")
	got := reduceAll(`{apiVersion: v1, kind: Thing, metadata: {name: t}, spec: {commands: [login declared-value declared-region], secretName: declared-value}}`)
	if !strings.Contains(got, `"login REDACTED declared-region"`) || !strings.Contains(got, `"secretName":"declared-value"`) {
		t.Errorf("got %s", got)
	}
}
