package management

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/seatrial/seatrial/internal/lab/engine"
)

// Restarted reports a management cluster whose API server has stopped since a time. No provider is expected to ride that out.
// It asks the node, since the API's own record lags behind. It is nil where there is no node of ours to ask.
func (s Spec) Restarted(ctx context.Context, docker engine.Docker, since time.Time) error {
	if s.Existing {
		return nil
	}
	listed, err := docker.Output(ctx, "exec", Node(s.Name), "crictl", "ps", "--name", "^kube-apiserver$", "--output", "json")
	if err != nil || !restarted(listed, since) {
		return nil //nolint:nilerr // a run in which each cell has its own management cluster may have no other
	}
	return errors.New("the management cluster's API server stopped during the run")
}

func restarted(listed string, since time.Time) bool {
	var running struct {
		Containers []struct {
			Metadata  struct{ Attempt int }
			CreatedAt int64 `json:"createdAt,string"`
		}
	}
	if json.Unmarshal([]byte(listed), &running) != nil {
		return false
	}
	return len(running.Containers) == 0 || running.Containers[0].Metadata.Attempt > 0 && time.Unix(0, running.Containers[0].CreatedAt).After(since)
}
