package supervisor

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/lab/pressure"
	"github.com/seatrial/seatrial/internal/lab/record"
)

// readPressure asks the run's management node, or else one that a cell has made for itself.
func (r *run) readPressure(ctx context.Context) (node, printed string) {
	if r.plans[0].Management.Existing {
		return "", ""
	}
	names := []string{r.lab.Management()}
	clusters, _ := record.ClusterStore(r.lab.Dir()).All() // a record that cannot be read is reported when its cluster is deleted
	for _, cluster := range clusters {
		names = append(names, cluster.OwnManagers()...)
	}
	for _, name := range names {
		if printed, err := r.lab.Docker().Output(ctx, "exec", management.Node(name), "sh", "-c", pressure.Script); err == nil {
			return name, printed
		}
	}
	return "", ""
}

// slowCauses are the causes that can rest on nothing more than a missed deadline. The others show a wrong setting or a wrong act.
var slowCauses = []string{
	"unknown", "not-converged", "system-workload-failing", "node-unhealthy",
	"provider-not-running", "infrastructure-failed", "bootstrap-failed", "node-never-joined", "etcd-member-orphaned", "image-unavailable",
	"helm-release-failed", "helm-release-stuck", "addon-deadlock", "ccm-missing", "ccm-failing", "ccm-unschedulable", "cni-missing", "cni-api-unreachable",
	"network-broken", "etcd-quorum-lost", "drain-blocked", "reboot-concurrent", "reboot-never-happened", "node-left-cordoned",
	"conformance-blocked", "conformance-failed", "conformance-incomplete", "deletion-blocked", "resources-leaked",
}

// starved is an error if the machine has been too busy since a time, and that could explain all of the causes.
func (r *run) starved(ctx context.Context, since time.Time, causes []diagnose.Cause) error {
	if slices.ContainsFunc(causes, func(c diagnose.Cause) bool { return !slices.Contains(slowCauses, c.Code) }) {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), answerLimit)
	defer cancel()
	const fix = "Give it more CPU or memory, or run less beside it"
	r.pressure.Read(ctx)
	switch worst := r.pressure.Worst(since); {
	case worst.Starved():
		return fmt.Errorf("the machine was too busy: %s. %s", worst, fix)
	case ctx.Err() != nil:
		return fmt.Errorf("the machine is too busy: the management node did not run a command within %s. %s", answerLimit, fix)
	}
	return nil
}
