package explain

import (
	"slices"

	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/internal/run/cell"
	"github.com/seatrial/seatrial/internal/scenario/addons"
)

// proves describes the checks that a sequence of steps proves, and no one function. A test requires a sentence for each.
var proves = map[string]string{
	"pod-network":     "Pods reach each other between every pair of Nodes, over TCP and UDP, also with large payloads.",
	"service-network": "Pods reach each Node's pod by its Service and its NodePort.",
	"dns":             "A Service's name leads to its pod.",
	"network-policy":  "A policy stops what it denies, and nothing else.",
	"load-balancer":   "A load balancer comes, serves and goes with its Service.",

	"addon-install": "An addon runs, after its dependency.",
	"addon-values":  "A new value reaches every pod.",
	"addon-drift":   "A field that was edited by hand is put back.",
	"addon-upgrade": "The pods run the new version.",
	"addon-once":    "An addon in the mode `Once` takes no change.",
	"addon-removal": "Nothing of a removed addon is left.",

	"upgraded":                   "Every Node has reached the new version.",
	"reboot-held":                "A blocking pod holds its Node's reboot until it ends.",
	"rebooted-twice":             "A Node can be rebooted again.",
	"reboot-opt-out":             "A Node that has opted out is left alone.",
	"harmless-updates-applied":   "Harmless OS updates are applied with no drain.",
	"updates-only-annotated":     "With automatic updates off, Nodes are annotated and nothing more.",
	"disruptive-updates-applied": "Disruptive OS updates are applied in turn, after a drain.",
	"ccm-removed-node":           "The CCM removes the Node of a destroyed instance.",
	"machine-replaced":           "A health check replaces that Machine.",
	"nodes-wait-for-cni":         "Nodes are NotReady until a CNI comes.",
	"scaled":                     "At each size every check holds, and nothing is over.",

	"conformance-started":   "No Node kept Kubernetes' own tests from starting.",
	"conformance-passed":    "At least one of those specs ran, and none failed.",
	"conformance-complete":  "The run came to its end, and every spec that was selected has a result.",
	"conformance-certified": "Every spec of the version's own list passed. It applies only in the mode `certified-conformance`.",
	"sonobuoy-plugins":      "Each of Sonobuoy's other plugins passed a test, and failed none.",

	"providers-upgraded":     "clusterctl upgrades the providers, and the new controllers reconcile the cluster.",
	"upgrade-keeps-machines": "That upgrade replaces no Machine and no Node.",
	"scales-after-upgrade":   "The new controllers add a worker and remove one.",
	"contract-crds":          "The provider's CRDs have the contract's label, scope, names and mandatory fields.",
	"owner-references":       "The owner references of the cluster's objects lead to the Cluster.",
	"finalizers":             "The Cluster, its Machines and their infrastructure have finalizers.",
	"objects-quiet":          "A settled cluster's objects stop changing.",
	"pause-respected":        "The provider leaves a paused Cluster alone, and takes it up again afterwards.",
	"move-complete":          "clusterctl moves the cluster, with all that its objects name.",
	"move-keeps-machines":    "That move replaces no Machine and no Node, and every check holds on the target.",
}

func (m *Manual) addProbes() { m.addChecks("Probes", cluster.ProbeIDs()) }

func (m *Manual) addSuites() {
	m.addChecks("The suite "+cell.AddonsSuite, addons.IDs())
	for _, suite := range cell.ConfigOptions(nil).Catalog.Suites {
		m.addChecks("The suite "+suite, cell.OperationIDs(suite))
	}
}

func (m *Manual) addChecks(from string, ids []string) {
	for _, id := range ids {
		if !slices.ContainsFunc(m.Checks, func(c Check) bool { return c.ID == id }) {
			m.Checks = append(m.Checks, Check{id, from, proves[id]})
		}
	}
}
