package cell

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/seatrial/seatrial/framework/snapshot"
	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/addon/deliver"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/config/fault"
	"github.com/seatrial/seatrial/internal/kube/fetch"
	"github.com/seatrial/seatrial/internal/lab/mirror"
	"github.com/seatrial/seatrial/internal/scenario/operation"
)

const (
	bundledHook            = "seatrial-hook"
	bundledHelmController  = "seatrial-helm"
	bundledChartRepository = "seatrial-charts"
	kured                  = "kured"
	localPath              = "local-path"
)

// endpoint is the control plane's address.
type endpoint struct{ host, port string }

// unknownEndpoint serves until the infrastructure has been made.
var unknownEndpoint = endpoint{"192.0.2.1", "6443"}

// manifests is a cell's sources, with its fault put in.
type manifests struct {
	plan     Plan
	fault    fault.Fault
	vars     config.Variables
	profiles config.Profiles
	// objects go to the management cluster: the cell's resources, then its template.
	objects            []*unstructured.Unstructured
	cluster            *unstructured.Unstructured
	template           string
	fenced, carriesCCM bool
	// These say that the cell's files use the variable of that count.
	sizesControlPlane, sizesWorkers bool
	// addons are for the workload cluster, and extensions for the management cluster. Each comes after its dependencies.
	addons, extensions []*addon.Rendered
	// lacking says why the cell cannot run. unavailable is what could not be fetched, and unfetched the charts among that. Those addons are left out.
	lacking     []string
	unavailable []Unavailable
	unfetched   []mirror.Chart
	// machines are the images that its containers are made from.
	machines     []string
	choosesImage bool
}

// render returns an [fetch.Unavailable] if the template itself cannot be had.
func render(ctx context.Context, plan Plan) (*manifests, error) {
	m := &manifests{plan: plan}
	if c := plan.Config; !c.Renders() {
		return m, fetch.Unavailable{Err: errors.New(strings.Join(slices.Concat(c.Obstacles(), c.Unmade), "; "))}
	}
	var faultErr, profilesErr, varsErr error
	m.fault, faultErr = fault.Load(plan.Fault)
	m.profiles, profilesErr = addon.Profiles(plan.Config.Profiles...)
	m.vars, varsErr = plan.variables()
	err := errors.Join(faultErr, profilesErr, varsErr)
	if err == nil {
		err = m.renderTemplate(ctx)
	}
	if err == nil {
		err = m.applyProviderProfile()
	}
	if err == nil {
		m.addons, err = m.renderAll(ctx, m.chosenAddons())
	}
	if err == nil {
		m.extensions, err = m.renderAll(ctx, m.chosenExtensions())
	}
	if err == nil {
		m.takeUpgradeTemplates()
		m.fitSharedSpec()
		err = errors.Join(m.prepareCluster(), m.checkCAREN(), m.adapt(), m.closeBalancer(), m.requireFamilies())
	}
	if err == nil && plan.Management.Existing {
		m.confine()
	}
	if err == nil && (m.fault.Missed(len(m.lacking) == 0) || m.fault.Inject != nil && plan.SharedSpec() != nil) {
		err = fmt.Errorf("cell %s: %w", plan.Config.Name, fault.ErrMisses)
	}
	return m, err
}

// lack notes what could not be fetched.
func (m *manifests) lack(what string, err error) {
	m.lacking, m.unavailable = append(m.lacking, err.Error()), append(m.unavailable, Unavailable{what, err.Error()})
}

func (m *manifests) chosenAddons() []config.Addon {
	c := m.plan.Config
	chosen := append([]config.Addon{c.CloudProvider, c.CNI}, c.Addons...)
	if m.plan.Reboots() {
		chosen = append(chosen, cmp.Or(c.RebootAgent, config.Addon{Name: config.BundledRebootAgent, Strategy: config.Manifest}))
	}
	_, bundled := bundledTemplates[c.Template]
	if bundled && m.plan.HasSuite(config.VolumesSuite) && !slices.ContainsFunc(chosen, func(a config.Addon) bool { return a.Name == localPath }) {
		chosen = append(chosen, config.Addon{Name: localPath, Strategy: config.Manifest})
	}
	return slices.DeleteFunc(chosen, func(a config.Addon) bool {
		return a.Name == "" || a.Name == config.NoCloudProvider || a.Name == config.Unnamed
	})
}

// chosenExtensions gives only those that the cell has work for.
func (m *manifests) chosenExtensions() []config.Addon {
	c := m.plan.Config
	var chosen []config.Addon
	charts := m.plan.HasSuite(config.AddonsSuite) || slices.ContainsFunc(m.chosenAddons(), func(a config.Addon) bool {
		return a.Strategy == config.HelmAddon && a.InstalledBy != config.ByTemplate
	})
	if charts {
		chosen = append(chosen, config.Addon{Name: bundledChartRepository})
	}
	proxies := slices.ContainsFunc(m.objects, func(o *unstructured.Unstructured) bool { return o.GetKind() == deliver.ProxyKind })
	// An existing management cluster has what its templates need, and so has one that an imported config gives CAAPH.
	served := m.plan.Management.Existing || slices.ContainsFunc(c.Setup.Provider.Others, func(r config.Release) bool { return r.Name == "helm" })
	if (charts || proxies) && !served {
		chosen = append(chosen, cmp.Or(c.HelmController, config.Addon{Name: bundledHelmController}))
	}
	if c.CNI.InstalledBy == config.ByHook {
		chosen = append(chosen, cmp.Or(c.CNIHook, config.Addon{Name: bundledHook}))
	}
	return chosen
}

func (m *manifests) renderAll(ctx context.Context, chosen []config.Addon) ([]*addon.Rendered, error) {
	instances, err := addon.Resolve(m.profiles, chosen...)
	if err != nil {
		return nil, err
	}
	var all []*addon.Rendered
	for _, instance := range instances {
		if providers := instance.Profile.Providers; len(providers) > 0 && !slices.Contains(providers, m.plan.Config.Provider) {
			m.lacking = append(m.lacking, fmt.Sprintf("%s runs only with the provider %s", instance.Name(), strings.Join(providers, " or ")))
		}
		rendered, err := m.renderAddon(ctx, instance, unknownEndpoint)
		if source := instance.Source(true); fetch.IsUnavailable(err) && source.Chart != "" {
			m.unfetched = append(m.unfetched, mirror.Chart{Repository: source.Repository, Name: source.Chart, Version: instance.Version.Name})
		}
		switch {
		case err == nil:
			all = append(all, rendered)
		case !fetch.IsUnavailable(err):
			return nil, err
		case instance.Choice.InstalledBy == config.ByTemplate:
			all = append(all, instance.Awaited())
		default:
			m.lack("the addon "+instance.Name(), err)
		}
	}
	return all, nil
}

func (m *manifests) renderAddon(ctx context.Context, instance addon.Instance, at endpoint) (*addon.Rendered, error) {
	setting := m.plan.addonSetting()
	setting.Vars = m.vars.With(m.networkVariables()).With(map[string]string{"CONTROL_PLANE_HOST": at.host, "CONTROL_PLANE_PORT": at.port})
	switch {
	case instance.Choice.InstalledBy == config.ByTemplate:
	case instance.Name() == m.plan.Config.CNI.Name:
		setting.Edit = m.fault.CNI
	case instance.Name() == m.plan.Config.CloudProvider.Name:
		setting.Edit = m.fault.CCM
	case instance.Role() == config.RoleRebootAgent:
		setting.Edit = m.fault.RebootAgent
	case instance.Name() == localPath:
		setting.Edit = m.fault.Storage
	}
	rendered, err := instance.Render(ctx, setting)
	if err == nil && instance.Role() == config.RoleRebootAgent && (instance.Choice.Manifest != "" || instance.Name() == kured) {
		operation.AdaptAgent(rendered.Objects)
	}
	if err == nil {
		// The workload cluster's Secrets are never watched, so here is where their values become known, to be kept out of logs.
		for _, object := range rendered.Objects {
			if object.GetKind() == "Secret" {
				snapshot.Reduce(object)
			}
		}
	}
	return rendered, err
}

// prepareCluster lets resource sets and chart proxies select the Cluster, and asks the hook for its CNI.
func (m *manifests) prepareCluster() error {
	m.cluster.SetLabels(labels.Merge(m.cluster.GetLabels(), labels.Set{deliver.ClusterLabel: m.cluster.GetName()}))
	if m.plan.Config.CNI.InstalledBy != config.ByHook {
		return nil
	}
	if _, found, _ := unstructured.NestedMap(m.cluster.Object, "spec", "topology"); !found {
		const problem = "the Cluster has no spec.topology, so no hook is called for it"
		return Clash{problem, config.Errors{{
			File: m.template, Problem: problem, Fix: "give the cell " + m.plan.Config.Name + " template: topology, or remove its cni.installedBy",
		}}}
	}
	if cni := m.cni(); cni != nil && len(cni.Objects) > 0 {
		return deliver.Request(m.cluster, cni.Instance, m.fault.Hook)
	}
	return nil
}

// cni is nil if it is unnamed or cannot be had.
func (m *manifests) cni() *addon.Rendered {
	for _, a := range m.addons {
		if a.Name() == m.plan.Config.CNI.Name {
			return a
		}
	}
	return nil
}
