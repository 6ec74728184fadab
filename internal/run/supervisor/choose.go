package supervisor

import (
	"cmp"
	"context"
	"errors"
	"os"

	"github.com/seatrial/seatrial/internal/config"
	"github.com/seatrial/seatrial/internal/lab"
	"github.com/seatrial/seatrial/internal/lab/engine"
	"github.com/seatrial/seatrial/internal/lab/host"
	"github.com/seatrial/seatrial/internal/lab/sealed"
	"github.com/seatrial/seatrial/internal/run/cell"
	"github.com/seatrial/seatrial/internal/text/suggest"
)

// AnyLab leaves the choice of a lab to the environment.
const AnyLab = "auto"

// ChooseLab takes the lab that is asked for, or else the host lab if an engine answers or the machines are in a cloud.
func ChooseLab(ctx context.Context, asked, provider string) (string, error) {
	if asked != AnyLab {
		return cmp.Or(asked, sealed.Name), nil
	}
	switch named := os.Getenv(lab.Variable); named {
	case host.Name, sealed.Name:
		return named, nil
	case "", AnyLab:
	default:
		return "", errors.New(lab.Variable + ": " + suggest.Unknown("lab", named, []string{sealed.Name, host.Name}))
	}
	if provider != config.DockerProvider {
		return host.Name, nil
	}
	if _, err := (engine.Docker{}).Info(ctx); err == nil {
		return host.Name, nil
	}
	return sealed.Name, nil
}

// needsEngine is false only for a cloud's machines under an existing management cluster.
func needsEngine(plan cell.Plan) bool { return plan.InContainers() || !plan.Management.Existing }
