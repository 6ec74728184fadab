package sealed

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"

	"github.com/seatrial/seatrial/internal/agents/labinit"
	"github.com/seatrial/seatrial/internal/lab/engine"
)

func (l *Lab) inside(path string) string { return fmt.Sprintf("/proc/%d/root%s", l.PID, path) }

func (l *Lab) socket() string { return l.inside(labinit.Socket) }

// Docker implements lab.Lab.
func (l *Lab) Docker() engine.Docker {
	return engine.Docker{Program: l.path("bin", "docker"), Env: l.Env()}
}

// Env implements lab.Lab. The user's Docker, kind and proxy settings are for another engine and network.
func (l *Lab) Env() []string {
	env := slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(strings.ToUpper(variable), "=")
		return strings.HasPrefix(name, "DOCKER_") || strings.HasPrefix(name, "KIND_") || strings.HasSuffix(name, "_PROXY") || name == "PATH"
	})
	return append(env,
		"DOCKER_HOST=unix://"+l.socket(),
		"DOCKER_CONFIG="+l.path("client"),
		"KUBECACHEDIR="+l.path("client"),
		"PATH="+l.path("bin")+string(os.PathListSeparator)+os.Getenv("PATH"))
}

// Run implements lab.Lab: the program joins the lab's network namespace, and keeps the host's files.
func (l *Lab) Run(cmd *exec.Cmd) error {
	result := make(chan error)
	go func() {
		// A namespace is joined by one thread. This one is never unlocked, so Go ends it with the goroutine.
		runtime.LockOSThread()
		result <- l.joinAndRun(cmd)
	}()
	return <-result
}

func (l *Lab) joinAndRun(cmd *exec.Cmd) error {
	namespace, err := os.Open(fmt.Sprintf("/proc/%d/ns/net", l.PID))
	if err != nil {
		return fmt.Errorf("the lab is not running: %w", err)
	}
	defer func() { _ = namespace.Close() }()
	if err := joinNetwork(namespace); err != nil {
		return fmt.Errorf("joining the lab's network: %w", err)
	}
	return cmd.Run()
}
