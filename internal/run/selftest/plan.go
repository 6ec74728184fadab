// Package selftest puts each fault into a live cluster, and requires the right first cause.
package selftest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/onsi/ginkgo/v2/types"

	"github.com/seatrial/seatrial/internal/config/fault"
	"github.com/seatrial/seatrial/internal/run/cell"
	"github.com/seatrial/seatrial/internal/run/supervisor"
	"github.com/seatrial/seatrial/internal/text/suggest"
)

// Plan gives a cell for each selected fault, and one for all those of a config's cell that can be undone.
// The filter sees a fault's code, bare and as fault:CODE, and its cell as cell:NAME.
func Plan(ctx context.Context, config, expression string) ([]cell.Plan, error) {
	filter, err := types.ParseLabelFilter(expression)
	if err != nil {
		return nil, fmt.Errorf("--select: %q is not a label filter; write one such as 'ccm-missing || cell:reboot'", expression)
	}
	var plans []cell.Plan
	for _, code := range fault.Codes() {
		f, err := fault.Load(code)
		if err != nil {
			return nil, err
		}
		if !filter([]string{code, "fault:" + code, "cell:" + f.Cell}) {
			continue
		}
		request, name := supervisor.Request{Config: config, Select: "cell:" + f.Cell, Fault: code}, code
		if f.Undo != nil {
			request.Fault, name = "", "shared-"+f.Cell
		}
		index := slices.IndexFunc(plans, func(s cell.Plan) bool { return s.Config.Name == name })
		if index < 0 {
			planned, err := supervisor.Plan(ctx, request)
			if err != nil {
				return nil, err
			}
			index, plans = len(plans), append(plans, renamed(planned[0], name))
		}
		if f.Undo != nil {
			plans[index].SharedFaults = append(plans[index].SharedFaults, code)
		}
	}
	if len(plans) == 0 {
		return nil, errors.New("--select: " + suggest.Unknown("fault", expression, fault.Codes()))
	}
	return plans, nil
}

func renamed(plan cell.Plan, name string) cell.Plan {
	plan.Cluster.Name = name + strings.TrimPrefix(plan.Cluster.Name, plan.Config.Name)
	plan.Config.Name, plan.Cluster.Cell = name, name
	return plan
}
