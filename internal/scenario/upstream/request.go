package upstream

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/internal/scenario/operation"
)

const (
	providerName, providerVersion = "seatrial", "v1.0.0"
	// Provider is the infrastructure provider that a spec must name to clusterctl.
	Provider = providerName + ":" + providerVersion

	controlPlaneCount, workerCount = "CONTROL_PLANE_MACHINE_COUNT", "WORKER_MACHINE_COUNT"
)

// Request is the cluster that a spec has asked clusterctl for. The harness makes it from the cell's template,
// so that it has the cell's addons, images and fault, and is on record and observed before it exists.
type Request struct {
	Name string
	Size operation.Size
	// Variables are those that the spec has set for the template.
	Variables map[string]string
}

// WriteSettings writes a clusterctl config into dir, and returns its path. Its one template renders to what [ReadRequest] reads.
func (s Spec) WriteSettings(dir string) (string, error) {
	// A Secret is kept out of every artifact, and the variables may be credentials.
	request := "apiVersion: v1\nkind: Secret\nmetadata:\n  name: ${CLUSTER_NAME}\nstringData:\n"
	for _, name := range append([]string{controlPlaneCount, workerCount}, s.Variables...) {
		request += fmt.Sprintf("  %s: \"${%[1]s}\"\n", name)
	}
	release := filepath.Join(dir, "infrastructure-"+providerName, providerVersion)
	settings, err := yaml.Marshal(map[string]any{
		"overridesFolder": filepath.Join(dir, "no-overrides"),
		"providers":       []map[string]string{{"name": providerName, "type": "InfrastructureProvider", "url": filepath.Join(release, "components.yaml")}},
	})
	path := filepath.Join(dir, "clusterctl.yaml")
	return path, errors.Join(err, os.MkdirAll(release, 0o700),
		os.WriteFile(filepath.Join(release, "cluster-template.yaml"), []byte(request), 0o600), os.WriteFile(path, settings, 0o600))
}

// ReadRequest reads what clusterctl has rendered.
func ReadRequest(rendered []byte) (Request, error) {
	var secret corev1.Secret
	if err := yaml.Unmarshal(rendered, &secret); err != nil || secret.Kind != "Secret" {
		return Request{}, errors.New("the spec has applied something other than its cluster's template")
	}
	controlPlane, controlPlaneErr := strconv.Atoi(secret.StringData[controlPlaneCount])
	workers, workersErr := strconv.Atoi(secret.StringData[workerCount])
	delete(secret.StringData, controlPlaneCount)
	delete(secret.StringData, workerCount)
	size := operation.Size{ControlPlane: controlPlane, Workers: workers}
	return Request{Name: secret.Name, Size: size, Variables: secret.StringData}, errors.Join(controlPlaneErr, workersErr)
}

// Intervals gives each of the specs' waits the cell's whole time, since the harness ends one that has stalled.
func Intervals(cell time.Duration) map[string][]string {
	intervals := map[string][]string{"default/check-machines-stable": {"30s", "1s"}}
	for _, name := range []string{
		"cluster", "control-plane", "worker-nodes", "delete-cluster", "deployment-available", "machines", "machine-deleted",
		"machine-pool-nodes", "machine-provisioned", "machine-remediation", "machine-upgrade",
	} {
		intervals["default/wait-"+name] = []string{cell.String(), "1s"}
	}
	return intervals
}
