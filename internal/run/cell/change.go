package cell

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/kube/apply"
	"github.com/seatrial/seatrial/internal/scenario/operation"
)

// renderer applies the cell's template to the management cluster, and again at other versions and sizes.
type renderer struct {
	*state
	// rendered has the objects of every rendering.
	rendered []*unstructured.Unstructured
	rotation operation.Rotation
}

// renderWith renders the cell as c has it, with the machine templates that have changed under new names.
func (r *renderer) renderWith(ctx context.Context, c config.Cell) (*manifests, error) {
	plan := r.job.Plan
	plan.Config = c
	m, err := render(ctx, plan)
	if err != nil {
		return nil, err
	}
	r.rotation.Rotate(m.objects, c.KubernetesVersion)
	r.rendered = append(r.rendered, m.objects...)
	return m, nil
}

// takeUpgradeTemplates does in the last hop what Cluster API's upgrade spec does: it moves to the machine templates that two variables name.
func (m *manifests) takeUpgradeTemplates() {
	c := m.plan.Config
	if len(c.UpgradeFrom) == 0 || slices.ContainsFunc(c.UpgradeFrom, func(stage config.Stage) bool { return stage.Version == c.KubernetesVersion }) {
		return
	}
	for variable, paths := range map[string][]string{
		"CONTROL_PLANE_MACHINE_TEMPLATE_UPGRADE_TO": {"spec.machineTemplate.spec.infrastructureRef", "spec.machineTemplate.infrastructureRef"},
		"WORKERS_MACHINE_TEMPLATE_UPGRADE_TO":       {"spec.template.spec.infrastructureRef"},
	} {
		name, _ := m.vars.Get(variable)
		for _, object := range m.objects {
			for _, path := range paths {
				ref := facts.Field[map[string]any](object.Object, strings.Split(path, ".")...)
				// The variables are the whole config's, and only some flavors have those templates.
				if slices.ContainsFunc(m.objects, func(o *unstructured.Unstructured) bool { return o.GetKind() == ref["kind"] && o.GetName() == name }) {
					ref["name"] = name
				}
			}
		}
	}
}

func (r *renderer) apply(ctx context.Context, objects []*unstructured.Unstructured) error {
	return apply.Objects(ctx, r.live.Management, r.job.Cluster.Namespace(), objects)
}

func (r *renderer) Resize(ctx context.Context, size operation.Size) error {
	c := r.manifests.plan.Config
	// A control plane with no Machines keeps its replicas.
	c.ControlPlaneMachineCount, c.WorkerMachineCount = cmp.Or(size.ControlPlane, c.ControlPlaneMachineCount), size.Workers
	m, err := r.renderWith(ctx, c)
	if err != nil {
		return err
	}
	return r.apply(ctx, m.objects)
}

// Hops implements scenario.Actions.
func (r *Run) Hops(ctx context.Context) (hops []operation.Hop, _ error) {
	api, err := r.clientset(ctx)
	if err != nil {
		return nil, err
	}
	previous := r.manifests
	for _, stage := range r.job.Config.Stages()[1:] {
		next, err := r.renderWith(ctx, r.job.Config.At(stage))
		if err != nil {
			return nil, err
		}
		controlPlane, addons, workers := operation.Stages(next.objects)
		hop := operation.Hop{
			Version: stage.Version, Command: r.job.Config.UpgradeCommand, Client: api,
			ControlPlane: func(ctx context.Context) error { return r.apply(ctx, controlPlane) },
			Workers:      func(ctx context.Context) error { return r.apply(ctx, workers) },
			Addons: func(ctx context.Context, id string) error {
				if err := r.apply(ctx, addons); err != nil {
					return err
				}
				return r.redeliver(ctx, id, next, func(a *addon.Rendered) bool { return !a.Choice.InstalledElsewhere() })
			},
		}
		if from, to := previous.cni(), next.cni(); from != nil && to != nil && from.Version.Name != to.Version.Name {
			hop.Moves = []string{fmt.Sprintf("%s from %s to %s", to.Name(), from.Version.Name, to.Version.Name)}
		}
		hops, previous = append(hops, hop), next
	}
	return hops, nil
}
