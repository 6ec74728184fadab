package config

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/seatrial/seatrial/data"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
)

// ProviderProfile is what differs between infrastructure providers.
type ProviderProfile struct {
	// File is the profile's name in errors.
	File, Name string
	// Components is the address of a release's components file, in which {version} is replaced. Empty means clusterctl's.
	Components string
	// List prints a cluster's cloud resources, one a line. Sweep deletes them. BootLog prints a machine's boot log, and Destroy deletes its instance.
	// Each is a program and its arguments, or nil. {cluster} is replaced, and in the last two {machine} and {providerID}.
	List, Sweep, BootLog, Destroy []string
	// Stall is the default of timeouts.stall, if it is not zero.
	Stall time.Duration
	// Proxy is the default of a cell's.
	Proxy string
	// Expected goes into each cell's Intent.
	Expected snapshot.Provider
	// OwnNetwork is the dotted path of a field of the infrastructure cluster which, when set, says that the network is the user's.
	OwnNetwork string
	// Variables must each have a value, or the cell is not run.
	Variables []ProviderVariable
	// TemplateVariables must be set too, if only to nothing, in a cell that takes one of Flavors from the release.
	Flavors           []string
	TemplateVariables []ProviderVariable
	// Providers are the further providers and manifests that it needs in the management cluster.
	Providers []Release
	Shared    SharedInputs
	// Zone is a regular expression for the zone of a Node in the failure domain [DomainPlaceholder]. Empty means that name itself.
	Zone string
	// PoolPromises are the invariants that the rollout of its MachinePools keeps.
	PoolPromises []string
	// Objects is a manifest for each cell's namespace, with its variables unexpanded.
	Objects string
	// lines holds the line of each top-level key.
	lines map[string]int
}

// ProviderVariable is a credential, or another variable that a provider needs.
type ProviderVariable struct {
	Name string
	// If it is not set, its value is the base64 of the file that the variable Base64Of names, or else the expanded Default.
	Base64Of, Default string
}

const providerKind = "Provider"

// DomainPlaceholder stands for a failure domain's name in a profile's zone.
const DomainPlaceholder = "{failureDomain}"

var (
	providerProfileKeys = names{what: "provider profile key", valid: []string{
		"apiVersion", "kind", "name", "components", "providers", "stall", "kinds", "providerID", "ccm", "subnets", "network",
		"variables", "templates", "objects", "list", "sweep", "bootLog", "destroy", "proxy", "upstream", "zone", "poolPromises",
	}}
	ccmKeys              = names{what: "ccm key", valid: []string{"workloads", "version", "sameMinor"}}
	ccmVersionRules      = names{what: "version rule", valid: []string{"minor", "major", "none"}}
	subnetKeys           = names{what: "subnets key", valid: []string{"controlPlane", "workers", "ownNetwork"}}
	templatesKeys        = names{what: "templates key", valid: []string{"flavors", "variables"}}
	providerVariableKeys = names{what: "variable key", valid: []string{"name", "base64Of", "default"}}

	kindName  = regexp.MustCompile(`^[A-Z][A-Za-z0-9]*$`)
	fieldPath = regexp.MustCompile(`^spec(\.\w+)+$`)
)

// BundledProviders returns the profiles of data/providers. A mistake in one is a programming error, which a test finds.
var BundledProviders = sync.OnceValue(func() []ProviderProfile {
	files, _ := fs.Glob(data.Files, "providers/*.yaml") // fails only on a bad pattern
	var profiles []ProviderProfile
	for _, file := range files {
		text, readErr := data.Files.ReadFile(file)
		profile, err := parseProviderProfile("data/"+file, text)
		if err := errors.Join(readErr, err); err != nil {
			panic(err)
		}
		profiles = append(profiles, profile)
	}
	return profiles
})

func loadProviderProfile(path string) (ProviderProfile, error) {
	text, err := ReadText(path)
	if err != nil {
		return ProviderProfile{}, err
	}
	return parseProviderProfile(path, text)
}

func parseProviderProfile(name string, text []byte) (ProviderProfile, error) {
	root, err := document(name, text, providerKind)
	if err != nil {
		return ProviderProfile{}, err
	}
	r := &reader{file: name, dir: filepath.Dir(name), literal: true, flattened: map[*yaml.Node]*[]entry{}}
	f := r.fields(root, "the profile", "keys and values, starting with apiVersion: "+apiVersion, providerProfileKeys)
	r.need(root, f, "apiVersion", apiVersion, "kind", providerKind, "name", "my-provider")
	r.choice(f.values["apiVersion"], names{what: "apiVersion", valid: []string{apiVersion}}, new(string))
	r.choice(f.values["kind"], names{what: "kind", valid: []string{providerKind}}, new(string))

	p := ProviderProfile{
		File: name, Name: r.label(f.values["name"], "name"), Objects: r.text(f.values["objects"], "objects"),
		List: r.cloudCommand(f, "list", "{cluster}"), Sweep: r.cloudCommand(f, "sweep", "{cluster}"),
		BootLog: r.cloudCommand(f, "bootLog", "{machine}", "{providerID}"), Destroy: r.cloudCommand(f, "destroy", "{machine}", "{providerID}"),
		Expected: r.expected(f), Variables: r.providerVariables(f.values["variables"]), lines: map[string]int{},
	}
	if s, ok := r.scalar(f.values["components"], "components"); ok {
		p.Components = r.address(s, "components")
	}
	r.proxy(f.values["proxy"], &p.Proxy)
	r.duration(f.values["stall"], "stall", &p.Stall)
	p.Providers, p.Shared = r.otherProviders(f.values["providers"]), r.sharedInputs(f.values["upstream"])
	if p.Zone = r.text(f.values["zone"], "zone"); p.Zone != "" {
		if _, err := regexp.Compile(p.Zone); err != nil || !strings.Contains(p.Zone, DomainPlaceholder) {
			r.fail(f.values["zone"], "zone must be a regular expression with "+DomainPlaceholder+" in it", `write one such as ".+-`+DomainPlaceholder+`"`)
		}
	}
	promises, _ := r.list(f.values["poolPromises"], "poolPromises", "[drained-before-down]")
	p.PoolPromises = make([]string, len(promises))
	for i, item := range promises {
		r.choice(item, names{what: "invariant of a pool", valid: journal.PoolInvariants()}, &p.PoolPromises[i])
	}
	p.Flavors, p.TemplateVariables = r.releasedTemplates(f.values["templates"])

	subnets := r.fields(f.values["subnets"], "subnets", "{controlPlane: 10.0.0.0/24, workers: 10.0.1.0/24}", subnetKeys)
	p.Expected.ControlPlaneSubnets = []string{r.text(subnets.values["controlPlane"], "subnets.controlPlane")}
	p.Expected.WorkerSubnets = []string{r.text(subnets.values["workers"], "subnets.workers")}
	p.OwnNetwork = r.matching(subnets.values["ownNetwork"], "subnets.ownNetwork", fieldPath, "write a field's path, such as spec.network.id")
	for key, n := range f.values {
		p.lines[key] = n.Line
	}
	if len(r.errs) > 0 {
		return ProviderProfile{}, r.errs.ordered()
	}
	return p, nil
}

func (r *reader) expected(f fields) snapshot.Provider {
	expected := snapshot.Provider{IDFormat: r.text(f.values["providerID"], "providerID")}
	if _, err := regexp.Compile(expected.IDFormat); err != nil {
		r.fail(f.values["providerID"], "providerID cannot be read: "+err.Error(), "write a regular expression, such as acme://[0-9]+")
	}
	kinds, _ := r.list(f.values["kinds"], "kinds", "[AcmeCluster, AcmeMachine]")
	for _, item := range kinds {
		expected.Kinds = append(expected.Kinds, r.kind(item))
	}
	r.network(f.values["network"], &expected.Network)
	if n := f.values["ccm"]; n != nil {
		const example = "[{kind: Deployment, name: acme-ccm}]"
		ccm := r.fields(n, "ccm", "{workloads: "+example+", version: minor}", ccmKeys)
		r.need(n, ccm, "workloads", example)
		r.choice(ccm.values["version"], ccmVersionRules, &expected.CCMVersion)
		r.boolean(ccm.values["sameMinor"], "sameMinor", &expected.CCMSameMinor)
		workloads, _ := r.list(ccm.values["workloads"], "workloads", example)
		for _, item := range workloads {
			w := r.workload(item)
			w.Namespace = cmp.Or(w.Namespace, "kube-system")
			expected.CCM = append(expected.CCM, w)
		}
	}
	return expected
}

func (r *reader) releasedTemplates(n *yaml.Node) (flavors []string, variables []ProviderVariable) {
	if n == nil {
		return nil, nil
	}
	f := r.fields(n, "templates", "{flavors: [default], variables: [ACME_IMAGE]}", templatesKeys)
	r.need(n, f, "flavors", "[default]", "variables", "[ACME_IMAGE]")
	items, _ := r.list(f.values["flavors"], "flavors", "[default]")
	for _, item := range items {
		flavors = append(flavors, r.text(item, "a flavor"))
	}
	return flavors, r.providerVariables(f.values["variables"])
}

// cloudCommand insists on one of the placeholders: a sweep that is not told its cluster would delete those of other runs.
func (r *reader) cloudCommand(f fields, key string, placeholders ...string) []string {
	items, ok := r.list(f.values[key], key, `[./script.sh, "`+placeholders[0]+`"]`)
	before := len(r.errs)
	args := r.command(items)
	for _, placeholder := range placeholders {
		if !ok || len(r.errs) > before || strings.Contains(strings.Join(args, " "), placeholder) {
			return args
		}
	}
	r.fail(f.values[key], key+" is not told what to work on", "put "+strings.Join(placeholders, " or ")+" in an argument")
	return nil
}

func (r *reader) providerVariables(n *yaml.Node) []ProviderVariable {
	const fix = "write a variable's name alone, such as ACME_TOKEN"
	var variables []ProviderVariable
	items, _ := r.list(n, "variables", "[ACME_TOKEN]")
	for _, item := range items {
		f := r.short(item, "a variable", "name", "ACME_TOKEN", providerVariableKeys)
		name := func(key string) string {
			s, ok := r.scalar(f.values[key], key)
			if ok && !variableName.MatchString(s.text) {
				// The value is not shown, since the likely mistake is NAME=secret.
				r.fail(s.node, "a variable's name must be letters, digits and underscores", fix)
			}
			return s.text
		}
		if f.values["base64Of"] != nil && f.values["default"] != nil {
			r.fail(item, "both base64Of and default are given", "keep one")
		}
		variables = append(variables, ProviderVariable{name("name"), name("base64Of"), r.text(f.values["default"], "default")})
	}
	return variables
}
