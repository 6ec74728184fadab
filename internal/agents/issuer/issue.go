package issuer

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"log"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/cert"
)

const injectAnnotation = "cert-manager.io/inject-ca-from"

// issue makes the Certificate's Secret unless it exists, and returns its authority in base64.
func (i issuer) issue(ctx context.Context, certificate *unstructured.Unstructured) (string, error) {
	name, _, _ := unstructured.NestedString(certificate.Object, "spec", "secretName")
	hosts, _, _ := unstructured.NestedStringSlice(certificate.Object, "spec", "dnsNames")
	if name == "" || len(hosts) == 0 {
		return "", nil // not a serving certificate
	}
	api := i.client.Resource(secrets).Namespace(certificate.GetNamespace())
	secret, err := api.Get(ctx, name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		if !i.hasIssuer(certificate) {
			log.Printf("the Certificate %s/%s waits: its spec.issuerRef names no Issuer of that namespace", certificate.GetNamespace(), certificate.GetName())
			return "", nil
		}
		if secret, err = selfSigned(name, hosts); err == nil {
			secret, err = api.Create(ctx, secret, metav1.CreateOptions{})
		}
	}
	if err != nil {
		return "", fmt.Errorf("issuing %s/%s: %w", certificate.GetNamespace(), name, err)
	}
	authority, _, err := unstructured.NestedString(secret.Object, "data", "ca.crt")
	return authority, err
}

// hasIssuer is false where cert-manager would wait, as when kustomize has renamed an Issuer and not the reference to it.
func (i issuer) hasIssuer(certificate *unstructured.Unstructured) bool {
	ref, _, _ := unstructured.NestedStringMap(certificate.Object, "spec", "issuerRef")
	_, found, _ := i.stores[issuers].GetByKey(certificate.GetNamespace() + "/" + ref["name"])
	return found && cmp.Or(ref["kind"], "Issuer") == "Issuer" && cmp.Or(ref["group"], issuers.Group) == issuers.Group
}

func selfSigned(name string, hosts []string) (*unstructured.Unstructured, error) {
	// The chain ends with its own authority, so it serves as the bundle too.
	chain, key, err := cert.GenerateSelfSignedCertKey(hosts[0], nil, hosts[1:])
	encode := base64.StdEncoding.EncodeToString
	return &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "v1", "kind": "Secret", "type": "kubernetes.io/tls",
		"metadata": map[string]any{"name": name},
		"data":     map[string]any{"tls.crt": encode(chain), "tls.key": encode(key), "ca.crt": encode(chain)},
	}}, err
}

// inject sets the authority in each webhook of a webhook configuration, or in a CRD's conversion webhook.
func (i issuer) inject(ctx context.Context, resource schema.GroupVersionResource, object *unstructured.Unstructured, authority string) error {
	var patch []map[string]string
	set := func(path string, webhook any) {
		fields, _ := webhook.(map[string]any)
		if now, _, _ := unstructured.NestedString(fields, "clientConfig", "caBundle"); fields != nil && now != authority {
			patch = append(patch, map[string]string{"op": "add", "path": path + "/clientConfig/caBundle", "value": authority})
		}
	}
	webhooks, _ := object.Object["webhooks"].([]any)
	for index, webhook := range webhooks {
		set(fmt.Sprintf("/webhooks/%d", index), webhook)
	}
	conversion, _, _ := unstructured.NestedFieldNoCopy(object.Object, "spec", "conversion", "webhook")
	set("/spec/conversion/webhook", conversion)
	if len(patch) == 0 {
		return nil
	}
	text, err := json.Marshal(patch)
	if err != nil {
		return err
	}
	_, err = i.client.Resource(resource).Patch(ctx, object.GetName(), types.JSONPatchType, text, metav1.PatchOptions{})
	return err
}
