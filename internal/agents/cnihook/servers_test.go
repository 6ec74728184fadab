package cnihook_test

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"

	"github.com/seatrial/seatrial/data"
	"github.com/seatrial/seatrial/internal/agents/cnihook"
	"github.com/seatrial/seatrial/internal/agents/issuer"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/kube/apply"
	"github.com/seatrial/seatrial/internal/testing/apitest"
)

type object = unstructured.Unstructured

func TestMain(m *testing.M) { apitest.Main(m) }

// The cases share the two API servers, and each has its own namespace.
func TestHook(t *testing.T) {
	s := start(t)
	for _, c := range []struct {
		name string
		run  func(*fixture)
	}{
		{"discovery", discovery},
		{"no offer", noOffer},
		{"no CNI", noCNI},
		{"Cilium by chart", ciliumByChart},
		{"default values", defaultValues},
		{"custom values", customValues},
		{"Calico by chart", calicoByChart},
		{"Flow", flow},
		{"Flow with no way to the workload cluster", flowUnreachable},
		{"Cilium by resource set", ciliumBySet},
		{"Calico by resource set", calicoBySet},
		{"Calico's defaults", calicoDefaults},
		{"overrides", overrides},
		{"a smaller offer", smallerOffer},
		{"bad requests", badRequests},
	} {
		s.run(t, c.name, c.run)
	}
}

// servers are a management cluster with the real manifest, the hook under that manifest's RBAC, and a workload cluster.
type servers struct {
	management, workload client.Client
	kubeconfig           []byte
	https                *http.Client
	namespaces           int
}

const (
	address = "https://127.0.0.1:9443"
	hooks   = "/hooks.runtime.cluster.x-k8s.io/v1alpha1/"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func parse(t *testing.T, text string) []*object {
	t.Helper()
	objects, err := config.ParseObjects("test", []byte(text))
	must(t, err)
	return objects
}

func embedded(t *testing.T, name string) []byte {
	text, err := data.Files.ReadFile(name)
	must(t, err)
	text, err = config.Expand(name, text, config.Variables{}.With(map[string]string{"ADDON_AGENTS_IMAGE": "agents", "AGENTS_IMAGE": "agents"}))
	must(t, err)
	return text
}

func await(t *testing.T, what string, attempt func(context.Context) error) {
	t.Helper()
	var last error
	err := wait.PollUntilContextTimeout(t.Context(), 20*time.Millisecond, time.Minute, true, func(ctx context.Context) (bool, error) {
		last = attempt(ctx)
		return last == nil, nil
	})
	if err != nil {
		t.Fatalf("waiting for %s: %v", what, last)
	}
}

// background runs a program until the test ends.
func background(t *testing.T, run func(context.Context) error) {
	done := make(chan error)
	go func() { done <- run(t.Context()) }()
	t.Cleanup(func() {
		if err := <-done; err != nil && !errors.Is(err, context.Canceled) {
			t.Error(err)
		}
	})
}

func start(t *testing.T) *servers {
	management := apitest.Start(t, "cluster.x-k8s.io_clusters", "addons.cluster.x-k8s.io_clusterresourcesets", "runtime.cluster.x-k8s.io_extensionconfigs")
	workload := apitest.Start(t)
	crds := t.TempDir()
	must(t, os.WriteFile(filepath.Join(crds, "crds.yaml"), slices.Concat(embedded(t, "management/issuer.yaml"), []byte("---\n"), embedded(t, "addons/seatrial-helm/manifest.yaml")), 0o600))
	_, err := envtest.InstallCRDs(management.Config, envtest.CRDInstallOptions{Paths: []string{crds}})
	must(t, err)

	s := &servers{kubeconfig: workload.Kubeconfig}
	s.management, err = client.New(management.Config, client.Options{FieldValidation: "Strict"})
	must(t, err)
	s.workload, err = client.New(workload.Config, client.Options{})
	must(t, err)
	must(t, apply.Objects(t.Context(), s.management, "", parse(t, string(embedded(t, "addons/seatrial-hook/manifest.yaml")))))
	background(t, func(ctx context.Context) error { return issuer.Run(ctx, dynamic.NewForConfigOrDie(management.Config)) })
	s.serve(t, management.Config)
	return s
}

// serve does for the Deployment what a kubelet would, and trusts the hook as the ExtensionConfig tells Cluster API to.
func (s *servers) serve(t *testing.T, admin *rest.Config) {
	deployment := &appsv1.Deployment{}
	must(t, s.management.Get(t.Context(), client.ObjectKey{Namespace: cnihook.Namespace, Name: "seatrial-hook"}, deployment))
	pod, certs, secret := deployment.Spec.Template.Spec, t.TempDir(), &corev1.Secret{}
	await(t, "the certificate", func(ctx context.Context) error {
		return s.management.Get(ctx, client.ObjectKey{Namespace: cnihook.Namespace, Name: pod.Volumes[0].Secret.SecretName}, secret)
	})
	for name, content := range secret.Data {
		must(t, os.WriteFile(filepath.Join(certs, name), content, 0o600))
	}
	account := rest.CopyConfig(admin)
	account.Impersonate.UserName = "system:serviceaccount:" + cnihook.Namespace + ":" + pod.ServiceAccountName
	background(t, func(ctx context.Context) error {
		return cnihook.Serve(ctx, account, cnihook.Listener{Host: "127.0.0.1", Port: int(pod.Containers[0].Ports[0].ContainerPort), CertDir: certs})
	})

	extension := parse(t, "{apiVersion: runtime.cluster.x-k8s.io/v1beta2, kind: ExtensionConfig, metadata: {name: seatrial-hook}}")[0]
	must(t, s.management.Get(t.Context(), client.ObjectKeyFromObject(extension), extension))
	namespace, name, _ := strings.Cut(extension.GetAnnotations()["runtime.cluster.x-k8s.io/inject-ca-from-secret"], "/")
	must(t, s.management.Get(t.Context(), client.ObjectKey{Namespace: namespace, Name: name}, secret))
	trust := &tls.Config{
		RootCAs:    x509.NewCertPool(),
		ServerName: text(extension, "spec.clientConfig.service.name") + "." + text(extension, "spec.clientConfig.service.namespace") + ".svc",
	}
	trust.RootCAs.AppendCertsFromPEM(secret.Data["ca.crt"])
	s.https = &http.Client{Transport: &http.Transport{TLSClientConfig: trust}}
	await(t, "the readiness probe", func(ctx context.Context) error {
		return s.exchange(ctx, http.MethodGet, pod.Containers[0].ReadinessProbe.HTTPGet.Path, nil, nil)
	})
}

func (s *servers) exchange(ctx context.Context, method, path string, in, out any) error {
	body, err := json.Marshal(in)
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, method, address+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	response, err := s.https.Do(request)
	if err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s answers %s", path, response.Status)
	} else if out != nil {
		err = json.NewDecoder(response.Body).Decode(out)
	}
	return errors.Join(err, response.Body.Close())
}
