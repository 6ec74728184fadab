package supervisor

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/lab/doctor"
	"github.com/seatrial/seatrial/internal/lab/management"
	"github.com/seatrial/seatrial/internal/report"
	"github.com/seatrial/seatrial/internal/run/cell"
)

// answerLimit is how long the engine gets to say how the lab is.
const answerLimit = 20 * time.Second

var errLab = errors.New("the lab is at fault")

// guardLab returns a context that ends once the sealed lab cannot go on, so that nothing waits out a timeout for it.
func (r *run) guardLab(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, end := context.WithCancelCause(ctx)
	go func() {
		for ticks := time.Tick(time.Second); ctx.Err() == nil; <-ticks {
			if trouble := atFault(r.lab.Lost()); trouble != nil && ctx.Err() == nil {
				r.log.Printf("%v", trouble)
				end(trouble)
			}
		}
	}()
	return ctx, func() { end(nil) }
}

// labTrouble tells why a failure cannot be laid at a provider's door, if the lab is broken or starved, or has been since a time.
// cloud is the instance API, if that should be running by now.
func (r *run) labTrouble(ctx context.Context, since time.Time, causes []diagnose.Cause, cloud *management.Cloud) error {
	if err := r.lab.Lost(); err != nil {
		return atFault(err)
	}
	if err := r.starved(ctx, since, causes); err != nil {
		return atFault(err)
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), answerLimit)
	defer cancel()
	err := errors.Join(r.management.Restarted(ctx, r.lab.Docker(), since), doctor.DiskFull(r.lab.Dir()))
	if cloud != nil {
		err = errors.Join(cloud.Trouble(ctx, r.lab.Docker()), err)
	}
	return atFault(err)
}

func atFault(trouble error) error {
	if trouble == nil {
		return nil
	}
	return fmt.Errorf("%w: %w", errLab, trouble)
}

// excuse makes a cell in a broken lab inconclusive. Its causes stay, as warnings.
func excuse(result report.Cell, trouble error) report.Cell {
	reason := trouble.Error()
	if result.Reason != "" && result.Reason != cell.ErrInterrupted.Error() {
		reason += "; the cell ended with: " + result.Reason
	}
	result.Verdict, result.Reason = diagnose.Inconclusive, reason
	result.Warnings, result.Causes = append(result.Warnings, result.Causes...), []diagnose.Cause{}
	return result
}
