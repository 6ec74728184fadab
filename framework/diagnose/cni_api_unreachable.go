package diagnose

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/internal/judge/facts"
)

const directAPI = "Give the CNI the control plane's endpoint (k8sServiceHost and k8sServicePort for Cilium, the ConfigMap kubernetes-services-endpoint for Calico, " +
	"else KUBERNETES_SERVICE_HOST and KUBERNETES_SERVICE_PORT), or install kube-proxy"

var cniAPIUnreachable = rule{"cni-api-unreachable", about{
	evidence: "There is no kube-proxy, the CNI has started and does not work, and its settings or its log show that it dials the API's Service address",
	grace:    "20 s if the control plane leaves kube-proxy out, else 60 s",
	fix:      "Give the CNI the control plane's endpoint, or install kube-proxy",
}, func(v *facts.View) []finding {
	cut := v.Network.CutOff()
	if cut == nil {
		return nil
	}
	f := finding{
		Cause: Cause{
			Objects: []string{facts.RefOf(cut.Workload.Object)},
			Message: fmt.Sprintf("%s dials the API at its %s, and there is no kube-proxy to serve it", cut.Workload, strings.TrimSpace("Service address "+cut.Address)),
			Fix:     directAPI, Consequences: withoutCNI(v),
		},
		since: cut.Since, grace: time.Minute,
		breaks: []check.Check{check.CNIReady}, blocks: behindCNI,
	}
	// A CCM on the pod network, or one that dials the same address, fails with it.
	for _, w := range v.CCMs {
		if v.Unready(w) != "" && !strings.Contains(fmt.Sprint(w.Spec.Containers), "KUBERNETES_SERVICE_HOST") {
			f.causes, f.blocks = []string{"ccm-failing"}, slices.Concat(behindCNI, behindCCM)
		}
	}
	if off, path := v.Network.ProxyOff(); off != nil {
		f.Objects, f.grace = append(f.Objects, facts.RefOf(off)), 20*time.Second
		f.Message += ": " + leavesOut(off, path)
	}
	if cut.Said != "" {
		f.Message += ". It says: " + facts.Brief(cut.Said)
	}
	return []finding{f}
}}

func leavesOut(off *facts.Object, path []string) string {
	return fmt.Sprintf("%s of %s leaves it out", strings.Join(path, "."), facts.Title(off))
}

var (
	// endpointValues are how each chart is told where the API is.
	endpointValues = map[string]*regexp.Regexp{
		"cilium":          regexp.MustCompile(`(?m)^[^#\n]*(k8sServiceHost["']?: *["']?[^\s"'#]|k8sServiceHostRef|apiServerURLs|kubeConfigPath|KUBERNETES_SERVICE_HOST)`),
		"tigera-operator": regexp.MustCompile(`(?m)^[^#\n]*kubernetesServiceEndpoint`),
	}
	// A variable or an action that stands alone may hold any values.
	unknownValues = regexp.MustCompile(`(?m)^\s*(\$\{|\{\{-? *(\.|toYaml|index))`)
)

var apiUnreachableForeseen = foresight{cniAPIUnreachable.code, "The control plane leaves kube-proxy out, and the CNI's manifest or values name no endpoint for the API", func(v *facts.View) []Mistake {
	off, path := v.Network.ProxyOff()
	if off == nil || v.Network.HasProxy() {
		return nil
	}
	mistake := func(who string, objects []string, field []string) []Mistake {
		return []Mistake{{Field: field, Cause: Cause{
			Objects: objects, Fix: directAPI,
			Message: fmt.Sprintf("%s would dial the API at its Service address, with no kube-proxy to serve it: %s", who, leavesOut(off, path)),
		}}}
	}
	if w := v.Network.ServiceDialler(); w != nil {
		return mistake(w.String(), []string{facts.RefOf(off), facts.RefOf(w.Object)}, path)
	}
	for _, d := range v.Deliveries {
		values, endpoint := facts.Str(d.By, "spec", "valuesTemplate"), endpointValues[d.Name]
		if d.Kind == "chart" && endpoint != nil && !endpoint.MatchString(values) && !unknownValues.MatchString(values) && !v.Network.HasConfigMap("kubernetes-services-endpoint") {
			return mistake("The chart "+d.Name+" of "+facts.Title(d.By), []string{facts.RefOf(d.By), facts.RefOf(off)}, []string{"spec", "valuesTemplate"})
		}
	}
	return nil
}}
