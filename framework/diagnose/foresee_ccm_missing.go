package diagnose

import (
	"fmt"
	"slices"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/recognition"
)

var foreseeCCMMissing = foresight{"ccm-missing", "A warning: kubelets are given `cloud-provider: external`, and nothing in the files installs a CCM", func(v *facts.View) []Mistake {
	// A CCM that is only expected of the template has to be found in it.
	if v.Intent().NoCCM || len(v.CCMs) > 0 || v.Delivering.Sent(snapshot.RoleCCM) || v.Managed() || filesMayBringCCM(v) {
		return nil
	}
	for _, n := range v.Future.FutureNodes() {
		for _, arg := range n.KubeletArgs() {
			if arg.Name == "cloud-provider" && arg.Value == "external" {
				return []Mistake{{Warning: true, Field: arg.Path, Cause: Cause{
					Objects: []string{facts.RefOf(n.Config)},
					Message: fmt.Sprintf("%s gives the kubelet cloud-provider: external, and nothing in these files installs a cloud controller manager. Until one runs, Nodes keep the taint %s",
						facts.Title(n.Config), facts.CloudTaint),
					Fix: "Install the provider's CCM separately, or deliver it with a ClusterResourceSet or HelmChartProxy whose selector matches the Cluster's labels",
				}}}
			}
		}
	}
	return nil
}}

func filesMayBringCCM(v *facts.View) bool {
	known := recognition.Known()
	namesCCM := known.CCM.MatchString
	if asked, _ := v.Future.RequestedAddons(); asked["ccm"] != nil || v.Cloud.HostsCCM() {
		return true
	}
	// kubeadm's own files and commands can start one, as a static pod or with kubectl.
	if cp := v.Future.FutureControlPlane(); cp != nil {
		config := facts.Field[map[string]any](cp.Object, "spec", "kubeadmConfigSpec")
		words := facts.Items[string](config, "postKubeadmCommands")
		for _, file := range facts.Items[map[string]any](config, "files") {
			words = append(words, facts.Field[string](file, "path"))
		}
		if slices.ContainsFunc(words, namesCCM) {
			return true
		}
	}
	return slices.ContainsFunc(v.Future.PossibleDeliveries(), func(d *facts.Delivery) bool {
		if d.Kind == "chart" {
			return facts.Unknown(d.Name) || (namesCCM(d.Name) || namesCCM(d.By.GetName())) && !known.NotCCM.MatchString(d.Name)
		}
		return v.Delivering.MayCarry(d, snapshot.RoleCCM)
	})
}
