package helm

import (
	"context"
	"encoding/base64"
	"fmt"
	"strings"
	"testing"
	"time"

	chartcommon "helm.sh/helm/v4/pkg/chart/common"
	"helm.sh/helm/v4/pkg/release/common"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"github.com/seatrial/seatrial/internal/testing/apitest"
	"github.com/seatrial/seatrial/internal/testing/helmtest"
)

func TestMain(m *testing.M) { apitest.Main(m) }

// berth is one release in a namespace of its own.
type berth struct {
	*testing.T
	config    *rest.Config
	api       kubernetes.Interface
	namespace string
}

func (b berth) try(version string, values map[string]any, templates ...string) (Outcome, error) {
	return Ensure(b.Context(), b.config, Release{Name: "buoy", Namespace: b.namespace, Chart: helmtest.Chart(b.T, version, templates...), Values: values})
}

func (b berth) ensure(version string, values map[string]any, revision int, changed bool) {
	b.Helper()
	if got, err := b.try(version, values); err != nil || got != (Outcome{revision, "deployed", changed}) {
		b.Fatalf("got %+v and %v, want revision %d, changed %t", got, err, revision, changed)
	}
}

func (b berth) objects() []corev1.ConfigMap {
	list, err := b.api.CoreV1().ConfigMaps(b.namespace).List(b.Context(), metav1.ListOptions{})
	must(b.T, err)
	return list.Items
}

func (b berth) expect(key, value string) {
	b.Helper()
	if got := b.objects()[0].Data[key]; got != value {
		b.Errorf("%s is %q, want %q", key, got, value)
	}
}

func (b berth) leave(status common.Status) {
	helm, err := connect(b.Context(), b.config, b.namespace)
	must(b.T, err)
	current, err := last(helm, "buoy")
	must(b.T, err)
	current.SetStatus(status, "")
	must(b.T, helm.Releases.Update(current))
}

func crd(plural, kind string) *chartcommon.File {
	return &chartcommon.File{Name: "crds/" + plural + ".yaml", Data: fmt.Appendf(nil, `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: %[1]s.example.test}
spec:
  group: example.test
  scope: Namespaced
  names: {plural: %[1]s, kind: %[2]s}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]`, plural, kind)}
}

func TestReleases(t *testing.T) {
	config := apitest.Start(t).Config
	for name, test := range map[string]func(berth){
		"only-a-change-makes-a-revision": func(b berth) {
			b.ensure("1.0.0", nil, 1, true)
			b.ensure("1.0.0", map[string]any{}, 1, false)
			b.ensure("1.0.0", map[string]any{"greeting": "ahoy", "count": 3}, 2, true)
			b.ensure("1.0.0", map[string]any{"greeting": "ahoy", "count": int64(3)}, 2, false)
			b.expect("greeting", "ahoy")
			b.ensure("1.0.0", nil, 3, true)
			b.expect("greeting", "hello")
		},
		"an-upgrade-drops-objects-and-overwrites-drift": func(b berth) {
			b.ensure("1.0.0", nil, 1, true)
			drifted := b.objects()[0]
			drifted.Data["fixed"], drifted.Data["added"] = "hand", "hand"
			_, err := b.api.CoreV1().ConfigMaps(b.namespace).Update(b.Context(), &drifted, metav1.UpdateOptions{FieldManager: "kubectl-edit"})
			must(b.T, err)
			b.ensure("2.0.0", nil, 2, true)
			b.expect("fixed", "chart")
			b.expect("added", "hand")
			if n := len(b.objects()); n != 1 {
				b.Errorf("%d objects", n)
			}
		},
		"a-failed-install-is-fixed": func(b berth) {
			got, err := b.try("1.0.0", nil, "{apiVersion: v1, kind: ConfigMap, metadata: {name: Not_A_Name}}")
			if err == nil || got != (Outcome{1, "failed", true}) {
				b.Fatalf("got %+v and %v", got, err)
			}
			b.ensure("1.0.0", nil, 2, true)
		},
		"an-abandoned-release-is-taken-up": func(b berth) {
			b.ensure("1.0.0", nil, 1, true)
			for i, status := range []common.Status{
				common.StatusPendingInstall, common.StatusPendingUpgrade, common.StatusPendingRollback, common.StatusUninstalling, common.StatusUninstalled,
			} {
				b.leave(status)
				b.ensure("1.0.0", nil, i+2, true)
			}
		},
		"a-chart-uses-its-own-crd": func(b berth) {
			own := helmtest.Chart(b.T, "1.0.0", "{apiVersion: example.test/v1, kind: Bell, metadata: {name: a}}")
			own.Files = append(own.Files, crd("bells", "Bell"))
			_, err := Ensure(b.Context(), config, Release{Name: "buoy", Namespace: b.namespace, Chart: own})
			must(b.T, err)

			// A second CRD for the kind is never established.
			clash := helmtest.Chart(b.T, "2.0.0")
			clash.Files = append(clash.Files, crd("gongs", "Bell"))
			ctx, cancel := context.WithTimeout(b.Context(), 3*time.Second)
			defer cancel()
			if _, err := Ensure(ctx, config, Release{Name: "clash", Namespace: b.namespace, Chart: clash}); err == nil {
				b.Error("the templates were applied before the CRD was established")
			}
		},
		"only-wait-waits": func(b berth) {
			const pod = "{apiVersion: v1, kind: Pod, metadata: {name: {{ .Release.Name }}}, spec: {containers: [{name: a, image: example.test/a}]}}"
			_, err := b.try("1.0.0", nil, pod)
			must(b.T, err)
			got, err := Ensure(b.Context(), config, Release{
				Name: "patient", Namespace: b.namespace, Chart: helmtest.Chart(b.T, "1.0.0", pod), Options: Options{Wait: true, Timeout: time.Second},
			})
			if err == nil || got.Status != "failed" {
				b.Errorf("got %+v and %v", got, err)
			}
		},
		"uninstall-leaves-nothing": func(b berth) {
			must(b.T, Uninstall(b.Context(), config, b.namespace, "buoy", Options{}))
			b.ensure("1.0.0", nil, 1, true)
			b.ensure("1.0.1", nil, 2, true)
			stranger := rest.CopyConfig(config)
			stranger.Impersonate.UserName = "stranger"
			if Uninstall(b.Context(), stranger, b.namespace, "buoy", Options{}) == nil {
				b.Error("a release that cannot be read counts as absent")
			}
			must(b.T, Uninstall(b.Context(), config, b.namespace, "buoy", Options{}))
			records, err := b.api.CoreV1().Secrets(b.namespace).List(b.Context(), metav1.ListOptions{})
			if err != nil || len(records.Items)+len(b.objects()) > 0 {
				b.Errorf("%d records and %d objects are left: %v", len(records.Items), len(b.objects()), err)
			}
		},
		"errors-quote-no-value": func(b berth) {
			const secret = `sw0rd"fish`
			values := map[string]any{"auth": map[string]any{"token": secret}}
			_, err := b.try("0.1.0", values, "{apiVersion: v1, kind: Secret, metadata: {name: a}, stringData: {made: not-from-values}}")
			must(b.T, err)
			for _, tc := range []struct{ template, says string }{
				{"{{ fail .Values.auth.token }}", "<.Values.auth.token>"},
				{"{{ fail (b64enc .Values.auth.token) }}", "<.Values.auth.token>"},
				{"{apiVersion: v1, kind: ConfigMap, metadata: {name: a, labels: {a: {{ quote .Values.auth.token }}}}}", "<.Values.auth.token>"},
				{"{apiVersion: v1, kind: Secret, metadata: {name: a}, stringData: {made: not-from-values, number: 7}}", "cannot patch"},
			} {
				_, err := b.try("0.2.0", values, tc.template)
				if err == nil || !strings.Contains(err.Error(), tc.says) {
					b.Fatalf("%s gives %v", tc.template, err)
				}
				for _, leak := range []string{"sw0rd", base64.StdEncoding.EncodeToString([]byte(secret)), "not-from-values"} {
					if strings.Contains(err.Error(), leak) {
						b.Errorf("%s gives %v", tc.template, err)
					}
				}
			}
		},
	} {
		t.Run(name, func(t *testing.T) { test(berth{t, config, kubernetes.NewForConfigOrDie(config), name}) })
	}
}
