package host

import (
	"context"
	"runtime"
	"strings"

	"github.com/seatrial/seatrial/internal/lab/engine"
)

// Socket is the path of the engine's socket on the machine that runs its containers. image is any that the engine has.
// An engine in a virtual machine has the usual path there, whatever the client dials. A rootless one has the client's.
func (l *Lab) Socket(ctx context.Context, info engine.Info, image string) string {
	const usual = "/var/run/docker.sock"
	docker := l.Docker()
	endpoint, _ := docker.Output(ctx, "context", "inspect", "--format", "{{.Endpoints.docker.Host}}") // none is the usual one
	path, local := strings.CutPrefix(endpoint, "unix://")
	if !local || path == usual || runtime.GOOS != "linux" || strings.Contains(info.OperatingSystem, "Docker Desktop") {
		return usual
	}
	// The engine refuses to bind what it does not have.
	id, err := docker.Output(context.WithoutCancel(ctx), "create", "--label", engine.ClusterLabel+"="+l.Management(),
		"--mount", "type=bind,dst=/socket,src="+path, image, "unused")
	if err != nil {
		return usual
	}
	_ = docker.Remove(ctx, id) // its label lets Stop remove it
	return path
}
