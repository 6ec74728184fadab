package cell

import (
	"context"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/kubernetes"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/judge/facts"
	"github.com/seatrial/seatrial/internal/judge/leaks"
	"github.com/seatrial/seatrial/internal/lab/cloud"
	"github.com/seatrial/seatrial/internal/lab/driver"
	"github.com/seatrial/seatrial/internal/lab/engine"
)

// machines reaches the cell's machines, and what stands behind them in the engine or the cloud.
type machines struct{ *state }

func (s *state) clientset(ctx context.Context) (kubernetes.Interface, error) {
	restConfig, err := s.observer.Workload(ctx)
	if err != nil {
		return nil, err
	}
	return kubernetes.NewForConfig(restConfig)
}

func (m machines) NodeDriver(ctx context.Context) (driver.Driver, error) {
	api, err := m.clientset(ctx)
	if err != nil {
		return nil, err
	}
	nodes := driver.Bounded{Driver: driver.Container{}, Limit: m.job.Config.Timeouts.Stall}
	switch chosen := m.job.Config.NodeDriver; chosen.Kind {
	case config.PodDriver:
		nodes.Driver = driver.Pod{Client: api.CoreV1(), Image: m.job.Own(m.job.Environment.Agents.RebootAgent)}
	case config.CommandDriver:
		nodes.Driver = driver.Command{Client: api.CoreV1(), Args: chosen.Command}
	}
	return nodes, nil
}

func (m machines) PrepareReboots(ctx context.Context) (func(context.Context) error, error) {
	containers, err := m.Instances(ctx)
	if err != nil {
		return nil, err
	}
	undo, err := driver.PrepareReboot(ctx, m.job.Cluster.Name, containers...)
	return func(ctx context.Context) error {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), collectLimit)
		defer cancel()
		return undo(ctx)
	}, err
}

// Instances leaves out CAPD's load balancer. A cloud's machines have no containers.
func (m machines) Instances(ctx context.Context) ([]string, error) {
	if m.job.Cluster.Cloud != nil {
		return nil, nil
	}
	containers, err := engine.Docker{}.Machines(ctx, m.job.Cluster.Name)
	return slices.DeleteFunc(containers, func(name string) bool { return name == m.job.Cluster.Name+"-lb" }), err
}

func (m machines) DestroyInstance(ctx context.Context, machine *unstructured.Unstructured) error {
	destroy := cloud.Command(m.job.Config.Setup.Provider.Profile.Destroy)
	if destroy == nil {
		return engine.Docker{}.Remove(ctx, facts.Str(machine, "status", "nodeRef", "name"))
	}
	_, err := destroy.OnMachine(ctx, m.job.Cluster.Name, machine.GetName(), facts.Str(machine, "spec", "providerID"))
	return err
}

// inventory lists what the cluster has outside the management cluster. Of the volumes, it later finds those that it had earlier.
func (m machines) inventory(ctx context.Context, earlier *leaks.Inventory) (found leaks.Inventory, err error) {
	docker, name := engine.Docker{}, m.job.Cluster.Name
	list := cloud.Command(m.job.Config.Setup.Provider.Profile.List)
	found.InCloud, found.Listed = !m.job.InContainers(), list != nil
	found.Resources, err = list.List(ctx, name)
	if err != nil || m.job.Cluster.Cloud != nil {
		return found, err
	}
	if found.Containers, err = docker.Containers(ctx, name); err != nil {
		return found, err
	}
	if earlier == nil {
		found.Volumes, err = docker.VolumesOf(ctx, found.Containers)
		return found, err
	}
	found.Volumes, err = docker.Volumes(ctx)
	found.Volumes = slices.DeleteFunc(found.Volumes, func(volume string) bool { return !slices.Contains(earlier.Volumes, volume) })
	return found, err
}

func (m machines) bootLog(ctx context.Context, machine *unstructured.Unstructured) (string, error) {
	fetch := cloud.Command(m.job.Config.Setup.Provider.Profile.BootLog)
	if fetch == nil {
		// CAPD puts the cluster's name before that of a Machine which lacks it, as a pool's does.
		container := machine.GetName()
		if !strings.HasPrefix(container, m.job.Cluster.Name) {
			container = m.job.Cluster.Name + "-" + container
		}
		return nodeLog(ctx, container)
	}
	id := facts.Str(machine, "spec", "providerID")
	return fetch.OnMachine(ctx, m.job.Cluster.Name, machine.GetName(), id)
}

func nodeLog(ctx context.Context, container string) (string, error) {
	return engine.Docker{}.Output(ctx, "exec", "--", container, "journalctl", "--no-pager", "--output", "short-iso-precise")
}
