package supervisor

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/seatrial/seatrial/framework/diagnose"
	"github.com/seatrial/seatrial/internal/doctor"
	"github.com/seatrial/seatrial/internal/report"
)

// labTrouble tells why a failure cannot be laid at the cluster's door, if the lab itself is broken.
func (r *run) labTrouble(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 20*time.Second)
	defer cancel()
	err := doctor.DiskFull(r.lab.Dir())
	if cloud := r.management.Cloud; cloud != nil {
		err = errors.Join(cloud.Trouble(ctx, r.lab.Docker()), err)
	}
	return err
}

// excuse makes a failure in a broken lab inconclusive. Its causes stay, as warnings.
func excuse(result report.Cell, trouble error) report.Cell {
	result.Verdict, result.Reason = diagnose.Inconclusive, fmt.Sprintf("the lab is at fault: %v", trouble)
	result.Warnings, result.Causes = append(result.Warnings, result.Causes...), []diagnose.Cause{}
	return result
}
