package config_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/seatrial/seatrial/internal/config"
)

// The lists are what each release's cluster-template.yaml has no usable default for, without the credentials.
func TestAReleasedTemplatesVariablesAreMissingOnlyWhereItIsUsed(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "own.yaml"), "kind: Cluster")
	for provider, want := range map[string]string{
		"aws":     "AWS_CONTROL_PLANE_MACHINE_TYPE AWS_NODE_MACHINE_TYPE AWS_SSH_KEY_NAME",
		"azure":   "CI_RG USER_IDENTITY",
		"gcp":     "GCP_CONTROL_PLANE_MACHINE_TYPE GCP_NETWORK_NAME GCP_NODE_MACHINE_TYPE IMAGE_ID",
		"hetzner": "HCLOUD_CONTROL_PLANE_MACHINE_TYPE HCLOUD_REGION HCLOUD_WORKER_MACHINE_TYPE SSH_KEY_NAME",
		"openstack": "OPENSTACK_CONTROL_PLANE_MACHINE_FLAVOR OPENSTACK_DNS_NAMESERVERS OPENSTACK_EXTERNAL_NETWORK_ID OPENSTACK_FAILURE_DOMAIN " +
			"OPENSTACK_IMAGE_NAME OPENSTACK_NODE_MACHINE_FLAVOR OPENSTACK_SSH_KEY_NAME",
		"proxmox": "BOOT_VOLUME_DEVICE BRIDGE CONTROL_PLANE_ENDPOINT_IP DNS_SERVERS GATEWAY IP_PREFIX NODE_IP_RANGES PROXMOX_SOURCENODE TEMPLATE_VMID VM_SSH_KEYS",
		"vsphere": "CONTROL_PLANE_ENDPOINT_IP VSPHERE_DATACENTER VSPHERE_DATASTORE VSPHERE_FOLDER VSPHERE_NETWORK VSPHERE_RESOURCE_POOL " +
			"VSPHERE_SSH_AUTHORIZED_KEY VSPHERE_STORAGE_POLICY VSPHERE_TEMPLATE VSPHERE_TLS_THUMBPRINT",
	} {
		text := trialOf(provider) + "defaults: {cni: {name: cilium}}\ncells: [{name: a}, {name: b, template: own.yaml}, {name: c, flavor: managed}]"
		cells := parse(t, text, dir, cloud(nil))
		onlyReleased := slices.DeleteFunc(cells[0].Missing, func(name string) bool { return slices.Contains(cells[1].Missing, name) })
		equal(t, strings.Join(onlyReleased, " "), want)
		equal(t, cells[2].Missing, cells[1].Missing)
	}
}

func TestATemplatesVariableMayBeEmptyAndItsCCMFollowsKubernetes(t *testing.T) {
	text := trialOf("aws") + "cells: [{name: a, cni: {name: cilium}, upgradeFrom: v1.33.4}]"
	c := parse(t, text, ".", cloud(map[string]string{"AWS_SSH_KEY_NAME": "", "AWS_REGION": "", "AWS_NODE_MACHINE_TYPE": "t3.large"}))[0]
	equal(t, c.Missing, []string{"AWS_B64ENCODED_CREDENTIALS", "AWS_CONTROL_PLANE_MACHINE_TYPE", "AWS_REGION"})
	const ccm = "KUBERNETES_AWS_CCM_VERSION"
	equal(t, []string{c.UpgradeFrom[0].Variables[ccm], c.Variables[ccm]}, []string{"v1.33.0", "v1.34.0"})
}

func TestAProfileBringsWhatItsProviderNeeds(t *testing.T) {
	others := func(provider, dir string) []config.Release {
		return parse(t, trialOf(provider)+oneCell, dir, cloud(nil))[0].Setup.Provider.Others
	}
	equal(t, others("proxmox", "."), []config.Release{{Name: "in-cluster", Type: "IPAMProvider", Version: "v1.1.0"}})
	equal(t, others("openstack", "."), []config.Release{{
		Name: "openstack-resource-controller", Type: config.PlainManifest, Version: "v2.4.0",
		URL: "https://github.com/k-orc/openstack-resource-controller/releases/download/{version}/install.yaml",
	}})

	dir := t.TempDir()
	write(t, filepath.Join(dir, "operator.yaml"), "kind: Namespace")
	write(t, filepath.Join(dir, "p.yaml"), acmeHeader+"providers: [{name: operator, type: Manifest, manifest: operator.yaml}]")
	equal(t, others("acme, profile: p.yaml", dir), []config.Release{{Name: "operator", Type: config.PlainManifest, Manifest: filepath.Join(dir, "operator.yaml")}})
}

func TestHetznersSecretHasBothItsNames(t *testing.T) {
	objects := parse(t, trialOf("hetzner")+oneCell, ".", cloud(nil))[0].Setup.Provider.Profile.Objects
	for _, name := range []string{"hcloud", "hetzner"} {
		if !strings.Contains(objects, "name: "+name+"\n") {
			t.Errorf("there is no Secret %s in\n%s", name, objects)
		}
	}
}

func TestAnImportedProviderReplacesTheProfilesOfThatName(t *testing.T) {
	o := importOptions(nil)
	o.Catalog.Providers = []config.ProviderProfile{{Name: "tin", Providers: []config.Release{
		{Name: "cluster-api", Type: config.PlainManifest}, {Name: "in-cluster", Type: "IPAMProvider"},
	}}}
	var got []string
	for _, release := range parse(t, importing, repository(t, everyE2EKey), o)[0].Setup.Provider.Others {
		got = append(got, release.Name+" "+release.Type)
	}
	equal(t, got, []string{"cluster-api CoreProvider", "in-cluster IPAMProvider"})
}
