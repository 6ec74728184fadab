package operation

import (
	"context"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
)

// Upgraded is the check that every Node has reached the new version.
const Upgraded = "upgraded"

// Hop is one step of an upgrade. Each function asks for its part, and need not wait.
type Hop struct {
	Version                       string
	ControlPlane, Addons, Workers func(context.Context) error
	// InPlace, if it is set, takes the place of ControlPlane and Workers.
	InPlace *InPlace
	// Moves says which addons get another version, such as "cilium from v1 to v2".
	Moves []string
}

// Upgrade takes the control plane to a version, then the addons, then the workers.
// A cloud controller manager must not be newer than any API server, so it cannot go with the control plane.
func (h *Host) Upgrade(ctx context.Context, hops ...Hop) error {
	path := []string{h.Observer.Snapshot().Intent().KubernetesVersion}
	subject, moves := "Machine", ""
	for _, hop := range hops {
		err := h.During(ctx, journal.Operation{Kind: journal.Upgrade, Name: "to " + hop.Version, Version: hop.Version}, func(ctx context.Context) error {
			return h.hop(ctx, hop)
		})
		if err != nil {
			return err
		}
		if path = append(path, hop.Version); hop.InPlace != nil {
			subject = "Node, in place,"
		}
		for _, move := range hop.Moves {
			moves += ", " + move
		}
	}
	h.prove(Upgraded, "every %s went from %s%s, and every check holds again", subject, strings.Join(path, " to "), moves)
	return nil
}

func (h *Host) hop(ctx context.Context, hop Hop) error {
	h.Printf("upgrading the control plane to %s; usually 70s a Node", hop.Version)
	h.intend(func(i *snapshot.Intent) { i.KubernetesVersion = hop.Version })
	move := h.replace
	if hop.InPlace != nil {
		move = h.upgradeInPlace
	}
	if err := move(ctx, hop, true); err != nil {
		return err
	}

	h.Printf("upgrading the addons, and then the workers; usually 1 minute a Node")
	h.Progress()
	if err := hop.Addons(ctx); err != nil {
		return err
	}
	if _, err := h.wait(ctx, check.CCMVersion, check.CCMReady); err != nil {
		return err
	}
	return move(ctx, hop, false)
}

// replace has Cluster API replace the control plane's Machines, or else the workers'.
func (h *Host) replace(ctx context.Context, hop Hop, controlPlane bool) error {
	ask := hop.Workers
	if controlPlane {
		ask = hop.ControlPlane
	}
	if err := ask(ctx); err != nil {
		return err
	}
	return h.await(ctx, Upgraded, func(s *snapshot.Snapshot) string {
		group, workers := machines(s)
		if !controlPlane {
			group = workers
		}
		return behind(group, hop.Version)
	})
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
