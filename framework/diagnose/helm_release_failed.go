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

// A helmFault is one way to read a failed condition. CAAPH has one reason for all that Helm can say, so only the words tell them apart.
type helmFault struct {
	words      *regexp.Regexp
	blame, fix string
	grace      time.Duration
}

var (
	// A template may read a field that a provider has yet to fill in.
	badValues = helmFault{
		regexp.MustCompile(`values are not|failed to parse .*\.yaml|values don't meet|execution error at|[pP]arse error (at|on)|template: \S+:\d|at <\.|error calling `),
		"The values are at fault", "Correct spec.valuesTemplate", 30 * time.Second,
	}
	// helmFaults are tried in order. The last fits any words.
	helmFaults = []helmFault{
		{
			regexp.MustCompile(`(?i)cluster unreachable|cluster reachability|^reading release|^query: failed`),
			"The controller cannot use the workload cluster's API", "Check the Cluster's kubeconfig Secret, and the way to its endpoint from the management cluster", 150 * time.Second,
		},
		badValues,
		{
			regexp.MustCompile(`no such chart|not found in \S+ repository|(index\.yaml|\.tgz) : 404|FetchReference.*not found|\S/\S+:\S+: not found|[uU]nable to locate any tags|[cC]ould not locate a version`),
			"The chart's host answers, and has no such chart or version", "Correct spec.repoURL, spec.chartName or spec.version", 30 * time.Second,
		},
		{
			regexp.MustCompile(`host refuses|(index\.yaml|\.tgz) : 40[13]|response status code 40[13]|failed to authorize|pull access denied|basic credential not found`),
			"The chart's host refuses access", "Check spec.credentials, and spec.repoURL and spec.chartName, since registries also refuse what they do not have", time.Minute,
		},
		{
			regexp.MustCompile(`^fetching chart|not a valid chart repository|failed to (fetch|download|do request)|FetchReference|/v2/\S+/(manifests|tags|blobs)/|\.tgz"`),
			"The chart's host is at fault, or the way to it, and not the values", "Check that the management cluster can reach spec.repoURL, and trusts it: spec.tlsConfig counts only for oci://", 150 * time.Second,
		},
		{
			regexp.MustCompile(`is invalid|error validating|cannot be handled as|cannot unmarshal`),
			"The cluster refuses what the chart makes of the values", "Correct the field that is named, through spec.valuesTemplate or another spec.version", time.Minute,
		},
		{regexp.MustCompile(``), "Helm's words do not say what is at fault", "Start from that message and the log of the Helm addon controller", 150 * time.Second},
	}
	unreadRoot = helmFault{
		regexp.MustCompile(`failed to (get object|retrieve)`),
		"The controller cannot read an object that the values are rendered from", "Check that the object exists, and that the Helm addon controller may read it", 150 * time.Second,
	}
	unreadSecret = helmFault{nil, "A Secret that is needed to fetch the chart cannot be read", "Correct spec.credentials or spec.tlsConfig, or create the Secret", 30 * time.Second}
)

var helmReleaseFailed = rule{"helm-release-failed", about{
	evidence: "A chart proxy or release proxy reports a failure. It says whether the values, the chart's host or the cluster is at fault",
	grace:    "30 s for bad values or an absent chart or Secret, 60 s for a refusal, else 150 s",
	fix:      "Fix the values, the chart's name and version, or the way to its host",
}, func(v *facts.View) []finding {
	// Nothing is installed earlier, and a condition that has been False all along keeps its first time.
	initialised := facts.ConditionOf(v.Cluster(), "ControlPlaneInitialized")
	if !initialised.True() {
		return nil
	}
	var found []finding
	for _, d := range v.Deliveries {
		if d.Kind != "chart" || d.Waiting == "" {
			continue
		}
		witness, said, fault := helmFailure(v, d)
		if witness == nil || helmBusy.MatchString(said.Message) {
			continue
		}
		f := finding{
			Cause: Cause{
				Objects: slices.Compact([]string{facts.RefOf(d.By), facts.RefOf(witness)}),
				Message: fmt.Sprintf("The chart %s cannot be delivered. %s. %s says %s", d.Name, fault.blame, facts.Title(witness), said),
				Fix:     fmt.Sprintf("%s (%s)", fault.fix, facts.Title(d.By)),
			},
			since: facts.Latest(d.At, initialised.Since, said.Since, facts.ConditionOf(witness, "ClusterAvailable").Since), grace: fault.grace,
			breaks: []check.Check{check.AddonsDelivered},
		}
		f.blockBehind(v, d)
		found = append(found, f)
	}
	return found
}}

// helmFailure returns the proxy whose condition says that the delivery failed, or nil.
func helmFailure(v *facts.View, d *facts.Delivery) (*facts.Object, facts.Condition, helmFault) {
	if said, ok := failedFor(d.By, "HelmReleaseProxySpecsUpToDate", "ValueParsingFailed"); ok && !ofAnotherCluster(v, d.By, said) {
		if unreadRoot.words.MatchString(said.Message) {
			return d.By, said, unreadRoot
		}
		// CAAPH quotes the whole template, which may hold secrets, before what is wrong with it.
		if start, end := strings.Index(said.Message, "template string '"), strings.LastIndex(said.Message, "' on cluster '"); start >= 0 && end > start {
			said.Message = said.Message[:start] + "template" + said.Message[end+1:]
		}
		return d.By, said, badValues
	}
	if said, ok := failedFor(d.Release, "ClusterAvailable", "GetCredentialsFailed", "GetCACertificateFailed"); ok {
		return d.Release, said, unreadSecret
	}
	if said, ok := failedFor(d.Release, "HelmReleaseReady", "HelmInstallOrUpgradeFailed"); ok {
		return d.Release, said, helmFaults[slices.IndexFunc(helmFaults, func(f helmFault) bool { return f.words.MatchString(said.Message) })]
	}
	return nil, facts.Condition{}, helmFault{}
}

// failedFor passes over a condition that speaks of an earlier spec.
func failedFor(proxy *facts.Object, condition string, reasons ...string) (facts.Condition, bool) {
	said := facts.ConditionOf(proxy, condition)
	if said.Status != "False" || !slices.Contains(reasons, said.Reason) {
		return said, false
	}
	observed := int64(facts.Int(proxy, "status", "observedGeneration"))
	return said, observed == 0 || observed >= proxy.GetGeneration()
}

// ofAnotherCluster reports whether a chart proxy's condition, which all its Clusters share, names only one that is not being judged.
func ofAnotherCluster(v *facts.View, proxy *facts.Object, said facts.Condition) bool {
	names := func(name string) bool {
		return strings.Contains(said.Message, "Cluster "+name+":") || strings.Contains(said.Message, "on cluster '"+name+"'")
	}
	return !names(v.Cluster().GetName()) && slices.ContainsFunc(facts.Items[map[string]any](proxy.Object, "status", "matchingClusters"),
		func(cluster map[string]any) bool { return names(facts.Field[string](cluster, "name")) })
}
