// Package charts is an OCI registry of Helm charts inside the management cluster. Each chart is a Secret,
// so it is published with the API server's own credentials and goes away with its namespace.
package charts

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"os"
	"regexp"
	"strings"

	chart "helm.sh/helm/v4/pkg/chart/v2"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

const (
	// CANamespace is the namespace of CAName.
	CANamespace = "seatrial-system"
	// CAName is the Secret whose ca.crt verifies the repository.
	CAName = "seatrial-charts-tls"

	// SecretType marks the only Secrets that are served.
	SecretType = "seatrial.dev/chart"

	archiveKey = "chart.tgz"
)

var notInAName = regexp.MustCompile(`[^a-z0-9]+`)

// URL is the repository of a namespace's charts, as pods of the management cluster reach it.
// It is a registry because CAAPH trusts a proxy's CA only for oci://, and for https:// only the system's authorities.
func URL(namespace string) string {
	return "oci://seatrial-charts." + CANamespace + ".svc/" + namespace
}

// Secret packages a chart as the Secret that publishes it at URL(namespace).
// Helm packages the values.yaml in c.Raw, and not c.Values.
func Secret(namespace string, c *chart.Chart) (*unstructured.Unstructured, error) {
	archive, err := pack(c)
	if err != nil {
		return nil, fmt.Errorf("packaging chart %s: %w", c.Name(), err)
	}
	if len(archive) > corev1.MaxSecretSize {
		return nil, fmt.Errorf("chart %s %s is %d bytes when packaged, and a Secret holds at most 1 MiB: serve it from a repository of your own",
			c.Name(), c.Metadata.Version, len(archive))
	}
	// The hash keeps apart versions that differ only in what a name cannot hold, such as 1.0.0-a and 1.0.0+a.
	hash := sha256.Sum256([]byte(c.Name() + "/" + c.Metadata.Version))
	readable := notInAName.ReplaceAllString(strings.ToLower(c.Name()+"-"+c.Metadata.Version), "-")
	return &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "v1", "kind": "Secret", "type": SecretType,
		"metadata": map[string]any{"namespace": namespace, "name": fmt.Sprintf("chart-%.200s-%x", readable, hash[:4])},
		"data":     map[string]any{archiveKey: base64.StdEncoding.EncodeToString(archive)},
	}}, nil
}

func pack(c *chart.Chart) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "seatrial-chart-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	file, err := chartutil.Save(c, scratch)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(file)
}
