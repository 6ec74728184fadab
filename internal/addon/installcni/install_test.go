package installcni

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	repo "helm.sh/helm/v4/pkg/repo/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/kube/fetch"
	"github.com/seatrial/seatrial/internal/testing/apitest"
	"github.com/seatrial/seatrial/internal/testing/helmtest"
	"github.com/seatrial/seatrial/internal/text/progress"
)

func TestMain(m *testing.M) { apitest.Main(m) }

var must = helmtest.Must

type readOnly struct{ http.RoundTripper }

func (r readOnly) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.Method != http.MethodGet {
		return nil, errors.New("the connection broke")
	}
	return r.RoundTripper.RoundTrip(request)
}

// The server has no Nodes, so no CNI is ever up on it. The runs on real clusters show the pass.
func TestInstall(t *testing.T) {
	server, dir := apitest.Start(t), t.TempDir()
	api, err := client.New(server.Config, client.Options{})
	must(t, err)
	must(t, api.Create(t.Context(), &corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{Namespace: "kube-system", Name: "kubeadm-config"},
		Data:       map[string]string{"ClusterConfiguration": "controlPlaneEndpoint: '[fd00::1]:443'\nnetworking: {podSubnet: '10.1.0.0/16,fd01::/48'}"},
	}))

	host := httptest.NewServer(http.FileServer(http.Dir(dir)))
	defer host.Close()
	for _, version := range []string{"1.0.0", "2.0.0"} {
		_, err := chartutil.Save(helmtest.Chart(t, version), dir)
		must(t, err)
	}
	index, err := repo.IndexDirectory(dir, host.URL)
	must(t, err)
	must(t, index.WriteFile(filepath.Join(dir, "index.yaml"), 0o600))
	file := func(name, text string) string {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
		return filepath.Join(dir, name)
	}
	profiles, err := addon.Profiles(file("buoy.yaml", "{apiVersion: seatrial.dev/v1, kind: Addon, name: buoy, role: cni, namespace: sea, versions: [v1.0.0], "+
		"chart: {repository: '"+host.URL+"', name: buoy}, values: {greeting: '${POD_CIDR} ${CONTROL_PLANE_HOST} ${CONTROL_PLANE_PORT}'}}"))
	must(t, err)
	install := func(restConfig *rest.Config, choice config.Addon) (said string, err error) {
		instances, err := addon.Resolve(profiles, choice)
		must(t, err)
		var log strings.Builder
		judged, err := Install(t.Context(), Request{Cluster: restConfig, Addons: instances, Log: progress.New(&log, time.Now())})
		if err == nil && judged.Verdict != diagnose.Inconclusive {
			t.Errorf("a cluster with no Nodes is judged %s", judged.Verdict)
		}
		return log.String(), err
	}
	stored := func(namespace, name string) (found corev1.ConfigMap) {
		must(t, api.Get(t.Context(), client.ObjectKey{Namespace: namespace, Name: name}, &found))
		return found
	}

	for _, step := range []struct {
		choice     config.Addon
		said, data string
	}{
		{config.Addon{Name: "buoy"}, "is now revision 1", "10.1.0.0/16 fd00::1 443 1.0.0"},
		{config.Addon{Name: "buoy"}, "was already revision 1", "10.1.0.0/16 fd00::1 443 1.0.0"},
		{config.Addon{Name: "buoy", Version: "2.0.0", ValuesFile: file("mine.yaml", "greeting: mine")}, "is now revision 2", "mine 2.0.0"},
	} {
		said, err := install(server.Config, step.choice)
		must(t, err)
		if data := stored("sea", "buoy").Data; !strings.Contains(said, step.said) || data["greeting"]+" "+data["version"] != step.data {
			t.Errorf("%+v says %q and makes %v", step.choice, said, data)
		}
	}

	file("custom.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: custom}, data: {script: 'echo ${HOME}'}}")
	var versions []string
	for range 2 {
		_, err := install(server.Config, config.Addon{Name: "custom", Manifest: host.URL + "/custom.yaml"})
		must(t, err)
		versions = append(versions, stored("kube-system", "custom").ResourceVersion)
	}
	if script := stored("kube-system", "custom").Data["script"]; script != "echo ${HOME}" || versions[0] != versions[1] {
		t.Errorf("the manifest became %q, in the versions %v", script, versions)
	}

	if _, err := install(server.Config, config.Addon{Name: "buoy", Version: "9.0.0"}); err == nil || fetch.IsUnavailable(err) || errors.Is(err, ErrRefused) {
		t.Errorf("a version that does not exist gives %v", err)
	}
	if _, err := install(server.Config, config.Addon{Name: "custom", Manifest: file("bad.yaml", "{apiVersion: v1, kind: ConfigMap, metadata: {name: Bad_Name}}")}); !errors.Is(err, ErrRefused) {
		t.Errorf("an invalid object gives %v", err)
	}
	host.Close()
	if _, err := install(server.Config, config.Addon{Name: "buoy"}); !fetch.IsUnavailable(err) {
		t.Errorf("a chart host that is down gives %v", err)
	}
	if _, err := install(&rest.Config{Host: host.URL}, config.Addon{Name: "buoy"}); !errors.Is(err, ErrUnreachable) {
		t.Errorf("a cluster that is down gives %v", err)
	}
	failing := rest.CopyConfig(server.Config)
	failing.Wrap(func(next http.RoundTripper) http.RoundTripper { return readOnly{next} })
	if _, err := install(failing, config.Addon{Name: "custom", Manifest: filepath.Join(dir, "custom.yaml")}); !errors.Is(err, ErrUnreachable) {
		t.Errorf("a connection that breaks gives %v", err)
	}
}
