package config_test

import (
	"encoding/base64"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/config"
)

const (
	acmeHeader = "apiVersion: seatrial.dev/v1\nkind: Provider\nname: acme\n"
	oneCell    = "cells: [{name: a, cni: {name: cilium}}]\n"
)

func trialOf(provider string) string { return strings.Replace(header, "docker", provider, 1) }

func cloud(environment map[string]string) config.Options {
	o := options()
	o.Env, o.Catalog.Providers = env(environment), config.BundledProviders()
	o.Catalog.Suites = append(o.Catalog.Suites, config.Suite{Name: config.ContractSuite}, config.Suite{Name: config.ProviderUpgradeSuite}, config.Suite{Name: config.MoveSuite})
	return o
}

func TestAnUnknownProviderNeedsNoProfile(t *testing.T) {
	c := parse(t, trialOf("acme, previousVersion: v1.2")+"cells: [{name: a, cni: {name: cilium}, kubernetesVersion: v1.99.0, suites: [move, provider-upgrade, contract]}]", ".", cloud(nil))[0]
	equal(t, c.Setup.Provider.Profile, config.ProviderProfile{Name: "acme"})
	equal(t, []any{c.Missing, c.Template, c.KubernetesVersion, c.Suites}, []any{[]string(nil), "{release}/cluster-template.yaml", "v1.99.0", []string{"contract", "provider-upgrade", "move"}})

	_, err := config.Parse("t.yaml", []byte(header+"cells: [{name: a, cni: {name: cilium}, suites: [provider-upgrade]}]"), ".", cloud(nil))
	equal(t, err.Error(), "t.yaml:4: the suite provider-upgrade has no release to start from; add previousVersion to provider, or to an entry of providers")
}

func TestAUsersProfileTakesEachCellsVariables(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "p.yaml"), "\ufeff"+strings.ReplaceAll(acmeHeader+`stall: 7m
kinds: [AcmeMachine]
providerID: acme://\d+
ccm: {workloads: [{kind: Deployment, name: ccm}], version: major}
subnets: {workers: "${NET:=10.0.0.0/24}"}
variables: [TOKEN, {name: ZONE, default: north}]
sweep: [acme, "${ZONE}", "{cluster}"]
`, "\n", "\r\n"))
	cells := parse(t, trialOf("acme, profile: p.yaml")+`defaults: {cni: {name: cilium}}
cells: [{name: a}, {name: b, variables: {TOKEN: t, ZONE: south, NET: "10.1.0.0/24,fd00::/64"}}]`, dir, cloud(nil))
	a, b := cells[0].Setup.Provider.Profile, cells[1].Setup.Provider.Profile
	equal(t, a.Expected, snapshot.Provider{
		Kinds: []string{"AcmeMachine"}, IDFormat: `acme://\d+`, CCMVersion: "major", WorkerSubnets: []string{"10.0.0.0/24"},
		CCM: []snapshot.Workload{{Kind: "Deployment", Namespace: "kube-system", Name: "ccm"}},
	})
	equal(t, [][]string{a.Sweep, b.Sweep, b.Expected.WorkerSubnets, cells[0].Missing, cells[1].Missing},
		[][]string{{"acme", "north", "{cluster}"}, {"acme", "south", "{cluster}"}, {"10.1.0.0/24", "fd00::/64"}, {"TOKEN"}, nil})
	equal(t, cells[0].Timeouts.Stall, 7*time.Minute)
}

func TestMistakesInAProviderProfile(t *testing.T) {
	dir := t.TempDir()
	for text, want := range map[string]string{
		"providerId: x":                                      `p.yaml:4: unknown provider profile key "providerId": did you mean "providerID"?`,
		"providers: [{name: a}]":                             "p.yaml:4: type is missing",
		"providers: [{name: a, type: Manifest}]":             "p.yaml:4: the manifest a has no source",
		"providers: [{name: a, type: IPAM}]":                 `p.yaml:4: unknown type "IPAM"`,
		"templates: {variables: [IMAGE]}":                    "p.yaml:4: flavors is missing",
		"providerID: a(":                                     "p.yaml:4: providerID cannot be read",
		"ccm: {version: minor}":                              "p.yaml:4: workloads is missing",
		"sweep: [acme, delete, --all]":                       "p.yaml:4: sweep is not told what to work on; put {cluster} in an argument",
		`list: ["${NOWHERE}{cluster}"]`:                      "p.yaml:4: variable NOWHERE is not set",
		"subnets: {workers: 10.0.0.1}":                       `p.yaml:4: the subnet "10.0.0.1" is not a CIDR`,
		"variables: [TOKEN=hunter2]":                         "p.yaml:4: a variable's name must be letters, digits and underscores",
		"zone: north":                                        "p.yaml:4: zone must be a regular expression with {failureDomain} in it",
		"poolPromises: [etcd-quorum]":                        `p.yaml:4: unknown invariant of a pool "etcd-quorum"`,
		"upstream: {owners: {AcmeMachine: [Machine]}}":       "p.yaml:4: an entry of a kind's owners",
		"upstream: {changes: {machineTemplate: {cores: 4}}}": "p.yaml:4: a field",
		"components: releases/infra.yaml":                    "p.yaml:4: components is not an address",
		"":                                                   "t.yaml:3: the profile is of the provider acme, not other",
	} {
		write(t, filepath.Join(dir, "p.yaml"), acmeHeader+text)
		_, err := config.Parse("t.yaml", []byte(trialOf("other, profile: p.yaml")+oneCell), dir, cloud(nil))
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

func TestAllThatIsMissingIsNamedAtOnce(t *testing.T) {
	text := trialOf("stackit") + `agentRepository: example.com/${STACKIT_PROJECT_ID}/${STACKIT_REGION}
variables: {KEY: "${STACKIT_SERVICE_ACCOUNT_JSON_FILE}"}
cells: [{name: a, cni: {name: cilium}, resources: ["${STACKIT_PROJECT_ID}.yaml"], variables: {STACKIT_PROJECT_ID: late, STACKIT_MACHINE_TYPE: m}}]
`
	o := cloud(map[string]string{"STACKIT_IMAGE_ID": "i", "STACKIT_NETWORK_ID": ""})
	c := parse(t, text, ".", o)[0]
	equal(t, c.Missing, []string{
		"STACKIT_CLOUD_CONTROLLER_MANAGER_IMAGE", "STACKIT_NETWORK_ID", "STACKIT_PROJECT_ID", "STACKIT_SERVICE_ACCOUNT_JSON_B64 or STACKIT_SERVICE_ACCOUNT_JSON_FILE",
	})
	equal(t, c.Variables["STACKIT_SERVICE_ACCOUNT_JSON_B64"], "${STACKIT_SERVICE_ACCOUNT_JSON_B64}")

	_, err := config.Parse("t.yaml", []byte(text+"maxParallel: ${OTHER}"), ".", o)
	if err == nil || !strings.HasPrefix(err.Error(), "t.yaml:7: variable OTHER is not set") || strings.Contains(err.Error(), "\n") {
		t.Errorf("got %v, want only OTHER", err)
	}
}

func TestTheServiceAccountIsReadFromItsFile(t *testing.T) {
	const b64, file = "STACKIT_SERVICE_ACCOUNT_JSON_B64", "STACKIT_SERVICE_ACCOUNT_JSON_FILE"
	dir := t.TempDir()
	write(t, filepath.Join(dir, "key.json"), "\ufeff{}")
	text := trialOf("stackit") + "variables: {" + file + ": key.json}\ncells: [{name: a, cni: {name: cilium}, upgradeFrom: v1.33.4}]"
	c, want := parse(t, text, dir, cloud(nil))[0], base64.StdEncoding.EncodeToString([]byte("{}"))
	equal(t, []string{c.Variables[b64], c.UpgradeFrom[0].Variables[b64], c.Setup.Provider.Variables[b64]}, []string{want, want, want})
	equal(t, []string{c.UpgradeFrom[0].Variables["KUBERNETES_APT_REPOSITORY_MINOR"], c.Variables["KUBERNETES_APT_REPOSITORY_MINOR"]}, []string{"v1.33", "v1.34"})

	for _, tt := range []struct {
		environment map[string]string
		missing     bool
		hints       int
	}{{map[string]string{b64: "e30="}, false, 0}, {map[string]string{b64: ""}, true, 0}, {map[string]string{file: "hunter2"}, true, 1}} {
		trial, err := config.Parse("t.yaml", []byte(text), dir, cloud(tt.environment))
		equal(t, err, nil)
		equal(t, []any{slices.Contains(trial.Cells[0].Missing, b64+" or "+file), len(trial.Hints), strings.Contains(trial.Hints.Error(), "hunter2")}, []any{tt.missing, tt.hints, false})
	}
}

func TestTheBundledProfilesKnowTheirIDs(t *testing.T) {
	const uuid, azure = "0b6c1c52-7f3e-4a57-9c1d-52f1a0e5d9aa", "azure:///subscriptions/s/resourceGroups/rg/providers/Microsoft.Compute/"
	ids := map[string][]string{
		"docker": {"docker:////a-md-0-x"}, "azure": {azure + "virtualMachines/vm", azure + "virtualMachineScaleSets/set/virtualMachines/0"},
		"aws": {"aws:///eu-west-1a/i-0abc"}, "gcp": {"gce://p/z/n"}, "openstack": {"openstack:///" + uuid, "openstack://north/" + uuid},
		"stackit": {"stackit://" + uuid}, "nutanix": {"nutanix://" + uuid}, "vsphere": {"vsphere://" + strings.ToUpper(uuid)},
		"hetzner": {"hcloud://1", "hcloud://bm-1", "hrobot://1"}, "metal3": {"metal3://ns/host/machine", "metal3://" + uuid}, "proxmox": {"proxmox://" + uuid},
		"kubevirt": {"kubevirt://vm"},
	}
	equal(t, len(config.BundledProviders()), len(ids))
	for _, profile := range config.BundledProviders() {
		format := regexp.MustCompile(`^(?:` + parse(t, trialOf(profile.Name)+oneCell, ".", cloud(nil))[0].Setup.Provider.Profile.Expected.IDFormat + `)$`)
		for owner, own := range ids {
			for _, id := range own {
				if format.MatchString(id) != (owner == profile.Name) || format.MatchString(strings.Replace(id, "://", ":/", 1)) {
					t.Errorf("%s misjudges %s", profile.Name, id)
				}
			}
		}
	}
}
