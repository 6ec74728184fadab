package diagnose_test

import (
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// olderStatus is where v1beta1 keeps the fields of status.initialization. The kinds of providers go by their group.
var olderStatus = map[string]map[string][]string{
	"Cluster":        {"infrastructureProvisioned": {"infrastructureReady"}, "controlPlaneInitialized": {"controlPlaneReady"}},
	"Machine":        {"infrastructureProvisioned": {"infrastructureReady"}, "bootstrapDataSecretCreated": {"bootstrapReady"}},
	"MachinePool":    {"infrastructureProvisioned": {"infrastructureReady"}, "bootstrapDataSecretCreated": {"bootstrapReady"}},
	"infrastructure": {"provisioned": {"ready"}},
	"bootstrap":      {"dataSecretCreated": {"ready"}},
	"controlplane":   {"controlPlaneInitialized": {"initialized", "ready"}},
}

// olderSpec lists the fields that moved, as their paths in v1beta2 and in v1beta1.
var olderSpec = [][2]string{
	{"topology.classRef.name", "topology.class"},
	{"topology.classRef.namespace", "topology.classNamespace"},
	{"machineTemplate.spec.infrastructureRef", "machineTemplate.infrastructureRef"},
	{"machineTemplate.spec.deletion", "machineTemplate.deletion"},
	{"rollout.strategy", "strategy"},
	{"checks.nodeStartupTimeoutSeconds", "nodeStartupTimeoutSeconds"},
	{"checks.unhealthyNodeConditions", "unhealthyConditions"},
	{"remediation.triggerIf.unhealthyLessThanOrEqualTo", "maxUnhealthy"},
	{"infrastructure.templateRef", "infrastructure.ref"},
	{"controlPlane.templateRef", "controlPlane.ref"},
	{"controlPlane.machineInfrastructure.templateRef", "controlPlane.machineInfrastructure.ref"},
}

// asV1beta1 converts an object of Cluster API as its API server would. Releases before v1.9 have no status.v1beta2.
func asV1beta1(o *object, withV1beta2 bool) {
	group, version, _ := strings.Cut(o.GetAPIVersion(), "/")
	eachMap(o.Object, func(m map[string]any) {
		if text, _ := m["apiVersion"].(string); strings.HasSuffix(text, "cluster.x-k8s.io/v1beta2") {
			m["apiVersion"] = strings.TrimSuffix(text, "2") + "1"
		}
	})
	if !strings.HasSuffix(group, "cluster.x-k8s.io") || version != "v1beta2" {
		return
	}
	if spec, ok := o.Object["spec"].(map[string]any); ok {
		for _, paths := range olderSpec {
			moveField(spec, paths[0], paths[1])
		}
		if o.GetKind() == "KubeadmControlPlane" {
			moveField(spec, "strategy", "rolloutStrategy")
		}
		eachMap(spec, func(m map[string]any) { olderFields(m, o.GetNamespace()) })
	}
	status, ok := o.Object["status"].(map[string]any)
	if !ok {
		return
	}
	family, _, _ := strings.Cut(group, ".")
	for _, key := range []string{o.GetKind(), family} {
		for field, names := range olderStatus[key] {
			for _, name := range names {
				status[name], _, _ = unstructured.NestedBool(status, "initialization", field)
			}
		}
	}
	for _, field := range []string{"conditions", "readyReplicas", "availableReplicas", "upToDateReplicas", "controlPlane", "workers"} {
		moveField(status, field, "v1beta2."+field)
	}
	older, _, _ := unstructured.NestedMap(status, "deprecated", "v1beta1")
	// A provider that keeps no older conditions would have said the same in them.
	if newer, _, _ := unstructured.NestedSlice(status, "v1beta2", "conditions"); older == nil && newer != nil {
		for _, item := range newer {
			if c := item.(map[string]any); c["status"] == "False" {
				c["severity"] = "Warning"
			}
		}
		status["conditions"] = newer
	}
	for field, value := range older {
		status[field] = value
	}
	if ref, ok := status["nodeRef"].(map[string]any); ok {
		ref["apiVersion"], ref["kind"] = "v1", "Node"
	}
	if domains, ok := status["failureDomains"].([]any); ok {
		status["failureDomains"] = byName(domains, func(domain map[string]any) any { return map[string]any{"controlPlane": domain["controlPlane"]} })
	}
	delete(status, "deprecated")
	delete(status, "initialization")
	if !withV1beta2 {
		delete(status, "v1beta2")
	}
}

// olderFields converts what has another type in v1beta1: references, arguments and timeouts.
func olderFields(m map[string]any, namespace string) {
	if group, ok := m["apiGroup"].(string); ok {
		delete(m, "apiGroup")
		m["apiVersion"], m["namespace"] = group+"/v1beta1", namespace
	}
	for _, field := range []string{"extraArgs", "kubeletExtraArgs"} {
		if args, ok := m[field].([]any); ok {
			m[field] = byName(args, func(arg map[string]any) any { return arg["value"] })
		}
	}
	for _, field := range []string{"nodeDrainTimeout", "nodeVolumeDetachTimeout", "nodeDeletionTimeout", "nodeStartupTimeout", "timeout"} {
		moveField(m, "deletion."+field+"Seconds", field+"Seconds")
		if seconds, ok := m[field+"Seconds"]; ok {
			m[field] = fmt.Sprintf("%vs", seconds)
			delete(m, field+"Seconds")
		}
	}
}

func byName(list []any, value func(map[string]any) any) map[string]any {
	named := map[string]any{}
	for _, item := range list {
		if m, ok := item.(map[string]any); ok {
			named[fmt.Sprint(m["name"])] = value(m)
		}
	}
	return named
}

func moveField(m map[string]any, from, to string) {
	path := strings.Split(from, ".")
	if value, found, _ := unstructured.NestedFieldNoCopy(m, path...); found {
		unstructured.RemoveNestedField(m, path...)
		_ = unstructured.SetNestedField(m, value, strings.Split(to, ".")...) // Every parent is a map or absent.
	}
}
