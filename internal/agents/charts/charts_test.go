package charts_test

import (
	"cmp"
	"crypto/rand"
	"errors"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"

	"helm.sh/helm/v4/pkg/chart/common"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/data"
	"github.com/seatrial/seatrial/internal/agents/charts"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/kube/helm"
	"github.com/seatrial/seatrial/internal/testing/apitest"
	"github.com/seatrial/seatrial/internal/testing/helmtest"
)

var must = helmtest.Must

func TestMain(m *testing.M) { apitest.Main(m) }

func TestOnlyANamespacesChartsAreServed(t *testing.T) {
	admin := apitest.Start(t).Config
	api, err := client.New(admin, client.Options{})
	must(t, err)
	handler := charts.Handler(corev1client.NewForConfigOrDie(helmtest.Deploy(t, admin, "seatrial-charts")))
	server, ca := helmtest.Serve(t, handler)
	publish := func(version string, change func(map[string]any)) {
		secret, err := charts.Secret("default", helmtest.Chart(t, version))
		must(t, err)
		change(secret.Object)
		must(t, api.Create(t.Context(), secret))
	}
	fetch := func(namespace, version string) error {
		got, err := helm.Fetch(t.Context(), helm.Source{
			Repository: "oci://" + server.Listener.Addr().String() + "/" + namespace, Name: "buoy", Version: version, ExactTag: true, CA: ca,
		})
		if err == nil && (got.Metadata.Version != cmp.Or(version, "2.0.0") || got.Values["greeting"] != "hello") {
			t.Errorf("%s gives %s with %v", version, got.Metadata.Version, got.Values)
		}
		return err
	}

	publish("0.1.0", func(secret map[string]any) { secret["data"] = map[string]any{"chart.tgz": "bm90IGEgY2hhcnQ="} })
	publish("0.2.0", func(secret map[string]any) { secret["type"] = "Opaque" })
	for _, version := range []string{"1.0.0", "1.0.0-RC.1", "1.0.0+RC.1", "v2.19.11", "2.0.0"} {
		publish(version, func(map[string]any) {})
		must(t, fetch("default", version))
	}
	// Helm lists no tag with a leading v, so the latest is 2.0.0.
	must(t, fetch("default", ""))
	for _, absent := range [][2]string{{"default", "0.1.0"}, {"default", "0.2.0"}, {"default", "2.19.11"}, {"kube-system", "1.0.0"}} {
		if err := fetch(absent[0], absent[1]); !errors.Is(err, helm.ErrNotFound) {
			t.Errorf("%v gives %v", absent, err)
		}
	}
	for path, want := range map[string]int{
		"/readyz":                               http.StatusOK,
		"/v2/":                                  http.StatusOK,
		"/v2/default/buoy/manifests/1.0.0_RC.1": http.StatusOK,
		"/v2/default/anchor/manifests/1.0.0":    http.StatusNotFound,
		"/v2/kube-system/buoy/tags/list":        http.StatusNotFound,
		"/v2/a%2Fb/buoy/tags/list":              http.StatusNotFound,
	} {
		answer := httptest.NewRecorder()
		handler.ServeHTTP(answer, httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil))
		if answer.Code != want {
			t.Errorf("%s gives %d", path, answer.Code)
		}
	}
}

func TestAChartMustFitInASecret(t *testing.T) {
	big, noise := helmtest.Chart(t, "1.0.0"), make([]byte, 1<<20)
	_, err := rand.Read(noise)
	must(t, err)
	big.Files = append(big.Files, &common.File{Name: "ballast", Data: noise})
	if _, err := charts.Secret("default", big); err == nil || !strings.Contains(err.Error(), "at most 1 MiB") {
		t.Errorf("got %v", err)
	}
}

func TestTheManifestCertifiesTheURL(t *testing.T) {
	text, err := data.Files.ReadFile("addons/seatrial-charts/manifest.yaml")
	must(t, err)
	objects, err := config.ParseObjects("manifest.yaml", text)
	must(t, err)
	address, err := url.Parse(charts.URL("default"))
	must(t, err)
	byKind := map[string]*unstructured.Unstructured{}
	for _, o := range objects {
		byKind[o.GetKind()] = o
	}
	certificate, service := byKind["Certificate"], byKind["Service"]
	hosts, _, _ := unstructured.NestedStringSlice(certificate.Object, "spec", "dnsNames")
	if address.Scheme != "oci" || !slices.Contains(hosts, address.Host) || address.Host != service.GetName()+"."+service.GetNamespace()+".svc" {
		t.Errorf("%s is not a registry at the Service, or not among %v", address, hosts)
	}
	if name, _, _ := unstructured.NestedString(certificate.Object, "spec", "secretName"); name != charts.CAName || certificate.GetNamespace() != charts.CANamespace {
		t.Errorf("the certificate goes to %s/%s", certificate.GetNamespace(), name)
	}
}
