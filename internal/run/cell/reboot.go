package cell

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"k8s.io/client-go/kubernetes"

	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/internal/addon"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lab/driver"
	"github.com/seatrial/seatrial/internal/scenario/operation"
)

func (s Spec) needsRebootAgent() bool {
	return s.HasSuite(journal.Reboot) || s.HasSuite(journal.OSUpdate)
}

func (r *Run) reboot(ctx context.Context) error {
	return r.withAgent(ctx, func(agent *addon.Rendered, nodes driver.Driver) error {
		return r.host.Reboot(ctx, operation.Rebooter{Driver: nodes, OptOut: agent.Profile.OptOutAnnotation})
	})
}

func (r *Run) updateOS(ctx context.Context) error {
	return r.withAgent(ctx, func(agent *addon.Rendered, nodes driver.Driver) error {
		automatic := func(ctx context.Context, id string, on bool) error {
			previous, next := r.manifests, *r.manifests
			next.vars = next.vars.With(map[string]string{"ANNOTATE_ONLY": strconv.FormatBool(!on)})
			r.manifests = &next
			return r.redeliver(ctx, id, agent, previous, &next)
		}
		return r.host.UpdateOS(ctx, operation.Updater{Driver: nodes, Updates: agent.Profile.Updates, Automatic: automatic})
	})
}

// withAgent calls work while the machines are able to reboot.
func (r *Run) withAgent(ctx context.Context, work func(agent *addon.Rendered, nodes driver.Driver) error) error {
	addons := r.manifests.addons
	agent := addons[slices.IndexFunc(addons, func(a *addon.Rendered) bool { return a.Role() == config.RoleRebootAgent })]
	nodes, err := r.nodeDriver(ctx)
	if err != nil {
		return err
	}
	containers, err := r.nodeContainers(ctx)
	if err != nil {
		return err
	}
	undo, err := driver.PrepareReboot(ctx, r.spec.Cluster.Name, containers...)
	if err != nil {
		return err
	}
	err = work(agent, driver.Bounded{Driver: nodes, Limit: r.spec.Config.Timeouts.Stall})
	undoing, cancel := context.WithTimeout(context.WithoutCancel(ctx), collectLimit)
	defer cancel()
	return errors.Join(err, undo(undoing))
}

func (r *Run) clientset(ctx context.Context) (kubernetes.Interface, error) {
	way, err := r.observer.Workload(ctx)
	if err != nil {
		return nil, err
	}
	return kubernetes.NewForConfig(way)
}

func (r *Run) nodeDriver(ctx context.Context) (driver.Driver, error) {
	api, err := r.clientset(ctx)
	if err != nil {
		return nil, err
	}
	switch chosen := r.spec.Config.NodeDriver; chosen.Kind {
	case config.PodDriver:
		return driver.Pod{Client: api.CoreV1(), Image: r.spec.Own(r.spec.Agents.RebootAgent)}, nil
	case config.CommandDriver:
		return driver.Command{Client: api.CoreV1(), Args: chosen.Command}, nil
	}
	return driver.Container{}, nil
}
