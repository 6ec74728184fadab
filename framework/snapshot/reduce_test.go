package snapshot_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/kube/manifest"
)

func b64(s string) string { return base64.StdEncoding.EncodeToString([]byte(s)) }

func parse(t *testing.T, text string) *unstructured.Unstructured {
	t.Helper()
	objects, err := manifest.Decode(text)
	if err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return objects[0].Unstructured
}

func dump(t *testing.T, o *unstructured.Unstructured) string {
	t.Helper()
	raw, err := json.Marshal(o.Object)
	if err != nil {
		t.Fatal(err)
	}
	return string(raw)
}

func object(kind, fields string, args ...any) string {
	return "apiVersion: v1\nkind: " + kind + "\nmetadata: {name: x}\n" + fmt.Sprintf(fields, args...) + "\n"
}

// planted is 16 characters, as the secret half of a bootstrap token is.
func planted(random *rand.Rand) string {
	value := []byte{'z', '7'}
	for range 14 {
		value = append(value, "abcdefghijklmnopqrstuvwxyz0123456789"[random.IntN(36)])
	}
	return string(value)
}

func texts(v string) []string {
	pem := "-----BEGIN EC PRIVATE KEY-----\n" + v + "\n"
	return []string{
		"kubeadm join --token abc123." + v + " --v=2", "failed with abc123." + v + ".", "run --certificate-key " + v, "run --client-secret=" + v + " -v",
		pem + "-----END EC PRIVATE KEY-----", pem, strconv.Quote(pem), "echo " + b64(pem) + " | base64 -d",
		"users:\n- user:\n    client-key-data: " + b64(v) + "\n", "[Global]\npassword = two " + v + "\n", "export CLOUD_API_KEY='" + v + "'",
		`{"aadClientSecret": "` + v + `"}`, strconv.Quote(`{"token":"` + v + `"}`), "login refused for password: " + v,
		"Authorization: Basic " + b64(v), "got Bearer " + v, "https://me:" + v + "@example.test/", "jwt eyJhbGciOiJub25lIn0.e30." + v,
		"privateKey: |\n  " + v + "\nnext: 1\n", "env:\n- name: DB_PASSWORD\n  value: " + v + "\n",
		"{{ if .x }}\nkind: Secret\nstringData:\n  a: " + v + "\n{{ end }}", `applying {"kind":"Secret","data":{"a":"` + b64(v) + `"}}`,
	}
}

func carriers(v string) []string {
	secret := object("Secret", "data: {a: %s}\nstringData: {b: %s}", b64(v), v)
	all := []string{
		secret,
		object("Secret", "data: {kubeconfig: %s}", b64("apiVersion: v1\nkind: Config\nx: "+v)),
		object("ConfigMap", "data: {jws-kubeconfig-abc123: %s}\nbinaryData: {a: %s}", v, b64(v)),
		object("KubeadmConfig", "spec: {files: [{path: /a, content: %s}], users: [{name: u, passwd: %s}]}", v, v),
		object("ClusterClass", "spec: {patches: [{op: add, path: /spec/files/-, valueFrom: {template: %s}}]}", v),
		object("Pod", "spec: {containers: [{env: [{name: AWS_SECRET_ACCESS_KEY, value: %s}], args: [--password, %s]}]}", v, v),
		"apiVersion: v1\nkind: Pod\nmetadata: {name: x, annotations: {kubectl.kubernetes.io/last-applied-configuration: " + v + "}}\n",
	}
	for _, text := range texts(v) {
		all = append(all, object("Event", "message: %q", text))
	}
	return all
}

func TestReduceLeaksNothingAndIsIdempotent(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 12 {
		v := planted(random)
		for _, text := range carriers(v) {
			for range random.IntN(4) {
				if text = object("ConfigMap", "data: {m: %q}", text); random.IntN(2) == 0 {
					text = object("Secret", "data: {m: %s}", b64(text))
				}
			}
			o := parse(t, text)
			before, once := dump(t, o), snapshot.Reduce(o)
			if got := dump(t, once); strings.Contains(got, v) || strings.Contains(got, b64(v)) || strings.Contains(got, "LS0tLS1C") {
				t.Fatalf("%s leaks from %s", v, got)
			}
			if twice := snapshot.Reduce(once); !reflect.DeepEqual(once, twice) {
				t.Fatalf("once %s\ntwice %s", dump(t, once), dump(t, twice))
			}
			if dump(t, o) != before {
				t.Fatalf("Reduce changed its argument %s", before)
			}
		}
	}
}

func TestReduceTextIsIdempotentOnMixtures(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 500 {
		pieces, text := texts(planted(random)), ""
		for range 4 {
			piece := pieces[random.IntN(len(pieces))]
			text += piece[random.IntN(len(piece)):] + []string{"", " ", "\n", "\r\n"}[random.IntN(4)]
		}
		if once := snapshot.ReduceText(text); snapshot.ReduceText(once) != once {
			t.Fatalf("%q\nonce  %q\ntwice %q", text, once, snapshot.ReduceText(once))
		}
	}
}

func TestOrdinaryWordsSurvive(t *testing.T) {
	for _, text := range []string{
		`MountVolume.SetUp failed for volume "cloud-secret" : secret "cloud-secret" not found`,
		"failed to get token: connection refused", "the flag --token is required", "the password was wrong",
		"--token-file=/etc/token --use-service-account-credentials=true --bypass=yes",
		"secretName: cloud\nautomountServiceAccountToken: true\nsecret:\n  name: x\npassword: ${PASSWORD}\n",
		`Event "ledger.18f47c8cdebdd0d4" on worker.examplecompany01.test`, "docker:////a at https://example.test:6443/api?x=a@b",
	} {
		if got := snapshot.ReduceText(text); got != text {
			t.Errorf("got  %s\nwant %s", got, text)
		}
	}
}

func TestReduceKeepsWhatChecksNeed(t *testing.T) {
	inner := object("Deployment", "spec: {image: ccm}")
	secret := dump(t, snapshot.Reduce(parse(t, object("Secret", "type: set\ndata: {m.yaml: %s}", b64(inner)))))
	for _, want := range []string{`"type":"set"`, `"keys":["m.yaml"]`, `"image":"ccm"`} {
		if !strings.Contains(secret, want) {
			t.Errorf("no %s in %s", want, secret)
		}
	}
	for kind, kept := range map[string]bool{"Node": true, "Pod": false} {
		o := snapshot.Reduce(parse(t, "apiVersion: v1\nkind: "+kind+"\nmetadata: {name: x, managedFields: [{manager: m}]}"))
		if got := len(o.GetManagedFields()) > 0; got != kept {
			t.Errorf("%s keeps its managed fields: %v", kind, got)
		}
	}
}

// Load makes equal values once, and reduces them once. What becomes of one must still depend on where it stands.
func TestLoadReducesWhatObjectsShareAsReduceDoes(t *testing.T) {
	const alike = "{token: s3cr3t-v4lue}"
	metadata := "metadata: {name: x, labels: " + alike + ", annotations: " + alike + ", managedFields: [{manager: kubelet}]}\n"
	texts := []string{"apiVersion: v1\nkind: Node\n" + metadata, "apiVersion: v1\nkind: Service\n" + metadata + "spec: {userData: " + alike + "}\n"}
	for i, carrier := range carriers(planted(rand.New(rand.NewPCG(3, 4)))) {
		for _, twin := range []string{"a", "b"} {
			texts = append(texts, strings.Replace(carrier, "name: x", fmt.Sprint("name: ", twin, i), 1))
		}
	}
	s, err := snapshot.Load(snapshot.Files{Workload: "-", Stdin: strings.NewReader(strings.Join(texts, "\n---\n"))})
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range texts {
		want := snapshot.Reduce(parse(t, text))
		if got := s.Workload().Get(want.GetKind(), want.GetNamespace(), want.GetName()); !reflect.DeepEqual(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestReduceGivesACopy(t *testing.T) {
	text := object("Node", "spec: {taints: [{key: a}]}")
	original := parse(t, text)
	snapshot.Reduce(original).Object["spec"].(map[string]any)["taints"].([]any)[0].(map[string]any)["key"] = "b"
	if !reflect.DeepEqual(original, parse(t, text)) {
		t.Errorf("the original is now %v", original)
	}
}
