package diagnose

import (
	"fmt"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"

	"github.com/seatrial/seatrial/internal/judge/facts"
)

var foreseeCCMVersionSkew = foresight{"ccm-version-skew", ccmSkewEvidence, func(v *facts.View) []Mistake {
	minor, known := facts.Minor(v.Future.KubernetesVersion())
	var found []Mistake
	for _, w := range v.CCMs {
		ccm := v.CCMVersionOf(w)
		if !known || facts.Unknown(ccm.Image) || ccm.Minor == minor || ccm.Untied || ccm.Minor == 0 || !ccm.Tied && ccm.Minor < firstExternalMinor {
			continue
		}
		main := slices.IndexFunc(w.Spec.Containers, func(c corev1.Container) bool { return c.Image == ccm.Image })
		m := Mistake{Warning: !ccm.Tied || ccm.MayLag(minor), Field: w.SpecPath("containers", strconv.Itoa(main), "image"), Cause: Cause{
			Objects: []string{facts.RefOf(w.Object)},
			Message: fmt.Sprintf("%s has the image %s, which is made for Kubernetes 1.%d, and the cluster is to be at %s", w, ccm.Image, ccm.Minor, v.Future.KubernetesVersion()),
			Fix:     fmt.Sprintf("Use the CCM's release for Kubernetes 1.%d", minor),
		}}
		if !ccm.Tied {
			m.Message = fmt.Sprintf("%s has the image %s, and the cluster is to be at %s. That is a skew if this provider's versions follow Kubernetes'", w, ccm.Image, v.Future.KubernetesVersion())
		} else if m.Warning {
			m.Message += lagIsAllowed
		}
		found = append(found, m)
	}
	return found
}}

var foreseeVersionSkew = foresight{"version-skew", "A MachineDeployment or MachinePool asks for a minor that is newer than the control plane's, or too old for it", func(v *facts.View) []Mistake {
	server, known := facts.Minor(v.Future.KubernetesVersion())
	var found []Mistake
	for _, group := range v.Future.WorkerGroups() {
		field := []string{"spec", "template", "spec", "version"}
		asked := facts.Str(group, field...)
		minor, ok := facts.Minor(asked)
		// Kubelets have been allowed a third minor since 1.25.
		oldest := min(max(server-3, 25), server-2)
		if !known || !ok || facts.Unknown(asked) || oldest <= minor && minor <= server {
			continue
		}
		problem := "too old for"
		if minor > server {
			problem = "newer than"
		}
		found = append(found, Mistake{Field: field, Cause: Cause{
			Objects: []string{facts.RefOf(group)},
			Message: fmt.Sprintf("%s asks for %s, %s the control plane's %s", facts.Title(group), asked, problem, v.Future.KubernetesVersion()),
			Fix:     fmt.Sprintf("Give the workers the control plane's version. Its API server serves kubelets from 1.%d to 1.%d", oldest, server),
		}})
	}
	return found
}}
