package charts_test

import (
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
	"github.com/seatrial/seatrial/internal/apitest"
	"github.com/seatrial/seatrial/internal/apply"
	"github.com/seatrial/seatrial/internal/helm"
	"github.com/seatrial/seatrial/internal/helm/helmtest"
)

var must = helmtest.Must

func TestMain(m *testing.M) { apitest.Main(m) }

func TestOnlyANamespacesChartsAreServed(t *testing.T) {
	admin := apitest.Start(t).Config
	api, err := client.New(admin, client.Options{})
	must(t, err)
	handler := charts.Handler(corev1client.NewForConfigOrDie(helmtest.Deploy(t, admin, "seatrial-charts")))
	server, ca := helmtest.Serve(t, handler)
	publish := func(version string, change func(map[string]any)) string {
		secret, err := charts.Secret("default", helmtest.Chart(t, version))
		must(t, err)
		change(secret.Object)
		must(t, api.Create(t.Context(), secret))
		return secret.GetName()
	}
	fetch := func(namespace, version string) error {
		got, err := helm.Fetch(t.Context(), helm.Source{Repository: server.URL + "/" + namespace, Name: "buoy", Version: version, CA: ca})
		if err == nil && (got.Metadata.Version != version || got.Values["greeting"] != "hello") {
			t.Errorf("%s gives %s with %v", version, got.Metadata.Version, got.Values)
		}
		return err
	}

	publish("0.1.0", func(secret map[string]any) { secret["data"] = map[string]any{"chart.tgz": "bm90IGEgY2hhcnQ="} })
	opaque := publish("0.2.0", func(secret map[string]any) { secret["type"] = "Opaque" })
	var served string
	for _, version := range []string{"1.0.0", "1.0.0-RC.1", "1.0.0+RC.1"} {
		served = publish(version, func(map[string]any) {})
		must(t, fetch("default", version))
	}
	for _, absent := range [][2]string{{"default", "0.1.0"}, {"default", "0.2.0"}, {"kube-system", "1.0.0"}} {
		if err := fetch(absent[0], absent[1]); !errors.Is(err, helm.ErrNotFound) {
			t.Errorf("%v gives %v", absent, err)
		}
	}
	for path, want := range map[string]int{
		"/readyz":                         http.StatusOK,
		"/default/" + served + ".tgz":     http.StatusOK,
		"/default/" + opaque + ".tgz":     http.StatusNotFound,
		"/kube-system/" + served + ".tgz": http.StatusNotFound,
		"/a%2Fb/index.yaml":               http.StatusNotFound,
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
	objects, err := apply.Parse("manifest.yaml", text)
	must(t, err)
	address, err := url.Parse(charts.URL("default"))
	must(t, err)
	byKind := map[string]*unstructured.Unstructured{}
	for _, o := range objects {
		byKind[o.GetKind()] = o
	}
	certificate, service := byKind["Certificate"], byKind["Service"]
	hosts, _, _ := unstructured.NestedStringSlice(certificate.Object, "spec", "dnsNames")
	if !slices.Contains(hosts, address.Host) || address.Host != service.GetName()+"."+service.GetNamespace()+".svc" {
		t.Errorf("%s is not the Service, or not among %v", address.Host, hosts)
	}
	if name, _, _ := unstructured.NestedString(certificate.Object, "spec", "secretName"); name != charts.CAName || certificate.GetNamespace() != charts.CANamespace {
		t.Errorf("the certificate goes to %s/%s", certificate.GetNamespace(), name)
	}
}
