// Package recognition holds what the checks need to know about particular CNIs and cloud controller managers.
package recognition

import (
	"sync"

	"sigs.k8s.io/yaml"

	"github.com/seatrial/seatrial/data"
)

// Table is the content of recognition.yaml, which explains the fields.
type Table struct {
	CNIs                   []CNI            `json:"cnis"`
	NotCNI                 *Pattern         `json:"notCNI"`
	PolicyEnforcers        []PolicyEnforcer `json:"policyEnforcers"`
	CCM                    *Pattern         `json:"ccm"`
	NotCCM                 *Pattern         `json:"notCCM"`
	CCMs                   []CCM            `json:"ccms"`
	NoBalancers            *Pattern         `json:"noBalancers"`
	OnlyBalancers          *Pattern         `json:"onlyBalancers"`
	ManagedControlPlanes   *Pattern         `json:"managedControlPlanes"`
	TrueRoleLabel          *Pattern         `json:"trueRoleLabel"`
	InfrastructureManagers *Pattern         `json:"infrastructureManagers"`
	RebootAgent            RebootAgent      `json:"rebootAgent"`
	System                 *Pattern         `json:"system"`
	DNS                    *Pattern         `json:"dns"`
	VirtualNode            VirtualNode      `json:"virtualNode"`
}

// VirtualNode describes the Nodes that stand for a service and not for a machine.
type VirtualNode struct {
	Labels map[string]*Pattern `json:"labels"`
	Taint  string              `json:"taint"`
}

// RebootAgent describes the DaemonSets that follow kured's contract.
type RebootAgent struct {
	Match *Pattern `json:"match"`
	// Lock is the lock's annotation, where no flag names another.
	Lock string `json:"lock"`
}

// CNI describes one network plugin.
type CNI struct {
	Name  string   `json:"name"`
	Match *Pattern `json:"match"`
	// ReportsUp says that the agent has no readiness probe, and clears its Node's NetworkUnavailable once it works.
	ReportsUp bool `json:"reportsUp"`
	// Pools are where the plugin is told its address ranges.
	Pools []Setting `json:"pools"`
	// NodeRanges, if present and in force, says that the plugin needs each Node's spec.podCIDR.
	NodeRanges *Setting `json:"nodeRanges"`
	// OwnAddresses, if present and in force, says that pod addresses need not come from the Cluster's pod range.
	OwnAddresses *Setting `json:"ownAddresses"`
	// NeedsProxy, if present and in force, says that the plugin does not do kube-proxy's work.
	NeedsProxy *Setting `json:"needsProxy"`
}

// PolicyEnforcer describes a program that enforces NetworkPolicy.
type PolicyEnforcer struct {
	Name  string   `json:"name"`
	Match *Pattern `json:"match"`
	// Flag, given as false, or any of Unless in force, switches the enforcement off.
	Flag   string    `json:"flag"`
	Unless []Setting `json:"unless"`
	// L7Proxy, if present and in force, says that HTTPPolicy can be enforced too, unless L7Unless is in force as well.
	L7Proxy    *Setting       `json:"l7Proxy"`
	L7Unless   *Setting       `json:"l7Unless"`
	HTTPPolicy map[string]any `json:"httpPolicy"`
}

// Setting is a place in a CNI's configuration. One that names no ConfigMap is always in force.
type Setting struct {
	ConfigMap *Pattern `json:"configMap"`
	Key       string   `json:"key"`
	// Field is a field of the JSON under Key.
	Field string `json:"field"`
	// Env is a variable of the plugin's containers.
	Env  string     `json:"env"`
	When *Condition `json:"when"`
}

// Condition holds when a key of the ConfigMap has one of the values.
type Condition struct {
	Key string   `json:"key"`
	In  []string `json:"in"`
}

// CCM describes the cloud controller managers whose image matches.
type CCM struct {
	Image *Pattern `json:"image"`
	// Tie is the part of the image's version that equals Kubernetes' minor: "minor", "major" or "none".
	Tie string `json:"tie"`
	// SameMinor programs may not be one minor behind.
	SameMinor bool `json:"sameMinor"`
	// Leaderless programs hold no Lease.
	Leaderless bool `json:"leaderless"`
}

var table = sync.OnceValue(func() *Table {
	var t Table
	source, err := data.Files.ReadFile("recognition.yaml")
	if err == nil {
		err = yaml.UnmarshalStrict(source, &t)
	}
	if err != nil {
		panic("the embedded recognition.yaml is invalid: " + err.Error())
	}
	return &t
})

// Known returns the embedded table, which callers must not change.
func Known() *Table { return table() }
