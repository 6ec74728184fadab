package operation

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
)

// Upgraded is the check that every Machine was replaced by one at the new version.
const Upgraded = "upgraded"

// Hop is one step of an upgrade. Each function asks for its part, and does not wait.
type Hop struct {
	Version                       string
	ControlPlane, Addons, Workers func(context.Context) error
}

// Upgrade takes the control plane to a version, then the addons, then the workers.
// A cloud controller manager must not be newer than any API server, so it cannot go with the control plane.
func (h *Host) Upgrade(ctx context.Context, hops ...Hop) error {
	path := []string{h.Observer.Snapshot().Intent().KubernetesVersion}
	for _, hop := range hops {
		err := h.during(ctx, journal.Operation{Kind: journal.Upgrade, Name: "to " + hop.Version, Version: hop.Version}, func(ctx context.Context) error {
			return h.hop(ctx, hop)
		})
		if err != nil {
			return err
		}
		path = append(path, hop.Version)
	}
	h.prove(Upgraded, "every Machine went from %s, and every check holds again", strings.Join(path, " to "))
	return nil
}

func (h *Host) hop(ctx context.Context, hop Hop) error {
	h.Printf("upgrading the control plane to %s; usually 70s a Node", hop.Version)
	h.intend(func(i *snapshot.Intent) { i.KubernetesVersion = hop.Version })
	if err := hop.ControlPlane(ctx); err != nil {
		return err
	}
	if err := h.await(ctx, Upgraded, func(s *snapshot.Snapshot) string {
		controlPlane, _ := machines(s)
		return behind(controlPlane, hop.Version)
	}); err != nil {
		return err
	}

	h.Printf("upgrading the addons, and then the workers; usually 1 minute a Node")
	h.intend(func(*snapshot.Intent) {})
	if err := hop.Addons(ctx); err != nil {
		return err
	}
	if _, err := h.wait(ctx, check.CCMVersion, check.CCMReady); err != nil {
		return err
	}
	if err := hop.Workers(ctx); err != nil {
		return err
	}
	return h.settle(ctx, condition(Upgraded, func(s *snapshot.Snapshot) string {
		controlPlane, workers := machines(s)
		return behind(slices.Concat(controlPlane, workers), hop.Version)
	}))
}

// behind names a Machine that is not at the version.
func behind(machines []*unstructured.Unstructured, version string) string {
	for _, machine := range machines {
		if at := text(machine, "spec", "version"); at != version {
			return fmt.Sprintf("Machine %s is still at %s", machine.GetName(), at)
		}
	}
	return ""
}
