package cell

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/seatrial/seatrial/internal/config"
)

const infrastructureGroup = "infrastructure.cluster.x-k8s.io"

// applyProviderProfile holds the template to the provider's profile, and puts the profile's objects before all others.
func (m *manifests) applyProviderProfile() error {
	profile := m.plan.Config.Setup.Provider.Profile
	if problem, fix := misfit(profile, m.objects); problem != "" {
		return config.Errors{{File: m.template, Problem: problem, Fix: fix}}
	}
	name := profile.File + ", in objects"
	text, err := config.Expand(name, []byte(profile.Objects), m.vars)
	if err != nil {
		return err
	}
	objects, err := config.ParseObjects(name, text)
	m.objects = append(slices.DeleteFunc(objects, func(o *unstructured.Unstructured) bool {
		return slices.ContainsFunc(m.objects, func(own *unstructured.Unstructured) bool {
			return own.GetKind() == o.GetKind() && own.GetName() == o.GetName()
		})
	}), m.objects...)
	return err
}

// misfit allows other providers' kinds beside the profile's, as a hosted control plane has.
func misfit(profile config.ProviderProfile, objects []*unstructured.Unstructured) (problem, fix string) {
	kinds := sets.New[string]()
	for _, o := range objects {
		if o.GroupVersionKind().Group != infrastructureGroup {
			continue
		}
		kind, isTemplate := strings.CutSuffix(o.GetKind(), "Template")
		kinds.Insert(kind)
		fields := o.Object
		if isTemplate {
			fields, _, _ = unstructured.NestedMap(fields, "spec", "template")
		}
		if network, _, _ := unstructured.NestedFieldNoCopy(fields, strings.Split(profile.OwnNetwork, ".")...); network == nil || network == "" {
			continue
		}
		roles := rolesIn(fields["spec"])
		if !roles.HasAny("cluster", "all") && (!roles.Has("control-plane") || !roles.HasAny("node", "worker")) {
			return fmt.Sprintf("%s %s sets %s, so its network is your own, and that needs both subnets", o.GetKind(), o.GetName(), profile.OwnNetwork),
				"list a subnet with the role control-plane and one with the role node"
		}
	}
	if own := profile.Expected.Kinds; len(own) > 0 && kinds.Len() > 0 && !kinds.HasAny(own...) {
		return fmt.Sprintf("the template makes %s, and none of the provider %s's %s", strings.Join(sets.List(kinds), ", "), profile.Name, strings.Join(own, ", ")),
			"use a template for that provider, or correct provider.name"
	}
	return "", ""
}

// rolesIn finds the subnets' roles wherever a provider keeps them.
func rolesIn(value any) sets.Set[string] {
	roles := sets.New[string]()
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			roles = roles.Union(rolesIn(item))
		}
	case map[string]any:
		if role, ok := value["role"].(string); ok {
			roles.Insert(role)
		}
		for _, item := range value {
			roles = roles.Union(rolesIn(item))
		}
	}
	return roles
}
