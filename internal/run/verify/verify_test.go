package verify_test

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/kube/apply"
	"github.com/seatrial/seatrial/internal/run/verify"
	"github.com/seatrial/seatrial/internal/testing/apitest"
)

func TestMain(m *testing.M) { apitest.Main(m) }

// definition makes a kind that takes any fields, its status among them.
func definition(kind, group, scope string) string {
	return fmt.Sprintf(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: %[1]ss.%[3]s},
  spec: {group: %[3]s, scope: %[4]s, names: {kind: %[2]s, plural: %[1]ss},
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}
---
`, strings.ToLower(kind), kind, group, scope)
}

const unknownKinds = `
{apiVersion: v1, kind: Namespace, metadata: {name: vault}}
---
{apiVersion: v1, kind: Secret, metadata: {name: login, namespace: vault}, stringData: {password: planted-Zq81xw}}
---
{apiVersion: v1, kind: Secret, metadata: {name: neighbours, namespace: vault}}
---
{apiVersion: example.test/v1, kind: Keyring, metadata: {name: shared}, spec: {secretRef: {name: login, namespace: vault}}}
---
{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, metadata: {name: c},
  spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: MoatCluster, name: c}}}
---
{apiVersion: infrastructure.cluster.x-k8s.io/v1, kind: MoatCluster, metadata: {name: c, labels: {cluster.x-k8s.io/cluster-name: c}},
  spec: {identityRef: {kind: Keyring, name: shared}}, status: {ready: false}}
---
{apiVersion: example.test/v1, kind: Drawbridge,
  metadata: {name: ours, ownerReferences: [{apiVersion: infrastructure.cluster.x-k8s.io/v1, kind: MoatCluster, name: c, uid: "1"}]},
  status: {conditions: [{type: Ready, status: "False", reason: Refused, message: "failed to lower it, as user planted-Zq81xw"}]}}
---
{apiVersion: example.test/v1, kind: Drawbridge, metadata: {name: neighbours},
  status: {conditions: [{type: Ready, status: "False", reason: Refused, message: "invalid span"}]}}
`

func TestACauseInAnUnknownKindIsFoundAndSaved(t *testing.T) {
	server := apitest.Start(t, "cluster.x-k8s.io_clusters")
	text := definition("MoatCluster", "infrastructure.cluster.x-k8s.io", "Namespaced") + definition("Drawbridge", "example.test", "Namespaced") +
		definition("Keyring", "example.test", "Cluster") + unknownKinds
	objects, err := config.ParseObjects("test", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	api, err := client.New(server.Config, client.Options{})
	if err == nil {
		err = apply.Objects(t.Context(), api, "default", objects)
	}
	if err != nil {
		t.Fatal(err)
	}

	dir := filepath.Join(t.TempDir(), "saved")
	options := cluster.Options{Management: server.Config, Namespace: "default", Name: "c", Intent: snapshot.Intent{StallSeconds: 1}}
	seen, err := verify.Request{Wait: time.Minute, Save: dir, Notes: io.Discard}.Judge(t.Context(), options)
	if err != nil || len(seen.Causes) == 0 || !strings.HasPrefix(seen.Causes[0].Message, "Drawbridge default/ours says Ready=False (Refused): failed to lower it") {
		t.Fatalf("%+v, %v", seen.Causes, err)
	}
	saved, err := snapshot.Load(snapshot.Files{Dir: dir})
	if err != nil {
		t.Fatal(err)
	}
	if again := diagnose.Judge(saved); len(again.Causes) == 0 || again.Causes[0].Message != seen.Causes[0].Message {
		t.Errorf("the saved cluster gives %+v", again.Causes)
	}
	if side := saved.Management(); side.Get("Keyring", "", "shared") == nil || side.Get("Secret", "vault", "login") == nil {
		t.Error("the identity or its Secret was not saved")
	}
	err = fs.WalkDir(os.DirFS(dir), ".", func(at string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(filepath.Join(dir, at))
		for _, unwanted := range []string{"planted-Zq81xw", "neighbours"} {
			if strings.Contains(string(content), unwanted) {
				t.Errorf("%s holds %s", at, unwanted)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
