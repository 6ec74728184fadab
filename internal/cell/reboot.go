package cell

import (
	"context"
	"errors"

	"k8s.io/client-go/kubernetes"

	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/driver"
	"github.com/seatrial/seatrial/internal/operation"
)

func (s Spec) needsRebootAgent() bool { return s.HasSuite(journal.Reboot) }

func (r *Run) reboot(ctx context.Context) (err error) {
	var rebooter operation.Rebooter
	for _, a := range r.manifests.addons {
		if a.Role() == config.RoleRebootAgent {
			rebooter.OptOut = a.Profile.OptOutAnnotation
		}
	}
	if rebooter.Driver, err = r.nodeDriver(ctx); err != nil {
		return err
	}
	containers, err := r.nodeContainers(ctx)
	if err != nil {
		return err
	}
	undo, err := driver.PrepareReboot(ctx, containers...)
	if err != nil {
		return err
	}
	err = r.host.Reboot(ctx, rebooter)
	undoing, cancel := context.WithTimeout(context.WithoutCancel(ctx), collectLimit)
	defer cancel()
	return errors.Join(err, undo(undoing))
}

func (r *Run) nodeDriver(ctx context.Context) (driver.Driver, error) {
	way, err := r.observer.Workload(ctx)
	if err != nil {
		return nil, err
	}
	api, err := kubernetes.NewForConfig(way)
	if err != nil {
		return nil, err
	}
	switch chosen := r.spec.Config.NodeDriver; chosen.Kind {
	case config.PodDriver:
		return driver.Pod{Client: api.CoreV1(), Image: r.spec.Agents.RebootAgent}, nil
	case config.CommandDriver:
		return driver.Command{Client: api.CoreV1(), Args: chosen.Command}, nil
	}
	return driver.Container{}, nil
}
