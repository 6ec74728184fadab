package operation

import (
	"context"

	"github.com/seatrial/seatrial/framework/check"
	"github.com/seatrial/seatrial/framework/cluster"
	"github.com/seatrial/seatrial/framework/journal"
	"github.com/seatrial/seatrial/framework/snapshot"
)

// Observer is what operations need of a [cluster.Cluster].
type Observer interface {
	Snapshot() *snapshot.Snapshot
	Intend(snapshot.Intent)
	Await(context.Context, ...check.Check) (cluster.Observation, error)
	Until(context.Context, func(*snapshot.Snapshot) bool) error
	Monitor(ctx context.Context, image string) (*cluster.Monitor, error)
}

// monitor is what they need of a [cluster.Monitor].
type monitor interface {
	Begin(journal.Operation)
	End(context.Context) error
	Close(context.Context) error
}

// MonitorBy takes the place of the continuous probes, for a cluster that is not live.
func (h *Host) MonitorBy(m monitor) { h.monitor = m }
