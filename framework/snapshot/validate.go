package snapshot

import (
	"encoding/json"
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/seatrial/seatrial/internal/kube/convert"
	"github.com/seatrial/seatrial/internal/kube/manifest"
)

// typed are the kinds that checks read through Kubernetes' own types.
var typed = map[string]func() any{
	"v1 Node":                                         func() any { return &corev1.Node{} },
	"v1 Pod":                                          func() any { return &corev1.Pod{} },
	"apps/v1 DaemonSet":                               func() any { return &appsv1.DaemonSet{} },
	"apps/v1 Deployment":                              func() any { return &appsv1.Deployment{} },
	"apps/v1 StatefulSet":                             func() any { return &appsv1.StatefulSet{} },
	"coordination.k8s.io/v1 Lease":                    func() any { return &coordinationv1.Lease{} },
	"policy/v1 PodDisruptionBudget":                   func() any { return &policyv1.PodDisruptionBudget{} },
	"rbac.authorization.k8s.io/v1 Role":               func() any { return &rbacv1.Role{} },
	"rbac.authorization.k8s.io/v1 ClusterRole":        func() any { return &rbacv1.ClusterRole{} },
	"rbac.authorization.k8s.io/v1 RoleBinding":        func() any { return &rbacv1.RoleBinding{} },
	"rbac.authorization.k8s.io/v1 ClusterRoleBinding": func() any { return &rbacv1.ClusterRoleBinding{} },
}

// validate refuses an object that no API server would have returned, since a check would misread it.
func validate(objects []manifest.Object, converter convert.Converter) error {
	for _, o := range objects {
		blank, ok := typed[o.GetAPIVersion()+" "+o.GetKind()]
		if !ok || converter.Into(o.Object, blank()) == nil {
			continue
		}
		// Unlike the unstructured converter, the JSON decoder names the field at fault.
		raw, err := json.Marshal(o.Object)
		if err == nil {
			err = json.Unmarshal(raw, blank())
		}
		if err != nil {
			return &manifest.Error{Line: o.Line, Problem: fmt.Sprintf("%s %s is malformed: %v", o.GetKind(), o.GetName(), err)}
		}
	}
	return nil
}
