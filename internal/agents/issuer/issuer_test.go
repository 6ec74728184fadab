package issuer

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"errors"
	"strings"
	"sync/atomic"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic/fake"
	"k8s.io/client-go/tools/cache"

	"github.com/seatrial/seatrial/internal/config"
)

const objects = `
{apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: serving, namespace: p},
 spec: {secretName: tls, dnsNames: [a.p.svc, a.p.svc.cluster.local], issuerRef: {name: own}}}
---
{apiVersion: cert-manager.io/v1, kind: Issuer, metadata: {name: own, namespace: p}, spec: {selfSigned: {}}}
---
{apiVersion: admissionregistration.k8s.io/v1, kind: MutatingWebhookConfiguration,
 metadata: {name: asks, annotations: {cert-manager.io/inject-ca-from: p/serving}}, webhooks: [{clientConfig: {}}]}
---
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: silent}, webhooks: [{clientConfig: {}}]}
---
{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition,
 metadata: {name: converts, annotations: {cert-manager.io/inject-ca-from: p/serving}}, spec: {conversion: {webhook: {clientConfig: {}}}}}
`

func TestTheInjectedAuthorityTrustsTheIssuedCertificate(t *testing.T) {
	parsed, err := config.ParseObjects("objects", []byte(objects))
	if err != nil {
		t.Fatal(err)
	}
	client := fake.NewSimpleDynamicClient(runtime.NewScheme(), parsed[2], parsed[3], parsed[4])
	i := issuer{client, map[schema.GroupVersionResource]cache.Store{}, &atomic.Pointer[map[string]string]{}}
	for index, resource := range append([]schema.GroupVersionResource{certificates, issuers}, injectable...) {
		i.stores[resource] = cache.NewStore(cache.MetaNamespaceKeyFunc)
		if err := i.stores[resource].Add(parsed[index]); err != nil {
			t.Fatal(err)
		}
	}
	for range 2 { // the second pass must find the Secret, and keep it
		if err := errors.Join(i.issueAll(t.Context()), i.injectAll(t.Context())); err != nil {
			t.Fatal(err)
		}
	}

	get := func(resource schema.GroupVersionResource, namespace, name string) map[string]any {
		object, err := client.Resource(resource).Namespace(namespace).Get(t.Context(), name, metav1.GetOptions{})
		if err != nil {
			t.Fatal(err)
		}
		return object.Object
	}
	decoded := func(object any, path ...string) []byte {
		text, _, _ := unstructured.NestedString(object.(map[string]any), path...)
		bytes, _ := base64.StdEncoding.DecodeString(text)
		return bytes
	}
	secret := get(secrets, "p", "tls")
	pair, err := tls.X509KeyPair(decoded(secret, "data", "tls.crt"), decoded(secret, "data", "tls.key"))
	if err != nil {
		t.Fatal(err)
	}
	for _, bundle := range [][]byte{
		decoded(get(injectable[0], "", "asks")["webhooks"].([]any)[0], "clientConfig", "caBundle"),
		decoded(get(injectable[2], "", "converts"), "spec", "conversion", "webhook", "clientConfig", "caBundle"),
	} {
		roots := x509.NewCertPool()
		roots.AppendCertsFromPEM(bundle)
		if _, err := pair.Leaf.Verify(x509.VerifyOptions{Roots: roots, DNSName: "a.p.svc"}); err != nil {
			t.Error(err)
		}
	}
	if len(decoded(get(injectable[1], "", "silent")["webhooks"].([]any)[0], "clientConfig", "caBundle")) > 0 {
		t.Error("an object that did not ask was changed")
	}

	if err := i.stores[certificates].Delete(parsed[0]); err != nil {
		t.Fatal(err)
	}
	client.ClearActions()
	if err := errors.Join(i.issueAll(t.Context()), i.injectAll(t.Context())); err != nil || len(client.Actions()) > 0 {
		t.Errorf("a deleted Certificate is still injected: %v, %v", client.Actions(), err)
	}
}

func TestACertificateWaitsForItsIssuer(t *testing.T) {
	for _, ref := range []string{"{}", "{name: other}", "{name: own, kind: ClusterIssuer}", "{name: own, group: example.test}"} {
		parsed, err := config.ParseObjects("objects", []byte(strings.Replace(objects, "{name: own}", ref, 1)))
		if err != nil {
			t.Fatal(err)
		}
		i := issuer{client: fake.NewSimpleDynamicClient(runtime.NewScheme()), stores: map[schema.GroupVersionResource]cache.Store{issuers: cache.NewStore(cache.MetaNamespaceKeyFunc)}}
		if err := i.stores[issuers].Add(parsed[1]); err != nil {
			t.Fatal(err)
		}
		if authority, err := i.issue(t.Context(), parsed[0]); authority != "" || err != nil {
			t.Errorf("with the issuerRef %s, a certificate was issued or there is an error: %v", ref, err)
		}
	}
}
